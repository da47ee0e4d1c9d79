"""A seeded walk over all pages' actions. Whatever work disappears must have a way back.

It uses two tabs, old links, replies that come late, and Undo at any later moment. What counts as
work is read here from the stored record, and not from the pages.
"""

import json
from copy import copy, deepcopy
from functools import cache, partial
from pathlib import Path
from random import Random

import pytest

from take5.core.formats.links import read_query
from take5.learning.play.match import Match
from take5.locales import Translator
from take5.ui.frame import blocks
from take5.ui.frame.blocks import ScorePad
from take5.ui.frame.site import PATHS
from take5.ui.storage.kinds import BOT_GAMES
from tests.games import after_turns
from tests.ui.test_any_action import SLOW, table_moves
from tests.ui.visitor import Visitor

t = Translator()
SAMPLES = Path(__file__).parents[1] / "samples"
STEPS, WALKS = 30, 8
DEAL = "rows=40_7_93_58&turns=41-59_42-60_43-61_44-62_45-63_3-94r1_8-95_9-96_2-97r4_10-98"
GAME = "v=1&rows=12_37_43_58&players=3&names=Ann,Bo,Cy&scores=5-6-7"
CLASS = "v=1&topics=where-cost-chance&n=10&seed=0"
STARTS = {
    "learn": ["", "step=strategy&lesson=gap"],
    "review": [f"v=1&{DEAL}&names=Ann,Bo", f"v=1&{DEAL}&edit=1"],
    "advisor": [f"{GAME}&hand=3-44-70&turns=44-13-14", f"{GAME}&hand=44&turns=44-13-14"],
    "play": ["", Match(after_turns(3, seed=11)).query, Match(after_turns(1, seed=1)).query],
    "teach": ["", CLASS, f"{CLASS}&show=results"],
    "sandbox": [""],
    "scores": ["v=1&sheet=1&names=Ann,Bo,Cy&heads=5-6-7_1-x-2", "v=1&names=Di,Ed&heads=70-9"],
    "practice": [""],
    "progress": [""],
}
TYPED = {"rows": "20 / 30 / 40 / 50", "hand": "1 2", "name": "Di", "names": "Di, Ed, Flo"}
# These are asked for by name, and the very same tap as before brings the work back.
TAKING_BACK = {t("app.undo"), t("app.redo"), t("progress.real.remove")}
LATE_UNDO = "an offer from before"


@cache
def full_record():
    record = json.loads((SAMPLES / "stored_v2.json").read_text(encoding="utf-8"))
    games = {f"#{n}": Match(after_turns(3, seed=n)).query for n in range(BOT_GAMES.most)}
    return record | {"language": "en", "bot_games": games}


def _pieces_of_real_game(cells):
    for name, value in cells.items():
        if name.startswith("heads"):
            yield from ((name, *entry) for entry in enumerate(value.split("-")) if entry[1] != "x")
        elif name.startswith("turns"):
            yield from (frozenset(turn.partition("r")[0].split("-")) for turn in value.split("_"))
    if any(name.startswith(("heads", "turns")) for name in cells):
        yield from filter(None, cells["names"].split(","))


def work(stored):
    pieces = set()
    for key, query in stored["real_games"].items():
        pieces |= {("real", key, piece) for piece in _pieces_of_real_game(read_query(query))}
    sandbox = stored["trails"]["sandbox"]
    pieces |= {("sandbox", query) for query in (*sandbox["before"][-10:], sandbox["here"])}
    for key, query in stored["bot_games"].items():
        game = read_query(query)
        moves = game.get("moves", "")
        if len(moves) < 10 * int(game["players"]):  # a finished game may make room
            pieces |= {("play", key, moves[: end + 1]) for end in range(len(moves))}
    for key, query in stored["sets"].items():
        pieces |= {("result", key, name) for name in read_query(query) if name.startswith("result")}
    for key, query in stored["attempts"].items():
        pieces |= {
            ("pick", key, *pick) for pick in enumerate(read_query(query)["picks"].split("-"))
        }
    pieces |= {("history", line.split("|")[1]) for line in stored["history"]}
    practice = stored["practice"]
    pieces |= {("answer", *answer) for answer in practice["recent"]}
    bars = practice.get("right_elsewhere", {}) | {practice["level"]: practice["right_at_level"]}
    pieces |= {("bar", level, n) for level, right in bars.items() for n in range(right)}
    for tip, lesson in stored["course"]["lessons"].items():
        pieces |= {("lesson", tip, *answer) for answer in lesson["answers"]}
    return pieces


