"""Before Streamlit has loaded, and with no connection at all."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from take5.locales import Translator
from tests.browser.driver import PHONE, Table, address, running_server, settle, stored, use_menu
from tests.browser.proxy import Proxy

t = Translator()
BASE = "/games/take5"
PLACES = """() => [document.title, document.activeElement.className,
    ...[...document.querySelectorAll(".take5 *")].filter(node => node.checkVisibility())
        .map(node => node.getBoundingClientRect().toJSON())]"""
HEADINGS = """window.headings = new Set();
new MutationObserver(() => headings.add(document.querySelector("h1")?.textContent ?? ""))
    .observe(document, {subtree: true, childList: true});"""


def test_a_page_works_before_streamlit_has_loaded_and_stays_put_when_it_does(
    browser, server, watch
):
    with browser.new_context(**PHONE, reduced_motion="reduce", service_workers="block") as context:
        table, held = Table(page := context.new_page()), []
        watch.follow(page)
        page.route("**/static/js/index.*", lambda route: held.append(route))
        page.goto(server.url, wait_until="commit")
        expect(table.board.locator(".card")).to_have_count(5)
        use_menu(page, "sandbox")
        expect(table.row(4)).to_be_visible()
        page.locator(".bar .pages .top").focus()
        page.evaluate("document.fonts.ready")
        places = page.evaluate(PLACES)
        while not held:
            page.wait_for_timeout(20)
        held[0].continue_()
        settle(page)
        assert page.evaluate(PLACES) == places
        page.route("**/take5-reply", lambda route: route.abort())  # the socket has taken over
        with table.answered():
            page.locator(".table .primary:visible").first.tap()
        assert "turns" in address(page)


def test_a_returning_visitor_never_sees_the_screen_that_was_made_without_their_record(visit):
    record = 'localStorage.take5 ??= JSON.stringify({version: 2, language: "nl"});'
    page, nl = visit("/rules", script=record + HEADINGS), Translator("nl")
    assert page.evaluate("[...headings].join('')") == nl("rules.title", game=nl("app.name"))


def enter(page, deal, typed):
    page.get_by_role("button", name=f"Enter deal {deal}").press("Enter")
    page.keyboard.type(typed)


def has_totals(page, *totals):
    expect(page.locator(".pad-grid td:last-child")).to_have_text([*map(str, totals)])


def keeps_one_release(page, other_than=""):
    names = "caches.keys().then(names => (window.names = names)) && window.names"
    page.wait_for_function(
        f"old => ({names})?.length === 1 && names[0] !== old && navigator.serviceWorker.controller",
        arg=other_than,
    )
    return page.evaluate("names[0]")


@pytest.mark.cuts_the_line
def test_a_table_without_a_signal_and_then_a_new_release(visit, watch, monkeypatch):
    with running_server(base=BASE) as server:
        line = Proxy(port := urlsplit(server.url).port)
        line.url += BASE
        page = visit("/scores?v=1&names=Ann,Bo", server=line, own_context=True)
        enter(page, 1, "1\n2\n")
        settle(page)
        old_link, release = page.url, keeps_one_release(page)
        enter(page, 2, "10\n20\n")
        settle(page)
        page.goto(old_link)  # it shows what it says, but must not become the sheet that is kept
        has_totals(page, 1, 2)

        line.cut()
        page.goto(f"{line.url}/")  # as from the home screen
        expect(page.get_by_text(t("app.offline_page"))).to_be_visible()
        expect(page.locator(".notices button:visible")).to_have_count(0)
        page.get_by_role("link", name=t("nav.rules")).last.tap()
        expect(page.get_by_text(t("rules.goal.text"))).to_be_visible()
        use_menu(page, "scores")
        has_totals(page, 11, 22)
        enter(page, 3, "3\n4\n")
        page.reload()
        has_totals(page, 14, 26)
        enter(page, 4, "5\n6\n")
        line.mend()
        settle(page)
        assert [address(page)[f"heads{deal}"] for deal in (2, 3, 4)] == ["10-20", "3-4", "5-6"]
        assert stored(page)["drafts"] == {}

        # The game changes while the pad is not open, as it does in the Advisor.
        use_menu(page, "rules")
        settle(page)
        page.evaluate("localStorage.take5 = localStorage.take5.replaceAll('=5-6', '=5-9')")
        line.cut()
        page.goto(f"{line.url}/scores")
        expect(page.get_by_text(t("app.offline_page"))).to_be_visible()
        page.goto(f"{line.url}/sandbox")
        line.mend()
        expect(Table(page).row(4)).to_be_visible()
        page.wait_for_function("localStorage['take5-screens'].includes('=5-9')")
        line.cut()
        page.goto(f"{line.url}/scores")
        has_totals(page, 19, 35)

    monkeypatch.setenv("TAKE5_PUBLIC_URL", "https://example.org")  # it is a part of the script
    with running_server(port, base=BASE):
        with page.expect_event("load"):
            line.mend()
        has_totals(page, 19, 35)
        keeps_one_release(page, other_than=release)
    line.close()
    watch.faults = [fault for fault in watch.faults if "409" not in fault]  # "a new release"
