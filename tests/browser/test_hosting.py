"""The app on a host: however it was started, in a frame, and while its files are replaced."""

import re
import shutil
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from take5.locales import Translator
from tests.browser.driver import (
    PHONE,
    ROOT,
    Table,
    open_menu,
    press,
    running_server,
    settle,
    use_menu,
)
from tests.browser.proxy import CommunityCloud, Space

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


@pytest.fixture
def outer(browser, watch):
    """A phone's tab, for a host's outer page."""
    with browser.new_context(locale="en-GB", reduced_motion="reduce", **PHONE) as context:
        watch.follow(page := context.new_page())
        yield page


def app_in(outer):
    outer.frame_locator("iframe").locator(".footer").wait_for()
    settle(frame := outer.frames[1])
    return frame


def shared_link(app):
    app.get_by_role("button", name=t("share.label")).click()
    return app.get_by_label(t("share.link")).input_value()


def assert_clear_of_the_badge(outer, controls):
    badge = outer.locator("#badge").bounding_box()
    assert controls.count()
    for box in (control.bounding_box() for control in controls.all()):
        assert box["y"] + box["height"] <= badge["y"]


@pytest.mark.cuts_the_line
def test_on_community_cloud_all_is_in_reach_and_a_push_stops_nobody(outer, tmp_path):
    package = shutil.copytree(ROOT / "take5", tmp_path / "take5")
    with (
        running_server(**as_plain_script(tmp_path)) as server,
        closing(CommunityCloud(urlsplit(server.url).port)) as cloud,
    ):
        outer.goto(f"{cloud.url}/scores?v=1&names=A,B,C,D,E,F,G&heads=5-0-1-2-3-4-6")
        press(app := app_in(outer), "Enter deal 2")
        assert_clear_of_the_badge(outer, app.locator(".pad-keys button:visible"))
        press(app, t("share.close"))
        press(app, t("play.new"))
        press(app, t("scores.back"))  # outside a frame, this goes back in the history
        press(app, t("tool.options"))
        press(app, t("scores.remove", deal=1))
        assert_clear_of_the_badge(outer, app.locator(".undo-offer button:visible"))
        assert shared_link(app).startswith(f"{cloud.url}/scores?")
        open_menu(app)
        assert_clear_of_the_badge(outer, app.locator(".languages button"))

        # A page that nobody has opened yet now needs something new from a module that is loaded.
        for name, line in (
            ("core/cards.py", "NEW = 1"),
            ("ui/pages/sandbox/page.py", "from take5.core.cards import NEW"),
        ):
            with (package / name).open("a", encoding="utf-8") as file:
                print(line, file=file)
        use_menu(app, "sandbox")
        expect(app.locator(".editing")).to_be_visible()
        expect(app.locator(".tone-error")).to_have_count(0)


def test_in_a_space_a_reload_keeps_the_page_and_the_shared_link_opens_it(outer, server):
    with closing(Space(urlsplit(server.url).port)) as space:
        outer.goto(space.outer_url)
        use_menu(app := app_in(outer), "sandbox")
        outer.wait_for_url("**?page=sandbox*")
        with (table := Table(app)).answered():
            app.locator('.key:has([data-card="104"])').press("4")
        rows = table.rows
        assert rows.endswith(" 104")
        outer.reload()
        app = app_in(outer)
        assert Table(app).rows == rows
        outer.goto(shared_link(app))
        settle(outer)
        assert Table(outer).rows == rows
