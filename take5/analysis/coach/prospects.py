"""The chance to win a game, from the scores at the end of a deal.

A formula, because the coach needs it for every sample. The deals still to come blur the scores, the
more the further off the end is, and a seat's chance falls exponentially with its blurred score.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from take5.analysis.kernel.loops import Array
from take5.analysis.simulation.deals import heads_taken
from take5.analysis.strategies.built_in import STRATEGIES
from take5.core.rules import Rules

_PACE_DEALS = 1_920
_CERTAIN = 1e-3  # a blur at which one head decides


class Shape(NamedTuple):
    """Fitted to self-play by scripts/fit_prospects.py."""

    slope: float = 0.64  # deals to come, for each deal's worth of heads that the top score lacks
    lag: float = 0.2  # so many deals' worth still end in one deal
    blur: float = 1.23  # of one deal at two players, as a share of the spread of its heads
    crowding: float = -0.63  # the power by which that grows with the players
    growth: float = 0.54  # and with the deals to come


SHAPE = Shape()


@lru_cache(maxsize=64)
def _pace(players: int, rules: Rules) -> tuple[float, float]:
    """The mean and the spread of a seat's heads in one deal."""
    whole = replace(rules, highest_card=max(rules.highest_card, rules.cards_dealt(players)))
    heads = heads_taken([STRATEGIES["careful"]] * players, range(_PACE_DEALS), 0, whole)
    return float(heads.mean()), float(heads.std())


def deals_to_come(
    scores: Array, rules: Rules, deals_left: int | None, shape: Shape = SHAPE
) -> Array:
    """About how many, for `scores[seat, ...]`. It is 0 exactly where the game is over."""
    if deals_left is not None:
        return np.full(scores.shape[1:], deals_left, np.float32)
    top = scores.max(axis=0)
    lacking = (rules.target - top).astype(np.float32) / _pace(len(scores), rules.within_a_deal)[0]
    deals: Array = (1 + shape.slope * (lacking - shape.lag).clip(0)) * ~rules.ends_game(0, top)
    return deals


def chance_to_win(leads: Array, deals: Array, rules: Rules, shape: Shape = SHAPE) -> Array:
    """With `leads[opponent, ...]` heads fewer than each opponent. Ties share the win."""
    players = len(leads) + 1
    blur = _pace(players, rules.within_a_deal)[1] * shape.blur * (players / 2) ** shape.crowding
    odds_against = np.exp((leads / -(blur * deals**shape.growth + _CERTAIN)).clip(-60, 60))
    chances: Array = 1 / (1 + odds_against.sum(axis=0))
    return chances
