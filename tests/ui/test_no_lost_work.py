"""A seeded walk over all pages' actions. Whatever work disappears must have a way back.

What counts as work is read here from the address and the stored record, and not from the pages.
"""

import json
from copy import copy, deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from take5.core.formats.links import read_query
from take5.learning.lessons.examples import example_deal
from take5.learning.play.match import Match
from take5.locales import Translator
from take5.ui.frame import blocks
from take5.ui.frame.blocks import ScorePad
from take5.ui.frame.site import PATHS
from tests.games import after_turns
from tests.ui.test_any_action import SLOW, table_moves
from tests.ui.visitor import Visitor, page_named

t = Translator()
SAMPLES = Path(__file__).parents[1] / "samples"
STEPS, WALKS = 20, 8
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
}
TYPED = {"rows": "20 / 30 / 40 / 50", "hand": "1 2", "name": "Di", "names": "Di, Ed, Flo"}
# These are asked for by name, and the very same tap as before brings the work back.
TAKING_BACK = {t("app.undo"), t("app.redo"), t("play.replace.start")}


def full_record():
    record = json.loads((SAMPLES / "stored_v1.json").read_text(encoding="utf-8"))
    record |= json.loads((SAMPLES / "stored_classes_v1.json").read_text(encoding="utf-8"))
    games = [Match(after_turns(3, seed=seed)).query for seed in range(5)]
    return record | {"language": "en", "games": games}


def _followed(query):
    """A followed game's turns and names."""
    params = read_query(query)
    deals = [params.get("turns", ""), *params.get("earlier", "").split(".")]
    turns = (turn for deal in deals for turn in deal.rpartition("~")[2].split("_") if turn)
    yield from (("turn", frozenset(turn.partition("r")[0].split("-"))) for turn in turns)
    yield from (("name", name) for name in params.get("names", "").split(",") if name)


EXAMPLE = {("turn", frozenset(map(str, cards))) for cards in example_deal().turns}


def work(stored):
    places, pieces = stored.get("places") or {}, set()
    for page in ("advisor", "review"):
        pieces |= {(page, *piece) for piece in {*_followed(places.get(page, ""))} - EXAMPLE}
    sandbox = (stored.get("trails") or {}).get("sandbox")
    if sandbox and sandbox["before"] and sandbox["here"] == places.get("sandbox"):
        pieces.add(("sandbox", sandbox["here"]))
    sheet = read_query(places.get("scores", ""))
    for deal, line in enumerate(sheet.get("heads", "").split("_")):
        entries = enumerate(line.split("-"))
        pieces |= {("heads", deal, *entry) for entry in entries if entry[1].isdigit()}
    for game in map(read_query, stored["games"]):
        moves = game.get("moves", "")
        if len(moves) < 10 * int(game["players"]):  # a finished game may make room
            pieces |= {("play", game["seed"], moves[: end + 1]) for end in range(len(moves))}
    for record in stored["classes"]:
        pieces |= {("result", token) for token in record.get("handed_in", ())}
        pieces |= {("pick", record["code"], n) for n in range(len(record.get("picks", ())))}
    practice, course = stored["practice"], stored.get("course") or {"lessons": {}}
    pieces |= {("answer", *answer) for answer in practice["recent"]}
    bars = practice.get("right_elsewhere", {}) | {practice["level"]: practice["right_at_level"]}
    pieces |= {("bar", level, n) for level, right in bars.items() for n in range(right)}
    for tip, lesson in course["lessons"].items():
        pieces |= {("lesson", tip, *answer) for answer in lesson["answers"]}
    return pieces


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
    for control in visitor.all((blocks.Button, blocks.Link)):
        is_link = isinstance(control, blocks.Link)
        if control.to.page in STARTS if is_link else control.enabled:
            typed = {} if is_link or rng.random() < 0.5 else TYPED
            yield (
                control.label,
                lambda label=control.label, typed=typed: visitor.press(label, **typed),
            )
    for choice in visitor.all(blocks.Choice):
        if choice.action:
            value = rng.choice([option for option in choice.options if option not in SLOW])
            yield choice.name, lambda c=choice, value=value: visitor.choose(c.name, value)
    for table in visitor.all(blocks.Table):
        yield from (("table", move) for move in list(table_moves(visitor, table, rng))[::3])
    if visitor.at.page == "scores" and visitor.all(ScorePad):
        entry = (rng.randrange(2), rng.randrange(2), rng.randrange(9))
        yield "entry", lambda: visitor.enter(entry)
    page = rng.choice(list(STARTS))
    yield "menu", lambda: visitor.menu(page)
    yield "link", lambda: visitor.open(page, rng.choice(STARTS[page]))
    yield "reload", visitor.reload


def losses(page, seed):
    rng = Random(f"{page} {seed}")
    visitor = Visitor(page, rng.choice(STARTS[page]), stored=full_record())
    for _ in range(STEPS):
        before, at = work(visitor.stored), visitor.at
        label, tap = rng.choice(list(taps(visitor, rng)))
        tap()
        assert t("app.crashed") not in visitor.errors, (at, label)
        gone = before - work(visitor.stored)
        if visitor.stored["practice"].get("raised_by"):  # a full bar makes way for the next level
            gone = {piece for piece in gone if piece[0] != "bar"}
        if gone and label not in TAKING_BACK and not any(gone <= w for w in ways_back(visitor)):
            yield at, label, gone


@pytest.mark.parametrize("page", STARTS)
def test_no_tap_loses_work_without_a_way_back(page):
    assert not [loss for seed in range(WALKS) for loss in losses(page, seed)]


def test_the_other_pages_keep_no_work():
    for page in PATHS.keys() - STARTS.keys():
        assert Visitor(page).reply.stored.keys() <= {"places"}


def test_the_walk_notices_a_page_that_does_not_say_what_it_loses(monkeypatch):
    silent = replace(page_named("play"), lost=lambda before, after: "")
    monkeypatch.setattr("take5.ui.pages.play.page.PAGE", silent)
    assert any(any(losses("play", seed)) for seed in range(WALKS))
