import os

import pytest

from tests.browser import driver


@pytest.fixture(scope="session")
def browser():
    if not driver.CHROMIUM:
        reason = "Chromium is not on PATH (on Debian: apt-get install chromium)"
        if os.environ.get("TAKE5_REQUIRE_BROWSER") == "1":
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason)
    with driver.running_browser() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(browser):
    with driver.running_server() as server:
        yield server


@pytest.fixture
def cold_server(browser):
    with driver.running_server() as server:
        yield server


@pytest.fixture(scope="session")
def contexts(browser):
    """Browser contexts by their options. Sharing them keeps Streamlit's scripts in the cache."""
    return {}


@pytest.fixture
def visit(browser, contexts, request):
    """Open a path as a new visitor, by default on a phone. A script error fails the test."""
    pages, errors = [], []

    def open_page(path="/", *, server=None, device=driver.PHONE, **options):
        options = {"locale": "en-GB", "reduced_motion": "reduce", **device, **options}
        if str(options) not in contexts:
            contexts[str(options)] = browser.new_context(**options)
        page = contexts[str(options)].new_page()
        pages.append(page)
        page.set_default_timeout(driver.TIMEOUT_S * 1000)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((server or request.getfixturevalue("server")).url + path)
        driver.settle(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not errors
