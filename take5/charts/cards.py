"""Charts with a bar for each card, or for each number of heads that a card can have."""

from collections.abc import Collection, Sequence

import pandas as pd
import plotly.graph_objects as go

from take5.charts import marks
from take5.charts.marks import (
    ACCENT,
    GREY,
    HEAD_COLOURS,
    HIDDEN_AXIS,
    SHARES,
    Series,
    Spec,
    average,
    bold,
    in_figures,
    label,
    rounded,
)
from take5.locales import Translator

_DIMMED = {"unselected": {"marker": {"opacity": 0.3}}}  # while the app shows other bars' cards


def _by_card(
    table: pd.DataFrame, column: str, colours: Sequence[str], notes: list[Spec], t: Translator
) -> go.Figure:
    cards, values = table["card"].tolist(), table[column].tolist()
    mean, hover = sum(values) / len(values), f"{t('column.card')} %{{x}}: %{{y:,.2~f}}"
    bars: Spec = {"type": "bar", "name": t(f"column.{column}"), "x": cards, "y": values} | _DIMMED
    bars |= {"marker": {"color": list(colours)}, "hovertemplate": f"{hover}<extra></extra>"}
    step = 10 if len(cards) < 60 else 20
    ticks = [cards[0], *range(step, cards[-1] - step // 2, step), cards[-1]]
    # The key to the dotted line stands above the plot, where no bar or its label can be.
    corner: Spec = {"xref": "x domain", "yref": "y domain", "xanchor": "left"}
    layout = {
        "margin": {"l": 0, "r": 12, "t": 20, "b": 0},
        "hovermode": "x",
        "bargap": 0.12,
        "barcornerradius": 0,
        "xaxis": marks.base_axis(t("column.card"), tickvals=ticks, range=[0, cards[-1] + 1]),
        "yaxis": marks.value_axis(1.12 * max(values), percent=False),
        "shapes": [marks.rule(y=mean)],
        "annotations": [*notes, label(f"···· {average(mean, t)}", 0, 1, **corner)],
    }
    return marks.figure([bars], layout, t)


def deck_chart(table: pd.DataFrame, t: Translator) -> go.Figure:
    """The heads on each card, in its own hue. The dearest cards have their number on top."""
    heads = dict(zip(table["card"].tolist(), table["heads"].tolist(), strict=True))
    levels = sorted(set(heads.values()))
    notes = [
        label(bold(f"{t('column.card')} {card}") if count == levels[-1] else str(card), card, count)
        for card, count in heads.items()
        if count in levels[-2:]
    ]
    chart = _by_card(table, "heads", [HEAD_COLOURS[count] for count in heads.values()], notes, t)
    return chart.update_layout(yaxis_tickvals=levels)


def chart_by_card(
    table: pd.DataFrame, column: str, t: Translator, accent: Collection[object] = ()
) -> go.Figure:
    """A bar for each card, with the tallest named. `accent` has the cards that stand out."""
    cards, values = table["card"].tolist(), table[column].tolist()
    most = max(values)
    card = cards[values.index(most)]
    edge = "left" if card < 0.1 * len(cards) else "right" if card > 0.9 * len(cards) else "center"
    note = label(bold(f"{t('column.card')} {card}: {rounded(most, t)}"), card, most, xanchor=edge)
    colours = [ACCENT if card in accent else GREY for card in cards]
    return _by_card(table, column, colours, [note] if accent else [], t)


def chart_by_value(table: pd.DataFrame, series: Sequence[Series], t: Translator) -> go.Figure:
    """A line for each number of heads, with a panel of lying bars for each series."""
    heads, traces, notes, axes = table["heads"].tolist(), [], [], {}
    places, width = list(range(len(heads))), 1 / len(series)
    longest = max(table[one.column].max() for one in series)
    for number, one in enumerate(series):
        suffix, values = number + 1 if number else "", table[one.column].tolist()
        kind = SHARES[0] if one.column.endswith("_share") else one.column
        bars: Spec = {
            "type": "bar",
            "orientation": "h",
            "name": one.label(t),
            "x": values,
            "y": places,
        }
        bars |= {"xaxis": f"x{suffix}", "marker": {"color": [HEAD_COLOURS[n] for n in heads]}}
        bars |= {"text": [in_figures(value, kind, t) for value in values], "hoverinfo": "none"}
        traces.append(bars | {"textposition": "outside", "cliponaxis": False} | _DIMMED)
        domain = [number * width, (number + 0.96) * width]
        axes[f"xaxis{suffix}"] = HIDDEN_AXIS | {"range": [0, 1.25 * longest], "domain": domain}
        over = {"xref": f"x{suffix} domain", "yref": "y domain", "xanchor": "left"}
        notes.append(label(bold(one.label(t)), 0, 1, **over))
    layout = {
        "margin": {"l": 0, "r": 0, "t": 28, "b": 0},
        "hovermode": "y",
        "bargap": 0.3,
        "yaxis": marks.name_axis(places, [t.heads(count) for count in heads]),
        "annotations": notes,
    }
    return marks.figure(traces, layout | axes, t)