def gone_from(stored, before):
    """The Sandbox's Undo and Redo lead to all its trail. A full bar makes way for a new level."""
    trail = stored["trails"]["sandbox"]
    gone = before - work(stored) - {("sandbox", q) for q in (*trail["before"], *trail["undone"])}
    return {piece for piece in gone if piece[0] != "bar" or not stored["practice"].get("raised_by")}


def twin(visitor):
    other = copy(visitor)
    other.stored = deepcopy(visitor.stored)
    return other


def ways_back(visitor):
    """The work after each way back that the screen offers."""
    if visitor.reply.loss:
        yield work(twin(visitor).undo_loss().stored)
    if visitor.all(blocks.Button, label=t("app.undo"), enabled=True):
        yield work(twin(visitor).press(t("app.undo")).stored)


def taps(visitor, rng):
    """Each acts on the screen as it is now, also if it is made later."""
    screen = copy(visitor)

    def from_this_screen(method, *given, **typed):
        def tap():
            visitor.at, visitor.reply = screen.at, screen.reply
            getattr(visitor, method)(*given, **typed)

        return tap

    for control in visitor.all((blocks.Button, blocks.Link, blocks.Line)):
        to = getattr(control, "to", None)
        if to.page in STARTS if to else getattr(control, "enabled", False):
            typed = {} if to or rng.random() < 0.5 else TYPED
            yield control.label, from_this_screen("press", control.label, **typed)
        if remove := getattr(control, "remove", None):
            yield "remove", from_this_screen("do", remove.action)
    for choice in visitor.all(blocks.Choice):
        if choice.action:
            value = rng.choice([option for option in choice.options if option not in SLOW])
            yield choice.name, from_this_screen("choose", choice.name, value)
    for table in visitor.all(blocks.Table):
        yield from (("table", move) for move in list(table_moves(visitor, table, rng))[::3])
    for pad in visitor.all(ScorePad) * 12:
        deal, seat = rng.randrange(len(pad.deals) + 1), rng.randrange(2)
        was = pad.deals[deal][seat] if deal < len(pad.deals) else None
        yield "entry", from_this_screen("enter", (deal, seat, rng.randrange(9), was))
    page = rng.choice(list(STARTS))
    yield "menu", lambda: visitor.menu(page)
    yield "link", lambda: visitor.open(page, rng.choice(STARTS[page]))
    yield "reload", visitor.reload


def losses(page, seed):
    rng, stored = Random(f"{page} {seed}"), deepcopy(full_record())
    first = Visitor(page, rng.choice(STARTS[page]), stored=stored)
    tabs = [first, Visitor(page, first.at.query, stored=stored, tab=1)]
    from_before = []  # old links, taps that come late or twice, and offers to undo
    for _ in range(STEPS):
        visitor, added = rng.choice(tabs), set()
        label, tap = rng.choice(list(taps(visitor, rng)))
        if from_before and rng.random() < 0.3:
            visitor, label, tap, added = rng.choice(from_before)
        before, at = work(stored), visitor.at
        tap()
        assert t("app.crashed") not in visitor.errors, (at, label)
        gone = gone_from(stored, before) - added
        is_safe = not gone or label in TAKING_BACK
        if not is_safe and (label == LATE_UNDO or not any(gone <= w for w in ways_back(visitor))):
            yield at, label, gone
        from_before.append((visitor, "old link", partial(visitor.open, at.page, at.query), set()))
        from_before.append((visitor, "back", partial(visitor.back_to, at), set()))
        if label != "table":
            from_before.append((visitor, label, tap, added))
        if offer := visitor.offer:  # which may cost what its own tap added, and no more
            undo = partial(visitor.undo_loss, offer)
            from_before += [(visitor, LATE_UNDO, undo, work(stored) - before)] * 4


@pytest.mark.parametrize("page", STARTS)
def test_no_tap_loses_work_without_a_way_back(page):
    assert not [loss for seed in range(WALKS) for loss in losses(page, seed)]


def test_the_other_pages_keep_no_work():
    for page in PATHS.keys() - STARTS.keys():
        assert Visitor(page).reply.stored.keys() <= {"places"}


def test_the_walk_notices_an_action_that_does_not_say_what_it_drops(monkeypatch):
    monkeypatch.setattr("take5.ui.parts.real_games.EnterHeads.drops", "")
    assert any(any(losses("scores", seed)) for seed in range(WALKS))


def test_the_walk_notices_an_undo_that_restores_a_whole_document(monkeypatch):
    monkeypatch.setattr(
        "take5.ui.storage.documents._query_before", lambda now, change: change.before
    )
    assert any(
        label == LATE_UNDO for seed in range(WALKS) for _, label, _ in losses("scores", seed)
    )
