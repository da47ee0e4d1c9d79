import pytest
from playwright.sync_api import expect

from take5.locales import LANGUAGES, Translator
from take5.teach.advice import BEST_MARK
from tests.browser.driver import Table, address, settle
from tests.browser.layout import layout_faults

t = Translator()
LINK = "/advisor?v=1&rows=12_37_43_58&hand=3-44-70&players=3"


def press(page, area, key):
    page.locator(area).get_by_role("button", name=t(key), exact=True).tap()


def tap_cards(page, *cards):
    for card in cards:
        page.locator(f'.deck .key:has([data-card="{card}"])').tap()


def open_editor(page, key):
    press(page, ".table", key)
    expect(page.locator(".deck")).to_be_visible()
    settle(page)


def ask(page, area):
    press(page, area, "advisor.done")
    expect(page.locator(".table")).to_be_visible()
    settle(page)
    return Table(page)


def hand(page):
    cards = page.locator(".table .hand .card")
    return cards.evaluate_all("cards => cards.map(card => Number(card.dataset.card))")


def test_tap_a_game_in_follow_it_and_reload(visit):
    page = visit("/advisor")
    open_editor(page, "advisor.enter")
    groups = {"row0": [12], "row1": [37], "row2": [43], "row3": [58], "hand": [70, 3, 44]}
    for group, cards in groups.items():
        page.locator(f'[data-group="{group}"]').tap()
        tap_cards(page, *cards)
    table = ask(page, ".deck")
    expect(table.board).to_be_in_viewport(ratio=0.95)
    assert (table.rows, hand(page)) == ("12 / 37 / 43 / 58", [3, 44, 70])
    with table.answered():
        table.board.locator('.holder:has([data-card="70"])').tap()
    expect(table.text).to_contain_text("70 is the second card in row 4")

    page.wait_for_timeout(400)  # a quicker second tap counts as a double tap
    open_editor(page, "advisor.next_turn")
    tap_cards(page, 9, 3, 68, 83)
    ask(page, ".deck")
    expect(table.board.locator(".row-note", has_text=BEST_MARK).first).to_be_visible()
    with table.answered():
        table.row(2).tap()
    outcome = ("12 / 3 9 / 43 / 58 68 83", [44, 70])
    assert (table.rows, hand(page)) == outcome
    assert address(page)["turns"] == "3-9-68-83r2"

    page.reload()
    expect(table.board).to_be_visible()
    settle(page)
    assert (table.rows, hand(page)) == outcome


def test_type_a_position_with_a_mistake_and_report_anothers_row(visit):
    page = visit(LINK)
    open_editor(page, "advisor.enter")
    page.get_by_role("tab", name=t("sandbox.type_tab")).tap()
    rows, cards = page.get_by_label(t("sandbox.rows_label")), page.get_by_label(t("advisor.hand"))
    rows.fill("10 11 / 20 / 30 / 40")
    cards.fill("20 50")
    press(page, ".stForm", "advisor.done")
    expect(page.get_by_test_id("stAlert")).to_contain_text("20 is already in row 2")
    settle(page)
    expect(rows).to_have_value("10 11 / 20 / 30 / 40")
    expect(cards).to_have_value("20 50")
    cards.fill("21 50")
    table = ask(page, ".stForm")
    assert (table.rows, hand(page)) == ("10 11 / 20 / 30 / 40", [21, 50])

    open_editor(page, "advisor.next_turn")
    page.get_by_role("tab", name=t("sandbox.type_tab")).tap()
    page.get_by_label(t("advisor.revealed")).fill("5, 21, 41")
    ask(page, ".stForm")
    expect(table.prompt).to_have_text(t("advisor.their_row"))
    with table.answered():
        table.row(3).tap()
    assert (table.rows, hand(page)) == ("10 11 / 20 21 / 5 / 40 41", [50])


def test_refused_taps_keep_the_draft_and_the_position(visit):
    page = visit(LINK)
    link = address(page)
    open_editor(page, "advisor.next_turn")
    tap_cards(page, 13, 14, 15)
    press(page, ".deck", "advisor.done")
    expect(page.locator(".deck .notice")).to_contain_text("from your hand")
    expect(page.locator('[data-group="revealed"]')).to_contain_text("13 14 15")
    assert address(page) == link


def test_the_sandbox_hands_its_position_over_with_one_tap(visit):
    page = visit("/sandbox?v=1&rows=12_37_43_58&turns=3-9-68r2&cards=70-20")
    page.get_by_role("link", name=t("sandbox.to_advisor")).tap()
    expect(page.locator("h1")).to_have_text(t("advisor.title"))
    expect(page.locator(".table .hand .card")).to_have_count(2)
    settle(page)
    assert (Table(page).rows, hand(page)) == ("12 / 3 9 / 43 / 58 68", [20, 70])
    assert (address(page)["seen"], address(page)["players"]) == ("37", "3")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("row", ["30-33", "15-16-17-18-19"], ids=["vanishes", "then sixth"])
def test_a_full_hand_and_the_longest_reason_fit_a_phone(visit, lang, row):
    link = f"v=1&rows=21_{row}_50-55_70-77&hand=1-28-29-34-56-57-78-100-101-104&players=9"
    table = Table(page := visit(f"/advisor?{link}", locale=lang))
    faults = layout_faults(page)
    with table.answered():
        table.board.locator('.holder:has([data-card="28"])').tap()
    assert {*faults, *layout_faults(page)} == set()
