"""Strategies: functions `(view, rng) -> card`. The built-in ones are defined in the kernel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from take5.analysis import kernel
from take5.analysis.coach import best_option
from take5.analysis.styles import STYLES
from take5.core.cards import Rows
from take5.core.errors import Take5Error, quote
from take5.core.rules import Rules
from take5.core.view import View

CardPicker = Callable[[View, Random], int]


def card_by_style(style: int, rows: Rows, hand: Sequence[int], rules: Rules) -> int:
    """The kernel's choice from a hand in shuffled order."""
    state = kernel.row_state(rows, rules)[np.newaxis]
    ranks = kernel.rank_cards(kernel.new_tables(rules), state, np.array([style]))[0, 0]
    return min(hand, key=ranks.__getitem__)


def cheapest_row(view: View, rng: Random) -> int:
    assert view.pending
    return view.pending.landing.cheapest


@dataclass(frozen=True)
class Strategy:
    """`style` is set if the kernel can play it without calling Python."""

    name: str
    pick_card: CardPicker
    pick_row: CardPicker = cheapest_row
    style: int | None = None

    def __call__(self, view: View, rng: Random) -> int:
        return self.pick_card(view, rng)


def _built_in(name: str, style: int) -> Strategy:
    def pick_card(view: View, rng: Random) -> int:
        return card_by_style(style, view.rows, rng.sample(view.hand, len(view.hand)), view.rules)

    return Strategy(name, pick_card, style=style)


STRATEGIES = {name: _built_in(name, style) for name, style in STYLES.items()}
STRATEGIES["coach"] = Strategy("coach", best_option, best_option)


def find_strategy(wanted: object) -> Strategy:
    if isinstance(wanted, Strategy):
        return wanted
    if callable(wanted):
        return Strategy(getattr(wanted, "__name__", type(wanted).__name__), wanted)
    if not isinstance(wanted, str) or wanted not in STRATEGIES:
        raise Take5Error("strategy", text=quote(wanted), names=", ".join(STRATEGIES))
    return STRATEGIES[wanted]
