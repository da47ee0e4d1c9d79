"""A skilled player to measure the coach against. Never tune on it, and never model it.

It shares nothing with `careful`: it counts the unseen cards, and looks one move ahead at what each
card leaves for the rest of its hand. Base game and Tactics only.
"""

from bisect import bisect
from functools import cache
from math import comb
from random import Random

from take5 import View
from take5.core.cards import HEADS, heads_in

Row = tuple[int, int, int]  # last card, length, heads


@cache
def chance_of_sixth(length: int, between: int, unseen: int, others: int) -> float:
    """Good players favour cards near a row's end, so the first few in a gap count double."""
    share = min((between + min(between, 4)) / unseen, 0.9)
    needed = 5 - length
    if needed > min(between, others):
        return 0.0
    if needed == 0:  # few will take a full row for us
        return (1 - between / unseen / 2) ** others
    return comb(others, needed) * share**needed * (1 - share) ** (others - needed)


def planner(view: View, rng: Random) -> int:
    unseen, others = view.unseen, view.players - 1
    below = {card: bisect(unseen, card) for card in (*view.hand, *(r[-1] for r in view.rows))}

    def place(card: int, rows: list[Row]) -> tuple[float, list[Row]]:
        """The heads to expect from a card, and the rows that it leaves."""
        row = max((r for r in rows if r[0] < card), default=None)
        if row is None:
            row = min(rows, key=lambda r: r[2])
            cost, after = float(row[2]), (card, 1, HEADS[card])
        else:
            last, length, heads = row
            chance = chance_of_sixth(length, below[card] - below[last], len(unseen), others)
            cost = chance * (heads + 1.5 * (5 - length))
            after = (
                (card, length + 1, heads + HEADS[card]) if length < 5 else (card, 1, HEADS[card])
            )
        return cost, [after if r is row else r for r in rows]

    def outlook(card: int) -> float:
        now, rows = place(card, [(row[-1], len(row), heads_in(row)) for row in view.rows])
        later = [place(other, rows)[0] for other in view.hand if other != card]
        extreme = abs(below[card] / len(unseen) - 0.5)  # such cards get harder to place
        return now + 0.15 * min(later, default=0) + 0.02 * sum(later) - 0.15 * len(later) * extreme

    return min(view.hand, key=outlook)
