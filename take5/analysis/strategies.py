"""Strategies: functions `(view, rng) -> card`. The built-in ones by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from take5.analysis import scripted
from take5.analysis.careful import careful
from take5.analysis.coach import best_option
from take5.analysis.styles import RANDOM, STYLES
from take5.core.cards import Rows
from take5.core.errors import Take5Error, quote
from take5.core.rules import MIN_PLAYERS, Rules
from take5.core.view import View

CardPicker = Callable[[View, Random], int]


def cheapest_row(view: View, rng: Random) -> int:
    """The row with the fewest heads, the first on a tie."""
    assert view.pending
    return view.pending.landing.cheapest


def coach(view: View, rng: Random) -> int:
    """The card that the coach ranks first, or the row if one is due."""
    return best_option(view, rng)


@dataclass(frozen=True)
class Strategy:
    """`style` is set if the kernel can play it without calling Python."""

    name: str
    pick_card: CardPicker
    pick_row: CardPicker = cheapest_row
    style: int | None = None

    def __call__(self, view: View, rng: Random) -> int:
        return self.pick_card(view, rng)


_SCRIPTED = (
    scripted.random,
    scripted.lowest,
    scripted.highest,
    scripted.middle,
    scripted.greedy,
    careful,
)
STRATEGIES = {f.__name__: Strategy(f.__name__, f, style=STYLES[f.__name__]) for f in _SCRIPTED}
STRATEGIES["coach"] = Strategy("coach", coach, coach)


def card_by_style(style: int, rows: Rows, hand: Sequence[int], rules: Rules) -> int:
    """The kernel's choice from a hand in shuffled order. Kept for users of the first release."""
    strategy = next(known for known in STRATEGIES.values() if known.style == style)
    view = View(rows, hand, MIN_PLAYERS, rules=rules)
    return hand[0] if style == RANDOM else strategy(view, Random(0))


def find_strategy(wanted: object) -> Strategy:
    if isinstance(wanted, Strategy):
        return wanted
    if callable(wanted):
        name = getattr(wanted, "__name__", type(wanted).__name__)
        own = Strategy(name, wanted, getattr(wanted, "pick_row", cheapest_row))
        return next((known for known in STRATEGIES.values() if known.pick_card is wanted), own)
    if not isinstance(wanted, str) or wanted not in STRATEGIES:
        raise Take5Error("strategy", text=quote(wanted), names=", ".join(STRATEGIES))
    return STRATEGIES[wanted]
