"""The chart of a deal: everyone's heads over the turns."""

import pandas as pd

from take5.charts.exhibit import Exhibit, exhibit
from take5.charts.series import Series
from take5.locales import Translator


def race_exhibit(table: pd.DataFrame, names: list[str], t: Translator) -> Exhibit:
    """The first seat is the reader's."""
    key, seats = "review.race", table.columns[1:]
    series = [Series(seat, name, line=True) for seat, name in zip(seats, names, strict=True)]
    taken = table[seats[0]].diff().fillna(0).astype(int)
    turns = table["turn"][taken == taken.max()].tolist()
    finding = t(f"{key}.clean")
    if taken.any():
        heads = t.heads(taken.max())
        finding = t(f"{key}.finding", count=len(turns), turns=t.join(turns), heads=heads)
    return exhibit(key, table, series, finding, t, y="heads", accent=seats[:1])
