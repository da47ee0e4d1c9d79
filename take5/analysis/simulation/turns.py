"""Simulated deals, card by card."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from take5.analysis.kernel import loops
from take5.analysis.kernel.loops import LANES, Array
from take5.analysis.simulation.deals import core_deals
from take5.analysis.simulation.lineup import Lineup, check_deals, runs_in_kernel
from take5.analysis.strategies.built_in import Strategy
from take5.analysis.strategies.seating import Seating
from take5.core.chance import check_seed
from take5.core.rules import BASE_RULES, Rules

REASONS = ("placed", "full_row", "too_low")
_FACTS = ("card", "heads", "row", "reason")


def _in_kernel(seats: Sequence[Strategy], numbers: range, seed: int, rules: Rules) -> Array:
    """`[fact, deal, turn, seat]`. The kernel keeps its last batch's moves, lowest card first."""
    players, tables = len(seats), loops.new_tables(rules, len(seats))
    styles = loops.seat_styles(tables, (seat.style for seat in seats))
    heads, batches, turns = np.empty((LANES, players), np.int16), [], rules.hand_size
    for start in numbers[::LANES]:
        loops.play_deals(tables, seed, start, styles, heads, loops.NO_MOVES, loops.NO_DECKS)
        batches.append(np.stack([tables[part][:turns, :players] for part in ("played", "fit")]))
    codes, fits = np.concatenate(batches, axis=3).transpose(0, 3, 1, 2)[:, : len(numbers)]
    by_seat = np.argsort(codes & 15, axis=2)
    codes, fits = (np.take_along_axis(part, by_seat, axis=2) for part in (codes, fits))
    taken, rows, fitted = loops.read_fits(fits)
    reasons = np.where(fitted, taken > 0, REASONS.index("too_low"))
    return np.array([codes >> 7, taken, rows, reasons], np.int16)


def _in_core(seats: Sequence[Strategy], numbers: range, seed: int, rules: Rules) -> Array:
    facts = np.empty((len(_FACTS), len(numbers), rules.hand_size, len(seats)), np.int16)
    for index, deal in enumerate(core_deals(seats, numbers, seed, rules)):
        for number, turn in enumerate(deal.turns):
            for e in turn.events:
                facts[:, index, number, e.seat] = e.card, e.heads, e.row, REASONS.index(e.reason)
    return facts


def simulate_turns(
    strategies: Seating,
    deals: int = 10_000,
    seed: int = 0,
    rules: Rules = BASE_RULES,
) -> pd.DataFrame:
    """The deals of `simulate`, with a line for each deal, turn and seat.

    Columns: deal, turn, seat, strategy, card, heads, row, and reason, which is "placed", "full_row"
    or "too_low".
    """
    lineup, deals, seed = Lineup.of(strategies, rules), check_deals(deals), check_seed(seed)
    play = _in_kernel if runs_in_kernel(lineup.seats, rules) else _in_core
    chunks = [play(lineup.seats, numbers, seed, rules) for numbers in lineup.in_chunks(deals)]
    facts = dict(zip(_FACTS, np.concatenate(chunks, axis=1).reshape(len(_FACTS), -1), strict=True))
    turns = rules.hand_size
    columns = {
        "deal": np.arange(deals, dtype=np.int32).repeat(turns * lineup.players),
        "turn": np.tile(np.arange(turns, dtype=np.int8).repeat(lineup.players), deals),
        **lineup.columns(deals * turns),
        **facts,
        "reason": pd.Categorical.from_codes(facts["reason"], pd.Index(REASONS)),
    }
    return pd.DataFrame(columns, copy=False)
