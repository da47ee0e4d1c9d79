"""Many independent deals between strategies."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest

import numpy as np
import pandas as pd

from take5.analysis.kernel import loops
from take5.analysis.kernel.loops import Array
from take5.analysis.simulation.lineup import Lineup, check_deals, runs_in_kernel
from take5.analysis.simulation.python_seats import mixed_heads, play_in_core
from take5.analysis.strategies.built_in import Strategy
from take5.analysis.strategies.seating import Seating
from take5.core.cards import HIGHEST_CARD
from take5.core.chance import check_seed
from take5.core.deal import Deal
from take5.core.rules import BASE_RULES, HAND_SIZE, MIN_PLAYERS, Rules
from take5.core.view import Deals


def new_move_counts(turns: int = HAND_SIZE) -> Array:
    """Counts by turn, card, whether it fitted, and heads taken."""
    return np.zeros((turns, HIGHEST_CARD + 1, 2, loops.MOST_IN_A_ROW + 1), np.int32)


def _coded_decks(numbers: range, seed: int, cards: int, rules: Rules) -> Array:
    decks = np.empty((cards, len(numbers)), np.int16)
    loops.deal_cards(loops.new_tables(rules, MIN_PLAYERS), seed, numbers.start, decks)
    return decks


def shuffled_decks(numbers: range, seed: int, players: int, rules: Rules) -> Array:
    """The dealt part of each deck: the starting cards, then each seat's hand."""
    plain = Rules(rules.highest_card)  # house rules change no shuffle
    decks: Array = _coded_decks(numbers, seed, rules.cards_dealt(players), plain).T >> 7
    return decks


@lru_cache(maxsize=3)  # few, because one takes up to 8 MB
def _first_decks(deals: int, seed: int, highest: int, heads: tuple[int, ...]) -> Array:
    """Shared between threads, so only ever read."""
    return _coded_decks(range(deals), seed, highest, Rules(highest, heads=heads))


def core_deals(
    seats: Sequence[Strategy],
    numbers: range,
    seed: int,
    rules: Rules,
    earlier: Sequence[Deals] = (),
) -> Iterator[Deal]:
    decks = shuffled_decks(numbers, seed, len(seats), rules)
    for number, deck, before in zip_longest(numbers, decks, earlier):
        yield play_in_core(seats, deck.tolist(), seed, number, rules, before or ())


def heads_taken(
    seats: Sequence[Strategy],
    numbers: range,
    seed: int,
    rules: Rules,
    moves: Array | None = None,
    *,
    kept_decks: int = 0,
) -> Array:
    """Heads by deal and seat. A table of built-in styles also adds its moves to `moves`.

    If that has the turns of several deals, each ten count an equal batch of the deals.
    For playing the same deals at many tables, the first `kept_decks` are shuffled once and kept.
    """
    heads = np.empty((len(numbers), len(seats)), np.int16)
    if not runs_in_kernel(seats, rules):
        decks = shuffled_decks(numbers, seed, len(seats), rules).tolist()
        heads[:] = mixed_heads(seats, decks, numbers, seed, rules)
    else:
        assert moves is None or not rules.house_rules  # it has room for the printed rules only
        moves = loops.NO_MOVES if moves is None else moves.reshape(-1, HAND_SIZE, *moves.shape[1:])
        tables = loops.new_tables(rules, len(seats))
        styles = loops.seat_styles(tables, (seat.style for seat in seats))
        kept = loops.NO_DECKS
        if numbers.stop <= kept_decks:
            kept = _first_decks(kept_decks, seed, rules.highest_card, rules.heads)
        loops.play_deals(tables, seed, numbers.start, styles, heads, moves, kept)
    return heads


def simulate(
    strategies: Seating,
    deals: int = 10_000,
    seed: int = 0,
    rules: Rules = BASE_RULES,
) -> pd.DataFrame:
    """Play `deals` deals with one strategy a seat: a built-in's name or `(view, rng) -> card`.

    Returns the columns deal, seat, strategy and heads. A seed gives the same deals to any line-up.
    """
    lineup, deals, seed = Lineup.of(strategies, rules), check_deals(deals), check_seed(seed)
    heads = np.empty((deals, lineup.players), np.int16)
    for numbers in lineup.in_chunks(deals):
        heads[numbers.start : numbers.stop] = heads_taken(lineup.seats, numbers, seed, rules)
    columns = {"deal": np.arange(deals, dtype=np.int32).repeat(lineup.players)}
    return pd.DataFrame(columns | lineup.columns(deals) | {"heads": heads.ravel()}, copy=False)
