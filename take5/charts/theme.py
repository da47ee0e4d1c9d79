"""The one look of all charts, and the few shapes that they are built from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from take5.locales import Translator

# From Okabe and Ito's colour-blind palette: the hues that show on both light and dark.
COLOURS = ("#2b8fd0", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#8a8f98")
_DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
_SHARES = ("share", "chance", "wins")
_PATTERNS = ("", "/", ".", "x", "-", "|")


@dataclass(frozen=True)
class Series:
    """A column to draw. `margin` names the column with its error bars."""

    column: str
    name: str = ""  # the column's heading, unless given
    line: bool = False
    margin: str | None = None
    labelled: bool = False


def _trace(
    table: pd.DataFrame, x: str, series: Series, number: int, t: Translator
) -> dict[str, Any]:
    style = number % len(COLOURS)
    trace: dict[str, Any] = {
        "name": series.name or t(f"column.{series.column}"),
        "x": table[x].tolist(),
        "y": table[series.column].tolist(),
    }
    if series.line:
        line = {
            "color": COLOURS[style],
            "dash": _DASHES[(number + number // len(COLOURS)) % len(_DASHES)],
            "width": 2.5,
        }
        trace |= {"type": "scatter", "mode": "lines", "line": line}
    else:
        pattern = {"shape": _PATTERNS[style], "fillmode": "overlay", "solidity": 0.15}
        trace |= {"type": "bar", "marker": {"color": COLOURS[style], "pattern": pattern}}
    if series.margin:
        margins = table[series.margin].tolist()
        trace["error_y"] = {"array": margins, "color": COLOURS[-1], "thickness": 1.5, "width": 0}
    if series.labelled:
        trace |= {"texttemplate": "%{y:.0%}", "textposition": "outside", "cliponaxis": False}
    return trace


def chart(
    table: pd.DataFrame,
    x: str,
    series: Sequence[Series],
    t: Translator,
    *,
    title: str,
    y: str,
    categories: bool = False,
) -> go.Figure:
    """Bars and lines over column `x`. `x` and `y` also name the axes, through the locales."""
    x_title, y_title = t(f"column.{x}"), t(f"column.{y}")
    percent = y in _SHARES
    value = "%{y:.1%}" if percent else "%{y:,.2~f}"
    name = "%{fullData.name}" if len(series) > 1 else y_title
    hover = f"{x_title}: %{{x}}<br>{name}: {value}<extra></extra>"
    traces = [_trace(table, x, s, i, t) | {"hovertemplate": hover} for i, s in enumerate(series)]
    # Fixed ranges let a finger scroll the page instead of dragging the chart.
    axis = {"fixedrange": True, "automargin": True}
    layout = {
        "title": {"text": title, "font": {"size": 15}, "x": 0, "y": 1, "pad": {"t": 10}},
        "height": 330,
        "margin": {"l": 0, "r": 6, "t": 40, "b": 0},
        "separators": t("language.decimal") + t("language.thousands"),
        "dragmode": False,
        "showlegend": len(series) > 1,
        "legend": {"orientation": "h", "yref": "container", "y": 0, "x": 0, "yanchor": "bottom"},
        "xaxis": axis
        | {"title": {"text": x_title}, "type": "category" if categories else "linear"},
        "yaxis": axis
        | {"title": {"text": y_title}, "tickformat": "~%" if percent else ",~f"}
        | {"rangemode": "tozero"},
    }
    # Checking every property and copying Plotly's template cost ten times the rest of a chart.
    # Streamlit fills the empty template in; a test does the checking.
    return go.Figure(traces, layout | {"template": {"layout": {}}}, _validate=False)
