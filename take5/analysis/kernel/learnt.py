"""Rating cards with a small neural network, in the lanes of `loops.py`. Private.

The network has one layer of units. Each weighs a card's traits. If the result is above zero, an
even unit adds it to the card's score, and an odd one takes it off. The lowest score is played.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy import float32 as f32
from numpy import int16 as i16
from numpy import uint16 as u16
from numpy import uint64 as u64

from take5.analysis.kernel.compiling import compiled, count_bits, inlined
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
    of_row,
    rate,
    set_rows,
)
from take5.analysis.kernel.styles import CAREFUL, SCORE_SHIFT, TRAITS, UNITS
from take5.core.cards import HIGHEST_CARD
from take5.core.rules import ROW_COUNT, ROW_LENGTH

_TRAIT_COUNT = len(TRAITS)
_FAR = 32  # traits run from 0 to about this
_WORD = 53  # a set of cards is two numbers, each with a bit for so many cards


def card_bits(cards: Iterable[int]) -> Array:
    high, low = divmod(sum(1 << card for card in cards), 1 << _WORD)
    return np.array([low, high], u64)


@compiled
def set_unplayed(t: Tables, bits: Array) -> None:
    """Those are the cards that were never on the table, and so may be in any hand."""
    low, high = bits[0], bits[1]
    for lane in range(LANES):
        t.unplayed[0, lane], t.unplayed[1, lane] = low, high


@compiled
def strike_out(t: Tables, bits: Array, slot: Index) -> None:
    for lane in range(LANES):
        card = u64(t.cards[slot, lane] >> 7)
        bits[0, lane] &= ~(u64(card < _WORD) << (card & u64(63)))
        bits[1, lane] &= ~(u64(card >= _WORD) << (card - u64(_WORD) & u64(63)))


@compiled
def note_played(t: Tables, turn: int) -> None:
    for seat in range(np.int64(t.players)):
        strike_out(t, t.unplayed, first_slot(t, seat) + u64(turn))


@compiled
def look_at_hand(t: Tables, now: Index, end: Index) -> None:
    """Work out which cards are `hidden` from the one who holds the slots from `now` to `end`."""
    for lane in range(LANES):
        t.hidden[0, lane], t.hidden[1, lane] = t.unplayed[0, lane], t.unplayed[1, lane]
    for slot in range(now, end):
        strike_out(t, t.hidden, slot)


@inlined
def _hidden_below(t: Tables, lane: int, card: Small) -> Small:
    low, high = u64(min(card, _WORD)), u64(max(card - _WORD, 0))
    return i16(
        count_bits(t.hidden[0, lane] & (u64(1) << low) - u64(1))
        + count_bits(t.hidden[1, lane] & (u64(1) << high) - u64(1))
    )


@inlined
def _flag(condition: bool) -> Small:
    return i16(_FAR) if condition else i16(0)


@compiled
def _note_hand(t: Tables, slot: Index, now: Index, end: Index) -> None:
    for lane in range(LANES):
        t.traits[0, lane], t.traits[1, lane], t.traits[2, lane] = 0, _FAR, _FAR
        t.rated[lane] = t.cards[slot, lane]  # at a fixed place, or later loops are not vectorised
    for other in range(now, end):
        for lane in range(LANES if other != slot else 0):
            up = i16(i16(t.cards[other, lane] >> 7) - i16(t.rated[lane] >> 7))
            t.traits[0, lane] += i16(4) if up < 0 else i16(0)
            t.traits[1, lane] = min(t.traits[1, lane], up if up > 0 else i16(_FAR))
            t.traits[2, lane] = min(t.traits[2, lane], i16(-up) if up < 0 else i16(_FAR))


@compiled
def _note_rows(t: Tables) -> None:
    """Also `marks`: the card, where its gap starts, and up to where cards are too low."""
    highest = t.highest
    scale = i16(4096 // highest)
    for lane in range(LANES):
        code, fit = t.rated[lane], t.held_fit[lane]
        card, gap, second = i16(code >> 7), i16(fit >> 8), u16(t.nowhere[lane])
        lowest_end, next_end, laid = card, i16(highest + 1), i16(0)
        for row in range(ROW_COUNT):
            first, last = t.first[row, lane], t.last[row, lane]
            lowest_end, laid = min(lowest_end, last), i16(laid + t.length[row, lane])
            end = first if first > card else last
            next_end = min(next_end, end if end > card else next_end)
            there = min(
                u16(t.behind[row, lane] + (card << 8)), u16(t.in_front[row, lane] - (card << 8))
            )
            second = min(second, second if i16(fit & 3) == row else there)
        fits, cheapest = gap != NO_FIT, i16(t.nowhere[lane] >> 2 & 63)
        heads, is_behind = of_row(t.worth, lane, fit), fits & (of_row(t.last, lane, fit) < card)
        room = i16(ROW_LENGTH - of_row(t.length, lane, fit)) if fits else i16(ROW_LENGTH)
        has_second = i16(second >> 8) != NO_FIT - 1
        t.marks[0, lane], t.marks[2, lane], t.room[lane] = card, lowest_end, room
        t.marks[1, lane] = i16(card - gap) if is_behind else card
        t.traits[3, lane] = _flag(is_behind & (t.traits[2, lane] < min(gap, i16(_FAR))))
        t.traits[4, lane] = i16(code >> 2 & 28)
        t.traits[5, lane] = _flag(not fits)
        t.traits[6, lane] = _flag(fits & (not is_behind))
        t.traits[7, lane] = _flag(room == 0)
        t.traits[8, lane] = _flag(room == 1)
        t.traits[9, lane] = _flag(room == 2)
        t.traits[10, lane] = _flag(room == 3)
        t.traits[11, lane] = i16(heads * 3)
        t.traits[12, lane] = i16(cheapest * 4)
        t.traits[13, lane] = _flag(fits & (heads == cheapest))
        t.traits[14, lane] = i16(i16(second >> 2 & 63) * 3) if has_second else i16(0)
        t.traits[15, lane] = i16(of_row(t.length, lane, i16(second)) * 6) if has_second else i16(0)
        t.traits[16, lane] = min(i16(i16(i16(next_end - card) * scale) >> 6), i16(_FAR))
        t.traits[17, lane] = i16(laid * 2)
        t.traits[18, lane] = min(i16(t.dislike[lane] >> 3), i16(2 * _FAR))


@inlined
def _chance_of(count: Small, expected: Any) -> Any:
    """Poisson's formula for a count up to 4, with the series for exp cut short."""
    term = total = wanted = f32(1)
    for n in range(1, 6):
        term *= expected * f32(1 / n)
        total += term
        wanted = term if count == n else wanted
    return wanted / total


