"""Charts of the deck itself."""

import pandas as pd

from take5.analysis.deck import cards_by_value, hand_and_five_cards, heads_by_card, mean_heads
from take5.charts.exhibit import FEWEST_FOR_A_SHAPE, Exhibit, exhibit, rounded
from take5.charts.theme import Series, chart_by_card, chart_by_value
from take5.locales import Translator


def heads_on_cards(table: pd.DataFrame, t: Translator) -> Exhibit:
    key, heads = "statistics.cards", table["heads"]
    worst = table["card"].iloc[heads.argmax()]
    finding = t(f"{key}.finding", total=heads.sum(), worst=worst, most=heads.max())
    return Exhibit(
        key, table, chart_by_card(table, "heads", t), finding, [Series("heads")], "heads"
    )


def share_by_value(table: pd.DataFrame, t: Translator) -> Exhibit:
    key, bad = "statistics.values", table[table["heads"] > 1]
    series = [Series("card_share"), Series("head_share")]
    finding = t(
        f"{key}.finding",
        cards=bad["cards"].sum(),
        deck=table["cards"].sum(),
        share=t.percent(bad["head_share"].sum()),
    )
    return Exhibit(key, table, chart_by_value(table, series, t), finding, series, "share")


def random_cards(table: pd.DataFrame, t: Translator) -> Exhibit:
    key, names = "statistics.hands", ("five", "hand")
    finding = t(f"{key}.finding", **{name: rounded(mean_heads(table, name), t) for name in names})
    return exhibit(key, table, [Series(name) for name in names], finding, t, y="chance")


def deck_exhibits(t: Translator) -> tuple[Exhibit, ...]:
    return (
        heads_on_cards(heads_by_card(), t),
        share_by_value(cards_by_value(), t),
        random_cards(hand_and_five_cards(), t),
    )


def growing_sample(table: pd.DataFrame, hands: int, t: Translator) -> Exhibit:
    key, overlap = "statistics.sample", table[["sample", "exact"]].min(axis=1).sum()
    finding = t(f"{key}.finding", hands=t.number(hands), overlap=t.percent(overlap))
    caution = t(f"{key}.few") if hands < FEWEST_FOR_A_SHAPE else ""
    series = [Series("sample"), Series("exact", line=True)]
    return exhibit(key, table, series, finding, t, y="share", caution=caution)
