"""The built-in strategies as functions `(view, rng) -> card`, for use in one's own."""

from take5.analysis.careful import careful, careful_score
from take5.analysis.scripted import greedy, highest, lowest, middle, random
from take5.analysis.strategies import cheapest_row, coach

__all__ = [
    "careful",
    "careful_score",
    "cheapest_row",
    "coach",
    "greedy",
    "highest",
    "lowest",
    "middle",
    "random",
]
