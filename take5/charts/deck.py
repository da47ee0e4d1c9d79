"""Charts of the deck itself."""

import pandas as pd

from take5.analysis.deck import mean_heads
from take5.charts.exhibit import Exhibit
from take5.charts.theme import Series, chart
from take5.locales import Translator


def heads_on_cards(table: pd.DataFrame, t: Translator) -> Exhibit:
    key, heads = "statistics.cards", table["heads"]
    series = [Series("heads", t("column.heads"))]
    finding = t(
        f"{key}.finding",
        total=heads.sum(),
        mean=t.number(heads.mean(), 2),
        worst=table.loc[heads.idxmax(), "card"],
        most=heads.max(),
    )
    return Exhibit(
        key, table, chart(table, "card", series, t, title=t(f"{key}.title"), y="heads"), finding
    )


def share_by_value(table: pd.DataFrame, t: Translator) -> Exhibit:
    key, bad = "statistics.values", table[table["heads"] > 1]
    series = [
        Series("card_share", t("column.card_share"), labels="cards"),
        Series("head_share", t("column.head_share"), labels="total_heads"),
    ]
    figure = chart(
        table, "heads", series, t, title=t(f"{key}.title"), y="share", percent=True, categories=True
    )
    finding = t(
        f"{key}.finding",
        cards=bad["cards"].sum(),
        deck=table["cards"].sum(),
        share=t.percent(bad["head_share"].sum()),
    )
    return Exhibit(key, table, figure, finding)


def random_cards(table: pd.DataFrame, t: Translator) -> Exhibit:
    key, names = "statistics.hands", ("five", "hand")
    series = [Series(name, t(f"column.{name}")) for name in names]
    figure = chart(table, "heads", series, t, title=t(f"{key}.title"), y="chance", percent=True)
    means = {name: t.number(mean_heads(table, name), 1) for name in names}
    return Exhibit(key, table, figure, t(f"{key}.finding", **means))
