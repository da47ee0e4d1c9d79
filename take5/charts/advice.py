"""The chart of a hand: what each card is expected to cost."""

import pandas as pd

from take5.charts.bars import ranked
from take5.charts.exhibit import Exhibit
from take5.charts.series import Series, rounded
from take5.locales import Translator


def hand_exhibit(table: pd.DataFrame, t: Translator) -> Exhibit:
    key, best = "advisor.chart", table.sort_values("rest", kind="stable").to_dict("records")[0]
    finding = t(f"{key}.finding", card=best["card"], heads=rounded(best["rest"], t))
    now, rest = (Series(name, margin=f"{name}_margin") for name in ("now", "rest"))
    figure = ranked(table, "card", rest, t, "expected", [best["card"]])
    note = t("future.foresight")
    return Exhibit(key, table, figure, finding, [now, rest], "expected", detail=note)
