"""The learnt policy in plain Python, from the core's landings, to check the kernel against."""

from math import factorial

import numpy as np

from take5.analysis.coach.policy import networks, setting, table_name
from take5.analysis.kernel.styles import SCORE_SHIFT, TRAITS
from take5.analysis.scripted.careful import careful_score
from take5.core.landing import find_landing

FAR = 32


def _next_best(view, card, row):
    """The heads that the card would take without that row, and the length of its row then."""
    rest = view.rows[:row] + view.rows[row + 1 :]
    landing = find_landing(rest, card, view.rules)
    if not landing.fits:
        return 0, 0
    return landing.cost(landing.cheapest), len(rest[landing.cheapest])


def _crowd(view, card, gap_start, room, heads, hidden):
    others, share = view.players - 1, np.float32(1 / max(len(hidden), 1))
    below = [other for other in hidden if other < card]
    in_gap = sum(other >= gap_start for other in below)
    too_low = sum(other < min(row[-1] for row in view.rows) for other in below)
    crowd, can_be_sixth = np.float32(in_gap * others) * share, room <= min(in_gap, others, 4)
    terms = [float(crowd) ** count / factorial(count) for count in range(6)]
    peril = terms[room] / sum(terms) * (6 * heads + 10 * room)
    return [
        int(np.float32(len(below)) * share * FAR),
        min(int(np.float32(too_low * others) * share * 16), FAR),
        min(int(crowd * 16), 2 * FAR),
        5 * min(in_gap, 6),
        FAR * can_be_sixth,
        min(int(peril), 2 * FAR) * can_be_sixth,
    ]


def traits(view, card, hand, unplayed):
    """In the order of `styles.TRAITS`."""
    rules, landing = view.rules, find_landing(view.rows, card, view.rules)
    fits, row, highest = landing.fits, landing.cheapest, rules.highest_card
    is_behind = fits and view.rows[row][-1] < card
    gap = landing.gaps[row] if is_behind else 0
    room = rules.row_length - len(view.rows[row]) * fits
    heads, cheapest = rules.heads_in(view.rows[row]), min(map(rules.heads_in, view.rows))
    below, above = [card - c for c in hand if c < card], [c - card for c in hand if c > card]
    ends = [end for cards in view.rows for end in (cards[0] * rules.both_ends, cards[-1])]
    next_end = min((end for end in ends if end > card), default=highest + 1)
    next_cost, next_length = _next_best(view, card, row)
    return [
        4 * len(below),
        min([FAR, *above]),
        min([FAR, *below]),
        FAR * (min([FAR, *below]) < min(gap, FAR)),
        4 * rules.heads_in([card]),
        FAR * (not fits),
        FAR * (fits and not is_behind),
        *(FAR * (room == free) for free in range(4)),
        3 * heads,
        4 * cheapest,
        FAR * (fits and heads == cheapest),
        3 * next_cost,
        6 * next_length,
        min((next_end - card) * (4096 // highest) // 64, FAR),
        2 * sum(map(len, view.rows)),
        min(careful_score(view, card) // 8, 2 * FAR),
        *_crowd(view, card, card - gap, room, heads, set(unplayed) - set(hand)),
    ]


def network_score(name, view, card, unplayed):
    """The network for "glance" does not see the rest of the hand."""
    network = networks()[table_name(view.players, view.rules.both_ends)][name]
    of_traits, of_setting = np.split(network, [len(TRAITS)], axis=1)
    starts = (of_setting @ setting(view.rules, view.players, len(view.hand) - 1)).round()
    units = starts + of_traits @ traits(view, card, view.hand * (name != "glance"), unplayed)
    parts = units.clip(0) // 2**SCORE_SHIFT
    return int(parts[::2].sum() - parts[1::2].sum())


def noise(card, seed):
    draw = card * card * seed >> 9 & 127
    return draw * 13 // 8 + 9 * max(draw - 112, 0)
