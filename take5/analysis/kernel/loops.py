"""The rules once more, for speed. Private; tested move for move against the core.

Many deals are played in step, one in each lane of a `Tables` record. The loops over lanes have no
branches and use 16-bit numbers, so that the compiler turns them into vector instructions. That is
why every result is cast back with `i16`.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numba.np.unsafe.ndarray import to_fixed_tuple
from numpy import int16 as i16
from numpy import uint16 as u16
from numpy import uint64 as u64
from numpy.typing import NDArray

from take5.analysis.kernel.compiling import compiled, inlined
from take5.analysis.kernel.styles import (
    AT_RANDOM,
    CAREFUL,
    GREEDY,
    HIGHEST,
    LOWEST,
    MIDDLE,
    RANDOM,
    TRAITS,
    UNITS,
    Style,
)
from take5.analysis.scripted import tips
from take5.analysis.scripted.careful import WEIGHTS
from take5.core.cards import DECK, HEADS, HIGHEST_CARD, PRINTED_HEADS, Cards, Rows, heads_in
from take5.core.rules import HAND_SIZE, MAX_PLAYERS, ROW_COUNT, ROW_LENGTH, SIZE_RANGES, Rules

Array: TypeAlias = NDArray[Any]
Tables: TypeAlias = Any  # a record of _TABLES
Small: TypeAlias = Any  # a 16-bit number
Index: TypeAlias = Any  # a 64-bit number; a plain 0 would compile the function once more

LANES = 192
NO_FIT = 127  # the gap of a card that does not fit
ERROR_SHIFT = 9  # a skilled player's error moves a score by up to a head either way
MOST_IN_A_ROW = heads_in(sorted(DECK, key=HEADS.__getitem__)[-ROW_LENGTH:])

# A card's code is card << 7 | heads << 4, which leaves four bits for the seat and sorts by card.
CODES = np.array([0, *(card << 7 | HEADS[card] << 4 for card in DECK)], dtype=i16)
NO_DECKS = np.empty((0, 0), i16)
NO_MOVES = np.zeros((0,) * 5, np.int32)

_MOST_HEADS_IN_A_CODE = 7
_MOST_TURNS = max(SIZE_RANGES["hand_size"])
_NO_ROW = (0, HIGHEST_CARD, 1, 63)  # no card fits it, and any real row is cheaper
_CACHE_LINE = 64
_WEIGHT_COUNT = len(WEIGHTS)
_TIP_NUMBER_COUNT = len(tips.N)
_TABLES = np.dtype(
    [
        ("first", i16, (ROW_COUNT, LANES)),  # stays 0 unless cards may go in front
        ("last", i16, (ROW_COUNT, LANES)),
        ("length", i16, (ROW_COUNT, LANES)),
        ("worth", i16, (ROW_COUNT, LANES)),
        ("behind", i16, (ROW_COUNT, LANES)),  # these three are filled by `survey`
        ("in_front", i16, (ROW_COUNT, LANES)),
        ("nowhere", i16, (LANES,)),
        ("cards", i16, (HIGHEST_CARD, LANES)),  # the starting cards, then each seat's hand
        ("style", i16, (MAX_PLAYERS, LANES)),
        ("taken", i16, (MAX_PLAYERS, LANES)),
        ("played", i16, (_MOST_TURNS, MAX_PLAYERS, LANES)),  # by turn, lowest first
        ("fit", i16, (_MOST_TURNS, MAX_PLAYERS, LANES)),  # the `_fit` of each played card
        ("held_fit", i16, (LANES,)),  # the `_fit` of the card being rated
        ("dislike", i16, (LANES,)),
        ("best_slot", i16, (LANES,)),
        ("best_code", i16, (LANES,)),
        ("best_dislike", i16, (LANES,)),
        ("lifted", i16, (LANES,)),
        ("rated", i16, (LANES,)),  # the card being rated,
        ("room", i16, (LANES,)),  # and the room in its row or its gap
        ("traits", i16, (len(TRAITS), LANES)),  # these nine are for `learnt.py`
        ("marks", i16, (3, LANES)),
        ("unit", i16, (LANES,)),
        ("score", i16, (LANES,)),
        ("seeds", i16, (LANES,)),
        ("unplayed", u64, (2, LANES)),
        ("hidden", u64, (2, LANES)),
        ("unit_weights", i16, (2, UNITS, len(TRAITS))),  # for seat 0, and for the others
        ("unit_starts", i16, (2, HAND_SIZE, UNITS)),  # by the turns that are left
        ("dice", u64, (LANES,)),
        ("weights", i16, (MAX_PLAYERS, _WEIGHT_COUNT)),
        ("tip_numbers", i16, (_TIP_NUMBER_COUNT,)),
        ("codes", i16, (HIGHEST_CARD + 1,)),
        ("laid_rows", i16, (ROW_COUNT, 4)),  # the `row_state` of rows that are not dealt
        ("deck_size", i16),  # how many of `codes` are shuffled,
        ("kept", i16),  # apart from the first few, which stay in seat 0's hand
        ("row_count", i16),
        ("row_length", i16),
        ("hand_size", i16),
        ("players", i16),
        ("highest", i16),
        ("both_ends", i16),
    ],
    align=True,
)


def can_play(rules: Rules) -> bool:
    """More rows would slow the base game. A row without heads would look as if it was not taken."""
    heads = rules.heads[: rules.highest_card]
    return rules.row_count <= ROW_COUNT and 0 < min(heads) <= max(heads) <= _MOST_HEADS_IN_A_CODE


def new_tables(rules: Rules, players: int) -> Tables:
    space = np.zeros(_TABLES.itemsize + _CACHE_LINE, np.uint8)
    start = -space.ctypes.data % _CACHE_LINE  # a vector that straddles two lines is slower
    tables = space[start : start + _TABLES.itemsize].view(_TABLES)[0]
    tables["highest"], tables["both_ends"] = rules.highest_card, rules.both_ends
    tables["players"], tables["weights"] = players, WEIGHTS
    tables["tip_numbers"], tables["codes"] = tips.N, CODES
    tables["deck_size"], tables["laid_rows"] = rules.highest_card, _NO_ROW
    for size in SIZE_RANGES:
        tables[size] = getattr(rules, size)
    if rules.heads is not PRINTED_HEADS:
        tables["codes"][1 : len(rules.heads) + 1] = [
            card << 7 | heads << 4 for card, heads in enumerate(rules.heads, start=1)
        ]
    return tables


def lay_position(tables: Tables, state: Array, turns: int, kept: Cards, stock: Cards) -> None:
    """Have `play_deals` start from these rows. Seat 0 has `kept`, and all else is drawn."""
    deck = [*kept, *stock]
    tables["codes"][1 : len(deck) + 1] = tables["codes"][deck]
    tables["laid_rows"][: len(state)] = state
    tables["deck_size"], tables["kept"] = len(deck), len(kept)
    tables["row_count"], tables["hand_size"] = 0, turns


def seat_styles(tables: Tables, styles: Iterable[Style | None]) -> Array:
    """Put each seat's weights in `tables`, and return the styles' numbers."""
    seated = [style or AT_RANDOM for style in styles]
    tables["weights"][: len(seated)] = [style.weights for style in seated]
    return np.array([style.number for style in seated])


def row_state(rows: Rows, rules: Rules) -> Array:
    """Each row's first card, last card, length and heads."""
    states = [(row[0] * rules.both_ends, row[-1], len(row), rules.heads_in(row)) for row in rows]
    return np.array(states, i16)


