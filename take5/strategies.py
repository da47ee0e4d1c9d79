"""The built-in strategies as functions `(view, rng) -> card`, for use in one's own."""

from take5.analysis.strategies.built_in import champion, cheapest_row, coach
from take5.analysis.strategies.careful import WEIGHTS, careful, careful_score
from take5.analysis.strategies.custom import careful_with, following
from take5.analysis.strategies.simple import greedy, highest, lowest, middle, random

__all__ = [
    "WEIGHTS",
    "careful",
    "careful_score",
    "careful_with",
    "champion",
    "cheapest_row",
    "coach",
    "following",
    "greedy",
    "highest",
    "lowest",
    "middle",
    "random",
]