@compiled
def _note_crowd(t: Tables) -> None:
    """The traits that count hidden cards. All lanes have equally many."""
    for mark in range(3):
        for lane in range(LANES):
            t.marks[mark, lane] = _hidden_below(t, lane, t.marks[mark, lane])
    others, share = i16(t.players - 1), f32(1 / max(_hidden_below(t, 0, i16(2 * _WORD)), 1))
    for lane in range(LANES):
        below, room = t.marks[0, lane], t.room[lane]
        in_gap, too_low = i16(below - t.marks[1, lane]), t.marks[2, lane]
        crowd = f32(i16(in_gap * others)) * share
        can_be_sixth = room <= min(in_gap, others, i16(ROW_LENGTH - 1))
        peril = _chance_of(room, crowd) * f32(i16(t.traits[11, lane] + room * 5) * 2)
        t.traits[19, lane] = i16(f32(below) * share * f32(_FAR))
        t.traits[20, lane] = min(i16(f32(i16(too_low * others)) * share * f32(16)), i16(_FAR))
        t.traits[21, lane] = min(i16(crowd * f32(16)), i16(2 * _FAR))
        t.traits[22, lane] = i16(min(in_gap, i16(6)) * 5)
        t.traits[23, lane] = _flag(can_be_sixth)
        t.traits[24, lane] = min(i16(peril), i16(2 * _FAR)) if can_be_sixth else i16(0)


@compiled
def note_traits(t: Tables, seat: Index, slot: Index, now: Index, end: Index, later: int) -> None:
    """Fill `traits`, in the order of TRAITS, for a card in the hand from slot `now` to `end`.

    `look_at_hand` comes first. As `rate` does, this leaves the seat's own rating in `dislike`.
    """
    rate(t, seat, slot, later, i16(CAREFUL))
    _note_hand(t, slot, now, end)
    _note_rows(t)
    _note_crowd(t)


@compiled
def _score(t: Tables, seat: Index, turns_later: int) -> None:
    whose = u64(seat > 0)
    for lane in range(LANES):
        t.score[lane] = 0
    for unit in range(UNITS):
        start, sign = t.unit_starts[whose, turns_later, unit], i16(1 - unit % 2 * 2)
        for lane in range(LANES):
            t.unit[lane] = start
        for five in range(_TRAIT_COUNT // 5):  # five to a pass, which saves loads and stores
            at = 5 * five
            a, b = t.unit_weights[whose, unit, at], t.unit_weights[whose, unit, at + 1]
            c, d = t.unit_weights[whose, unit, at + 2], t.unit_weights[whose, unit, at + 3]
            e = t.unit_weights[whose, unit, at + 4]
            for lane in range(LANES):
                t.unit[lane] += i16(
                    i16(a * t.traits[at, lane])
                    + i16(b * t.traits[at + 1, lane])
                    + i16(c * t.traits[at + 2, lane])
                    + i16(d * t.traits[at + 3, lane])
                    + i16(e * t.traits[at + 4, lane])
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
    look_at_hand(t, now, end)
    for slot in range(now, end):
        note_traits(t, seat, slot, now, end, turns - turn - 1)
        _score(t, seat, turns - turn - 1)
        for lane in range(LANES):
            seed, plain = t.seeds[lane], t.dislike[lane]
            score = i16(t.score[lane] - _noise(i16(t.cards[slot, lane] >> 7), seed))
            t.dislike[lane] = plain if seed < 0 else score
        keep_if_better(t, seat, slot)
    bring_forward(t, now, end)


@compiled
def score_cards(t: Tables, state: Array, unplayed: Array, turns_later: int) -> None:
    """Rate each card in the lane of its number, as if no other were in the hand.

    That fills `traits`, the network's `score`, and `dislike` as `careful` has it.
    """
    for card in range(LANES):
        t.cards[0, card], t.style[0, card] = CODES[min(card, HIGHEST_CARD)], CAREFUL
    set_rows(t, state)
    set_unplayed(t, unplayed)
    look_at_hand(t, u64(0), u64(0))
    note_traits(t, np.int64(0), u64(0), u64(0), u64(0), turns_later)
    _score(t, np.int64(0), turns_later)
