"""The first request to a server is a deep link, however the server was started."""

import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from take5.locales import Translator
from tests.browser.driver import ROOT, Table, running_server, use_menu

t = Translator()


def as_plain_script(folder):
    """Without st.App, Streamlit runs app.py from top to bottom, as some hosts always do."""
    for name in ("pages", ".streamlit"):
        shutil.copytree(ROOT / name, folder / name)
    source = (ROOT / "app.py").read_text(encoding="utf-8")
    script = re.sub(r"(?ms)^app = .*?\n\n", "", source)
    assert "st.App(" not in script
    (folder / "app.py").write_text(script, encoding="utf-8")
    return {"folder": folder}


@pytest.mark.parametrize(
    "options",
    [lambda _: {}, lambda _: {"base": "/games/take5"}, as_plain_script],
    ids=["checkout", "base path", "plain script"],
)
@pytest.mark.cuts_the_line
def test_a_deep_link_to_a_cold_server_shows_its_page_and_leads_on(visit, tmp_path, options):
    with running_server(**options(tmp_path)) as server:
        table = Table(page := visit("/sandbox?v=1&rows=10_20_30_40", server=server))
        assert table.rows == "10 / 20 / 30 / 40"
        expect(page.get_by_test_id("stSidebar")).to_have_count(0)
        for name, path in (("learn", "/"), ("sandbox", "/sandbox")):
            with table.answered():
                use_menu(page, name)
            assert page.evaluate("location.pathname") == urlsplit(server.url).path + path
        assert table.rows == "10 / 20 / 30 / 40"
        assert {"take5", "numba"} & server.imported() == {"take5"}


def test_an_unknown_path_lands_on_a_walkthrough_that_works(visit, watch):
    for path in ("/constructor", "/no/such/page"):  # the second time, something is stored
        page = visit(path)
        expect(page).to_have_title(f"{t('nav.learn')} · {t('app.name')}")
        assert page.evaluate("location.pathname") == "/"
        expect(page.locator('[role="dialog"], [inert]')).to_have_count(0)
        page.get_by_role("button", name=t("table.next")).tap()
        assert Table(page).frame == 1
    # Streamlit logs that the page does not exist, which is true.
    watch.faults = [fault for fault in watch.faults if "does not seem to exist" not in fault]


def test_the_browser_accepts_the_manifest_and_does_not_fetch_the_preview(visit):
    page = visit("/sandbox")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], urlsplit(manifest["manifest"]["startUrl"]).path) == ([], "/")
    picture = page.locator('[property="og:image"]').get_attribute("content")
    assert page.evaluate("url => performance.getEntriesByName(url).length", picture) == 0
    assert page.request.get(picture).headers["content-type"] == "image/png"
