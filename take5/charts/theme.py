"""Choosing the shape that fits a table. `marks.py` has the look that all shapes share."""

from collections.abc import Collection, Sequence

import pandas as pd
import plotly.graph_objects as go
from pandas.api.types import is_numeric_dtype

from take5.charts import bars
from take5.charts.marks import plain
from take5.charts.series import Series
from take5.locales import Translator, catalogue


def chart(
    table: pd.DataFrame,
    x: str,
    series: Sequence[Series],
    t: Translator,
    *,
    y: str,
    categories: bool = False,
    accent: Collection[object] = (),
) -> go.Figure:
    """Lines for several series; else sorted bars for names or `categories`, or bars in order.

    `x` and `y` are also keys under [column] in the locales. `accent` is what the finding is about:
    values of `x` for bars, and columns for lines.
    """
    if len(series) > 1 or series[0].line:
        return bars.lines(table, x, series, t, y, accent)
    if categories or not is_numeric_dtype(table[x]):
        return bars.ranked(table, x, series[0], t, y, accent)
    return bars.columns(table, x, series[0], t, y, accent)


def strategy_name(name: str, t: Translator) -> str:
    """A strategy of one's own keeps its name."""
    key = f"strategy.{name}.name"
    return t(key) if key in catalogue(t.lang) else name


def strategy_label(name: str, t: Translator) -> str:
    """Its name, safe to put in a figure."""
    return plain(strategy_name(name, t))
