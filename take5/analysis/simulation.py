"""Many independent deals between strategies."""

from collections.abc import Iterable, Sequence
from numbers import Integral
from random import Random

import numpy as np
import pandas as pd

from take5.analysis import kernel
from take5.analysis.kernel import Array
from take5.analysis.strategies import CardPicker, Strategy, find_strategy
from take5.analysis.styles import RANDOM
from take5.core.cards import HIGHEST_CARD
from take5.core.chance import check_seed, derive_seed
from take5.core.deal import Deal
from take5.core.errors import Take5Error, as_tuple, quote, whole_number
from take5.core.rules import BASE_RULES, HAND_SIZE, ROW_COUNT, Rules, cards_dealt, check_table_size

_HIGHEST_DEAL_NUMBER = 2**31 - 1  # what the column `deal` can hold


def new_move_counts(turns: int = HAND_SIZE) -> Array:
    """Counts by turn, card, whether it fitted, and heads taken."""
    return np.zeros((turns, HIGHEST_CARD + 1, 2, kernel.MOST_IN_A_ROW + 1), np.int64)


def shuffled_decks(numbers: range, seed: int, players: int, rules: Rules) -> Array:
    """The dealt part of each deck: four starting cards, then ten for each seat."""
    decks = np.empty((len(numbers), cards_dealt(players)), np.int16)
    kernel.deal_cards(kernel.new_tables(rules, players), seed, numbers.start, decks)
    return decks


def _ask(strategy: Strategy, deal: Deal, seat: int, rng: Random) -> int:
    view = deal.view(seat)
    card = strategy.pick_card(view, rng)
    if isinstance(card, bool) or not isinstance(card, Integral) or card not in view.hand:
        hand = ", ".join(map(str, view.hand))
        raise Take5Error("illegal_card", strategy=strategy.name, text=quote(repr(card)), hand=hand)
    return int(card)


def play_in_core(
    seats: Sequence[Strategy], deck: Sequence[int], seed: int, number: int, rules: Rules
) -> Deal:
    """One deal played in `core`, which is slower than the kernel but takes any strategy."""
    deal = Deal.from_deck(deck, len(seats), rules)

    def rng(purpose: str, seat: int) -> Random:
        return Random(derive_seed(seed, purpose, number, len(deal.turns), seat))

    def pick(seat: int, strategy: Strategy) -> int:
        if strategy.style != RANDOM:
            return _ask(strategy, deal, seat, rng("card", seat))
        # In the order dealt, so that a random seat plays exactly as it does in the kernel.
        top, held = ROW_COUNT + HAND_SIZE * seat, deal.hand(seat)
        return next(card for card in deck[top : top + HAND_SIZE] if card in held)

    while not deal.is_over:
        if deal.pending:
            seat = deal.pending.seat
            deal = deal.choose(seats[seat].pick_row(deal.view(seat), rng("row", seat)))
        else:
            deal = deal.play([pick(seat, strategy) for seat, strategy in enumerate(seats)])
    return deal


def heads_taken(
    seats: Sequence[Strategy], numbers: range, seed: int, rules: Rules, moves: Array | None = None
) -> Array:
    """Heads by deal and seat. A table of built-in styles also adds its moves to `moves`."""
    heads = np.empty((len(numbers), len(seats)), np.int16)
    styles = [seat.style for seat in seats]
    if None in styles:
        for row, number in enumerate(numbers):
            deck = shuffled_decks(range(number, number + 1), seed, len(seats), rules)[0].tolist()
            heads[row] = play_in_core(seats, deck, seed, number, rules).heads
    else:
        moves = new_move_counts(0) if moves is None else moves
        tables = kernel.new_tables(rules, len(seats))
        kernel.play_deals(tables, seed, numbers.start, np.array(styles), heads, moves)
    return heads


def _distinct_names(wanted: Sequence[object], seats: Sequence[Strategy]) -> list[str]:
    """Names by seat. Different functions with one name, such as lambdas, are numbered."""
    names = []
    for given, seat in zip(wanted, seats, strict=True):
        namesakes = [w for w, s in zip(wanted, seats, strict=True) if s.name == seat.name]
        distinct = [w for i, w in enumerate(namesakes) if w not in namesakes[:i]]
        number = distinct.index(given) + 1
        names.append(seat.name if number == 1 else f"{seat.name} {number}")
    return names


def simulate(
    strategies: Iterable[str | CardPicker],
    deals: int = 10_000,
    seed: int = 0,
    rules: Rules = BASE_RULES,
) -> pd.DataFrame:
    """Play `deals` deals with one strategy a seat: a built-in's name or `(view, rng) -> card`.

    Returns the columns deal, seat, strategy and heads. A seed gives the same deals to any line-up.
    """
    wanted = as_tuple(strategies)
    players = check_table_size(len(wanted), rules)
    seats = [find_strategy(strategy) for strategy in wanted]
    deals = whole_number(deals, 1, _HIGHEST_DEAL_NUMBER, "deals")
    heads = heads_taken(seats, range(deals), check_seed(seed), rules)
    names = _distinct_names(wanted, seats)
    categories = list(dict.fromkeys(names))
    codes = np.tile(np.array([categories.index(name) for name in names], np.int8), deals)
    columns = {
        "deal": np.arange(deals, dtype=np.int32).repeat(players),
        "seat": np.tile(np.arange(players, dtype=np.int8), deals),
        "strategy": pd.Categorical.from_codes(codes, pd.Index(categories), validate=False),
        "heads": heads.ravel(),
    }
    return pd.DataFrame(columns, copy=False)
