"""Restarts, cut lines, Back and double taps: nothing is lost, and nothing happens twice."""

import re
import time
from base64 import b64decode
from contextlib import ExitStack
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from take5.core.formats.links import read_query
from take5.core.formats.real_links import read_real_game
from take5.core.game import Game
from take5.learning.play.match import Match, read_match
from take5.learning.puzzles.kinds import make_puzzle
from take5.locales import Translator
from tests.browser.driver import (
    Table,
    address,
    double_click,
    file_input,
    press,
    reveal,
    running_server,
    settle,
    stored,
    use_menu,
)
from tests.browser.proxy import Proxy
from tests.games import after_turns, in_a_row_choice

pytestmark = pytest.mark.cuts_the_line
t = Translator()
SESSION_TTL_S = 2
GAME = f"/play?{Match(after_turns(4), speed='fast').query}"
ADVISOR = "/advisor?v=1&rows=12_37_43_58&hand=13-44-70&players=2&turns=13-38_44-59"
SANDBOX = "/sandbox?v=1&rows=10_20_30_40&turns=11-41_12-42_13-43"


class Line(Proxy):
    """A server that soon forgets a visitor, behind a line that can be cut."""

    def __init__(self):
        self.running, self.server_port = ExitStack(), 0
        self.start_server()
        super().__init__(self.server_port)

    def start_server(self):
        flags = (f"--server.disconnectedSessionTTL={SESSION_TTL_S}",)
        server = self.running.enter_context(running_server(self.server_port, flags=flags))
        self.server_port = urlsplit(server.url).port

    def stop_server(self):
        self.running.close()


@pytest.fixture(scope="module")
def server(browser):
    line = Line()
    yield line
    line.close()
    line.stop_server()


@pytest.fixture(autouse=True)
def _mended(server):
    server.mend()


def notice(page):
    return page.locator(".notices > .notice")


def wait_offline(page):
    expect(notice(page)).to_contain_text("No connection")


def wait_online(page):
    expect(notice(page)).to_be_empty()
    settle(page)
    expect(page.locator('[role="dialog"], [inert], .refusal')).to_have_count(0)


def wait_for_page(page, name):
    expect(page).to_have_title(re.compile("^" + t(f"nav.{name}")))
    wait_online(page)


def sheet_of(params):
    return read_real_game(params).lines


def turns(page):
    return len(read_match(address(page)).game.deal.turns)


def button(page, key):
    return page.get_by_role("button", name=t(key), exact=True)


def field(page, name):
    """The field, with its fold open."""
    found = page.locator(f'.field [name="{name}"]')
    reveal(found)
    return found


# Each of these opens a page, pauses for the outage, acts, pauses again, and checks the result.


def a_step_of_the_walkthrough(visit):
    table = Table(page := visit("/"))
    table.to_end()
    yield page
    table.next.tap()
    yield page
    expect(page.locator(".heading .aside")).to_contain_text("2")


def an_answer_in_practice(visit):
    page = visit(f"/practice?{urlencode(make_puzzle('cost', 1).to_link())}")
    yield page
    page.locator(".actions button").first.tap()
    yield page
    assert stored(page)["practice"]["answered"] == 1


def from_the_rules_to_the_game(visit):
    page = visit(GAME)
    use_menu(page, "rules")
    wait_for_page(page, "rules")
    yield page
    use_menu(page, "play")
    yield page
    assert turns(page) == 4


def a_card_in_play(visit):
    page = visit(GAME)
    yield page
    page.get_by_text(t("tool.file"), exact=True).press("Enter")
    with page.expect_download() as download:
        button(page, "play.save").press("Enter")
    assert Game.from_json(download.value.path().read_bytes()) == after_turns(4)
    Table(page).card(64).tap()
    yield page
    assert turns(page) == 5


def a_loaded_file(visit):
    page, game = visit("/play"), in_a_row_choice(3)
    yield page
    file = {"name": "a.json", "mimeType": "application/json", "buffer": game.to_json().encode()}
    file_input(page).set_input_files(file)
    yield page
    assert read_match(address(page)).game == game


def typed_rows_in_the_sandbox(visit):
    page = visit("/sandbox")
    field(page, "rows").fill("1 / 2 / 3 / 4")
    yield page
    field(page, "rows").press("Tab")
    page.keyboard.press("Enter")
    yield page
    assert Table(page).rows == "1 / 2 / 3 / 4"


def undo_in_the_advisor(visit):
    page = visit(ADVISOR)
    yield page
    button(page, "app.undo").tap()
    yield page
    assert address(page)["turns1"] == "13-38"


