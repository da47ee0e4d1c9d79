"""Every page, under every variant and at every table size, takes what its own controls can send."""

from random import Random
from urllib.parse import urlencode

import pytest

from take5 import Game
from take5.core.rules import VARIANTS
from take5.core.sandbox import Sandbox
from take5.locales import Translator
from take5.ui.frame import blocks
from take5.ui.frame.site import PATHS
from tests.ui.visitor import Visitor

STEPS = 25
CRASH = Translator()("app.crashed")
# Choices whose work would make this test slow. Other tests cover them.
SLOW = {"coach", "champion", "hard", "30000", "100000"}


def start(page, variant, players):
    rules = VARIANTS[variant].rules(players)
    table = {"deck": rules.highest_card} | ({"ends": "both"} if rules.both_ends else {})
    view = Game.new(players, 1, rules).view(0)
    rows = "_".join(str(row[0]) for row in view.rows)
    return {
        "sandbox": Sandbox.at_random(1, rules, players).to_link(),
        "advisor": {"rows": rows, "hand": "-".join(map(str, view.hand[:4])), "players": players}
        | table,
        "play": {"players": players, "seed": 1, "deals": 1, "help": "risk-landing"} | table,
        "scores": {"names": ",".join("ABCDEFGHIJ"[:players]), "heads": "-".join("7" * players)},
        "statistics": {"players": players, "variant": variant},
        "lab": {"seats": "-".join(["greedy"] * players), "deals": 200, "variant": variant},
    }.get(page, {})


def table_moves(visitor, table, rng):
    frame = rng.choice([table.scene.frames[-1], *(f for f in table.scene.frames if f.options)])
    if frame.playable:
        yield from [lambda: visitor.do(table.on_card, card=rng.choice(frame.playable))] * 6
    if frame.options:
        choice = {} if frame.choice is None else {"choice": frame.choice}
        yield from [lambda: visitor.do(table.on_row, row=rng.choice(frame.options), **choice)] * 6
    if table.next:
        yield lambda: visitor.open(table.next.page, table.next.query)
    if editor := table.editor:
        trays = [tray.place for tray in (*editor.trays, editor.seats) if tray]
        to = rng.choice(["deck", "row0", "row1", "row2", "row3", *trays * 4])
        card = rng.choice([rng.randint(1, editor.highest), *frame.hand[:1]])
        yield from [lambda: visitor.do(editor.on_move, card=card, to=to)] * 12


def moves(visitor, page, rng):
    for button in visitor.all(blocks.Button, enabled=True):
        yield lambda label=button.label: visitor.press(label)
    for link in visitor.all(blocks.Link):
        if link.to.page == page:
            yield lambda to=link.to: visitor.open(to.page, to.query)
    for choice in visitor.all(blocks.Choice):
        if choice.action:
            value = rng.choice([option for option in choice.options if option not in SLOW])
            yield lambda c=choice, value=value: visitor.choose(c.name, value)
    for toggle in visitor.all(blocks.Toggle):
        if toggle.action:
            yield lambda t=toggle: visitor.choose(t.name, not t.value)
    for table in visitor.all(blocks.Table):
        yield from table_moves(visitor, table, rng)
    yield visitor.reload


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("page", PATHS)
def test_no_action_crashes_and_every_address_opens_again(page, variant):
    steps = 3 if page in ("statistics", "lab") else STEPS
    # Each variant gets the smallest and the largest table, and its share of the others.
    between = range(3, 10)[list(VARIANTS).index(variant) :: len(VARIANTS)]
    for players in (2, *between, 10):
        rng = Random(f"{page} {variant} {players}")
        visitor = Visitor(page, urlencode(start(page, variant, players)))
        for _ in range(steps):
            before = visitor.at
            rng.choice(list(moves(visitor, page, rng)))()
            assert CRASH not in visitor.errors, before
            assert not visitor.all(blocks.Text, tone="error"), before
        assert not Visitor(page, visitor.at.query).errors
