"""Exact facts about the deck."""

from collections import Counter
from functools import cache
from math import comb

import pandas as pd

from take5.core.cards import HEADS, HIGHEST_CARD
from take5.core.rules import HAND_SIZE, ROW_LENGTH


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


def mean_heads(table: pd.DataFrame, column: str) -> float:
    """The mean of a distribution over the column `heads`."""
    return float((table["heads"] * table[column]).sum())