def a_topic_in_statistics(visit):
    page = visit("/statistics")
    yield page
    link = page.locator('a.control[aria-current="false"]').first
    label = link.text_content()
    link.tap()
    yield page
    expect(page.locator('a.control[aria-current="true"]')).to_have_text(label)


def a_run_in_the_lab(visit):
    page = visit("/lab?v=1&seats=random-lowest&deals=200&seed=1")
    field(page, "seed").fill("77")
    yield page
    field(page, "seed").press("Enter")
    yield page
    assert address(page)["seed"] == "77"


def advance(stories):
    return [next(story, None) for story in stories]


def test_the_first_action_after_a_restart_works_once_on_every_page(visit, server):
    stories = [
        story(visit)
        for story in (
            *(a_step_of_the_walkthrough, an_answer_in_practice, from_the_rules_to_the_game),
            *(a_loaded_file, a_card_in_play, typed_rows_in_the_sandbox, undo_in_the_advisor),
            *(a_topic_in_statistics, a_run_in_the_lab),
        )
    ]
    pages = advance(stories)
    server.stop_server()
    for page in pages:
        wait_offline(page)
    server.start_server()
    for page, story in zip(pages, stories, strict=True):
        wait_online(page)
        with Table(page).answered():
            next(story)
        wait_online(page)
        next(story, None)


def test_the_score_pad_takes_whole_deals_while_the_line_is_cut(visit, server):
    page = visit("/scores?v=1&names=Ann,Bo")
    server.cut()
    wait_offline(page)
    for deal, typed in enumerate(["12\n\n", "60\n5\n"], start=1):
        page.get_by_role("button", name=f"Enter deal {deal}").press("Enter")
        page.keyboard.type(typed)
    page.get_by_role("button", name="Bo · Deal 1").press("Enter")
    page.keyboard.type("3\n")
    expect(page.locator(".pad-grid td:last-child")).to_have_text(["72", "8"])
    server.mend()
    wait_online(page)
    expect(page.locator("h1")).to_have_text("Bo wins")
    assert (sheet_of(address(page)), stored(page)["drafts"]) == ({1: (12, 3), 2: (60, 5)}, {})


def test_offline_remove_share_and_add_mean_what_the_screen_shows(visit, server):
    page = visit("/scores?v=1&names=Ann,Bo&heads=5-0_7-2")
    server.cut()
    wait_offline(page)
    page.get_by_role("button", name="Enter deal 3").press("Enter")
    page.keyboard.type("1\n4\n")
    page.get_by_role("button", name=t("share.label")).press("Enter")
    shared = urlsplit(page.get_by_label(t("share.link")).input_value()).query
    assert sheet_of(read_query(shared)) == {1: (5, 0), 2: (7, 2), 3: (1, 4)}
    page.keyboard.press("Escape")
    for control in (t("tool.options"), "Remove deal 2", t("setting.players")):
        page.get_by_role("button", name=control).press("Enter")
    for name in ("Cy", "Di"):
        page.get_by_label(t("scores.new_player")).fill(name)
        page.get_by_role("button", name=t("scores.join"), exact=True).press("Enter")
    server.mend()
    wait_online(page)
    assert address(page)["names"] == "Ann,Bo,Cy,Di"
    heads = {deal: line[:2] for deal, line in sheet_of(address(page)).items()}
    assert heads == {1: (5, 0), 3: (1, 4)}


def test_an_undo_that_never_reached_the_server_is_offered_again(visit, server):
    page = visit("/scores?v=1&names=Ann,Bo&heads=5-0_7-2")
    press(page, t("tool.options"))
    press(page, "Remove deal 2")
    server.cut()
    wait_offline(page)
    page.get_by_role("button", name=t("app.undo")).click()
    place = page.url
    page.goto("about:blank")
    server.mend()
    page.goto(place)
    press(page, t("app.undo"))
    assert sheet_of(address(page)) == {1: (5, 0), 2: (7, 2)}
    expect(page.locator(".undo-offer.shown")).to_have_count(0)


@pytest.mark.parametrize("failures", [1, 9])
def test_a_lost_chart_script_is_fetched_again_but_not_for_ever(visit, failures):
    page, loads = visit("/rules"), []
    page.on("load", loads.append)
    page.route("**/take5-plotly-*.js", lambda route: route.abort(), times=failures)
    with page.expect_event("load"):
        use_menu(page, "statistics")
    shown = ".plotly .barlayer" if failures == 1 else "text=This chart could not be loaded"
    page.wait_for_selector(shown, state="attached")
    settle(page)
    assert len(loads) == 1


