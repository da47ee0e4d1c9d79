"""The deck and its hands, without the kernel, so that their charts never wait for the compiler."""

from collections import Counter
from functools import cache
from math import comb
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from take5.analysis.estimates import share_columns
from take5.core.cards import DECK, HEADS, HIGHEST_CARD
from take5.core.rules import HAND_SIZE, ROW_LENGTH, cards_dealt

_HEADS = np.array([0, *HEADS.values()])
_STEP = np.uint64(0x9E3779B97F4A7C15)  # of SplitMix64


def heads_by_card() -> pd.DataFrame:
    return pd.DataFrame({"card": list(HEADS), "heads": list(HEADS.values())})


def cards_by_value() -> pd.DataFrame:
    table = pd.DataFrame(sorted(Counter(HEADS.values()).items()), columns=["heads", "cards"])
    table["total_heads"] = table["heads"] * table["cards"]
    table["card_share"] = table["cards"] / HIGHEST_CARD
    table["head_share"] = table["total_heads"] / table["total_heads"].sum()
    return table


def heads_in_random_cards(size: int, highest: int = HIGHEST_CARD) -> "pd.Series[float]":
    """The exact chance of each total on `size` cards drawn from a deck."""
    return pd.Series(_chances(size, highest)).rename_axis("heads")


@cache
def _chances(size: int, highest: int) -> dict[int, float]:
    ways: list[Counter[int]] = [Counter({0: 1}), *(Counter() for _ in range(size))]
    for heads in list(HEADS.values())[:highest]:
        for drawn in range(size, 0, -1):
            ways[drawn].update({total + heads: count for total, count in ways[drawn - 1].items()})
    draws = comb(highest, size)
    return {total: count / draws for total, count in sorted(ways[size].items())}


def hand_and_five_cards() -> pd.DataFrame:
    sizes = {"five": ROW_LENGTH, "hand": HAND_SIZE}
    chances = {name: heads_in_random_cards(size) for name, size in sizes.items()}
    return pd.DataFrame(chances).fillna(0.0).reset_index()


def _mix(state: Any) -> Any:
    """The SplitMix64 finaliser."""
    state = (state ^ state >> 30) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ state >> 27) * np.uint64(0x94D049BB133111EB)
    return state ^ state >> 31


def dealt_hands(numbers: range, seed: int) -> NDArray[Any]:
    """The first seat's cards in these deals. A test holds this shuffle to the kernel's."""
    decks, deals = np.tile(np.array(DECK, np.int8), (len(numbers), 1)), np.arange(len(numbers))
    key, first_dice = _mix(np.array([seed], np.uint64)), (deals + numbers.start).astype(np.uint64)
    for place in range(cards_dealt(1)):
        if place % 4 == 0:  # one 56-bit fraction gives four draws
            dice = _mix(key + _STEP * (first_dice * 128 + place))
        dice = (dice & 2**56 - 1) * (len(DECK) - place)
        other = place + (dice >> 56)
        decks[:, place], decks[deals, other] = decks[deals, other], decks[:, place].copy()
    return decks[:, cards_dealt(0) : cards_dealt(1)]


def heads_in_hands(hands: NDArray[Any]) -> NDArray[Any]:
    totals: NDArray[Any] = _HEADS[hands].sum(axis=1)
    return totals


def sampled_hands(hands: int, seed: int) -> pd.DataFrame:
    """Heads in shuffled hands beside the exact chances. A larger sample extends a smaller one."""
    exact = heads_in_random_cards(HAND_SIZE)
    totals = heads_in_hands(dealt_hands(range(hands), seed))
    heads = exact.index.to_numpy()
    shares = np.bincount(totals, minlength=heads[-1] + 1)[heads] / max(hands, 1)
    sample = share_columns("sample", shares, hands)
    return pd.DataFrame({"heads": heads, **sample, "exact": exact.to_numpy()})
