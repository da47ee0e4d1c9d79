"""The chart of a hand: what each card is expected to cost more than the best."""

from collections.abc import Sequence

import pandas as pd

from take5.charts.bars import ranked
from take5.charts.exhibit import Exhibit
from take5.charts.series import Series, rounded
from take5.locales import Translator

# By what the table measures: its section in the locales, and a note on the margins.
_TEXTS = {
    "extra": ("advisor.chart", "future.no_totals"),
    "fewer_wins": ("winning.chart", "winning.assumption"),
}


def hand_exhibit(table: pd.DataFrame, t: Translator, best: Sequence[int] = ()) -> Exhibit:
    """`best` are the cards with a star. Without them, the cheapest card stands out."""
    column = "fewer_wins" if "fewer_wins" in table else "extra"
    key, note = _TEXTS[column]
    first, *others = table.sort_values(column).to_dict("records")
    if len(best) > 1:
        finding = t(f"{key}.equal", cards=t.join(best))
    elif others:
        gap = rounded(others[0][column], t)
        finding = t(f"{key}.finding", card=first["card"], heads=gap, wins=gap)
    else:
        finding = t(f"{key}.only", card=first["card"])
    extra = Series(column, margin=f"{column}_margin")
    figure = ranked(table, "card", extra, t, "expected", best or [first["card"]])
    return Exhibit(
        key, table, figure, finding, [extra], "expected", detail=t(note), is_flat=not others
    )
