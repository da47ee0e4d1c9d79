"""What the plays of a skilled opponent say about the cards they still hold.

Such an opponent scores cards roughly as `careful` does, and plays each with a chance in proportion
to its appeal. To sample that, give each card a random waiting time, shorter on average if it
appeals more; the shortest is played. An unseen card whose time was ever shorter than that of the
card played cannot be in the hand. One draw of all those times is a case, as in
`kernel/inference.py`. There are too many to list, so a fixed sample of them stands for all.
"""

from typing import NamedTuple

import numpy as np

from take5.analysis.kernel.loops import Array
from take5.analysis.strategies.careful import WEIGHTS, Weights
from take5.core.cards import Cards
from take5.core.rules import HAND_SIZE

CASES = 256
_LEAST_APPEAL = 0.001  # next to a card that scores 0: anyone may surprise
_MASK_BITS = 128

# NumPy promises never to change what RandomState gives.
_TIMES = np.random.RandomState(0).standard_exponential((CASES, HAND_SIZE + _MASK_BITS))


class Taste(NamedTuple):
    weights: Weights
    softness: int  # a card that scores this much worse appeals e times less


TASTES = {
    "skilled": Taste(WEIGHTS, 45),
    # How the coach itself plays, fitted by scripts/fit_expert.py.
    "expert": Taste(Weights(-8, 20, 12, 10, 15, -20, 12, 102, 38, 7, -25, 4, -13, 31, -35), 110),
}


def appeal(scores: Array, softness: float) -> Array:
    appeals: Array = np.exp(-scores / softness) + _LEAST_APPEAL
    return appeals


def weigh_plays(appeals: Array, plays: Array, unseen: Cards, held: int) -> tuple[Array, Array]:
    """Likelihoods `[opponent, case]` of `plays[turn, opponent]`, and each case's mask.

    `appeals` are by turn and card; opponents still hold `held` cards.
    """
    turns = len(plays)
    cards = np.array(unseen, int)
    shown = appeals[:, plays]  # [turn, turn on which the card was played, opponent]
    known = (shown * np.triu(np.ones((turns, turns)))[..., np.newaxis]).sum(axis=1).T
    among_known = (shown.diagonal() / known).prod(axis=1)
    winning_times = _TIMES[:, :turns] / known[:, np.newaxis]
    is_unseen, unseen_appeals = np.zeros(_MASK_BITS, bool), np.zeros((turns, _MASK_BITS))
    is_unseen[cards], unseen_appeals[:, cards] = True, appeals[:, cards]
    allowed = (winning_times @ unseen_appeals < _TIMES[:, HAND_SIZE:]) & is_unseen
    masks = np.packbits(allowed, axis=2, bitorder="little").view("<u8")
    drawn, sizes = np.arange(held), np.arange(len(cards) + 1)[:, np.newaxis]
    fits_by_size = ((sizes - drawn).clip(0) / (len(cards) - drawn)).prod(axis=1)
    fits = fits_by_size[np.bitwise_count(masks[..., 0]) + np.bitwise_count(masks[..., 1])]
    return among_known[:, np.newaxis] * fits / CASES, masks
