"""The chart of a hand: this turn against the rest of the deal."""

import pandas as pd

from take5.charts.exhibit import Exhibit, exhibit
from take5.charts.theme import Series
from take5.locales import Translator


def hand_exhibit(table: pd.DataFrame, t: Translator) -> Exhibit:
    best = table.sort_values("rest", kind="stable").to_dict("records")[0]
    heads = t.estimate(best["rest"], best["rest_margin"], decimals=1)
    finding = t("advisor.chart.finding", card=best["card"], heads=heads)
    series = [Series(name, margin=f"{name}_margin") for name in ("now", "rest")]
    key, note = "advisor.chart", t("future.foresight")
    return exhibit(key, table, series, finding, t, y="expected", categories=True, detail=note)
