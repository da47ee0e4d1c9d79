import pytest
from playwright.sync_api import expect

from take5.locales import LANGUAGES, Translator
from tests.browser.driver import Table, address, choose_language, settle
from tests.browser.layout import layout_faults

t = Translator()


def tap_cards(page, *cards):
    for card in cards:
        page.locator(f'.deck .key:has([data-card="{card}"])').tap()


def press(page, area, key):
    page.locator(area).get_by_role("button", name=t(key), exact=True).tap()


def test_type_play_pick_carry_on_reload_and_undo(visit):
    page = visit("/sandbox")
    table = Table(page)
    page.get_by_role("tab", name=t("sandbox.type_tab")).tap()
    page.get_by_label(t("sandbox.rows_label")).fill("Rij 1: 30, 36\n37\n43-44\n58 61")
    page.get_by_label(t("sandbox.cards_label")).fill("3 9 68 83")
    with table.answered():
        press(page, ".stForm", "sandbox.play")
    expect(table.board).to_be_in_viewport(ratio=0.95)
    table.to_end()
    expect(table.prompt).to_have_text(t("table.pick_row"))
    with table.answered():
        table.row(3).tap()
    table.to_end()
    assert (table.rows, table.piles) == ("30 36 / 37 / 3 9 / 58 61 68 83", [6, 0, 0, 0])

    page.get_by_label(t("sandbox.cards_label")).fill("85, 84")
    with table.answered():
        press(page, ".stForm", "sandbox.play")
    table.to_end()
    outcome = ("30 36 / 37 / 3 9 / 85", [11, 0, 0, 0])
    assert (table.rows, table.piles) == outcome
    assert address(page) == {"v": "1", "rows": "30-36_37_43-44_58-61", "turns": "3-9-68-83r3_85-84"}

    page.reload()
    expect(table.board).to_have_attribute("data-at-end", "true")
    assert (table.rows, table.piles) == outcome
    with table.answered():
        press(page, ".st-key-toolbar", "app.undo")
    assert (table.rows, table.piles) == ("30 36 / 37 / 3 9 / 58 61 68 83", [6, 0, 0, 0])


def test_tap_rows_and_cards_together(visit):
    page = visit("/sandbox")
    table = Table(page)
    press(page, ".deck", "deck.clear")
    tap_cards(page, 55, 13)
    page.locator('[data-group="row0"]').tap()
    tap_cards(page, 5, 12)
    with table.answered():
        press(page, ".deck", "sandbox.play")
    table.to_end()
    assert table.rows == "5 13 / 37 / 43 55 / 58"


def test_refused_taps_keep_the_draft_and_the_position(visit):
    page = visit("/sandbox")
    page.locator('[data-group="row1"]').tap()
    tap_cards(page, 37)
    press(page, ".deck", "sandbox.set_rows")
    expect(page.locator(".deck .notice")).to_contain_text("Row 2 is empty")
    expect(page.locator('[data-group="row1"]')).to_contain_text(t("deck.empty"))
    assert Table(page).rows == "12 / 37 / 43 / 58"


def test_a_double_tap_plays_once(visit):
    page = visit("/sandbox")
    table = Table(page)
    with table.answered():
        table.board.locator(".actions button").evaluate("play => { play.click(); play.click(); }")
    assert address(page)["turns"] == "14-15-44-61"
    expect(page.get_by_test_id("stAlert")).to_have_count(0)


def test_the_position_survives_another_language_and_another_page(visit):
    page, dutch = visit("/sandbox?v=1&rows=10_20_30_40&turns=11-41"), Translator("nl")
    table = Table(page)
    choose_language(page, "nl")
    for group, name, title in (("learn", "rules", "rules.title"), ("analyse", "sandbox", None)):
        page.locator(".st-key-bar").get_by_role("button", name=dutch(f"nav.group.{group}")).tap()
        page.get_by_role("link", name=dutch(f"nav.{name}")).tap()
        expect(page.locator("h1")).to_have_text(dutch(title or f"nav.{name}"))
        settle(page)
    expect(table.board).to_be_visible()
    assert table.rows == "10 11 / 20 / 30 / 40 41"
    assert address(page) == {"v": "1", "rows": "10_20_30_40", "turns": "11-41", "lang": "nl"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_frame_of_a_turn_of_ten_cards_fits_a_phone(visit, lang):
    link = "v=1&rows=10_20_30_55-66-77-88-99&turns=1-11-21-31-32-33-100-101-102-104r2"
    table = Table(visit(f"/sandbox?{link}", locale=lang))
    faults = {table.frame: layout_faults(table.page)}
    while table.frame:
        table.back.tap()
        faults[table.frame] = layout_faults(table.page)
    assert {frame: found for frame, found in faults.items() if found} == {}
