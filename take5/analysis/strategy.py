"""The record `Strategy`, the scripted strategies, and variations on them. Loads no numba."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from take5.analysis.kernel.styles import AT_RANDOM, Style
from take5.analysis.scripted import simple
from take5.analysis.scripted.careful import WEIGHTS, Weights, careful, careful_score
from take5.analysis.scripted.tips import TIPS, least_worrying
from take5.core.errors import Take5Error, quote, whole_number
from take5.core.rules import Rules
from take5.core.view import View

CardPicker = Callable[[View, Random], int]
LARGEST_WEIGHT = 1_000_000_000


def cheapest_row(view: View, rng: Random) -> int:
    """The row with the fewest heads, the first on a tie."""
    assert view.pending
    return view.pending.landing.cheapest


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


_SCRIPTED = (
    Strategy("random", simple.random, style=AT_RANDOM, cost=0.125, level="easy"),
    Strategy("lowest", simple.lowest, style=Style("lowest"), cost=0.25),
    Strategy("highest", simple.highest, style=Style("highest"), cost=0.25),
    Strategy("middle", simple.middle, style=Style("middle"), cost=0.25),
    Strategy("greedy", simple.greedy, style=Style("greedy"), cost=0.25, level="medium"),
    Strategy("careful", careful, style=Style("careful"), cost=0.5, level="tricky"),
)
SCRIPTED = {strategy.name: strategy for strategy in _SCRIPTED}


# Records and not closures, so that they can be pickled and equal ones count as one strategy.
@dataclass(frozen=True)
class _ByWeights:
    weights: Weights

    def __call__(self, view: View, rng: Random) -> int:
        return min(view.hand, key=lambda card: careful_score(view, card, self.weights))


@dataclass(frozen=True)
class _ByTips:
    tips: tuple[str, ...]

    def __call__(self, view: View, rng: Random) -> int:
        return least_worrying(view, self.tips)


def careful_with(**weights: int) -> Strategy:
    """`careful` with some of its `WEIGHTS` replaced by other whole numbers."""
    for name, value in weights.items():
        if name not in Weights._fields:
            raise Take5Error("weight_name", text=quote(name), names=", ".join(Weights._fields))
        weights[name] = whole_number(value, -LARGEST_WEIGHT, LARGEST_WEIGHT, "weight", name=name)
    changed = WEIGHTS._replace(**weights)
    listed = ", ".join(f"{name}={value}" for name, value in weights.items())
    return Strategy(f"careful_with({listed})", _ByWeights(changed), style=Style("careful", changed))


def following(*tips: str) -> Strategy:
    """A player who follows these tips of the course, in any order. With none it plays at random."""
    for tip in tips:
        if not isinstance(tip, str) or tip not in TIPS:
            raise Take5Error("tip_name", text=quote(tip), names=", ".join(TIPS))
    # In the course's order, because "gap" sets the points that the others add to.
    followed = tuple(tip for tip in TIPS if tip in tips)
    name = f"following({', '.join(followed)})"
    if not followed:
        return replace(SCRIPTED["random"], name=name)
    return Strategy(name, _ByTips(followed), style=Style("tips", tips=followed))
