from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from take5.locales import LANGUAGES, Translator
from tests.browser.driver import Table, address, choose_language, press, settle, use_menu
from tests.browser.layout import layout_faults
from tests.ui.test_stored import DAILIES

pytestmark = pytest.mark.before_streamlit
t = Translator()


def test_the_menu_leads_to_the_visitors_own_date_and_the_result_is_copied(visit):
    page = visit("/rules", timezone_id="Pacific/Auckland", permissions=["clipboard-read"])
    page.evaluate("record => localStorage.take5 = JSON.stringify(record)", DAILIES | {"version": 1})
    page.clock.set_fixed_time(datetime(2026, 12, 25, 12, tzinfo=UTC))  # the 26th there
    use_menu(page, "daily")
    expect(page.locator(".bars")).to_be_visible()
    settle(page)
    press(page, t("daily.copy"))
    expect(page.get_by_text(t("share.text_copied"))).to_be_visible()
    *words, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert words[0].endswith("26 December 2026")
    page.goto(link.replace("12-26", "12-28"))
    settle(page)
    assert address(page)["daily"] == "2026-12-28"
    for lang in LANGUAGES:
        with Table(page).answered():
            choose_language(page, lang)
        assert not layout_faults(page), lang


def test_the_bars_share_gives_no_move_of_the_days_deal_away(visit):
    page = visit("/play?daily=2026-12-26")
    table = Table(page)
    with table.answered():
        table.card(table.hand[-1]).press("Enter")
    assert "moves" in address(page)
    press(page, t("share.label"))
    assert page.get_by_label(t("share.link")).input_value().endswith("/play?daily=2026-12-26")
