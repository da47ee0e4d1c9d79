"""Playing a deal out from a position, once for each option and each guess at the hands. Private."""

import numpy as np
from numpy import int16 as i16
from numpy import uint64 as u64

from take5.analysis.kernel.compiling import compiled
from take5.analysis.kernel.learnt import choose_learnt, note_played, set_unplayed
from take5.analysis.kernel.loops import (
    LANES,
    Array,
    Index,
    Tables,
    choose,
    first_slot,
    play_turn,
    set_rows,
)
from take5.analysis.kernel.styles import CAREFUL, LEARNT


@compiled
def _choose_by(t: Tables, seat: Index, styles: Array, turn: int, turns: Index) -> None:
    top_style = i16(0)
    for lane in range(LANES):
        style = styles[lane]
        t.style[u64(seat), lane] = style if style < LEARNT else i16(CAREFUL)
        t.seeds[lane], top_style = i16(style - LEARNT), max(top_style, style)
    if top_style < LEARNT:
        choose(t, seat, turn, turns)
    else:
        choose_learnt(t, seat, turn, turns)


@compiled
def _write_log(t: Tables, log: Array, batch: int) -> None:
    players, start = t.players, u64(batch * LANES)
    for turn in range(u64(len(log))):
        for seat in range(players):
            slot = first_slot(t, seat) + turn
            for lane in range(u64(LANES)):
                log[turn, seat, start + lane] = t.cards[slot, lane] >> 7
        own_fit = log[turn, players, start:]
        for order in range(u64(players)):
            for lane in range(LANES):
                fit, so_far = t.fit[turn, order, lane], own_fit[lane]
                own_fit[lane] = so_far if t.played[turn, order, lane] & 15 else fit


@compiled
def roll_out(
    t: Tables,
    states: Array,
    unplayed: Array,
    own: Array,
    leads: bool,
    hands: Array,
    styles: Array,
    log: Array,
) -> tuple[Array, Array]:
    """All heads `[seat, option, world]`, and seat 0's in a leading turn, in the same worlds.

    An option is a row state and seat 0's cards, `own[option]`; if it `leads`, the first of them is
    played first, and the network plays the rest. Opponents hold
    `hands[batch, opponent, slot, lane]` and play `styles[batch, opponent, turn, lane]`.
    `unplayed` has the `card_bits` of all that were never on the table.
    `log[option, turn, :, world]` gets each seat's card and then the `_fit` of seat 0's.
    """
    batches, opponents, turns, _ = hands.shape
    heads = np.empty((opponents + 1, len(states), batches * LANES), i16)
    at_once = np.zeros((len(states), batches * LANES), i16)
    own_styles = np.full(LANES, LEARNT, i16)
    for batch in range(batches):
        held = hands[batch].copy()
        for option in range(len(states)):
            set_rows(t, states[option])
            set_unplayed(t, unplayed)
            for seat in range(u64(opponents + 1)):
                for lane in range(LANES):
                    t.taken[seat, lane] = 0
            for slot in range(u64(turns)):
                code, place = own[option, slot], first_slot(t, 0) + slot
                for lane in range(LANES):
                    t.cards[place, lane] = code
                for opponent in range(opponents):
                    codes, place = held[opponent, slot], first_slot(t, opponent + 1) + slot
                    for lane in range(LANES):
                        t.cards[place, lane] = codes[lane]
            for turn in range(turns):
                is_leading = leads and turn == 0
                if turn < turns - 1 and not is_leading:
                    _choose_by(t, np.int64(0), own_styles, turn, turns)
                # The others cannot see our card, so they lead alike after every option.
                if turn < turns - 1 and not (is_leading and option):
                    for opponent in range(opponents):
                        _choose_by(t, opponent + 1, styles[batch, opponent, turn], turn, turns)
                        for slot in range(u64(turns if is_leading else 0)):
                            place = first_slot(t, opponent + 1) + slot
                            for lane in range(LANES):
                                held[opponent, slot, lane] = t.cards[place, lane]
                play_turn(t, opponents + 1, turn)
                note_played(t, turn)
                for lane in range(LANES if is_leading else 0):
                    at_once[option, u64(batch * LANES + lane)] = t.taken[0, lane]
            for seat in range(u64(opponents + 1)):
                for lane in range(LANES):
                    heads[seat, option, u64(batch * LANES + lane)] = t.taken[seat, lane]
            _write_log(t, log[option], batch)
    return heads, at_once
