import re

import pytest
from playwright.sync_api import expect

from take5.locales import DEFAULT_LANGUAGE, LANGUAGES, Translator
from take5.ui.navigation import LIGHT_PAGES
from tests.browser.driver import DESKTOP
from tests.browser.layout import layout_faults
from tests.browser.states import PAGES


@pytest.mark.parametrize("name", PAGES)
def test_a_page_opens_on_a_phone_as_the_first_request_to_a_cold_server(visit, cold_server, name):
    page = visit(PAGES[name], server=cold_server)
    expect(page).to_have_title(re.compile(re.escape(Translator()(f"nav.{name}"))))
    expect(page.locator(".st-key-bar")).to_be_visible()
    expect(page.locator("h1")).to_be_visible()
    expect(page.get_by_test_id("stSidebar")).to_have_count(0)
    expect(page.get_by_test_id("stAlertContentError")).to_have_count(0)
    # Streamlit offers its developer menu to visitors on localhost, unless it is turned off.
    for developer_tool in ("stMainMenu", "stAppDeployButton"):
        expect(page.get_by_test_id(developer_tool)).to_have_count(0)
    assert not layout_faults(page)
    assert "take5" in cold_server.imported()
    if name in LIGHT_PAGES:
        assert "numba" not in cold_server.imported()


@pytest.mark.parametrize("lang", [lang for lang in LANGUAGES if lang != DEFAULT_LANGUAGE])
@pytest.mark.parametrize("name", PAGES)
def test_a_translated_page_fits_a_phone(visit, name, lang):
    faults = layout_faults(visit(PAGES[name], locale=lang))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_rules_print_whole_on_one_a4_page(visit, lang):
    page = visit(f"/rules?lang={lang}", device=DESKTOP)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 1
    # A scrolling box would also print as one page, with the rest cut off.
    width, height = 718, 1047  # A4 inside margins of 10 mm
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(media="print")
    expect(page.locator(".st-key-bar")).to_be_hidden()
    expect(page.get_by_text("Wolfgang Kramer").last).to_be_in_viewport(ratio=1)
