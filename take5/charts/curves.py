"""Up to three distributions of heads a deal, laid over each other."""

from collections.abc import Mapping
from textwrap import wrap

import pandas as pd

from take5.analysis.distribution import Distribution
from take5.analysis.estimates import share_interval
from take5.charts import marks
from take5.charts.exhibit import Exhibit, Probe, Reading
from take5.charts.findings import as_chance
from take5.charts.marks import Series, Spec, bold, plain
from take5.charts.spreads import bulk, number_axis
from take5.locales import Translator

# They differ in more than colour.
_LOOKS = ((marks.ACCENT, "solid"), ("#7d8791", "solid"), (marks.CONTRAST, "5px,3px"))
MOST_CURVES = len(_LOOKS)
_PLOT_HEIGHT = 190
_PHONE_LETTERS = 42  # so many fit across a plot on a phone
_LINE_HEIGHT = 17

Curves = Mapping[str, Distribution]


def _trace(table: pd.DataFrame, name: str, number: int, t: Translator, *, bars: bool) -> Spec:
    colour, dash = _LOOKS[number]
    trace: Spec = {"name": plain(name), "x": table["heads"].tolist(), "y": table[name].tolist()}
    trace["hovertemplate"] = t.pair("%{x}", "%{y:.1%}<extra></extra>")
    if bars:
        faint: Spec = {"marker": {"opacity": 0.55}}
        trace |= {"type": "bar", "marker": faint["marker"] | {"color": colour}}
        return trace | {"selected": {"marker": {"opacity": 1}}, "unselected": faint}
    line = {"color": colour, "width": 2.2, "dash": dash}
    return trace | {"type": "scatter", "mode": "lines", "line": line}


def _flags(curves: Curves, shown: range, t: Translator) -> tuple[list[Spec], list[Spec], int]:
    """A pole at each mean with the curve's name on it, and the room they need above the plot.

    The poles get taller towards the side that the names point away from, so none crosses a name.
    """
    means = {name: curve.mean.mean for name, curve in curves.items()}
    places = {name: (mean - shown.start + 0.5) / len(shown) for name, mean in means.items()}
    to_left = min(places.values()) > 1 - max(places.values())
    poles, names, top = [], [], 0
    for name in sorted(means, key=means.__getitem__, reverse=not to_left):
        room = max(int(_PHONE_LETTERS * (places[name] if to_left else 1 - places[name])), 10)
        lines, average = wrap(name, room), marks.average(means[name], t)
        joint = " · " if len(lines[-1] + average) + 3 <= room else "<br>"
        text = "<br>".join(bold(plain(line)) for line in lines) + joint + average
        top += _LINE_HEIGHT * (text.count("<br>") + 1) + 3
        height, colour = 1 + top / _PLOT_HEIGHT, _LOOKS[list(curves).index(name)][0]
        pole: Spec = marks.rule(x=means[name]) | {"yref": "paper", "y1": height}
        poles.append(pole | {"line": pole["line"] | {"color": colour, "width": 2}})
        side = "right" if to_left else "left"
        place = {"yref": "paper", "yanchor": "top", "xanchor": side, "align": side}
        key = f'<span style="color:{colour}">■</span> '
        names.append(marks.label(key + text, means[name], height, **place))
    return poles, names, top


def _figure(table: pd.DataFrame, curves: Curves, shown: range, bars: bool, t: Translator) -> Spec:
    traces = [_trace(table, name, at, t, bars=bars and not at) for at, name in enumerate(curves)]
    poles, names, top = _flags(curves, shown, t)
    layout = {
        "height": top + _PLOT_HEIGHT + 48,
        "margin": {"l": 0, "r": 8, "t": top + 4, "b": 44},
        "hovermode": "x",
        "xaxis": number_axis("heads", shown, t),
        "yaxis": marks.value_axis(1.05 * max(max(trace["y"]) for trace in traces), percent=True),
        "shapes": poles,
        "annotations": names,
    }
    return marks.figure(traces, layout, t)


def _summary(
    curves: Curves, at_least: int | None, decimals: int | None, t: Translator
) -> list[list[str]]:
    each = curves.values()
    quartiles = [curve.quartiles for curve in each]
    lines = [
        [t("column.heads"), *curves],
        [t("curves.mean"), *(t.estimate(*curve.mean, decimals=decimals) for curve in each)],
        [t("curves.median"), *(str(median) for _, median, _ in quartiles)],
        [t("curves.quartiles"), *(f"{low}–{high}" for low, _, high in quartiles)],
    ]
    if at_least is not None:
        chances = [as_chance(curve.at_least(at_least), t) for curve in each]
        lines.append([t("curves.or_more", heads=at_least), *chances])
    return lines


def _probe(curves: Curves, shown: range, start: int, t: Translator) -> Probe:
    readings = []
    for heads in range(max(shown.start, 1), max(shown.stop, start + 1)):
        chances = [as_chance(curve.at_least(heads), t) for curve in curves.values()]
        named = [f"{chance} ({name})" for name, chance in zip(curves, chances, strict=True)]
        text = t("curves.at_least", heads=t.heads(heads), chances=t.join(named))
        readings.append(Reading(heads, heads, shown[-1], text))
    return Probe(t("chart.at_least"), readings, max(start, readings[0].at), "at_least")


def compared(
    curves: Mapping[str, "Distribution | pd.Series[int]"],
    key: str,
    finding: str,
    t: Translator,
    *,
    at_least: int | None = None,
    bars: bool = False,
    slider: bool = False,
    detail: str = "",
    decimals: int | None = None,
) -> Exhibit:
    """`curves` has each label's heads, deal by deal. `key` and the texts are as in an `Exhibit`.

    The first curve has the accent and may be `bars`; the second is grey. The chance of `at_least`
    so many heads is in the summary, unless a `slider` starts there. `decimals` are for the means.
    """
    assert 1 <= len(curves) <= MOST_CURVES
    found = {
        name: heads if isinstance(heads, Distribution) else Distribution.of(heads)
        for name, heads in curves.items()
    }
    shares = {name: pd.Series(curve.shares) for name, curve in found.items()}
    table = pd.DataFrame(shares).fillna(0.0).rename_axis("heads").reset_index()
    shown = bulk(table, "heads", list(found))
    low, high = share_interval(0.5, min(curve.deals for curve in found.values()))
    method = t("curves.method", points=t.number(max(50 * (high - low), 0.1), 1))
    return Exhibit(
        key,
        table,
        _figure(table, found, shown, bars, t),
        finding,
        [Series(name, name) for name in found],
        "share",
        detail=f"{detail} {method}".strip(),
        probe=_probe(found, shown, at_least or 1, t) if slider else None,
        summary=_summary(found, None if slider else at_least, decimals, t),
    )
