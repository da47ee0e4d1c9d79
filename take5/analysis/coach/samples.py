"""Guesses at the hidden hands, and every option played out in them."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from take5.analysis.coach.belief import Belief, believe
from take5.analysis.coach.policy import tables_with
from take5.analysis.coach.worlds import Worlds
from take5.analysis.kernel import learnt, loops
from take5.analysis.kernel.loops import Array
from take5.analysis.kernel.roll_outs import roll_out
from take5.core.chance import check_seed
from take5.core.errors import Take5Error, check_type
from take5.core.view import View

# The budget counts samples, not seconds, so that advice is the same on every machine.
_BATCH_BUDGET = 3_300  # batches of sampled deals, times options, times the square of the turns left
_MOST_BATCHES = 7


class Outcomes(NamedTuple):
    """The heads still to be taken in this deal. A world is one guess at all hands."""

    heads: Array  # `[seat, option, world]`, with our seat first and then the others in order
    now: Array  # `[option, world]`: the part of ours that falls in this turn
    log: Array  # each turn's cards, as `roll_out` notes them

    @property
    def own(self) -> Array:
        heads: Array = self.heads[0]
        return heads

    @property
    def later(self) -> Array:
        later: Array = self.own - self.now
        return later

    @property
    def least_later(self) -> float:
        """The lowest mean of those among the options. The allowances are shares of it."""
        return float(self.later.mean(axis=1).min())


def own_seat_first(view: View) -> list[int]:
    return [view.seat, *(seat for seat in range(view.players) if seat != view.seat)]


def play_out(view: View, options: tuple[int, ...], worlds: Worlds) -> Outcomes:
    hand, held = view.hand, worlds.hands.shape[2]
    paid = np.zeros((view.players, len(options), 1), np.int16)
    if view.pending:
        turns = [view.history[-1].choose(row).finished() for row in options]
        rows, hands = [turn.rows for turn in turns], [hand] * len(options)
        penalties = np.array([turn.penalties for turn in turns]) - view.history[-1].penalties
        paid[..., 0] = penalties.T[own_seat_first(view)]
    else:
        rows = [view.rows] * len(options)
        hands = [(hand[i:] + hand[:i])[:held] for i in map(hand.index, options)]
    tables = tables_with(view.rules, view.players, "own", "expert")
    own = loops.CODES[np.array(hands, int)]
    states = np.array([loops.row_state(each, view.rules) for each in rows])
    unplayed = learnt.card_bits((*view.unseen, *hand))
    leads, count = not view.pending, len(worlds.hands) * loops.LANES
    log = np.empty((len(options), held, view.players + 1, count), np.int16)
    heads, now = roll_out(tables, states, unplayed, own, leads, worlds.hands, worlds.styles, log)
    return Outcomes(heads + paid, now + paid[0], log)


def check_card_is_due(view: View) -> None:
    check_type(view, View)
    if view.pending:
        raise Take5Error("choice_due", card=view.pending.card)
    if not view.hand:
        raise Take5Error("empty_hand")


def options_of(view: View) -> tuple[int, ...]:
    """Rows if this player must pick one, otherwise cards."""
    check_type(view, View)
    if view.pending and view.pending.seat == view.seat:
        return view.pending.options
    check_card_is_due(view)
    return view.hand


@lru_cache(maxsize=3)
def sample_worlds(view: View, seed: int, opponents: str) -> tuple[Belief, Worlds]:
    batches = _BATCH_BUDGET // (len(options_of(view)) * max(len(view.hand), 1) ** 2)
    belief = believe(view, opponents)
    return belief, belief.worlds(min(batches, _MOST_BATCHES), check_seed(seed)).experts_together()


@lru_cache(maxsize=3)  # both goals, and the reasons, come from the same outcomes
def sample_outcomes(view: View, seed: int, opponents: str) -> Outcomes:
    return play_out(view, options_of(view), sample_worlds(view, seed, opponents)[1])
