"""A column of a table as something to draw."""

from dataclasses import dataclass
from math import isnan

import pandas as pd

from take5.charts.marks import INK, Spec
from take5.locales import Translator

SHARES = ("share", "chance", "wins")  # quantities that are shown as percentages
_SMALLEST_WHISKER = 0.04  # of the longest bar; a shorter one would look like dirt


@dataclass(frozen=True)
class Series:
    """A column to draw. `margin` names the column with its error bars.

    A share has `{column}_low` and `{column}_high` instead, which are drawn if `bounded`.
    """

    column: str
    name: str = ""  # the column's heading, unless given
    line: bool = False
    margin: str | None = None
    bounded: bool = False

    def label(self, t: Translator) -> str:
        return self.name or t(f"column.{self.column}")

    def reach(self, table: pd.DataFrame) -> tuple[list[float], list[float]]:
        """How far the 95% interval runs below and above each value; 0 where it has none."""
        values = table[self.column].to_numpy()
        if self.bounded:
            low, high = (table[self.column + end].to_numpy() for end in ("_low", "_high"))
            return (values - low).tolist(), (high - values).tolist()
        margins = table[self.margin].tolist() if self.margin else [0.0] * len(values)
        known = [0.0 if isnan(margin) else margin for margin in margins]
        return known, known

    def whiskers(self, table: pd.DataFrame) -> tuple[Spec, list[float]]:
        """The error bars, hidden if all are tiny, and where each bar ends with its own."""
        (below, above), values = self.reach(table), table[self.column].tolist()
        shown = max(above) > _SMALLEST_WHISKER * max(values)
        bars = {"array": above, "arrayminus": below, "symmetric": False, "visible": shown}
        ends = [value + more * shown for value, more in zip(values, above, strict=True)]
        return bars | {"color": INK, "thickness": 1.2, "width": 3}, ends


def rounded(value: float, t: Translator) -> str:
    """For a finding: one decimal, or more if it would otherwise read as zero."""
    return t.number(value, next((d for d in (1, 2, 3) if round(value, d) or not value), 4))


def average(mean: float, t: Translator) -> str:
    return t("chart.average", mean=rounded(mean, t))


def in_figures(value: float, y: str, t: Translator) -> str:
    """A value as it stands on its bar. `y` is what it measures."""
    if y in SHARES:
        return t.percent(value)
    return t.number(value) if isinstance(value, int) else rounded(value, t)
