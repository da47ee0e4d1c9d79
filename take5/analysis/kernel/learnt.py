"""Rating cards with a small neural network, in the lanes of `loops.py`. Private.

The network has one layer of units. Each weighs a card's traits, and if the result is above zero it
adds to the card's score or takes from it. The lowest score is played. All numbers are whole.
"""

import numpy as np
from numpy import int16 as i16
from numpy import uint64 as u64

from take5.analysis.kernel.compiling import compiled, inlined
from take5.analysis.kernel.loops import (
    CODES,
    LANES,
    NO_FIT,
    Array,
    Index,
    Small,
    Tables,
    bring_forward,
    first_slot,
    keep_if_better,
    rate,
    set_rows,
)
from take5.analysis.kernel.styles import CAREFUL, SCORE_SHIFT, TRAITS, UNITS
from take5.core.cards import HIGHEST_CARD
from take5.core.rules import ROW_COUNT, ROW_LENGTH

_TRAIT_COUNT = len(TRAITS)
_FAR = 32  # traits run from 0 to about this


@inlined
def _flag(condition: bool) -> Small:
    return i16(_FAR) if condition else i16(0)


@compiled
def note_traits(t: Tables, slot: Index, now: Index, end: Index) -> None:
    """Fill `traits`, in the order of TRAITS, for a card in the hand from slot `now` to `end`.

    `rate` must just have rated it as `careful`.
    """
    for lane in range(LANES):
        t.traits[0, lane], t.traits[1, lane], t.traits[2, lane] = 0, _FAR, _FAR
        t.rated[lane] = t.cards[slot, lane]  # at a fixed place, or the last loop is not vectorised
    for other in range(now, end):
        for lane in range(LANES if other != slot else 0):
            up = i16(i16(t.cards[other, lane] >> 7) - i16(t.rated[lane] >> 7))
            t.traits[0, lane] += i16(4) if up < 0 else i16(0)
            t.traits[1, lane] = min(t.traits[1, lane], up if up > 0 else i16(_FAR))
            t.traits[2, lane] = min(t.traits[2, lane], i16(-up) if up < 0 else i16(_FAR))
    players, highest = t.players, t.highest
    scale, reach = i16(4096 // highest), i16(256 * (players - 1) // highest)
    for lane in range(LANES):
        code, fit = t.rated[lane], t.held_fit[lane]
        card, gap, heads, room = i16(code >> 7), i16(fit >> 8), i16(0), i16(ROW_LENGTH)
        lowest_end, next_end = highest, i16(highest + 1)
        for row in range(ROW_COUNT):
            here, last = i16(-i16(i16(fit & 3) == row)), t.last[row, lane]
            heads = i16(heads | t.worth[row, lane] & here)
            room = i16(room - (t.length[row, lane] & here))
            lowest_end = min(lowest_end, last)
            next_end = min(next_end, last if last > card else next_end)
        fits, cheapest = gap != NO_FIT, i16(t.nowhere[lane] >> 2 & 63)
        between, room = i16(gap - 1) if fits else i16(0), room if fits else i16(ROW_LENGTH)
        t.traits[3, lane] = _flag(fits & (t.traits[2, lane] < min(gap, i16(_FAR))))
        t.traits[4, lane] = _flag(not fits)
        t.traits[5, lane] = i16(card * scale) >> 7
        t.traits[6, lane] = i16(code >> 2 & 28)
        t.traits[7, lane] = min(i16(i16(between * reach) >> 3), i16(2 * _FAR))
        t.traits[8, lane] = i16(min(between, i16(6)) * 5)
        t.traits[9, lane] = i16(room * 6)
        t.traits[10, lane] = _flag(room == 0)
        t.traits[11, lane] = _flag(room == 1)
        t.traits[12, lane] = _flag(room == 2)
        t.traits[13, lane] = _flag(fits & (room < min(gap, players)))
        t.traits[14, lane] = i16(heads * 3)
        t.traits[15, lane] = i16(cheapest * 4)
        t.traits[16, lane] = _flag(fits & (heads == cheapest))
        t.traits[17, lane] = i16(lowest_end * scale) >> 7
        t.traits[18, lane] = min(i16(i16(i16(next_end - card) * scale) >> 6), i16(_FAR))
        t.traits[19, lane] = min(i16(t.dislike[lane] >> 3), i16(2 * _FAR))


@compiled
def _score(t: Tables, turns_later: int) -> None:
    for lane in range(LANES):
        t.score[lane] = 0
    for unit in range(UNITS):
        start, sign = t.unit_starts[turns_later, unit], t.unit_signs[unit]
        for lane in range(LANES):
            t.unit[lane] = start
        for four in range(_TRAIT_COUNT // 4):  # four to a pass, which saves loads and stores
            at = 4 * four
            a, b = t.unit_weights[unit, at], t.unit_weights[unit, at + 1]
            c, d = t.unit_weights[unit, at + 2], t.unit_weights[unit, at + 3]
            for lane in range(LANES):
                t.unit[lane] += i16(
                    i16(a * t.traits[at, lane])
                    + i16(b * t.traits[at + 1, lane])
                    + i16(c * t.traits[at + 2, lane])
                    + i16(d * t.traits[at + 3, lane])
                )
        for lane in range(LANES):
            t.score[lane] += i16(sign * i16(max(t.unit[lane], i16(0)) >> SCORE_SHIFT))


@inlined
def _noise(card: Small, seed: Small) -> Small:
    """Roughly Gumbel noise, with which a card is played in proportion to exp(-score / 64)."""
    draw = i16(i16(i16(card * card) * seed) >> 9 & 127)
    return i16(i16(i16(draw * 13) >> 3) + i16(max(i16(draw - 112), i16(0)) * 9))


@compiled
def choose_learnt(t: Tables, seat: Index, turn: int, turns: Index) -> None:
    """As `loops.choose`, but by the network in the lanes whose `seeds` are not negative.

    Those must have the style CAREFUL. A seed of 0 adds no noise.
    """
    now, end = first_slot(t, seat) + u64(turn), first_slot(t, seat) + u64(turns)
    for lane in range(LANES):
        t.best_dislike[lane] = 0x7FFF
    for slot in range(now, end):
        rate(t, seat, slot, turns - turn - 1, i16(CAREFUL))
        note_traits(t, slot, now, end)
        _score(t, turns - turn - 1)
        for lane in range(LANES):
            seed, plain = t.seeds[lane], t.dislike[lane]
            score = i16(t.score[lane] - _noise(i16(t.cards[slot, lane] >> 7), seed))
            t.dislike[lane] = plain if seed < 0 else score
        keep_if_better(t, seat, slot)
    bring_forward(t, now, end)


@compiled
def score_cards(t: Tables, states: Array, turns_later: Array) -> Array:
    """`[position, card]`: the score of each card, as if no other were in the hand."""
    scores = np.empty((len(states), HIGHEST_CARD + 1), i16)
    for card in range(LANES):
        t.cards[0, card], t.style[0, card] = CODES[min(card, HIGHEST_CARD)], CAREFUL
    for position in range(len(states)):
        set_rows(t, states[position])
        rate(t, np.int64(0), u64(0), turns_later[position], i16(CAREFUL))
        note_traits(t, u64(0), u64(0), u64(1))
        _score(t, turns_later[position])
        for card in range(HIGHEST_CARD + 1):
            scores[position, card] = t.score[card]
    return scores
