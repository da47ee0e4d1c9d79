import re

from playwright.sync_api import expect

from take5.locales import Translator
from take5.ui.site import MENU, SECTIONS
from tests.browser.driver import DESKTOP, Table, address, choose_language, settle
from tests.browser.layout import layout_faults

t = Translator()


def go(page, group, name, t=t):
    bar = page.get_by_role("navigation")
    if len(MENU[group]) > 1:
        bar.get_by_role("button", name=t(f"nav.group.{group}")).tap()
    bar.get_by_role("link", name=re.compile("^" + t(f"nav.{name}"))).tap()
    opened = SECTIONS[name]["page"] if name in SECTIONS else name
    expect(page).to_have_title(f"{t(f'nav.{opened}')} · {t('app.name')}")
    settle(page)


def test_every_page_is_reached_without_a_reload_and_keeps_the_language(visit):
    page, german = visit("/rules?lang=de"), Translator("de")
    page.evaluate("window.stayed = true")
    for group, names in MENU.items():
        for name in names:
            go(page, group, name, german)
            assert address(page)["lang"] == "de"
            expect(page.locator(".bar .current")).to_have_text(german(f"nav.group.{group}"))
    assert page.evaluate("window.stayed")


def test_a_chosen_language_keeps_the_position_and_holds_in_a_new_tab(visit):
    page = visit("/sandbox?v=1&rows=10_20_30_40")
    choose_language(page, "nl")
    assert Table(page).rows == "10 / 20 / 30 / 40"
    for tab in (page, other := visit("/rules")):
        expect(tab.locator("html")).to_have_attribute("lang", "nl")
    for opener in other.locator(".bar button.top").all():
        opener.press("Enter")
        assert not layout_faults(other)


def test_a_menu_works_by_keyboard_and_closes_when_left(visit):
    page = visit("/rules", device=DESKTOP)
    analyse = page.get_by_role("button", name=t("nav.group.analyse"))
    analyse.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(analyse).to_be_focused()
    expect(analyse).to_have_attribute("aria-expanded", "false")
    analyse.press("Enter")
    page.locator("h1").click(position={"x": 5, "y": 5})
    expect(analyse).to_have_attribute("aria-expanded", "false")
    analyse.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(t("nav.sandbox"))
    settle(page)
    expect(analyse).to_be_focused()
