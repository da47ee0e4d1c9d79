"""The strategy `careful`: a score for each card, without search. The lowest score is played.

Scores are in 64ths of a head. All numbers are whole, so that the kernel gets exactly the same.
"""

from random import Random
from typing import NamedTuple

from take5.core.cards import HEADS, heads_in
from take5.core.landing import find_landing
from take5.core.rules import ROW_LENGTH
from take5.core.view import View


class Weights(NamedTuple):
    """Tuned by scripts/tune_careful.py."""

    low: int = 40  # for being too low
    low_heads: int = 60  # and for each head of the cheapest row,
    low_rescue: int = 10  # less if a still lower card may take it first
    low_later: int = -10  # and for each turn to come
    rescue: int = 20  # how soon someone else takes a full row before us
    least: int = 20  # the danger that a full row always keeps
    crowd_cap: int = 40  # more than this for each free place adds no danger
    peril_1: int = 60  # the danger of a crowd, with one free place
    peril_2: int = 20
    peril_3: int = 5
    peril_4: int = 2
    gap: int = 4
    room: int = 0  # for each free place
    fifth: int = -10  # for filling a row, which is a trap for the others
    height: int = 0  # for a high card, and each turn to come
    edge: int = -4  # for a card far from the middle, and each turn to come
    own_heads: int = 0


WEIGHTS = Weights()


def careful_score(view: View, card: int, w: Weights = WEIGHTS) -> int:
    landing = find_landing(view.rows, card, view.rules)
    row, gap = view.rows[landing.cheapest], landing.gaps[landing.cheapest]
    heads, room, later = heads_in(row), ROW_LENGTH - len(row), len(view.hand) - 1
    height = card * (8192 // view.rules.highest_card) // 128  # from 0 to 64
    if gap is None:
        score = w.low + w.low_later * later + heads * (w.low_heads - w.low_rescue * height // 16)
    else:
        # How many cards, in 64ths, the others will play between the row's end and ours.
        crowd = min((gap - 1) * (256 * (view.players - 1) // view.rules.highest_card) // 4, 255)
        if room == 0:
            danger = max(64 - w.rescue * crowd // 32, w.least)
        elif room < min(gap, view.players):
            peril = (w.peril_1, w.peril_2, w.peril_3, w.peril_4)[room - 1]
            danger = peril * min(crowd, w.crowd_cap * room) // 64
        else:
            danger = 0  # too few cards or players to fill the row
        score = danger * (heads + room) + w.gap * crowd // 16
        score += w.room * room + w.fifth * (room == 1)
    awkward = (w.height * height + w.edge * abs(height - 32)) // 16
    return score + awkward * later + w.own_heads * HEADS[card]


def careful(view: View, rng: Random) -> int:
    """The card with the lowest score, the lower one on a tie."""
    return min(view.hand, key=lambda card: careful_score(view, card))
