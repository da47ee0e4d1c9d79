import re

import pytest
from playwright.sync_api import expect

from take5.locales import LANGUAGES, Translator
from take5.ui.frame.site import PATHS
from tests.browser.driver import Table, open_menu
from tests.browser.layout import layout_faults


@pytest.mark.parametrize("name", PATHS)
def test_a_page_opens_by_its_link_and_fits_a_phone_in_every_language(visit, name):
    page = visit(f"/{PATHS[name]}")
    expect(page.locator("h1")).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)
    # Streamlit offers its developer menu to visitors on localhost, unless it is turned off.
    for its_own in ("stSidebar", "stMainMenu", "stAppDeployButton"):
        expect(page.get_by_test_id(its_own)).to_have_count(0)
    for lang in LANGUAGES:
        with Table(page).answered():
            open_menu(page)
            page.locator(f'.bar .languages [lang="{lang}"]').press("Enter")
        expect(page).to_have_title(re.compile(re.escape(Translator(lang)(f"nav.{name}"))))
        assert not layout_faults(page), lang
