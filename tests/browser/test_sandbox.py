"""What only a browser shows of the editor: dragging, pointing, the keyboard and the layout."""

import pytest
from playwright.sync_api import expect

from take5.locales import Translator
from tests.browser.driver import DESKTOP, PHONE, Table, address, press, settle
from tests.browser.layout import layout_faults

pytestmark = pytest.mark.before_streamlit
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
    expect(table.text).to_contain_text("Row 3 already has 5 cards")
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
    expect(page.locator(".stretch-label")).to_have_text(["too low2+", "Row 1", "Row 310", "Row 4"])
    expect(page.locator(".stretch.lit")).to_have_count(4)  # 43 to 79 lie on four lines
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


def test_a_pick_brings_the_table_into_view_but_adding_several_does_not_scroll(visit):
    page = visit(TRAP)
    main = page.get_by_role("main")
    main.evaluate("main => main.scrollTo(0, 200)")
    key(page, 99).tap()
    expect(page.locator(".felt")).to_be_in_viewport(ratio=1)
    assert (
        page.locator(".felt").bounding_box()["y"] >= page.locator(".bar").bounding_box()["height"]
    )
    for _ in range(2):  # lays the 99 out, and then chooses the place
        settle(page)
        page.locator(".add").tap()
    settle(page)
    main.evaluate("main => main.scrollTo(0, 200)")
    key(page, 98).tap()
    settle(page)
    assert address(page)["cards"] in ("98-99", "99-98")
    assert main.evaluate("main => main.scrollTop") > 100


def test_a_played_turn_has_a_main_button_that_works(visit):
    table = Table(visit(f"{TRAP}&turns=31-45"))
    shown = table.board.locator(".controls .control:visible")
    expect(shown).to_have_text(["\u2039", t("table.again"), t("app.undo")])
    table.back.tap()
    expect(shown).to_have_text([t("table.back"), t("table.play"), t("table.next")])
    expect(shown.and_(table.board.locator(".primary"))).to_have_text(t("table.next"))


def test_quick_taps_on_neighbouring_keys_all_count(visit):
    page = visit(TRAP)
    page.locator(".add").tap()
    settle(page)
    box = key(page, 7).bounding_box()
    for x in (-8, 8):
        page.touchscreen.tap(box["x"] + x, box["y"] + 20)
    settle(page)
    assert address(page)["cards"] == "6-7"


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
    assert address(page) == {"v": "1", "rows": "20-30_38-41_33-35-37-39-42_2-80", "cards": "13"}
    expect(key(page, 13)).to_be_focused()


def test_refused_text_stays_as_typed_and_as_text(visit):
    page = visit("/sandbox")
    page.get_by_text(t("sandbox.tool.type"), exact=True).tap()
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


@pytest.mark.parametrize("path", [TRAP, f"{TRAP}&ends=both", "/advisor?v=1&edit=position"])
def test_a_phone_shows_the_table_with_the_whole_deck(visit, path):
    page = visit(path, device=PHONE | {"viewport": {"width": 360, "height": 740}})
    assert not layout_faults(page)
    expect(key(page, 104)).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 360, "height": 640})
    page.locator(".felt").evaluate("felt => (felt.style.scrollMargin = 0, felt.scrollIntoView())")
    for part in (page.locator(".felt"), key(page, 100)):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("path", [TRAP, "/advisor?v=1&edit=position&new_hand=7"])
def test_a_typed_position_comes_into_view_and_a_refusal_stays_in_view(visit, path):
    page = visit(path)
    page.locator(".tool-row [aria-expanded]:not(.menu *), summary").filter(has_text="Type").tap()
    rows = page.get_by_label(t("sandbox.rows_label"))
    use = page.locator("form", has=rows).locator(".primary:not(.felt *)").first
    for text, seen in (("1\n1", ".refusal"), ("1\n2\n3\n4", ".felt")):
        rows.fill(text)
        with Table(page).answered():
            use.tap()
        expect(page.locator(seen)).to_be_in_viewport(ratio=0.99)


def test_a_finger_scrolls_over_the_deck_and_drags_a_card_that_it_rested_on(visit):
    page = visit(TRAP)
    table, touch = Table(page), page.context.new_cdp_session(page)

    def swipe(card, *, rests):
        start, end = key(page, card).bounding_box(), table.row(4).bounding_box()
        for step in range(9):
            point = {
                "x": start["x"] + 15,
                "y": start["y"] + 15 + (end["y"] - start["y"]) * step / 8,
            }
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
            if rests:
                expect(page.locator(".ghost .card")).to_be_visible()
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        settle(page)
        return page.get_by_role("main").evaluate("main => main.scrollTop")

    assert swipe(7, rests=True) == 0
    assert table.rows.endswith("/ 7 80")
    assert swipe(27, rests=False) > 0
    assert table.rows.endswith("/ 7 80")
