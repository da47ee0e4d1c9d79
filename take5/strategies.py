"""The built-in strategies as functions `(view, rng) -> card`, for use in one's own."""

from take5.analysis.players import champion, coach
from take5.analysis.scripted.careful import WEIGHTS, careful, careful_score
from take5.analysis.scripted.simple import greedy, highest, lowest, middle, random
from take5.analysis.strategy import careful_with, cheapest_row, following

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
