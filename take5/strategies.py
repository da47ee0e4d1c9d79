"""The built-in strategies as functions `(view, rng) -> card`, for use in one's own."""

from take5.analysis.strategies.built_in import champion, cheapest_row, coach
from take5.analysis.strategies.careful import careful, careful_score
from take5.analysis.strategies.simple import greedy, highest, lowest, middle, random

__all__ = [
    "careful",
    "careful_score",
    "champion",
    "cheapest_row",
    "coach",
    "greedy",
    "highest",
    "lowest",
    "middle",
    "random",
]