def test_an_open_page_takes_up_the_script_of_a_new_release(visit, server, monkeypatch):
    table = Table(page := visit(SANDBOX))
    frames = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.webSocketFrameReceived", lambda e: frames.append(e["response"]))
    for label in ("app.undo", "app.redo", "app.undo"):
        with table.answered():
            press(page, t(label))
    assert any(b"window.take5Mount(" in b64decode(frame["payloadData"]) for frame in frames)
    monkeypatch.setenv("TAKE5_PUBLIC_URL", "https://example.org")  # it is a part of the script
    server.stop_server()
    wait_offline(page)
    server.start_server()
    wait_online(page)
    with page.expect_event("load"):
        press(page, t("app.undo"))
    settle(page)
    expect(page).to_have_title(f"{t('nav.sandbox')} · {t('app.name')}")
    # The reload may come before or after the answer to that tap, but never costs earlier work.
    assert address(page)["turns"] in ("11-41_12-42", "11-41")


@pytest.mark.parametrize("seconds", [1, SESSION_TTL_S + 2], ids=["short", "long"])
def test_what_is_done_during_a_cut_is_announced_and_sent_once(visit, server, seconds):
    chosen = (a_card_in_play, a_loaded_file, typed_rows_in_the_sandbox)
    stories = [story(visit) for story in chosen[: 1 if seconds == 1 else None]]
    pages = advance(stories)
    server.cut()
    mend_at = time.monotonic() + seconds
    for page, story in zip(pages, stories, strict=True):
        expect(notice(page)).to_have_text(t("app.offline"))
        next(story)
        expect(notice(page)).to_have_text(t("app.offline_tap"))
    time.sleep(max(mend_at - time.monotonic(), 0))
    expect(pages[0].get_by_text("Connection error")).to_be_hidden()
    server.mend()
    for page in pages:
        wait_online(page)
    advance(stories)


def lose_the_reply_to(control, server):
    server.loses_replies = True
    control.tap()
    assert server.lost_a_reply.wait(10)
    server.cut()
    wait_offline(control.page)


def test_a_reply_that_is_lost_on_its_way_does_not_double_the_action(visit, server):
    page = visit(SANDBOX)
    lose_the_reply_to(button(page, "app.undo"), server)
    server.mend()
    wait_online(page)
    assert address(page)["turns"] == "11-41_12-42"


def test_the_menu_and_back_work_during_a_cut(visit, server):
    page = visit(SANDBOX)
    place = address(page)
    server.cut()
    wait_offline(page)
    use_menu(page, "rules")
    server.mend()
    wait_for_page(page, "rules")
    use_menu(page, "sandbox")
    wait_for_page(page, "sandbox")
    entries = page.evaluate("history.length")

    # With a run unfinished, Streamlit returns to the page that it knows.
    lose_the_reply_to(button(page, "app.undo"), server)
    page.go_back()
    server.mend()
    wait_for_page(page, "rules")
    page.go_forward()
    wait_for_page(page, "sandbox")
    assert (address(page), page.evaluate("history.length")) == (place, entries)


def test_a_whole_deal_is_one_entry_in_the_history(visit):
    table = Table(page := visit("/play"))
    entries = page.evaluate("history.length")
    press(page, t("play.start"))
    due = table.board.locator(".row.offered, .hand [aria-disabled=false]")
    while not read_match(address(page)).game.is_over:
        with table.answered():
            due.first.press("Enter")
        table.to_end()
    assert page.evaluate("history.length") == entries + 1
    for move in (page.go_back, page.go_forward):
        with table.answered():
            move()
    assert turns(page) == 10


def test_in_the_advisor_back_only_leaves_the_entry_and_a_double_tap_undoes_one_turn(visit):
    table = Table(page := visit(ADVISOR))
    place = address(page)
    press(page, t("advisor.next_turn"))
    with table.answered():
        page.go_back()
    assert address(page) == place
    with table.answered():
        double_click(button(page, "app.undo"))
    assert address(page)["turns1"] == "13-38"


def test_back_from_practice_returns_to_the_last_step(visit):
    table = Table(page := visit("/?step=done"))
    table.to_end()
    press(page, t("learn.more"))
    page.locator('a.control[href="/practice"]').tap()
    wait_for_page(page, "practice")
    page.go_back()
    wait_for_page(page, "learn")
    assert address(page)["step"] == "done"


def test_a_double_tap_is_one_frame_of_the_walkthrough_and_a_reload_keeps_it(visit):
    table = Table(page := visit("/?step=placement"))
    double_click(table.next)
    assert table.frame == 1
    page.reload()
    settle(page)
    assert table.frame == 1
