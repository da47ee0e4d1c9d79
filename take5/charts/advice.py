"""The chart of a hand: what each card is expected to cost more than the best."""

from collections.abc import Sequence

import pandas as pd

from take5.charts.bars import ranked
from take5.charts.exhibit import Exhibit
from take5.charts.series import Series, rounded
from take5.locales import Translator


def hand_exhibit(table: pd.DataFrame, t: Translator, best: Sequence[int] = ()) -> Exhibit:
    """`best` are the cards with a star. Without them, the cheapest card stands out."""
    key, (first, *others) = "advisor.chart", table.sort_values("extra").to_dict("records")
    if len(best) > 1:
        finding = t(f"{key}.equal", cards=t.join(best))
    elif others:
        finding = t(f"{key}.finding", card=first["card"], heads=rounded(others[0]["extra"], t))
    else:
        finding = t(f"{key}.only", card=first["card"])
    extra = Series("extra", margin="extra_margin")
    figure = ranked(table, "card", extra, t, "expected", best or [first["card"]])
    note = t("future.no_totals")
    return Exhibit(
        key, table, figure, finding, [extra], "expected", detail=note, is_flat=not others
    )