def read_fits(fits: Array) -> tuple[Array, Array, Array]:
    """The heads taken, the row and whether the card fitted, from results of `_fit`."""
    return fits >> 2 & 63, fits & 3, fits >> 8 != NO_FIT


@compiled
def survey(t: Tables) -> None:
    """Work out all of `_fit` that is the same for every card. Due whenever the rows change."""
    row_length = t.row_length
    for lane in range(LANES):
        cheapest = i16(0x7FFF)
        for row in range(ROW_COUNT):
            taking = i16(i16(t.worth[row, lane] << 2) | row)
            landing = i16(taking & (i16(-1) if t.length[row, lane] == row_length else i16(3)))
            t.behind[row, lane] = i16(landing - i16(i16(t.last[row, lane] + 1) << 8))
            t.in_front[row, lane] = i16(landing + i16(i16(t.first[row, lane] - 1) << 8))
            cheapest = min(cheapest, taking)
        t.nowhere[lane] = (NO_FIT - 1) << 8 | cheapest


@inlined
def _fit(t: Tables, lane: int, card: Small) -> Small:
    """Where a card goes, as gap << 8 | heads taken << 2 | row.

    The smallest such number is the nearest row; among equals, the cheapest; then the first. Gaps
    are compared less one and unsigned, so that an end where the card cannot go comes out huge.
    """
    best = u16(t.nowhere[lane])
    for row in range(ROW_COUNT):
        behind, in_front = t.behind[row, lane] + (card << 8), t.in_front[row, lane] - (card << 8)
        best = min(best, u16(behind), u16(in_front))
    return i16(best + (1 << 8))


