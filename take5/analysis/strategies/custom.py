"""Strategies with one's own weights or tips, for the kernel to play. Loads no numba."""

from dataclasses import dataclass, replace
from random import Random

from take5.analysis.kernel.styles import Style
from take5.analysis.strategies.built_in import STRATEGIES, Strategy
from take5.analysis.strategies.careful import WEIGHTS, Weights, careful_score
from take5.analysis.strategies.tips import TIPS, least_worrying
from take5.core.errors import Take5Error, quote, whole_number
from take5.core.view import View

LARGEST_WEIGHT = 1_000_000_000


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
        return replace(STRATEGIES["random"], name=name)
    return Strategy(name, _ByTips(followed), style=Style("tips", tips=followed))
