"""The chart of a deal: everyone's heads over the turns."""

import pandas as pd

from take5.charts.exhibit import Exhibit, exhibit
from take5.charts.theme import Series
from take5.locales import Translator


def race_exhibit(table: pd.DataFrame, names: list[str], t: Translator) -> Exhibit:
    seats = table.columns[1:]
    series = [Series(seat, name, line=True) for seat, name in zip(seats, names, strict=True)]
    totals = zip(names, table[seats].iloc[-1].tolist(), strict=True)
    finding = " · ".join(f"{name}: {heads}" for name, heads in totals)
    return exhibit("review.race", table, series, finding, t, y="heads")