@inlined
def _cost(fit: Small) -> Small:
    return i16(fit >> 2 & 63)


@inlined
def of_row(by_row: Array, lane: int, fit: Small) -> Small:
    value = i16(0)
    for row in range(ROW_COUNT):  # indexing by the row would not be vectorised
        value = i16(value | by_row[row, lane] & i16(-i16(i16(fit & 3) == row)))
    return value


@inlined
def _dislike(style: Small, card: Small, fit: Small, highest: Small) -> Small:
    """The simple strategies. Each plays the card it dislikes least, the lower one on a tie."""
    off_centre = i16(2 * card - highest - 1)
    # A sum, because a chain of ifs becomes a jump table, which cannot be vectorised.
    return i16(
        (style == LOWEST) * card
        + (style == HIGHEST) * (highest - card)
        + (style == MIDDLE) * max(off_centre, i16(-off_centre))
        + (style == GREEDY) * (_cost(fit) << 7 | fit >> 8)
    )


@inlined
def first_slot(t: Tables, seat: int) -> Any:
    # Unsigned, or numba adds a branch for negative indices.
    return u64(t.row_count + t.hand_size * seat)


@compiled
def _rate_carefully(t: Tables, seat: int, slot: int, turns_later: int) -> None:
    """`careful_score`, for the lanes that play so. A style above CAREFUL adds an error."""
    weights = to_fixed_tuple(t.weights[seat], _WEIGHT_COUNT)
    base_low, low_heads, low_height, low_later, rescue, least, crowd_cap = weights[:7]
    peril_1, peril_2, peril_3, peril_4, base_gap, by_room, fifth, base_edge = weights[7:15]
    players, later, row_length = t.players, i16(turns_later), t.row_length
    many = max(players - 4, 0)
    low, by_gap = i16(base_low + weights[15] * many), i16(base_gap + weights[16] * many)
    by_edge = i16(base_edge + weights[17] * many)
    scale, reach = i16(8192 // t.highest), i16(256 * (players - 1) // t.highest)
    for lane in range(LANES):
        code, fit, style = t.cards[slot, lane], t.held_fit[lane], t.style[u64(seat), lane]
        card, gap = i16(code >> 7), i16(fit >> 8)
        heads, room = of_row(t.worth, lane, fit), i16(row_length - of_row(t.length, lane, fit))
        height = i16(i16(card * scale) >> 7)
        by_head = i16(low_heads + (i16(low_height * height) >> 4))
        too_low = i16(low + i16(low_later * later) + i16(heads * by_head))
        crowd = min(i16(i16(i16(gap - 1) * reach) >> 2), i16(255))
        peril = peril_1 if room == 1 else peril_2 if room == 2 else i16(0)
        peril = i16(peril + (peril_3 if room == 3 else peril_4 if room == 4 else i16(0)))
        filling = i16(i16(peril * min(crowd, i16(crowd_cap * room))) >> 6)
        full = max(i16(64 - (i16(rescue * crowd) >> 5)), least)
        danger = full if room == 0 else filling if room < min(gap, players) else i16(0)
        placed = i16(i16(danger * i16(heads + room)) + (i16(by_gap * crowd) >> 4))
        placed = i16(placed + i16(by_room * room) + (fifth if room == 1 else i16(0)))
        edge = max(i16(height - 32), i16(32 - height))
        awkward = i16(i16(by_edge * edge) >> 4)
        error = i16(i16(i16(card * card) * i16(style - CAREFUL)) >> ERROR_SHIFT)
        score = i16((too_low if gap == NO_FIT else placed) + i16(awkward * later) + error)
        plain = t.dislike[lane]
        t.dislike[lane] = score if style >= CAREFUL else plain


@inlined
def _tip(follows: Small, bit: int, applies: Any, points: Small) -> Small:
    """The points of the tip with this place in `tips.TIPS`, where it is followed and applies."""
    return i16(points & -(follows >> bit & 1)) if applies else i16(0)


@compiled
def _narrow_gaps(t: Tables, slot: int, turn: int) -> None:
    """The tip `memory`: a point off for each card in the gap that has been on the table."""
    for lane in range(LANES):
        gap = i16(t.held_fit[lane] >> 8)
        t.rated[lane] = i16(t.cards[slot, lane] >> 7)
        t.room[lane] = i16(0) if gap == NO_FIT else gap
    for seat in range(-1, t.players):
        first, count = (u64(0), t.row_count) if seat < 0 else (first_slot(t, seat), turn)
        for place in range(first, first + u64(count)):
            for lane in range(LANES):
                below = u16(t.rated[lane] - i16(t.cards[place, lane] >> 7))
                t.dislike[lane] -= i16(below < u16(t.room[lane]))


@compiled
def _rate_by_tips(t: Tables, seat: int, slot: int, turns_later: int) -> None:
    """`tips.worry_about`, for a seat with a `styles.style_of` in every lane.

    Only `play_deals` has the cards that `memory` needs, and it looks only behind a row.
    """
    numbers = to_fixed_tuple(t.tip_numbers, _TIP_NUMBER_COUNT)
    too_low, full, last_place, low_head, risky_head, few_places, slip, wide_gap = numbers[:8]
    high, high_from, nudge, low_until, middle_from, middle_until, keep, edge = numbers[8:]
    follows = -t.style[u64(seat), 0]
    players, highest, row_length = t.players, t.highest, t.row_length
    for lane in range(LANES):
        card, fit = i16(t.cards[slot, lane] >> 7), t.held_fit[lane]
        heads, free = of_row(t.worth, lane, fit), i16(row_length - of_row(t.length, lane, fit))
        fits = i16(fit >> 8) != NO_FIT
        gap = i16(fit >> 8) if fits else i16(0)
        is_sixth, can_be_sixth = fits & (free == 0), free < min(gap, players)
        is_edge = i16(5 * min(card, i16(highest + 1 - card))) <= highest
        t.dislike[lane] = i16(
            (gap if fits else too_low)
            + _tip(follows, 1, is_sixth, full)
            + _tip(follows, 2, (free == 1) & can_be_sixth, last_place)
            - _tip(follows, 3, card >= high_from, high)
            + _tip(follows, 4, not fits, i16(low_head * heads - too_low))
            + _tip(follows, 5, (free <= few_places) & can_be_sixth, i16(risky_head * heads))
            - _tip(follows, 6, is_sixth & (gap > wide_gap), slip)
            - _tip(follows, 7, card <= low_until, nudge)
            - _tip(follows, 8, (card >= middle_from) & (card <= middle_until), nudge)
            + _tip(follows, 9, fits & (heads == _cost(t.nowhere[lane])), nudge)
            - _tip(follows, 11, fits & (not can_be_sixth), full)
            + _tip(follows, 12, i16(2 * card) <= highest, keep)
            - _tip(follows, 13, is_edge & fits & (free > 0), edge)
        )
    if follows >> 10 & 1:
        _narrow_gaps(t, slot, t.hand_size - 1 - turns_later)


@compiled
def rate(t: Tables, seat: Index, slot: Index, turns_later: int, top_style: Small) -> None:
    """Fill `dislike` for the card in `slot`, by the seat's style in each lane."""
    highest = t.highest
    if RANDOM < top_style < GREEDY:  # these never look at the rows
        for lane in range(LANES):
            card = i16(t.cards[slot, lane] >> 7)
            t.dislike[lane] = _dislike(t.style[u64(seat), lane], card, i16(0), highest)
        return
    for lane in range(LANES):
        card = i16(t.cards[slot, lane] >> 7)
        t.held_fit[lane] = fit = _fit(t, lane, card)
        t.dislike[lane] = _dislike(t.style[u64(seat), lane], card, fit, highest)
    if top_style >= CAREFUL:
        _rate_carefully(t, seat, slot, turns_later)
    elif t.style[u64(seat), 0] < RANDOM:
        _rate_by_tips(t, seat, slot, turns_later)


@compiled
def keep_if_better(t: Tables, seat: Index, slot: Index) -> None:
    for lane in range(LANES):
        code, style, dislike = t.cards[slot, lane], t.style[u64(seat), lane], t.dislike[lane]
        least, held, kept = t.best_dislike[lane], t.best_code[lane], t.best_slot[lane]
        better = (dislike < least) | ((dislike == least) & (code < held) & (style != RANDOM))
        t.best_dislike[lane] = min(dislike, least)
        t.best_code[lane] = code if better else held
        t.best_slot[lane] = i16(slot) if better else kept


@compiled
def bring_forward(t: Tables, now: Index, end: Index) -> None:
    """Swap the best card into slot `now`."""
    for slot in range(now + u64(1), end):
        for lane in range(LANES):
            code, front = t.cards[slot, lane], t.cards[now, lane]
            t.cards[slot, lane] = front if t.best_slot[lane] == i16(slot) else code
    for lane in range(LANES):
        t.cards[now, lane] = t.best_code[lane]


@compiled
def choose(t: Tables, seat: Index, turn: int, turns: Index) -> None:
    """Swap the seat's choice into slot `turn` of its hand. A random player leaves it as dealt."""
    if turn == turns - 1:  # one card is left
        return
    now, end, top_style = first_slot(t, seat) + u64(turn), first_slot(t, seat) + u64(turns), i16(0)
    for lane in range(LANES):
        t.best_dislike[lane] = 0x7FFF
        top_style = max(top_style, t.style[u64(seat), lane])
    for slot in range(now, end):
        rate(t, seat, slot, turns - turn - 1, top_style)
        keep_if_better(t, seat, slot)
    bring_forward(t, now, end)


@compiled
def _sort(t: Tables, codes: Array, count: Index) -> None:
    """Each line in turn is lifted out and passed along the sorted lines before it.

    Swapping neighbours in place would be shorter, but is not compiled to vector instructions.
    """
    for top in range(u64(1), u64(count)):
        for lane in range(LANES):
            t.lifted[lane] = codes[top, lane]
        for place in range(top):
            for lane in range(LANES):
                a, b = codes[place, lane], t.lifted[lane]
                codes[place, lane], t.lifted[lane] = min(a, b), max(a, b)
        for lane in range(LANES):
            codes[top, lane] = t.lifted[lane]


@compiled
def play_turn(t: Tables, players: int, turn: int) -> None:
    """Reveal slot `turn` of every hand and place the cards."""
    now, both_ends = u64(turn), t.both_ends
    for seat in range(players):
        slot = first_slot(t, seat) + now
        for lane in range(LANES):
            t.played[now, u64(seat), lane] = t.cards[slot, lane] | seat
    _sort(t, t.played[now], players)
    for order in range(u64(players)):
        for lane in range(LANES):
            t.fit[now, order, lane] = _fit(t, lane, i16(t.played[now, order, lane] >> 7))
        for row in range(ROW_COUNT):
            for lane in range(LANES):
                code, fit = t.played[now, order, lane], t.fit[now, order, lane]
                card, here = i16(code >> 7), i16(fit & 3) == row
                anew = here & (_cost(fit) > 0)
                first, last = t.first[row, lane], t.last[row, lane]
                length, worth = t.length[row, lane], t.worth[row, lane]
                in_front = anew | (here & (card < first))
                t.first[row, lane] = i16(card * both_ends) if in_front else first
                t.last[row, lane] = card if anew | (here & (card > last)) else last
                t.length[row, lane] = (i16(0) if anew else length) + i16(here)
                heads = i16(code >> 4 & 7) if here else i16(0)
                t.worth[row, lane] = (i16(0) if anew else worth) + heads
        survey(t)
        for seat in range(players):
            for lane in range(LANES):
                cost = _cost(t.fit[now, order, lane])
                mine = i16(t.played[now, order, lane] & 15) == i16(seat)
                t.taken[u64(seat), lane] += cost if mine else i16(0)


@inlined
def _mix(state: Any) -> Any:
    """The SplitMix64 finaliser."""
    state = (state ^ state >> u64(30)) * u64(0xBF58476D1CE4E5B9)
    state = (state ^ state >> u64(27)) * u64(0x94D049BB133111EB)
    return state ^ state >> u64(31)


@compiled
def _draw(t: Tables, key: Any, first_deal: int, start: Index, stop: Index, size: Index) -> None:
    """Swap each card from `start` to `stop` with a later one of the first `size`, or itself."""
    step = u64(0x9E3779B97F4A7C15)
    for place in range(start, stop):
        # One 56-bit fraction gives four draws; their bias is below two in a billion.
        if (place - start) % u64(4) == 0:
            for lane in range(LANES):
                t.dice[lane] = _mix(key + step * (u64(first_deal + lane) * u64(128) + place))
        for lane in range(LANES):
            dice = (t.dice[lane] & u64(2**56 - 1)) * (size - place)
            t.dice[lane], other = dice, place + (dice >> u64(56))
            t.cards[place, lane], t.cards[other, lane] = t.cards[other, lane], t.cards[place, lane]


@compiled
def shuffle(t: Tables, seed: int, first_deal: int, count: Index) -> None:
    """Draw the top `count` cards. They depend on the seed and the deal's number alone."""
    size, kept, key = u64(t.deck_size), u64(t.kept), _mix(u64(seed))
    for place in range(size):
        code = t.codes[place + u64(1)]
        for lane in range(LANES):
            t.cards[place, lane] = code
    _draw(t, key, first_deal, kept, u64(count), size)
    if kept:  # a random player plays its cards in the order dealt
        _draw(t, _mix(key + u64(1)), first_deal, u64(0), u64(t.hand_size), u64(t.hand_size))


@compiled
def set_rows(t: Tables, state: Array) -> None:
    for row in range(ROW_COUNT):
        first, last, length, worth = state[row, 0], state[row, 1], state[row, 2], state[row, 3]
        for lane in range(LANES):
            t.first[row, lane], t.last[row, lane] = first, last
            t.length[row, lane], t.worth[row, lane] = length, worth
    survey(t)


@compiled
def start_deals(t: Tables, players: int) -> None:
    both_ends, row_count = t.both_ends, np.int64(t.row_count)
    _sort(t, t.cards, row_count)
    for row in range(u64(row_count), u64(ROW_COUNT)):
        first, last, length, worth = to_fixed_tuple(t.laid_rows[row], 4)
        for lane in range(LANES):
            t.first[row, lane], t.last[row, lane] = first, last
            t.length[row, lane], t.worth[row, lane] = length, worth
    for row in range(u64(row_count)):
        for lane in range(LANES):
            code = t.cards[row, lane]
            t.first[row, lane], t.last[row, lane] = (code >> 7) * both_ends, code >> 7
            t.length[row, lane], t.worth[row, lane] = 1, code >> 4 & 7
    survey(t)
    for seat in range(u64(players)):
        for lane in range(LANES):
            t.taken[seat, lane] = 0


@compiled
def deal_cards(t: Tables, seed: int, first_deal: int, decks: Array) -> None:
    """Fill `decks[place, deal]` with the codes on top of each deck, as `play_deals` deals it."""
    count, deals = decks.shape
    for start in range(0, deals, LANES):
        shuffle(t, seed, first_deal + start, count)
        for place in range(count):
            for lane in range(u64(min(LANES, deals - start))):
                decks[place, u64(start) + lane] = t.cards[place, lane]


@compiled
def play_deals(
    t: Tables, seed: int, first_deal: int, styles: Array, heads: Array, moves: Array, decks: Array
) -> None:
    """Fill `heads[deal, seat]`.

    Unless empty, `moves[batch, turn, card, fits, heads]` counts each card, in equal runs of deals,
    and `decks` has the deals from number 0 on, which saves shuffling them again.
    """
    (deals, players), turns = heads.shape, np.int64(t.hand_size)
    for seat in range(players):
        for lane in range(LANES):
            t.style[seat, lane] = styles[seat]
    for start in range(0, deals, LANES):
        used, dealt = u64(min(LANES, deals - start)), np.int64(first_slot(t, players))
        if len(decks):
            for place in range(dealt):
                for lane in range(used):
                    t.cards[place, lane] = decks[place, u64(first_deal + start) + lane]
        else:
            shuffle(t, seed, first_deal + start, dealt)
        start_deals(t, players)
        for turn in range(turns):
            for seat in range(players):
                if styles[seat] != RANDOM:
                    choose(t, seat, turn, turns)
            play_turn(t, players, turn)
        for seat in range(u64(players)):
            for lane in range(used):
                heads[u64(start) + lane, seat] = t.taken[seat, lane]
        for lane in range(used if len(moves) else u64(0)):
            counts = moves[(u64(start) + lane) * u64(len(moves)) // u64(deals)]
            for turn in range(turns):
                for order in range(u64(players)):
                    card, fit = t.played[turn, order, lane] >> 7, t.fit[turn, order, lane]
                    counts[turn, u64(card), u64(fit >> 8 != NO_FIT), u64(_cost(fit))] += 1


@compiled
def rank_cards(t: Tables, states: Array, turns_later: Array, styles: Array) -> Array:
    """`[position, style, card]`: dislike << 7 | card. All zero for the random style."""
    ranks = np.zeros((len(states), len(styles), HIGHEST_CARD + 1), np.int32)
    for card in range(HIGHEST_CARD + 1):
        t.cards[0, card] = CODES[card]
    for position in range(len(states)):
        set_rows(t, states[position])
        for index in range(len(styles)):
            style = styles[index]
            if style != RANDOM:
                for lane in range(LANES):
                    t.style[0, lane] = style
                rate(t, np.int64(0), u64(0), turns_later[position], i16(style))
                for card in range(HIGHEST_CARD + 1):
                    ranks[position, index, card] = t.dislike[card] << 7 | card
    return ranks


@compiled
def play_one_turn(
    t: Tables, seed: int, deal: int, turn: int, styles: Array, given: Array, moves: Array
) -> None:
    """A turn of one deal, in which a seat plays `given[seat]` unless that is 0.

    Turn 0 deals the cards. Fills `moves[order]` with the seat, the card, its row and its heads.
    """
    players = len(styles)
    if turn == 0:
        shuffle(t, seed, deal, np.int64(first_slot(t, players)))
        start_deals(t, players)
    for seat in range(players):
        if given[seat]:
            t.cards[first_slot(t, seat) + u64(turn), 0] = t.codes[given[seat]]
        elif styles[seat] != RANDOM:
            for lane in range(LANES):
                t.style[seat, lane] = styles[seat]
            choose(t, seat, turn, np.int64(t.hand_size))
    play_turn(t, players, turn)
    for order in range(players):
        code, fit = t.played[turn, order, 0], t.fit[turn, order, 0]
        moves[order, 0], moves[order, 1] = code & 15, code >> 7
        moves[order, 2], moves[order, 3] = fit & 3, _cost(fit)
