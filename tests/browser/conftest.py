import os
from urllib.parse import urlsplit

import pytest

from tests.browser import driver
from tests.browser.watch import Watch


def missing(reason):
    if os.environ.get("TAKE5_REQUIRE_BROWSER") == "1":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def axe():
    """The source of axe-core."""
    script = driver.ROOT / "node_modules/axe-core/axe.min.js"
    if not script.exists():
        missing("axe-core is not installed (run: npm ci)")
    return script.read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def browser():
    if not driver.CHROMIUM:
        missing("Chromium is not on PATH (on Debian: apt-get install chromium)")
    with driver.running_browser() as browser:
        yield browser


@pytest.fixture(scope="session")
def server():
    with driver.running_server() as server:
        yield server


class Profile:
    """A browser context that tests share, since the first page in a new one costs threefold."""

    def __init__(self, browser, options, home):
        self.context = browser.new_context(**options)
        self.origins = set()
        # An empty page keeps the site's process alive, and with it the compiled scripts.
        keeper = self.context.new_page()
        keeper.route("**", lambda route: route.fulfill(body="", content_type="text/html"))
        keeper.goto(home)
        self._devtools = self.context.new_cdp_session(keeper)

    def forget(self):
        """What a test has stored."""
        while self.origins:
            self.context.clear_cookies()
            what = {"origin": self.origins.pop(), "storageTypes": "local_storage"}
            self._devtools.send("Storage.clearDataForOrigin", what)


@pytest.fixture(scope="session")
def profiles(browser):
    """By their options."""
    return {}


@pytest.fixture
def watch(request):
    """A wrong card or an error, at any moment, fails the test."""
    watch = Watch(bool(request.node.get_closest_marker("cuts_the_line")))
    yield watch
    assert not watch.faults, "\n".join(dict.fromkeys(watch.faults))


@pytest.fixture
def visit(browser, profiles, watch, request):
    """Open a path as a new visitor, by default on a phone.

    A request to any host but the app's own fails the test. A test that sets the clock asks for
    `own_context`, since a context never gets its real clock back. `script` runs before the app.
    """
    pages, foreign, own_profiles = [], [], {}

    def open_page(
        path="/", *, server=None, device=driver.PHONE, own_context=False, script="", **options
    ):
        options = {"locale": "en-GB", "reduced_motion": "reduce", **device, **options}
        # In a shared context, one test's half-installed worker would answer for the next.
        options["service_workers"] = "allow" if own_context else "block"
        viewport = options.pop("viewport")
        home = (server or request.getfixturevalue("server")).url
        pool = own_profiles if own_context else profiles
        if str(options) not in pool:
            pool[str(options)] = Profile(browser, options, home)
        profile = pool[str(options)]
        profile.origins.add(f"http://{urlsplit(home).netloc}")
        pages.append(page := profile.context.new_page())
        page.set_viewport_size(viewport)
        page.set_default_timeout(driver.TIMEOUT_S * 1000)
        watch.follow(page)
        if request.node.get_closest_marker("before_streamlit"):
            page.add_init_script(driver.BEFORE_STREAMLIT)
        if script:
            page.add_init_script(script)

        def note(connection):
            host = urlsplit(connection.url).netloc  # empty for data: and blob:
            if host and host != urlsplit(home).netloc:
                foreign.append(connection.url)

        page.on("request", note)
        page.on("websocket", note)
        page.goto(home + path)
        driver.settle(page)
        return page

    yield open_page
    for opened in (*pages, *(profile.context for profile in own_profiles.values())):
        opened.close()
    for profile in profiles.values():
        profile.forget()
    assert not foreign
