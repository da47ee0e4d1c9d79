"""The kinds of opponent that the coach tells apart, and what it expects of each."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from take5.analysis.kernel.styles import CAREFUL, GREEDY, HIGHEST, LEARNT, LOWEST, RANDOM, SKILLED
from take5.core.rules import HAND_SIZE
from take5.core.view import View

# A kind's method in the kernel, and in how many turns of 64 it plays a random card instead.
KINDS = {
    "random": (RANDOM, 64),
    "greedy": (GREEDY, 1),
    "loose": (GREEDY, 20),
    "lowest": (LOWEST, 6),
    "highest": (HIGHEST, 6),
    "careful": (CAREFUL, 1),
    "skilled": (SKILLED, 1),
    "expert": (LEARNT, 1),
}

_UNNAMED = ("loose", "expert")  # kinds that are only ever inferred

# What the coach believes before it has seen a card played. Most people avoid trouble, loosely or
# with skill; beginners look random.
PRIORS = {
    "people": (0.30, 0.14, 0.16, 0.03, 0.05, 0.07, 0.12, 0.13),
    **{
        name: tuple(float(kind == name) for kind in KINDS) for name in KINDS if name not in _UNNAMED
    },
}

# The coach chooses as if the others may be weak, which pays. But its forecasts give them this
# chance of being its equals, until their plays show otherwise.
EQUAL_AT_FIRST = 0.98

# Against each kind, the share of its later heads that the coach avoids by looking ahead.
# Experts look ahead too, and cost it more than its samples say.
# Fitted with tests/benchmarks/calibration.py.
FORESIGHT = {
    "random": 0.19,
    "greedy": 0.46,
    "loose": 0.29,
    "lowest": 0.47,
    "highest": 0.86,
    "careful": 0.43,
    "skilled": 0.14,
    "expert": -0.3,
}
_FORESIGHT = np.array([FORESIGHT[kind] for kind in KINDS])

# By the number of players, the share by which our later heads rise where a sample gives an equal
# a weakness. Fitted to self-play: the first with the same script, the second by hand.
UNDERRATED = {2: 0.1, 4: 0.5, 6: 0.8, 10: 0.5}
UNDERRATED_WITH_BOTH_ENDS = {2: 0.0, 4: 0.5, 6: 0.3, 10: 0.2}

# An equal takes this share fewer later heads than in our samples, divided by the opponents' number.
SPARED = 0.55

# The heads a deal that each kind takes more than the coach. An expert is its equal.
EDGE = {
    "random": 9.0,
    "greedy": 8.0,
    "loose": 8.0,
    "lowest": 9.0,
    "highest": 8.0,
    "careful": 7.0,
    "skilled": 5.0,
    "expert": 0.0,
}


def reach_by_kind(view: View) -> NDArray[Any]:
    """The part of FORESIGHT that applies: less with fewer choices to come, except for experts."""
    choices_to_come = max(len(view.hand) - (1 if view.pending else 2), 0)
    return np.where(_FORESIGHT > 0, (choices_to_come / (HAND_SIZE - 2)) ** 0.5, 1)


def foresight(view: View, shown: NDArray[Any]) -> NDArray[Any]:
    """`[opponent, kind]`: the share of the later heads in its samples that the coach will avoid."""
    by_players = UNDERRATED_WITH_BOTH_ENDS if view.rules.both_ends else UNDERRATED
    underrated = np.interp(view.players, list(by_players), list(by_players.values()))
    shares: NDArray[Any] = shown * _FORESIGHT * reach_by_kind(view) - (1 - shown) * underrated
    return shares
