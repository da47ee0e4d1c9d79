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


@pytest.fixture(scope="session")
def contexts(browser):
    """Browser contexts by their options. Sharing them keeps Streamlit's scripts in the cache."""
    return {}


@pytest.fixture
def watch(request):
    """A wrong card or an error, at any moment, fails the test."""
    watch = Watch(bool(request.node.get_closest_marker("cuts_the_line")))
    yield watch
    assert not watch.faults, "\n".join(dict.fromkeys(watch.faults))


@pytest.fixture
def visit(browser, contexts, watch, request):
    """Open a path as a new visitor, by default on a phone.

    A request to any host but the app's own fails the test. A test that sets the clock asks for
    `own_context`, since a context never gets its real clock back. `script` runs before the app.
    """
    pages, foreign, own_contexts = [], [], {}

    def open_page(
        path="/", *, server=None, device=driver.PHONE, own_context=False, script="", **options
    ):
        options = {"locale": "en-GB", "reduced_motion": "reduce", **device, **options}
        pool = own_contexts if own_context else contexts
        if str(options) not in pool:
            pool[str(options)] = browser.new_context(**options)
        page = pool[str(options)].new_page()
        if not pages:  # what an earlier test stored
            page.context.set_storage_state({"cookies": [], "origins": []})
        pages.append(page)
        page.set_default_timeout(driver.TIMEOUT_S * 1000)
        watch.follow(page)
        if script:
            page.add_init_script(script)
        home = (server or request.getfixturevalue("server")).url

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
    for opened in (*pages, *own_contexts.values()):
        opened.close()
    assert not foreign
