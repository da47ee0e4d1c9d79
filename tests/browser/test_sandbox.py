"""What only a browser shows of the editor: dragging, pointing, the keyboard and the layout."""

import pytest
from playwright.sync_api import expect

from take5.locales import Translator
from tests.browser.driver import DESKTOP, PHONE, Table, address, press, settle
from tests.browser.layout import layout_faults

t = Translator()
TRAP = "/sandbox?v=1&rows=20-30_38-41_33-35-37-39-42_80"


def key(page, card):
    return page.locator(f'.key:has([data-card="{card}"])')


def drag(source, target):
    source.drag_to(target, steps=4)
    settle(source.page)


def test_the_table_and_all_cards_are_in_view_together(visit):
    page = visit(f"{TRAP}&cards=1-2-3-4-5-6-7-8-9-10&lang=de", device=DESKTOP)
    expect(page.locator(".key")).to_have_count(104)
    assert not layout_faults(page)
    for part in (key(page, 1), key(page, 104), page.locator(".felt")):
        expect(part).to_be_in_viewport(ratio=1)


def test_dragging_puts_moves_removes_and_plays_and_a_bad_drop_is_explained(visit):
    page = visit(TRAP, device=DESKTOP)
    table = Table(page)
    drag(key(page, 25), table.row(1))
    drag(table.row(1).locator('[data-card="30"]'), table.row(4))
    drag(table.row(2).locator('[data-card="41"]'), page.locator(".deck"))
    assert table.rows == "20 25 / 38 / 33 35 37 39 42 / 30 80"
    drag(key(page, 45), table.row(3))
    expect(table.text).to_contain_text("Row 3 already has five cards")
    drag(key(page, 45), page.locator(".add"))
    press(page, t("sandbox.play"))
    table.to_end()
    assert (table.rows, table.piles) == ("20 25 / 38 / 45 / 30 80", [10])


def test_pointing_shows_the_landing_without_the_server(visit):
    page = visit(TRAP, device=DESKTOP)
    reply = page.locator(".runtime").get_attribute("data-reply")
    key(page, 45).hover()
    expect(Table(page).text).to_contain_text("sixth card in row 3 and takes 10 bull heads")
    expect(page.locator(".row.aimed.taken")).to_have_attribute("data-row", "2")
    expect(key(page, 45).locator(".note")).to_have_text("310")  # the row, and the heads
    key(page, 31).focus()
    expect(page.locator(".row.aimed:not(.taken)")).to_have_attribute("data-row", "0")
    assert page.locator(".runtime").get_attribute("data-reply") == reply


def test_on_a_phone_a_card_is_tapped_and_then_its_place_with_the_table_in_view(visit):
    page = visit(TRAP)
    table = Table(page)
    key(page, 90).tap()
    expect(page.locator(".felt")).to_be_in_viewport(ratio=1)
    with table.answered():
        table.row(4).tap()
    table.row(1).locator('[data-card="20"]').tap()
    press(page, t("deck.put_back"))
    assert table.rows == "30 / 38 41 / 33 35 37 39 42 / 80 90"


def test_everything_works_by_keyboard(visit):
    page = visit(TRAP, device=DESKTOP)
    key(page, 1).focus()
    for keys in (
        ["ArrowRight", "4"],
        ["ArrowRight", "2"],
        ["Delete"],
        ["ArrowDown", "Enter", "Enter"],
    ):
        for name in keys:
            page.keyboard.press(name)
        settle(page)
    assert address(page) == {"v": "1", "rows": "20-30_38-41_33-35-37-39-42_2-80", "cards": "16"}
    expect(key(page, 16)).to_be_focused()


def test_refused_text_stays_as_typed_and_as_text(visit):
    page = visit("/sandbox")
    page.get_by_text(t("sandbox.type")).tap()
    field = page.get_by_label(t("sandbox.cards_label"))
    field.fill("<b>5</b>")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("<b")
    expect(field).to_have_value("<b>5</b>")


@pytest.mark.parametrize("lang", ["nl", "de"])
def test_every_frame_of_a_turn_of_ten_cards_fits_a_phone(visit, lang):
    page = visit(f"{TRAP}&turns=1-21-31-43-45-46-47-48-49-50r1&lang={lang}")
    table = Table(page)
    while table.frame:
        assert not layout_faults(page)
        table.back.press("Enter")


def test_the_rows_stay_on_the_felt_on_a_tall_phone(visit):
    page = visit(TRAP, device=PHONE | {"viewport": {"width": 360, "height": 800}})
    felt, row = page.locator(".felt").bounding_box(), Table(page).row(1).bounding_box()
    assert row["x"] + row["width"] < felt["x"] + felt["width"]


def test_a_finger_turns_the_pages_of_the_deck_and_drags_a_card_at_any_angle(visit):
    page = visit(TRAP)
    touch = page.context.new_cdp_session(page)

    def swipe(source, to_x, to_y):
        box = source.bounding_box()
        x, y = box["x"] + 22, box["y"] + 22
        for step in range(9):
            point = {"x": x + (to_x - x) * step / 8, "y": y + ((to_y or y) - y) * step / 8}
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        settle(page)

    swipe(key(page, 7), 40, Table(page).row(4).bounding_box()["y"] + 20)
    assert Table(page).rows.endswith("/ 7 80")
    swipe(key(page, 13), 100, None)
    for card in (22, 28):
        expect(key(page, card)).to_be_in_viewport(ratio=1)
