"""Charts of a few values, each written on its bar or at the end of its line.

`x` is the column with the names or places, and `y` says what the values measure (see `SHARES`).
`accent` holds what the finding is about: values of `x` for bars, and columns for lines.
"""

from collections.abc import Collection, Sequence

import pandas as pd

from take5.charts import marks
from take5.charts.marks import ACCENT, GREY, SHARES, Series, Spec, bold, in_figures, label, plain
from take5.locales import Translator

_BAR_HEIGHT = 34
_DASHES = ("solid", "dash", "dot", "dashdot", "longdash")


def _short(name: object, longest: int) -> str:
    text = str(name)
    return text if len(text) <= longest else text[: longest - 1] + "…"


def _bar(series: Series, marked: Sequence[bool], t: Translator) -> Spec:
    colours = [ACCENT if is_marked else GREY for is_marked in marked]
    name = plain(series.label(t))
    return {"type": "bar", "name": name, "marker": {"color": colours}, "hoverinfo": "skip"}


def columns(
    table: pd.DataFrame,
    x: str,
    series: Series,
    t: Translator,
    y: str,
    accent: Collection[object],
    mean: float | None = None,
) -> Spec:
    """Standing bars, for values whose order means something. `mean` is a place along `x`."""
    places, values = table[x].tolist(), table[series.column].tolist()
    marked, (whiskers, ends) = [place in accent for place in places], series.whiskers(table)
    bars = _bar(series, marked, t) | {"x": places, "y": values, "error_y": whiskers}
    labels = [
        label(bold(in_figures(value, y, t), is_marked), place, end, font={"size": 12})
        for place, value, end, is_marked in zip(places, values, ends, marked, strict=True)
    ]
    if mean is not None:
        pointer: Spec = {"showarrow": True, "arrowhead": 2, "arrowwidth": 1.5, "arrowcolor": GREY}
        pointer |= {"ax": 0, "ay": -14}
        labels.append(label(marks.average(mean, t), mean, 1.12 * max(ends), **pointer))
    top = (1.13 if mean is None else 1.35) * max(ends) or 1
    layout = {
        "xaxis": marks.base_axis(t(f"column.{x}"), tickvals=places),
        "yaxis": marks.HIDDEN_AXIS | {"range": [0, top]},
        "annotations": labels,
    }
    return marks.figure([bars], layout, t)


def ranked(
    table: pd.DataFrame,
    x: str,
    series: Series,
    t: Translator,
    y: str,
    accent: Collection[object],
    par: tuple[float, str] | None = None,
    decimals: int | None = None,
    *,
    keeps_order: bool = False,
) -> Spec:
    """Lying bars, the best on top. `par` is a value to measure them by, with its label."""
    if not keeps_order:
        table = table.sort_values(series.column, ascending=y not in SHARES, kind="stable")
    names, values = table[x].tolist(), table[series.column].tolist()
    marked, (whiskers, ends) = [name in accent for name in names], series.whiskers(table)
    places = list(range(len(names)))
    bars = _bar(series, marked, t) | {"orientation": "h", "x": values, "y": places}
    bars |= {"error_x": whiskers, "customdata": [plain(name) for name in names]}
    longest = max(*ends, par[0] if par else 0) or 1
    texts = [t.number(value, decimals) if decimals else in_figures(value, y, t) for value in values]
    labels = [
        label(bold(text, is_marked), end, place, "right")
        for place, text, end, is_marked in zip(places, texts, ends, marked, strict=True)
    ]
    # The line for `par` skips a label that stands in its way.
    crossed = [place for place in places if par and not 0 < par[0] - ends[place] < 0.17 * longest]
    line = marks.rule(x=par[0] if par else 0) | {"yref": "y"}
    ticks = [bold(plain(_short(name, 24)), name in accent) for name in names]
    top = 24 if par else 4
    layout = {
        "height": top + _BAR_HEIGHT * len(names),
        "margin": {"l": 0, "r": 44, "t": top, "b": 0},
        "bargap": 0.28,
        "xaxis": marks.HIDDEN_AXIS | {"range": [0, longest]},
        "yaxis": marks.name_axis(places, ticks),
        "annotations": labels + ([label(par[1], par[0], 1, yref="y domain")] if par else []),
        "shapes": [line | {"y0": place - 0.5, "y1": place + 0.5} for place in crossed],
    }
    return marks.figure([bars], layout, t)


def lines(
    table: pd.DataFrame,
    x: str,
    series: Sequence[Series],
    t: Translator,
    y: str,
    accent: Collection[object],
) -> Spec:
    """A line for each series, named at its end."""
    places, height = table[x].tolist(), max(marks.HEIGHT, 70 + 26 * len(series))
    traces, names = [], []
    for number, one in enumerate(series):
        is_marked, values = one.column in accent, table[one.column].tolist()
        dash = "solid" if is_marked else _DASHES[number % len(_DASHES)]
        line = {"color": ACCENT if is_marked else GREY, "width": 2 + 1.5 * is_marked, "dash": dash}
        trace: Spec = {"type": "scatter", "mode": "lines", "x": places, "y": values, "line": line}
        trace |= {"name": plain(one.label(t)), "zorder": int(is_marked), "cliponaxis": False}
        hover = t.pair("%{fullData.name}", "%{y:,.2~f}<extra></extra>")
        whiskers = one.whiskers(table)[0] | {"color": line["color"]}
        traces.append(trace | {"hovertemplate": hover, "error_y": whiskers})
        names.append(t.pair(_short(one.label(t), 16), in_figures(values[-1], y, t)))
    highest = max(max(one.whiskers(table)[1]) for one in series) or 1
    ends = [float(table[one.column].iloc[-1]) for one in series]
    heights = marks.spread_apart(ends, highest * 20 / (height - 60))
    labels = [
        label(bold(plain(name), one.column in accent), places[-1], at, "right")
        for one, name, at in zip(series, names, heights, strict=True)
    ]
    layout = {
        "height": height,
        "margin": {"l": 0, "r": 8 + marks.LETTER_WIDTH * max(map(len, names)), "t": 12, "b": 0},
        "xaxis": marks.base_axis(t(f"column.{x}"), tickvals=places, range=[places[0], places[-1]]),
        "yaxis": marks.value_axis(1.03 * max(highest, *heights), percent=y in SHARES),
        "annotations": labels,
    }
    return marks.figure(traces, layout, t)
