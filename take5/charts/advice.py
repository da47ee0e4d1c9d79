"""The chart of a hand: what each card is expected to cost."""

from collections.abc import Sequence

import pandas as pd

from take5.charts.bars import ranked
from take5.charts.exhibit import Exhibit
from take5.charts.series import Series, rounded
from take5.locales import Translator


def hand_exhibit(table: pd.DataFrame, t: Translator, best: Sequence[int] = ()) -> Exhibit:
    """`best` are the cards with a star. Without them, the cheapest card stands out."""
    key, first = "advisor.chart", table.sort_values("rest", kind="stable").to_dict("records")[0]
    if len(best) > 1:
        finding = t(f"{key}.equal", cards=t.join(best))
    else:
        finding = t(f"{key}.finding", card=first["card"], heads=rounded(first["rest"], t))
    now, rest = (Series(name, margin=f"{name}_margin") for name in ("now", "rest"))
    figure = ranked(table, "card", rest, t, "expected", best or [first["card"]])
    note = t("future.foresight")
    return Exhibit(key, table, figure, finding, [now, rest], "expected", detail=note)
