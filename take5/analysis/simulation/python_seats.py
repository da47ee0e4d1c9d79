"""Deals in which a strategy written in Python takes part."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from random import Random

import numpy as np

from take5.analysis.kernel import loops
from take5.analysis.kernel.styles import AT_RANDOM
from take5.analysis.strategies.built_in import CardPicker, Strategy, cheapest_row
from take5.core.cards import HIGHEST_CARD, Cards, Rows
from take5.core.chance import derive_seed
from take5.core.deal import Deal
from take5.core.errors import Take5Error, quote, whole_number
from take5.core.rules import SIZE_RANGES, Rules
from take5.core.turn import Turn, resolve
from take5.core.view import Deals, View


def _ask(
    strategy: Strategy, view: View, seed: int, deal: int, turn: int, *, row: bool = False
) -> int:
    pick: CardPicker = strategy.pick_row if row else strategy.pick_card
    allowed = view.pending.options if row and view.pending else view.hand
    purpose = "row" if row else "card"
    given = pick(view, Random(derive_seed(seed, purpose, deal, turn, view.seat)))
    with suppress(Take5Error):
        if (answer := whole_number(given, 0, HIGHEST_CARD, "not_a_card")) in allowed:
            return answer
    listed, text = ", ".join(map(str, allowed)), quote(repr(given))
    raise Take5Error(
        f"illegal_{purpose}", strategy=strategy.name, text=text, hand=listed, rows=listed
    )


def play_in_core(
    seats: Sequence[Strategy],
    deck: Sequence[int],
    seed: int,
    number: int,
    rules: Rules,
    earlier: Deals = (),
) -> Deal:
    """One deal played in `core`, which is slow but takes any strategy and keeps every move."""
    deal = Deal.from_deck(deck, len(seats), rules)
    carried = deal.view(0, earlier).scores

    def pick(seat: int, turn: int) -> int:
        if seats[seat].style == AT_RANDOM:  # in the order dealt, exactly as in the kernel
            return deck[rules.cards_dealt(seat) + turn]
        return _ask(seats[seat], deal.view(seat, earlier, carried), seed, number, turn)

    for turn in range(rules.hand_size):
        cards = tuple(pick(seat, turn) for seat in range(len(seats)))
        deal = replace(deal, turns=(*deal.turns, resolve(deal.rows, cards, (), rules)))
        while deal.pending:
            view = deal.view(deal.pending.seat, earlier, carried)
            deal = deal.choose(_ask(seats[view.seat], view, seed, number, turn + 1, row=True))
    return deal


@lru_cache(maxsize=max(SIZE_RANGES["hand_size"]))
def _replayed(rows: Rows, played: tuple[Cards, ...], rules: Rules) -> tuple[Turn, ...]:
    if not played:
        return ()
    before = _replayed(rows, played[:-1], rules)
    return (*before, resolve(before[-1].rows if before else rows, played[-1], (), rules).finished())


def _beside_kernel(
    seats: Sequence[Strategy], decks: list[list[int]], numbers: range, seed: int, rules: Rules
) -> Iterator[list[int]]:
    """The kernel places the cards and plays the built-in seats. Python only lays out the views."""
    players, tables = len(seats), loops.new_tables(rules, len(seats))
    own = [seat for seat, strategy in enumerate(seats) if strategy.style is None]
    styles = loops.seat_styles(tables, (strategy.style for strategy in seats))
    given, moves = np.zeros(players, int), np.empty((players, 4), int)
    for number, deck in zip(numbers, decks, strict=True):
        start = Deal.from_deck(deck, players, rules)
        rows, hands = list(start.rows), [list(hand) for hand in start.start_hands]
        heads, cards = [0] * players, [0] * players
        seen: list[int] = []
        played: tuple[Cards, ...] = ()
        for turn in range(rules.hand_size):
            history = partial(_replayed, start.rows, played, rules)
            for seat in own:
                known = (tuple(rows), tuple(hands[seat]), players, tuple(sorted(seen)))
                view = View.in_deal(*known, rules, seat, history, (), tuple(heads))
                given[seat] = card = _ask(seats[seat], view, seed, number, turn)
                hands[seat].remove(card)
            loops.play_one_turn(tables, seed, number, turn, styles, given, moves)
            for seat, card, row, taken in moves.tolist():
                cards[seat] = card
                if taken:
                    heads[seat] += taken
                    seen += rows[row]
                rows[row] = (card,) if taken else tuple(sorted((*rows[row], card)))
            played = (*played, tuple(cards))
        yield heads


def mixed_heads(
    seats: Sequence[Strategy], decks: list[list[int]], numbers: range, seed: int, rules: Rules
) -> list[Sequence[int]]:
    """Heads by deal and seat. The kernel can only pick the cheapest row."""
    if all(strategy.pick_row is cheapest_row for strategy in seats) and loops.can_play(rules):
        return list(_beside_kernel(seats, decks, numbers, seed, rules))
    pairs = zip(numbers, decks, strict=True)
    return [play_in_core(seats, deck, seed, number, rules).heads for number, deck in pairs]
