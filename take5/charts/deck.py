"""Charts of the deck itself."""

from functools import cache

import pandas as pd

from take5.analysis.deck import cards_by_value, hand_and_five_cards, heads_by_card, mean_heads
from take5.charts.exhibit import Exhibit, exhibit
from take5.charts.theme import Series
from take5.locales import Translator


def _heads_on_cards(table: pd.DataFrame, t: Translator) -> Exhibit:
    key, heads = "statistics.cards", table["heads"]
    finding = t(
        f"{key}.finding",
        total=heads.sum(),
        mean=t.number(heads.mean(), 2),
        worst=table["card"].iloc[heads.argmax()],
        most=heads.max(),
    )
    return exhibit(key, table, [Series("heads")], finding, t, y="heads")


def _share_by_value(table: pd.DataFrame, t: Translator) -> Exhibit:
    key, bad = "statistics.values", table[table["heads"] > 1]
    series = [Series("card_share", labelled=True), Series("head_share", labelled=True)]
    finding = t(
        f"{key}.finding",
        cards=bad["cards"].sum(),
        deck=table["cards"].sum(),
        heads=bad["total_heads"].sum(),
        total=table["total_heads"].sum(),
        share=t.percent(bad["head_share"].sum()),
    )
    return exhibit(key, table, series, finding, t, y="share", categories=True)


def _random_cards(table: pd.DataFrame, t: Translator) -> Exhibit:
    key, names = "statistics.hands", ("five", "hand")
    finding = t(f"{key}.finding", **{name: t.number(mean_heads(table, name), 1) for name in names})
    return exhibit(key, table, [Series(name) for name in names], finding, t, y="chance")


@cache
def deck_exhibits(t: Translator) -> tuple[Exhibit, ...]:
    return (
        _heads_on_cards(heads_by_card(), t),
        _share_by_value(cards_by_value(), t),
        _random_cards(hand_and_five_cards(), t),
    )


def growing_sample(table: pd.DataFrame, hands: int, t: Translator) -> Exhibit:
    key, distance = "statistics.sample", (table["sample"] - table["exact"]).abs().sum() / 2
    finding = t(f"{key}.finding", hands=t.number(hands), distance=t.percent(distance, 1))
    series = [Series("sample"), Series("exact", line=True)]
    return exhibit(key, table, series, finding, t, y="share")
