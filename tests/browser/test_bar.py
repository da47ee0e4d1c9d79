import pytest
from playwright.sync_api import expect

from take5.locales import LANGUAGES, Translator
from take5.ui.frame.site import BAR, MENU
from tests.browser.driver import (
    DESKTOP,
    Table,
    address,
    choose_language,
    open_menu,
    settle,
    use_menu,
)
from tests.browser.layout import layout_faults

t = Translator()


def test_every_page_is_reached_without_a_reload_and_keeps_the_language(visit):
    page, german = visit("/rules?lang=de"), Translator("de")
    page.evaluate("window.stayed = true")
    for name in (name for names in (BAR, *MENU.values()) for name in names):
        use_menu(page, name)
        expect(page).to_have_title(f"{german(f'nav.{name}')} · {german('app.name')}")
        settle(page)
        assert address(page)["lang"] == "de"
        expect(page.locator(".bar [aria-current=page]").first).to_have_attribute("data-page", name)
    assert page.evaluate("window.stayed")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_phone_shows_the_name_and_the_three_main_pages_on_one_line(visit, lang):
    bar, words = visit(f"/rules?lang={lang}").locator(".bar"), Translator(lang)
    for key in ("app.name", *(f"nav.{name}" for name in BAR)):
        expect(bar.get_by_text(words(key), exact=True)).to_be_in_viewport(ratio=1)
    expect(bar.get_by_role("button", name=words("nav.menu"))).to_be_in_viewport(ratio=1)
    assert bar.bounding_box()["height"] == 45


def test_a_chosen_language_keeps_the_position_and_holds_in_a_new_tab(visit):
    page = visit("/sandbox?v=1&rows=10_20_30_40")
    choose_language(page, "nl")
    assert Table(page).rows == "10 / 20 / 30 / 40"
    for tab in (page, other := visit("/rules")):
        expect(tab.locator("html")).to_have_attribute("lang", "nl")
    open_menu(other)
    assert not layout_faults(other)


def test_a_menu_works_by_keyboard_and_closes_when_left(visit):
    page = visit("/rules", device=DESKTOP)
    menu = page.get_by_role("button", name=t("nav.menu"))
    menu.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()
    expect(menu).to_have_attribute("aria-expanded", "false")
    menu.press("Enter")
    page.locator("h1").click(position={"x": 5, "y": 5})
    expect(menu).to_have_attribute("aria-expanded", "false")
    menu.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(t("course.map.title"))
    settle(page)
    expect(menu).to_be_focused()


def test_the_bar_stays_in_sight_and_has_one_width(visit):
    page = visit("/rules", device=DESKTOP)
    before = page.locator(".bar").bounding_box()
    page.locator(".footer").scroll_into_view_if_needed()
    expect(page.locator("h1")).not_to_be_in_viewport()
    expect(page.locator(".bar")).to_be_in_viewport(ratio=1)
    use_menu(page, "sandbox")
    expect(page.locator(".deck")).to_be_visible()
    settle(page)
    assert page.locator(".bar").bounding_box() == before
