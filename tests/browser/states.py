"""Every page, and the main states of the table and the keypad."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlencode

from playwright.sync_api import Page, expect

from take5 import Game, Rules
from take5.core.cards import HEAD_SETS
from take5.learning.classroom.question_set import QuestionSet
from take5.learning.classroom.result import Result
from take5.learning.play.match import Match
from take5.learning.play.settings import HELPS
from take5.learning.puzzles.record import make_puzzle
from take5.locales import Translator
from take5.ui.frame.site import PATHS
from take5.ui.storage.stored import KEY, VERSION
from tests.browser.driver import ROOT, Table, address, open_menu, press, settle
from tests.games import SHARED_WIN, after_turns, in_a_row_choice

PAGES = {name: f"/{path}" for name, path in PATHS.items()}
_LARGEST_TABLE = Rules(deals=1, row_count=6, row_length=7, hand_size=14, heads=HEAD_SETS["rising"])
_PROGRESS = json.loads((ROOT / "tests/samples/progress_v1.json").read_text(encoding="utf-8"))
_CLASS = "/teach?v=1&topics=where-who-chance&n=3&seed=7"
_DAYS_DEAL = after_turns(10, seed=5020261226)
_SHEET = "/scores?v=1&names=Ann,Bo,Cy&heads=5-0-12"
_LONG_NAMES = "Grandma Wilhelmina,Maximiliane,Jan van den Berg,Christopher,Bo"
_GAMES = {
    f"{KEY}{n}": f"v=1&names={_LONG_NAMES}&heads=9-{n}-3-20-31_60-3-{n}-8-0&day=2026-12-2{n // 3}"
    for n in range(7)
}


@dataclass(frozen=True)
class State:
    """Open `path`, then call `reach`."""

    path: str
    reach: Callable[[Page, Translator], None] = lambda page, t: None


def _play(game, **options) -> str:
    return f"/play?{urlencode(Match(game, **options).to_link())}"


def _guess_wrong(page, t):
    table = Table(page)
    table.forward(2)
    table.row(2).click()


def _skip_to_end(page, t):
    Table(page).to_end()


def _answer(page, t):
    table = Table(page)
    with table.answered():
        table.board.locator(".actions button").first.click()
    table.to_end()


def _tap_a_card(page, t):
    table = Table(page)
    with table.answered():
        table.board.locator(".hand button").first.click()


def _refuse_a_card(page, t):
    page.locator('.key:has([data-card="12"])').press("Delete")
    expect(page.locator(".caption.refused")).to_be_visible()


def _open_keypad(page, t):
    Table(page).action(t("advisor.enter")).click()
    expect(page.locator(".deck")).to_be_visible()
    settle(page)


def _enter_a_deal(page, t):
    page.locator(".pad > .primary").click()
    _open_sections(page, t)


def _open_menu(page, t):
    open_menu(page)
    expect(page.get_by_role("link", name=t("nav.lab"))).to_be_visible()


def _see_code(page, t):
    expect(page.locator(".qr-code img").first).to_be_visible()


def _open_sections(page, t):
    page.locator("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
    page.locator(".tool-panel").evaluate_all("all => all.forEach(one => one.hidden = false)")


def _load_progress(page, t):
    page.evaluate("record => localStorage.take5 = JSON.stringify(record)", _PROGRESS["record"])
    page.reload()
    expect(page.locator(".diagram").first).to_be_visible()
    settle(page)
    _open_sections(page, t)


def _list_games(page, t):
    """Those of `_GAMES`, kept in this browser."""
    record = {"version": VERSION, "real_games": _GAMES}
    page.evaluate("record => localStorage.take5 = JSON.stringify(record)", record)
    page.reload()
    expect(page.locator(".chart .scatterlayer")).to_be_visible()
    settle(page)
    _open_sections(page, t)


def _follow_a_deal(page, t):
    page.locator(".tool-row").get_by_role("link", name=t("nav.advisor")).click()
    expect(page.get_by_label(t("advisor.me"))).to_be_visible()


def _open_older_link(page, t):
    older = page.url
    page.locator(".pad > .primary").press("Enter")
    page.keyboard.type("1\n2\n3\n")
    settle(page)
    page.goto(older)
    expect(page.get_by_text(t("app.other_version"))).to_be_visible()


def _collect_a_result(page, t):
    result = Result(QuestionSet.from_link(address(page)), 1, (0, 0, 0), "Ann")
    page.get_by_label(t("class.paste")).fill(f"result={result.token}")
    press(page, t("class.mark"))


def _open_share(page, t):
    page.get_by_role("button", name=t("share.label")).click()
    _see_code(page, t)


STATES = {name: State(path, _open_sections) for name, path in PAGES.items()} | {
    "wrong guess": State("/?step=placement", _guess_wrong),
    "professional": State("/?step=professional", _skip_to_end),
    "first game": State("/scores?first=1"),
    "answered puzzle": State(f"/practice?{urlencode(make_puzzle('cost', 1).to_link())}", _answer),
    "course map": State("/?step=strategy", _open_sections),
    "strategy lesson": State("/?step=strategy&lesson=heads&position=1", _tap_a_card),
    "game": State(_play(after_turns(2), helps=HELPS), _open_sections),
    "house rules": State(_play(Game.new(4, 1, _LARGEST_TABLE), helps=("risk",))),
    "row choice": State(_play(in_a_row_choice())),
    "ending": State(_play(SHARED_WIN), _open_sections),
    "day's result": State(_play(_DAYS_DEAL, level="medium"), _open_sections),
    "deal review": State(_play(after_turns(10)) + "&review=1"),
    "game review": State(_play(SHARED_WIN) + "&review=game"),
    "progress with deals": State("/progress", _load_progress),
    "own mistake": State(f"/practice?{_PROGRESS['puzzles'][0]}", _tap_a_card),
    "refused card": State("/sandbox", _refuse_a_card),
    "keypad": State("/advisor", _open_keypad),
    "score keys": State(f"{_SHEET}_200-x-x&left=3", _enter_a_deal),
    "score result": State(f"{_SHEET}_70-3-3", _open_sections),
    "long names": State(f"/scores?v=1&names={_LONG_NAMES}&heads=70-3-3-20-31"),
    "older sheet": State(_SHEET, _open_older_link),
    "earlier games": State("/scores?games=1", _list_games),
    "deal from the pad": State(f"/scores?v=1&names={_LONG_NAMES}", _follow_a_deal),
    "a deal's charts": State("/statistics?v=1&topic=deal&strategy=greedy"),
    "kept curves": State(
        "/statistics?v=1&topic=deal&kept1=2-careful-both&kept2=10-random-base-row_length.6"
    ),
    "a game's charts": State("/statistics?v=1&topic=game&players=10"),
    "what if": State("/statistics?v=1&topic=changes&guess=fewer"),
    "class link": State(f"{_CLASS}&show=link", _see_code),
    "class question": State(_CLASS),
    "class results": State(f"{_CLASS}&show=results", _collect_a_result),
    "worksheet": State(f"{_CLASS}&show=worksheet"),
    "a hand's worth": State(
        "/sandbox?v=1&rows=12_37_58_83&seats=7&seed=1&hand=2-17-55&last=2-17-60&show=costs"
    ),
    "a hand to try": State("/sandbox?v=1&rows=12_37_58_83&seats=4&seed=1&hand=2-17-55"),
    "share": State("/sandbox", _open_share),
    "menu": State("/", _open_menu),
}
