"""Charts with a bar for each card, or for each number of heads that a card can have."""

from collections.abc import Collection, Sequence

import pandas as pd

from take5.charts import marks
from take5.charts.marks import ACCENT, GREY, HEAD_COLOURS, Series, Spec, bold, label, rounded
from take5.locales import Translator

_DIMMED = {"unselected": {"marker": {"opacity": 0.3}}}  # while the app shows other bars' cards


def _by_card(
    table: pd.DataFrame,
    column: str,
    colours: Sequence[str],
    notes: list[Spec],
    t: Translator,
    scale: Spec,
    level: tuple[float, str] | None = None,
) -> Spec:
    """`scale` adds to the value axis. A dotted line marks a named `level`, or else the mean."""
    cards, values = table["card"].tolist(), table[column].tolist()
    mean, hover = sum(values) / len(values), t.pair(f"{t('column.card')} %{{x}}", "%{y:,.2~f}")
    height, name = level or (mean, marks.average(mean, t))
    bars: Spec = {"type": "bar", "name": t(f"column.{column}"), "x": cards, "y": values} | _DIMMED
    bars |= {"marker": {"color": list(colours)}, "hovertemplate": f"{hover}<extra></extra>"}
    step = 10 if len(cards) < 60 else 20
    ticks = [cards[0], *range(step, cards[-1] - step // 2, step), cards[-1]]
    layout = {
        "margin": {"l": 0, "r": 12, "t": 20, "b": 0},
        "hovermode": "x",
        "bargap": 0.12,
        "barcornerradius": 0,
        "xaxis": marks.base_axis(t("column.card"), tickvals=ticks, range=[0, cards[-1] + 1]),
        "yaxis": marks.value_axis(1.12 * max(values), percent=False) | scale,
        "shapes": [marks.rule(y=height)],
        # The key to the dotted line stands above the plot, where no bar or its label can be.
        "annotations": [*notes, marks.heading(f"···· {name}")],
    }
    return marks.figure([bars], layout, t)


def deck_chart(table: pd.DataFrame, t: Translator) -> Spec:
    """The heads on each card, in its own hue. The dearest cards have their number on top."""
    heads = dict(zip(table["card"].tolist(), table["heads"].tolist(), strict=True))
    levels = sorted(set(heads.values()))
    notes = [
        label(bold(f"{t('column.card')} {card}") if count == levels[-1] else str(card), card, count)
        for card, count in heads.items()
        if count in levels[-2:]
    ]
    colours = [HEAD_COLOURS[count] for count in heads.values()]
    return _by_card(table, "heads", colours, notes, t, {"tickvals": levels})


def chart_by_card(table: pd.DataFrame, t: Translator, accent: Collection[object]) -> Spec:
    """Each card's `mean`, with the tallest bar named. `accent` has the cards that stand out."""
    cards, values = table["card"].tolist(), table["mean"].tolist()
    most = max(values)
    card = cards[values.index(most)]
    edge = "left" if card < 0.1 * len(cards) else "right" if card > 0.9 * len(cards) else "center"
    text = bold(t.pair(f"{t('column.card')} {card}", rounded(most, t)))
    note = label(text, card, most, xanchor=edge)
    colours = [ACCENT if card in accent else GREY for card in cards]
    return _by_card(table, "mean", colours, [note] if accent else [], t, {})


def held_chart(
    table: pd.DataFrame, stretches: Sequence[tuple[range, float]], t: Translator
) -> Spec:
    """Each card's `mean`, above or below 0. The `stretches` are a cheap and a dear run of cards."""
    cards, values, notes = table["card"].tolist(), table["mean"].tolist(), []
    colours = dict.fromkeys(cards, GREY)
    for (run, mean), colour in zip(stretches, (ACCENT, marks.CONTRAST), strict=False):
        colours |= dict.fromkeys(run, colour)
        text = bold(t.pair(f"{run[0]}–{run[-1]}", "+" * (mean > 0) + rounded(mean, t)))
        edge = "left" if run[0] < 0.1 * len(cards) else "center"
        edge = "right" if run[-1] > 0.9 * len(cards) else edge
        x = {"left": run[0], "center": (run[0] + run[-1]) / 2, "right": run[-1]}[edge]
        near = [
            value
            for card, value in zip(cards, values, strict=True)
            if abs(card - x) < len(cards) / 4
        ]
        y, side = (max(near), "bottom") if mean > 0 else (min(near), "top")
        notes.append(label(text, x, y, xanchor=edge, yanchor=side))
    room = 0.14 * (max(values) - min(values))
    scale: Spec = {
        "range": [min(values) - room, max(values) + room],
        "tickformat": "+,~f",
        "nticks": 7,
    }
    scale |= {"labelalias": {"+0": "0"}}
    level = 0, t("chart.usual_hand")
    return _by_card(table, "mean", list(colours.values()), notes, t, scale, level)


def chart_by_value(table: pd.DataFrame, series: Sequence[Series], t: Translator) -> Spec:
    """A line for each number of heads, with a panel of lying bars for each series."""
    heads, traces, notes, axes = table["heads"].tolist(), [], [], {}
    places, width = list(range(len(heads))), 1 / len(series)
    longest = 1.25 * max(table[one.column].max() for one in series)
    for number, one in enumerate(series):
        suffix, values = number + 1 if number else "", table[one.column].tolist()
        bars: Spec = {"type": "bar", "orientation": "h", "x": values, "y": places}
        bars |= {"name": one.label(t), "text": list(map(t.number, values)), "hoverinfo": "none"}
        bars |= {"xaxis": f"x{suffix}", "marker": {"color": [HEAD_COLOURS[n] for n in heads]}}
        traces.append(bars | {"textposition": "outside", "cliponaxis": False} | _DIMMED)
        domain = [number * width, (number + 0.96) * width]
        axes[f"xaxis{suffix}"] = marks.HIDDEN_AXIS | {"range": [0, longest], "domain": domain}
        notes.append(marks.heading(bold(one.label(t)), columns=f"x{suffix}"))
    layout = {
        "margin": {"l": 0, "r": 0, "t": 28, "b": 0},
        "hovermode": "y",
        "bargap": 0.3,
        "yaxis": marks.name_axis(places, [t.heads(count) for count in heads]),
        "annotations": notes,
    }
    return marks.figure(traces, layout | axes, t)
