"""What the cards that a player is dealt have to do with the heads that they then take."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd

from take5.analysis.deals import shuffled_decks
from take5.analysis.estimates import critical_value
from take5.analysis.kernel.loops import Array
from take5.core.rules import Rules

_SEATS = 4  # more would add little but time
_PRINTED_STEP = 3  # hands are grouped by their heads, so many totals to a group
_PRINTED_GROUPS = 6
_FEWEST_HANDS = 100


@dataclass(frozen=True, eq=False)
class Holding:
    """`by_card` has what a hand with that card takes beyond an average hand.

    `by_printed` has what hands take, by the heads printed on them, and `explained` is the share
    of the variance in heads taken that a straight line through those printed heads accounts for.
    """

    by_card: pd.DataFrame
    by_printed: pd.DataFrame
    explained: float


@lru_cache(maxsize=1)  # it takes up to 5 MB
def _hands(deals: int, seed: int, seats: int, rules: Rules) -> Array:
    """`[seat, place, deal]`, which any strategy gets. Shared between threads, so only ever read."""
    dealt = shuffled_decks(range(deals), seed, seats, rules).T[rules.cards_dealt(0) :]
    return dealt.reshape(seats, rules.hand_size, deals)


def _means(groups: Array, size: int, taken: Array) -> pd.DataFrame:
    """What is `taken` in each of so many groups, whose hands must be from different deals."""
    values = np.arange(taken.max() + 1, dtype=float)
    pairs = (groups * np.int16(len(values)) + taken).ravel()
    counts = np.bincount(pairs, minlength=size * len(values)).reshape(size, -1)
    hands = np.maximum(counts.sum(axis=1), 1)
    mean = counts @ values / hands
    variance = np.maximum(counts @ values**2 / hands - mean**2, 0)
    margin = critical_value() * np.sqrt(variance / hands)
    return pd.DataFrame({"mean": mean, "margin": margin, "hands": hands})


def _by_printed(printed: Array, taken: Array) -> pd.DataFrame:
    fewest = int(printed.min())
    groups = np.minimum((printed - fewest) // _PRINTED_STEP, _PRINTED_GROUPS - 1)
    table = _means(groups, _PRINTED_GROUPS, taken)
    starts = range(fewest, fewest + _PRINTED_STEP * _PRINTED_GROUPS, _PRINTED_STEP)
    names = [f"{start}–{start + _PRINTED_STEP - 1}" for start in starts[:-1]]
    table.insert(0, "printed", [*names, f"{starts[-1]}+"])
    return table[table["hands"] >= _FEWEST_HANDS]


def holding(heads: Array, seed: int, rules: Rules) -> Holding:
    """`heads[deal, seat]` are those of the seed's deals from number 0 on."""
    taken = np.ascontiguousarray(heads.T[:_SEATS])
    hands = _hands(len(heads), seed, len(taken), rules)
    by_card = _means(hands - 1, rules.highest_card, taken[:, np.newaxis])
    by_card["mean"] -= taken.mean()
    by_card.insert(0, "card", range(1, rules.highest_card + 1))
    # Only the first seat's hands, since those of one deal are not independent.
    printed = np.array([0, *rules.heads], np.int8).take(hands[0]).sum(axis=0)
    explained = float(np.corrcoef(printed, taken[0])[0, 1] ** 2)
    return Holding(by_card, _by_printed(printed, taken[0]), explained)
