"""What the plays of a skilled opponent say about the cards they still hold.

Such an opponent scores cards by `careful` or by a network, and plays each with a chance in
proportion to its appeal. To sample that, give each card a random waiting time, shorter on average
if it appeals more; the shortest is played. An unseen card whose time was ever shorter than that of
the card played cannot be in the hand. One draw of all those times is a case, as in
`kernel/inference.py`. There are too many to list, so a fixed sample of them stands for all.
"""

import numpy as np

from take5.analysis.kernel.loops import Array
from take5.core.cards import Cards
from take5.core.rules import HAND_SIZE

CASES = 256
SOFTNESS = 45  # a card that `careful` scores this much worse appeals e times less
_LEAST_APPEAL = 0.001  # next to a card that scores 0: anyone may surprise
_MASK_BITS = 128

# NumPy promises never to change what RandomState gives.
_TIMES = np.random.RandomState(0).standard_exponential((CASES, HAND_SIZE + _MASK_BITS))
_TIMES = _TIMES.astype(np.float32)


def appeal(scores: Array, softness: float) -> Array:
    appeals: Array = np.exp(-scores / softness) + _LEAST_APPEAL
    return appeals


def _as_bits(by_card: Array) -> Array:
    masks: Array = np.packbits(by_card, bitorder="little").view("<u8")
    return masks.reshape(*by_card.shape[:-1], -1)


def weigh_plays(appeals: Array, plays: Array, unseen: Cards, held: int) -> tuple[Array, Array]:
    """Likelihoods `[opponent, case]` of `plays[turn, opponent]`, and each case's mask.

    `appeals` are by turn and card; opponents still hold `held` cards.
    """
    turns = len(plays)
    cards = np.array(unseen, int)
    shown = appeals[:, plays]  # [turn, turn on which the card was played, opponent]
    known = (shown * np.triu(np.ones((turns, turns)))[..., np.newaxis]).sum(axis=1).T
    among_known = (shown.diagonal() / known).prod(axis=1)
    winning_times = _TIMES[:, :turns] / known[:, np.newaxis].astype(np.float32)
    is_unseen, unseen_appeals = (
        np.zeros(_MASK_BITS, bool),
        np.zeros((turns, _MASK_BITS), np.float32),
    )
    is_unseen[cards], unseen_appeals[:, cards] = True, appeals[:, cards]
    slower = winning_times @ unseen_appeals < _TIMES[:, HAND_SIZE:]
    masks = _as_bits(slower) & _as_bits(is_unseen)
    drawn, sizes = np.arange(held), np.arange(len(cards) + 1)[:, np.newaxis]
    fits_by_size = ((sizes - drawn).clip(0) / (len(cards) - drawn)).prod(axis=1)
    fits = fits_by_size[np.bitwise_count(masks[..., 0]) + np.bitwise_count(masks[..., 1])]
    return among_known[:, np.newaxis] * fits / CASES, masks
