"""A record for each built-in strategy. All lists of strategies follow from it. Loads no numba."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from take5.analysis.kernel.styles import AT_RANDOM, Style
from take5.analysis.strategies import simple
from take5.analysis.strategies.careful import careful
from take5.core.errors import Take5Error, quote
from take5.core.rules import Rules
from take5.core.view import View

CardPicker = Callable[[View, Random], int]


def cheapest_row(view: View, rng: Random) -> int:
    """The row with the fewest heads, the first on a tie."""
    assert view.pending
    return view.pending.landing.cheapest


def coach(view: View, rng: Random) -> int:
    """The card that the coach ranks first, or the row if one is due."""
    from take5.analysis.coach.advice import best_option  # loads numba

    return best_option(view, rng)


def champion(view: View, rng: Random) -> int:
    """The card or row that gives the best chance to win the game."""
    from take5.analysis.coach.advice import best_option  # loads numba

    return best_option(view, rng, "win")


# They pick their own rows, also inside a strategy that borrows or wraps them.
coach.pick_row = coach  # type: ignore[attr-defined]
champion.pick_row = champion  # type: ignore[attr-defined]


@dataclass(frozen=True)
class Strategy:
    """With a `style`, the kernel plays it without calling Python, and Statistics offers it.

    `cost` is the microseconds of work that a seat adds to a deal, rounded up. It limits a run in
    the Lab, so raising it would refuse stored links. With a `level`, it is a bot in Play.
    """

    name: str
    pick_card: CardPicker
    pick_row: CardPicker = cheapest_row
    style: Style | None = None
    cost: float = 1_000
    imagines_hands: bool = False  # then `cost` is for each player at the table
    level: str = ""

    def __call__(self, view: View, rng: Random) -> int:
        return self.pick_card(view, rng)

    def under(self, rules: Rules) -> "Strategy":
        """This strategy, left to Python if the kernel would play it wrongly."""
        return replace(self, style=None) if self.style and not self.style.suits(rules) else self


_BUILT_IN = (
    Strategy("random", simple.random, style=AT_RANDOM, cost=0.125, level="easy"),
    Strategy("lowest", simple.lowest, style=Style("lowest"), cost=0.25),
    Strategy("highest", simple.highest, style=Style("highest"), cost=0.25),
    Strategy("middle", simple.middle, style=Style("middle"), cost=0.25),
    Strategy("greedy", simple.greedy, style=Style("greedy"), cost=0.25, level="medium"),
    Strategy("careful", careful, style=Style("careful"), cost=0.5, level="tricky"),
    Strategy("coach", coach, coach, cost=9_000, imagines_hands=True, level="hard"),
    Strategy("champion", champion, champion, cost=9_000, imagines_hands=True, level="champion"),
)
STRATEGIES = {strategy.name: strategy for strategy in _BUILT_IN}
IN_KERNEL = tuple(strategy.name for strategy in _BUILT_IN if strategy.style)
BOT_LEVELS = {strategy.level: strategy.name for strategy in _BUILT_IN if strategy.level}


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
