"""A world is one guess at every opponent's hand, and at how they will play it."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from take5.analysis.coach.opponents import KINDS
from take5.analysis.kernel import inference, loops
from take5.analysis.kernel.loops import Array
from take5.analysis.kernel.styles import LEARNT, SEEDS
from take5.core.cards import HIGHEST_CARD
from take5.core.chance import derive_seed

_KINDS = np.array(list(KINDS.values()))
_NEEDS_NETWORK = _KINDS[:, 0] == LEARNT
_FEW = 0.02  # a smaller share of the opponents is not worth the network, and plays on as "skilled"
NO_APPEALS = np.zeros((len(KINDS), HIGHEST_CARD + 1), np.float32)


class Worlds(NamedTuple):
    """As `inference.sample_worlds` gives them."""

    hands: Array
    styles: Array
    kinds: Array = np.empty((0, 0), np.int16)

    def experts_together(self) -> "Worlds":
        """Sorted or simplified, so that few batches need the slow network for an opponent."""
        is_slow = _NEEDS_NETWORK[self.kinds]
        if is_slow.mean() < _FEW:
            return self._replace(styles=self.styles - np.int16(SEEDS) * (self.styles >= LEARNT))
        order = np.lexsort([*is_slow, is_slow.any(axis=0)])

        def reordered(by_batch: Array) -> Array:
            side_by_side = np.concatenate(by_batch, axis=-1).take(order, axis=-1)
            return np.stack(np.split(side_by_side, len(by_batch), axis=-1))

        return Worlds(reordered(self.hands), reordered(self.styles), self.kinds[:, order])


def draw_worlds(
    weights: Array,
    masks: Array,
    appeals: Array,
    cards: Iterable[int],
    held: int,
    batches: int,
    seed: int,
) -> Worlds:
    """Deal `cards` by the `weights` and `masks` of each opponent, kind and case."""
    cumulative = weights.reshape(len(weights), -1).cumsum(axis=1)
    codes, seed = loops.CODES[list(cards)], derive_seed(seed, "worlds")
    return Worlds(
        *inference.sample_worlds(cumulative, masks, _KINDS, appeals, codes, held, batches, seed)
    )


def any_hands(
    cards: Iterable[int], opponents: int, held: int, batches: int, appeals: Array = NO_APPEALS
) -> Worlds:
    """Every hand is as likely, and played at random: the first card by `appeals[0]`, if given."""
    weights, masks = np.ones((opponents, 1, 1)), np.full((opponents, 1, 1, 2), ~np.uint64(0))
    return draw_worlds(weights, masks, appeals, cards, held, batches, 0)
