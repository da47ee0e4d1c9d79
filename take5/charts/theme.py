"""The one look of all charts, and the few shapes that they are built from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from take5.core.cards import HEADS
from take5.core.drawing import card_colour
from take5.locales import Translator, catalogue

# From Okabe and Ito's colour-blind palette: the hues that show on both light and dark.
COLOURS = ("#2b8fd0", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#8a8f98")
_DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
SHARES = ("share", "chance", "wins")  # quantities that are shown as percentages
_PATTERNS = ("", "/", ".", "x", "-", "|")
# Behind the cards' own colours: the palest would vanish on a light page, the darkest on a dark one.
_FELT = "#7d9a8e"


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


def _trace(
    table: pd.DataFrame, x: str, series: Series, number: int, t: Translator
) -> dict[str, Any]:
    style = number % len(COLOURS)
    trace: dict[str, Any] = {
        "name": series.label(t),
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
    whisker = {"color": COLOURS[-1], "thickness": 2, "width": 0}
    if series.margin:
        trace["error_y"] = whisker | {"array": table[series.margin].tolist()}
    if series.bounded:
        share, low, high = (table[series.column + end] for end in ("", "_low", "_high"))
        above, below = (high - share).tolist(), (share - low).tolist()
        trace["error_y"] = whisker | {"array": above, "arrayminus": below, "symmetric": False}
    return trace


def _merged(layout: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """As `update_layout` does, which takes longer than all the rest of a topic's charts."""
    return dict(layout) | {
        name: _merged(layout.get(name, {}), value) if isinstance(value, dict) else value
        for name, value in changes.items()
    }


def _figure(
    traces: Sequence[dict[str, Any]],
    x_title: str,
    y: str,
    t: Translator,
    *,
    categories: bool = False,
    look: Mapping[str, Any] | None = None,
) -> go.Figure:
    """It has no title: on a page, the question above it is its title. `look` changes the layout."""
    y_title, percent = t(f"column.{y}"), y in SHARES
    value = "%{y:.1%}" if percent else "%{y:,.2~f}"
    place = f"{x_title}: %{{x}}" if x_title else "%{x}"
    name = "%{fullData.name}" if len(traces) > 1 else y_title
    hover = {"hovertemplate": f"{place}<br>{name}: {value}<extra></extra>"}
    # Fixed ranges let a finger scroll the page instead of dragging the chart.
    axis = {"fixedrange": True, "automargin": True}
    layout = {
        "height": 280,
        "margin": {"l": 0, "r": 6, "t": 10, "b": 0},
        "separators": t("language.decimal") + t("language.thousands"),
        "dragmode": False,
        "showlegend": len(traces) > 1,
        "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"},
        "xaxis": axis
        | {"title": {"text": x_title}, "type": "category" if categories else "linear"},
        "yaxis": axis
        | {"title": {"text": y_title}, "tickformat": "~%" if percent else ",~f"}
        | {"rangemode": "tozero"},
        # Checking every property and copying Plotly's template cost ten times the rest of a chart.
        # Streamlit fills the empty template in; a test does the checking.
        "template": {"layout": {}},
    }
    data = [hover | trace for trace in traces]
    return go.Figure(data, _merged(layout, look or {}), _validate=False)


def chart(
    table: pd.DataFrame,
    x: str,
    series: Sequence[Series],
    t: Translator,
    *,
    y: str,
    categories: bool = False,
) -> go.Figure:
    """Bars and lines over column `x`. `x` and `y` also name the axes, through the locales."""
    traces = [_trace(table, x, one, number, t) for number, one in enumerate(series)]
    return _figure(traces, t(f"column.{x}"), y, t, categories=categories)


def strategy_label(name: str, t: Translator) -> str:
    """A strategy of one's own keeps its name. Plotly would read < and & as markup."""
    key = f"strategy.{name}.name"
    return t(key) if key in catalogue(t.lang) else escape(name, quote=False)


def spread_chart(table: pd.DataFrame, labels: Mapping[str, str], t: Translator) -> go.Figure:
    """Shares by number of heads: bars for one column, and lines for several."""
    series = [Series(column, label, line=len(labels) > 1) for column, label in labels.items()]
    return chart(table, "heads", series, t, y="share")


def _card_bars(heads: int, x: list[Any], y: list[Any]) -> dict[str, Any]:
    marker = {"color": card_colour(heads), "line": {"width": 0}}
    return {"type": "bar", "name": str(heads), "x": x, "y": y, "marker": marker}


def _on_felt(t: Translator) -> dict[str, Any]:
    ink = {"color": "#14181b"}
    axis = {"tickfont": ink, "title": {"font": ink}, "showgrid": False}
    title = {"text": t("chart.heads_on_card"), "side": "top", "font": ink}
    return {
        "paper_bgcolor": _FELT,
        "plot_bgcolor": _FELT,
        "barmode": "stack",
        "height": 340,
        "margin": {"l": 56, "r": 10, "t": 66, "b": 50},
        "legend": {"title": title, "font": ink, "traceorder": "normal", "itemclick": False},
        "xaxis": axis,
        "yaxis": axis,
    }


def chart_by_card(table: pd.DataFrame, column: str, t: Translator) -> go.Figure:
    """A bar for each card, in that card's colour."""
    hover = f"{t('column.card')} %{{x}}: %{{y:,.2~f}}<extra></extra>"
    heights = dict(zip(table["card"].tolist(), table[column].tolist(), strict=True))
    traces = []
    for heads in sorted({HEADS[card] for card in heights}):
        cards = [card for card in heights if HEADS[card] == heads]
        bars = _card_bars(heads, cards, [heights[card] for card in cards])
        traces.append(bars | {"width": 1, "hovertemplate": hover})
    return _figure(traces, t("column.card"), column, t, look=_on_felt(t))


def chart_by_value(table: pd.DataFrame, series: Sequence[Series], t: Translator) -> go.Figure:
    """A stack for each series, with a layer in the cards' colour for each number of heads."""
    stacks = [one.label(t) for one in series]
    labels = {"texttemplate": "%{y:.0%}", "textposition": "inside", "textangle": 0}
    traces = [
        _card_bars(line["heads"], stacks, [line[one.column] for one in series]) | labels
        for line in table.to_dict("records")
    ]
    look = _on_felt(t) | {"uniformtext": {"mode": "hide", "minsize": 11}}
    return _figure(traces, "", "share", t, categories=True, look=look)
