"""A chart together with its numbers and what they show."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from take5.charts.theme import Series, chart
from take5.locales import Translator

FEWEST_FOR_A_SHAPE = 1_000  # with fewer samples, the bumps in a distribution are mostly chance


@dataclass(frozen=True)
class Exhibit:
    """`key` is its section in the locales, with a `question`, a `title` and `how` to read it.

    `series` are the charted columns and `y` is what they measure. `caution` says what rests on too
    few cases. `detail` goes with the numbers: the finding's margins and the size of the sample.
    """

    key: str
    table: pd.DataFrame
    figure: go.Figure
    finding: str
    series: Sequence[Series]
    y: str
    caution: str = ""
    detail: str = ""


def with_strategy_names(table: pd.DataFrame, t: Translator) -> pd.DataFrame:
    """Strategies and variants as a reader knows them."""
    named = (column for column in ("strategy", "variant") if column in table)
    names = {by: [t(f"{by}.{name}.name") for name in table[by]] for by in named}
    return table.assign(**names) if names else table


def named_lines(table: pd.DataFrame, t: Translator) -> list[dict[str, Any]]:
    """The table with those names, a line at a time. `to_dict` takes ten times as long."""
    columns, lines = table.columns.tolist(), with_strategy_names(table, t).to_numpy(object).tolist()
    return [dict(zip(columns, line, strict=True)) for line in lines]


def rounded(value: float, t: Translator) -> str:
    """For a finding: one decimal, or more if it would otherwise read as zero."""
    return t.number(value, next((d for d in (1, 2, 3) if round(value, d) or not value), 4))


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
) -> Exhibit:
    """Chart `series` over the table's first column."""
    shown = with_strategy_names(table, t)
    figure = chart(shown, table.columns[0], series, t, y=y, categories=categories)
    return Exhibit(key, table, figure, finding, series, y, caution, detail)
