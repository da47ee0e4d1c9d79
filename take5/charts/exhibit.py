"""A chart together with its numbers and what they show."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from take5.charts.theme import Series, chart
from take5.locales import Translator


@dataclass(frozen=True)
class Exhibit:
    """`key` is its section in the locales, with a `question`, a `title` and `how` to read it."""

    key: str
    table: pd.DataFrame
    figure: go.Figure
    finding: str


def with_strategy_names(table: pd.DataFrame, t: Translator) -> pd.DataFrame:
    if "strategy" not in table:
        return table
    return table.assign(strategy=[t(f"strategy.{name}.name") for name in table["strategy"]])


def exhibit(
    key: str,
    table: pd.DataFrame,
    series: Sequence[Series],
    finding: str,
    t: Translator,
    **options: Any,
) -> Exhibit:
    """Chart `series` over the table's first column."""
    shown = with_strategy_names(table, t)
    figure = chart(shown, table.columns[0], series, t, title=t(f"{key}.title"), **options)
    return Exhibit(key, table, figure, finding)
