"""Charts of how often each number comes up."""

from collections.abc import Container, Mapping, Sequence

import numpy as np
import pandas as pd

from take5.charts import marks
from take5.charts.marks import ACCENT, GREY, HIDDEN_AXIS, INK, Spec, average, bold, label
from take5.locales import Translator

_EMPTY_TAIL = 0.002  # the share of all cases that may fall off either end of a chart
_PANEL_HEIGHT = 104
# The accent is Plotly's selection, so that the app can move it.
_SELECTABLE = {
    "marker": {"color": GREY},
    "selected": {"marker": {"color": ACCENT}},
    "unselected": {"marker": {"opacity": 1}},
}


def bulk(table: pd.DataFrame, x: str, columns: Sequence[str]) -> range:
    """The values of `x` that are left when every column's empty tails are trimmed."""
    shares = np.column_stack([table[column].to_numpy() for column in columns])
    up_to, from_on = shares.cumsum(axis=0), shares[::-1].cumsum(axis=0)[::-1]
    kept = table[x].to_numpy()[((up_to > _EMPTY_TAIL) & (from_on > _EMPTY_TAIL)).any(axis=1)]
    return range(kept[0], kept[-1] + 1)


def mean_of(table: pd.DataFrame, x: str, column: str) -> float:
    """The mean of `x`, given the share of each value in `column`."""
    return float(np.dot(table[x].to_numpy(), table[column].to_numpy()))


def number_axis(x: str, shown: range, t: Translator, **more: object) -> Spec:
    ends = [shown.start - 0.6, shown.stop - 0.4]
    step = 1 if len(shown) <= 12 else 2 if len(shown) <= 20 else 5 if len(shown) <= 55 else 10
    return marks.base_axis(t(f"column.{x}"), range=ends, dtick=step, **more)


def _bars(
    table: pd.DataFrame, x: str, column: str, name: str, accent: Container[int], t: Translator
) -> Spec:
    places = table[x].tolist()
    return {
        "type": "bar",
        "name": name,
        "x": places,
        "y": table[column].tolist(),
        **_SELECTABLE,
        "selectedpoints": [index for index, place in enumerate(places) if place in accent],
        "hovertemplate": t.pair("%{x}", "%{y:.1%}<extra></extra>"),
    }


def histogram(
    table: pd.DataFrame, x: str, column: str, t: Translator, accent: Container[int] = ()
) -> Spec:
    """Shares as bars, with their mean marked."""
    mean = mean_of(table, x, column)
    bars = _bars(table, x, column, t(f"column.{column}"), accent, t)
    layout = {
        "hovermode": "x",
        "xaxis": number_axis(x, bulk(table, x, [column]), t),
        "yaxis": marks.value_axis(1.14 * max(bars["y"]), percent=True),
        "shapes": [marks.rule(x=mean)],
        "annotations": [
            label(bold(average(mean, t)), mean, 1, "right", yref="y domain", yanchor="top")
        ],
    }
    return marks.figure([bars], layout, t)


def spread_chart(
    table: pd.DataFrame,
    labels: Mapping[str, str],
    t: Translator,
    accent: Container[int] | None = None,
) -> Spec:
    """Shares by number of heads: a panel for each column, all on one scale.

    The first panel has the accent, on all its bars or on those in `accent`.
    The labels may hold Plotly's markup, so a name from outside must be escaped.
    """
    shown, count = bulk(table, "heads", list(labels)), len(labels)
    height = max(marks.HEIGHT + 40, 50 + _PANEL_HEIGHT * count)
    top = 1.05 * float(table[list(labels)].to_numpy().max())
    traces, rules, notes, axes = [], [], [], {}
    for number, (column, name) in enumerate(labels.items()):
        suffix, mean = number + 1 if number else "", mean_of(table, "heads", column)
        rows, marked = f"y{suffix}", () if number else shown if accent is None else accent
        traces.append(_bars(table, "heads", column, name, marked, t) | {"yaxis": rows})
        floor = 1 - (number + 1) / count
        domain = [floor, floor + 1 / count - 32 / (height - 50)]  # the rest is for its name
        scale = marks.value_axis(top, percent=True) | {"nticks": 3, "domain": domain}
        axes[f"yaxis{suffix}"] = scale
        rules.append(marks.rule(x=mean, rows=rows))
        notes.append(marks.heading(f"{bold(name)} · {average(mean, t)}", rows=rows))
    layout = {
        "height": height,
        "xaxis": number_axis("heads", shown, t, anchor=rows),
        "shapes": rules,
        "annotations": notes,
    }
    return marks.figure(traces, layout | axes, t)


def sample_chart(table: pd.DataFrame, hands: int, t: Translator) -> Spec:
    """The hands dealt so far as bars, under the line of how many the exact chances expect."""
    heads, counts = table["heads"].tolist(), (table["sample"] * hands).round().astype(int).tolist()
    expected = (table["exact"] * max(hands, 1)).tolist()
    bars: Spec = {"type": "bar", "name": t("column.sample"), "x": heads, "y": counts}
    bars |= _SELECTABLE | {"hovertemplate": t.pair("%{x}", "%{y:,}×<extra></extra>")}
    line: Spec = {
        "type": "scatter",
        "mode": "lines+markers",
        "name": t("column.exact"),
        "hoverinfo": "skip",
    }
    line |= {"x": heads, "y": expected, "line": {"color": INK, "width": 1.5}, "marker": {"size": 5}}
    # The axis also has room for a rare hand, while that is still tall enough to see.
    usual = bulk(table, "heads", ["exact"])
    seen = [total for total, count in zip(heads, counts, strict=True) if count > hands / 500]
    shown = range(heads[0], max([usual[-1], *seen]) + 1)
    tallest = max(*counts, *expected)
    counted = marks.value_axis(1.1 * max(tallest, 3), percent=False)
    slope = expected.index(max(expected)) + 6
    pointer: Spec = {"showarrow": True, "arrowhead": 0, "arrowwidth": 1, "arrowcolor": GREY}
    pointer |= {"ax": 16, "ay": -64, "xshift": 0}
    layout = {
        "xaxis": number_axis("heads", shown, t),
        "yaxis": counted if hands else HIDDEN_AXIS | {"range": [0, 1.1 * tallest]},
        "annotations": [
            label(bold(t("column.exact")), heads[slope], expected[slope], "right", **pointer)
        ],
    }
    return marks.figure([bars, line], layout, t)
