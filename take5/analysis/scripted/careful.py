"""The strategy `careful`: a score for each card, without search. The lowest score is played.

Scores are in 64ths of a head. All numbers are whole, so that the kernel gets exactly the same.
"""

from random import Random
from typing import NamedTuple

from take5.core.landing import find_landing
from take5.core.view import View


class Weights(NamedTuple):
    """Tuned by scripts/tune_careful.py."""

    low: int = 10  # for being too low
    low_heads: int = 43  # and for each head of the cheapest row,
    low_height: int = 8  # more for a higher card,
    low_later: int = 4  # and for each turn to come
    rescue: int = 9  # how soon someone else takes a full row before us
    least: int = 31  # the danger that a full row always keeps
    crowd_cap: int = 9  # more than this for each free place adds no danger
    peril_1: int = 142  # the danger of a crowd, with one free place
    peril_2: int = 54
    peril_3: int = 23
    peril_4: int = 3
    gap: int = 1  # for a crowd as such
    room: int = -5  # for each free place
    fifth: int = 20  # for taking the last free place
    edge: int = -16  # a card far from the middle only gets harder to place, so play it early
    # What each player beyond four adds to three of the weights above.
    many_low: int = 4
    many_gap: int = 2
    many_edge: int = 2


WEIGHTS = Weights()


def careful_score(view: View, card: int, w: Weights = WEIGHTS) -> int:
    landing = find_landing(view.rows, card, view.rules)
    row, gap = view.rows[landing.cheapest], landing.gaps[landing.cheapest]
    heads, room = view.rules.heads_in(row), view.rules.row_length - len(row)
    later, many = len(view.hand) - 1, max(view.players - 4, 0)
    height = card * (8192 // view.rules.highest_card) // 128  # from 0 to 64
    if gap is None:
        score = w.low + w.many_low * many + w.low_later * later
        score += heads * (w.low_heads + w.low_height * height // 16)
    else:
        # How many cards, in 64ths, the others will play between the row's end and ours.
        crowd = min((gap - 1) * (256 * (view.players - 1) // view.rules.highest_card) // 4, 255)
        if room == 0:
            danger = max(64 - w.rescue * crowd // 32, w.least)
        elif room < min(gap, view.players):
            peril = (w.peril_1, w.peril_2, w.peril_3, w.peril_4)[room - 1] if room <= 4 else 0
            danger = peril * min(crowd, w.crowd_cap * room) // 64
        else:
            danger = 0  # too few cards or players to fill the row
        score = danger * (heads + room) + (w.gap + w.many_gap * many) * crowd // 16
        score += w.room * room + w.fifth * (room == 1)
    return score + later * ((w.edge + w.many_edge * many) * abs(height - 32) // 16)


def careful(view: View, rng: Random) -> int:
    """The card with the lowest score, the lower one on a tie."""
    return min(view.hand, key=lambda card: careful_score(view, card))
