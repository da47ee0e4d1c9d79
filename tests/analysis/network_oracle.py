"""The learnt policy in plain Python, from the core's landings, to check the kernel against."""

import json
from functools import cache

import numpy as np

from take5.analysis.coach.policy import POLICY_FILE, setting
from take5.analysis.kernel.styles import SCORE_SHIFT
from take5.analysis.scripted.careful import careful_score
from take5.core.landing import find_landing

FAR = 32


def traits(view, card, hand):
    """In the order of `styles.TRAITS`."""
    rules, landing = view.rules, find_landing(view.rows, card, view.rules)
    fits, row, highest = landing.fits, landing.cheapest, rules.highest_card
    gap = landing.gaps[row] if fits else 1
    room = rules.row_length - len(view.rows[row]) * fits
    heads, cheapest = rules.heads_in(view.rows[row]), min(map(rules.heads_in, view.rows))
    below, above = [card - c for c in hand if c < card], [c - card for c in hand if c > card]
    ends, scale = [cards[-1] for cards in view.rows], 4096 // highest
    next_end = min((end for end in ends if end > card), default=highest + 1)
    return [
        4 * len(below),
        min([FAR, *above]),
        min([FAR, *below]),
        FAR * (fits and min([FAR, *below]) < min(gap, FAR)),
        FAR * (not fits),
        card * scale // 128,
        4 * rules.heads_in([card]),
        min((gap - 1) * (256 * (view.players - 1) // highest) // 8, 2 * FAR),
        5 * min(gap - 1, 6),
        6 * room,
        *(FAR * (room == free) for free in (0, 1, 2)),
        FAR * (fits and room < min(gap, view.players)),
        3 * heads,
        4 * cheapest,
        FAR * (fits and heads == cheapest),
        min(ends) * scale // 128,
        min((next_end - card) * scale // 64, FAR),
        min(careful_score(view, card) // 8, 2 * FAR),
    ]


@cache
def _network(name):
    return {key: np.array(part) for key, part in json.loads(POLICY_FILE.read_text())[name].items()}


def network_score(name, view, card):
    """The network for "reading" does not see the rest of the hand."""
    network = _network(name)
    starts = (network["setting"] @ setting(view.rules, view.players, len(view.hand) - 1)).round()
    units = starts + network["traits"] @ traits(view, card, view.hand * (name == "playing"))
    return int(network["signs"] @ (units.clip(0) // 2**SCORE_SHIFT))


def noise(card, seed):
    draw = card * card * seed >> 9 & 127
    return draw * 13 // 8 + 9 * max(draw - 112, 0)
