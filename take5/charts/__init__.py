"""The app's charts as Plotly figures. Each function takes `lang`: a code such as "nl"."""

from take5.charts.figures import (
    cards_by_value,
    heads_by_card,
    heads_by_turn,
    heads_in_a_hand,
    heads_per_deal,
    ranking,
)

__all__ = [
    "cards_by_value",
    "heads_by_card",
    "heads_by_turn",
    "heads_in_a_hand",
    "heads_per_deal",
    "ranking",
]
