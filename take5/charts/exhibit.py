"""A chart together with its numbers and what they show."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
import plotly.graph_objects as go
from pandas.api.types import is_numeric_dtype

from take5.charts import bars
from take5.charts.marks import Series, plain
from take5.core.cards import Cards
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


FEWEST_FOR_A_SHAPE = 1_000  # with fewer samples, the bumps in a distribution are mostly chance


@dataclass(frozen=True)
class Reading:
    """What a tap on the bar `at` says. The bars from `first` to `last` then stand out."""

    at: int
    first: int
    last: int
    text: str
    cards: Cards = ()
    ringed: int = 0  # one of the cards


@dataclass(frozen=True)
class Probe:
    """All that a reader can ask of a chart. `start` is the `at` of the reading that shows first.

    The browser keeps the reader's choice in the address, under the name `param`.
    """

    label: str
    readings: Sequence[Reading]
    start: int
    param: str


@dataclass(frozen=True)
class Exhibit:
    """`key` is its section in the locales, with a `title` (what is measured) and `how` it is.

    The `finding` is its headline. `series` are the charted columns and `y` is what they measure.
    `caution` says what rests on too few cases. `detail` goes with the numbers: the finding's
    margins and the size of the sample. A chart that `is_flat` would show nothing but equal bars.
    """

    key: str
    table: pd.DataFrame
    figure: go.Figure
    finding: str
    series: Sequence[Series]
    y: str
    caution: str = ""
    detail: str = ""
    probe: Probe | None = None
    is_flat: bool = False
    decimals: int | None = None  # for its numbers, if their margins should not decide that


def with_strategy_names(table: pd.DataFrame, t: Translator) -> pd.DataFrame:
    """Strategies as a reader knows them."""
    if "strategy" not in table:
        return table
    return table.assign(strategy=[t(f"strategy.{name}.name") for name in table["strategy"]])


def named_lines(table: pd.DataFrame, t: Translator) -> list[dict[str, Any]]:
    """The table with those names, a line at a time. `to_dict` takes ten times as long."""
    columns, lines = table.columns.tolist(), with_strategy_names(table, t).to_numpy(object).tolist()
    return [dict(zip(columns, line, strict=True)) for line in lines]


def exhibit(
    key: str,
    table: pd.DataFrame,
    series: Sequence[Series],
    finding: str,
    t: Translator,
    *,
    y: str,
    categories: bool = False,
    caution: str = "",
    detail: str = "",
    accent: Collection[object] = (),
) -> Exhibit:
    """Chart `series` over the table's first column."""
    shown = with_strategy_names(table, t)
    figure = chart(shown, table.columns[0], series, t, y=y, categories=categories, accent=accent)
    return Exhibit(key, table, figure, finding, series, y, caution, detail)
