import pytest
from playwright.sync_api import expect

from take5.locales import LANGUAGES, Translator
from tests.browser.driver import Table, address, press, settle
from tests.browser.layout import layout_faults

pytestmark = pytest.mark.before_streamlit
t = Translator()


def tap_cards(page, *cards):
    for card in cards:
        page.locator(f'.key:has([data-card="{card}"])').tap()
        settle(page)


def test_tap_a_game_in_and_follow_a_turn(visit):
    page = visit("/advisor")
    press(page, t("advisor.enter"))
    tap_cards(page, 12, 37, 43, 58, 3, 44, 71, 70, 71)
    assert not layout_faults(page)
    press(page, t("advisor.done"))
    press(page, t("advisor.next_turn"))
    tap_cards(page, 14, 12)
    expect(Table(page).text).to_contain_text("12 is already in row 1")
    page.locator('.hand [data-card="44"]').tap()
    settle(page)
    tap_cards(page, 61, 15)
    press(page, t("advisor.done"))
    assert (address(page)["turns1"], Table(page).hand) == ("44-14-61-15", (3, 70))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_full_hand_and_the_longest_reason_fit_a_phone(visit, lang):
    rows, hand = "15-16-17-18-19_25_60-66_80-90", "1-27-40-41-42-43-44-55-70-100"
    page = visit(f"/advisor?v=1&rows={rows}&hand={hand}&players=10&card=27&lang={lang}")
    assert not layout_faults(page)
