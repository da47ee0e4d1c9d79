"""The one look of all charts: colours, axes, labels and lines, and how values are written.

These are plain dicts, because Plotly's own objects cost ten times as much as the rest of a chart.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from math import isnan
from typing import Any

import pandas as pd

from take5.locales import Translator

Spec = dict[str, Any]

# All but the ink hold on a light and on a dark page. The app draws the ink in its text colour.
INK = "#20262c"
GREY = "rgba(134,143,152,0.68)"
ACCENT = "#1f9470"
CONTRAST = "#d9771f"  # for what is set against the accent
ACCENT_WASH = "rgba(31,148,112,0.16)"
HEAD_COLOURS = {1: GREY, 2: "#2b8fd0", 3: "#e0a010", 5: "#d9453a", 7: "#9159cf"}
GRID = "rgba(128,134,142,0.22)"
CLEAR = "rgba(0,0,0,0)"

HEIGHT = 250
FONT_SIZE = 13
LETTER_WIDTH = 7  # pixels to leave for each letter of a label
_SMALLEST_WHISKER = 0.04  # of the longest bar; a shorter one would look like dirt
SHARES = ("share", "chance", "wins")  # quantities that are shown as percentages

# Fixed ranges let a finger scroll the page instead of dragging the chart.
_AXIS = {"fixedrange": True, "automargin": True, "showgrid": False, "zeroline": False}
HIDDEN_AXIS = {"fixedrange": True, "visible": False}


def plain(text: object) -> str:
    """Plotly would read < and & as markup."""
    return escape(str(text), quote=False)


def bold(text: str, when: bool = True) -> str:
    return f"<b>{text}</b>" if when else text


def base_axis(title: str = "", **more: Any) -> Spec:
    """The axis that the bars stand on."""
    caption = {"text": title, "standoff": 6, "font": {"size": FONT_SIZE}}
    return _AXIS | {"title": caption, "showline": True, "linecolor": GREY, "tickangle": 0} | more


def name_axis(places: Sequence[Any], names: Sequence[str]) -> Spec:
    """The names beside lying bars, from the top down."""
    ticks = {"tickvals": list(places), "ticktext": list(names), "ticklabelstandoff": 6}
    return _AXIS | ticks | {"range": [len(names) - 0.5, -0.5]}


def value_axis(top: float, *, percent: bool) -> Spec:
    grid = {"showgrid": True, "gridcolor": GRID, "nticks": 5, "ticklabelstandoff": 4}
    return _AXIS | grid | {"range": [0, top], "tickformat": "~%" if percent else ",~f"}


def label(text: str, x: Any, y: Any, side: str = "above", **more: Any) -> Spec:
    """Words "above" a point, or to its "right"."""
    place: Spec = {"yanchor": "bottom"} if side == "above" else {"xanchor": "left", "xshift": 3}
    return {"text": text, "x": x, "y": y, "showarrow": False} | place | more


def rule(*, x: float | None = None, y: float | None = None, rows: str = "y") -> Spec:
    """A dotted line right across the plot, for a mean. `rows` names the panel's y axis."""
    line = {"type": "line", "line": {"color": INK, "width": 1.5, "dash": "2px,3px"}}
    if x is None:
        return line | {"xref": "x domain", "x0": 0, "x1": 1, "yref": rows, "y0": y, "y1": y}
    return line | {"x0": x, "x1": x, "yref": f"{rows} domain", "y0": 0, "y1": 1}


def heading(text: str, columns: str = "x", rows: str = "y") -> Spec:
    """Words above the top left corner of the panel with these axes."""
    return label(text, 0, 1, xref=f"{columns} domain", yref=f"{rows} domain", xanchor="left")


def spread_apart(places: Sequence[float], gap: float) -> list[float]:
    """The same places, raised where needed so that no two labels are nearer than `gap`."""
    raised, below = list(places), -float("inf")
    for index in sorted(range(len(places)), key=places.__getitem__):
        raised[index] = below = max(places[index], below + gap)
    return raised


def figure(traces: Sequence[Spec], layout: Mapping[str, Any], t: Translator) -> Spec:
    """As plain dicts, far cheaper than a `Figure`. The page supplies title and background."""
    usual = {
        "height": HEIGHT,
        "margin": {"l": 0, "r": 8, "t": 8, "b": 0},
        "font": {"color": INK, "size": FONT_SIZE},
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "separators": t("language.decimal") + t("language.thousands"),
        "dragmode": False,
        "showlegend": False,
        "bargap": 0.18,
        "barcornerradius": 2,
        "hoverlabel": {"bgcolor": INK, "bordercolor": INK, "font": {"color": "#fff"}},
        "template": {"layout": {}},
    }
    return {"data": list(traces), "layout": usual | dict(layout)}


@dataclass(frozen=True)
class Series:
    """A column to draw. `margin` names the column with its error bars.

    A share has `{column}_low` and `{column}_high` instead, which are drawn if `bounded`.
    """

    column: str
    name: str = ""  # the column's heading, unless given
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
