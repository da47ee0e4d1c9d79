"""What the plays of a skilled opponent say about the cards they still hold.

Such an opponent plays each card with a chance in proportion to its appeal. To sample that, give
each card a random waiting time, shorter on average if it appeals more; the shortest is played. An
unseen card whose time was ever shorter than that of the card played cannot be in the hand. One draw
of all those times is a case, as in `kernel/inference.py`. There are too many to list, so a fixed
sample of them stands for all.
"""

import numpy as np

from take5.analysis.kernel.loops import Array
from take5.core.cards import Cards
from take5.core.rules import HAND_SIZE

CASES = 256
_MASK_BITS = 128

# NumPy promises never to change what RandomState gives.
_CHANCE = np.random.RandomState(0)
_TIMES = _CHANCE.standard_exponential((CASES, HAND_SIZE)).astype(np.float32)
_CARD_TIMES = _CHANCE.standard_exponential((CASES, _MASK_BITS)).astype(np.float32)


def _as_bits(by_card: Array) -> Array:
    masks: Array = np.packbits(by_card, bitorder="little").view("<u8")
    return masks.reshape(*by_card.shape[:-1], -1)


def weigh_plays(appeals: Array, plays: Array, unseen: Cards, held: int) -> tuple[Array, Array]:
    """Likelihoods `[opponent, kind, case]` of `plays[turn, opponent]`, and each case's mask.

    `appeals` are by kind, turn and card; opponents still hold `held` cards.
    """
    kinds, turns, _ = appeals.shape
    shown = appeals[..., plays].transpose(3, 0, 1, 2)  # ends in the turn when the card was played
    known = np.triu(shown).sum(axis=3)
    among_known = (shown.diagonal(axis1=2, axis2=3) / known).prod(axis=2, dtype=float)
    cards, is_unseen = list(unseen), np.zeros(_MASK_BITS, bool)
    unseen_appeals = np.zeros((kinds, turns, _MASK_BITS), np.float32)
    is_unseen[cards], unseen_appeals[..., cards] = True, appeals[..., cards]
    masks = np.zeros((*among_known.shape, CASES, 2), np.uint64)
    for opponent, its in enumerate(known if held else ()):  # one at a time stays in the CPU's cache
        waits = _TIMES[:, :turns] @ (unseen_appeals / its[..., np.newaxis])
        masks[opponent] = _as_bits(waits < _CARD_TIMES) & _as_bits(is_unseen)
    drawn, sizes = np.arange(held), np.arange(len(cards) + 1)[:, np.newaxis]
    fits_by_size = ((sizes - drawn).clip(0) / (len(cards) - drawn)).prod(axis=1)
    fits = fits_by_size[np.bitwise_count(masks[..., 0]) + np.bitwise_count(masks[..., 1])]
    return among_known[..., np.newaxis] * fits / CASES, masks
