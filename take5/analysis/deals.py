"""Playing numbered deals between strategies. A seed and a number fix a deal's cards.

There are three ways, which give the same heads. The kernel alone is quickest, but has only built-in
strategies. Beside the kernel, Python picks the cards for the other seats. The core is slowest, and
takes any strategy and any rules.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import zip_longest
from random import Random

import numpy as np

from take5.analysis.kernel import loops
from take5.analysis.kernel.loops import LANES, Array
from take5.analysis.kernel.styles import AT_RANDOM
from take5.analysis.strategy import CardPicker, Strategy, cheapest_row
from take5.core.cards import HIGHEST_CARD, Cards, Rows
from take5.core.chance import derive_seed
from take5.core.deal import Deal
from take5.core.errors import Take5Error, quote, whole_number
from take5.core.rules import BASE_RULES, HAND_SIZE, MIN_PLAYERS, SIZE_RANGES, Rules
from take5.core.turn import Turn, resolve
from take5.core.view import Deals, View

REASONS = ("placed", "full_row", "too_low")
TURN_FACTS = ("card", "heads", "row", "reason")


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


def _ask(
    strategy: Strategy, view: View, seed: int, deal: int, turn: int, *, row: bool = False
) -> int:
    """The strategy's card or row. One that it may not choose is refused."""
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
    """One deal, with all its turns."""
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


@lru_cache(maxsize=max(SIZE_RANGES["hand_size"]))
def _replayed(rows: Rows, played: tuple[Cards, ...], rules: Rules) -> tuple[Turn, ...]:
    if not played:
        return ()
    before = _replayed(rows, played[:-1], rules)
    return (*before, resolve(before[-1].rows if before else rows, played[-1], (), rules).finished())


def _beside_kernel(
    seats: Sequence[Strategy], numbers: range, seed: int, rules: Rules
) -> Iterator[list[int]]:
    """Each deal's heads. The kernel places all cards; Python asks the seats that have no style."""
    players, tables = len(seats), loops.new_tables(rules, len(seats))
    own = [seat for seat, strategy in enumerate(seats) if strategy.style is None]
    styles = loops.seat_styles(tables, (strategy.style for strategy in seats))
    given, moves = np.zeros(players, int), np.empty((players, 4), int)
    for number, deck in zip(numbers, shuffled_decks(numbers, seed, players, rules), strict=True):
        start = Deal.from_deck(deck.tolist(), players, rules)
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


def runs_in_kernel(seats: Sequence[Strategy], rules: Rules = BASE_RULES) -> bool:
    return all(seat.style is not None for seat in seats) and loops.can_play(rules)


def new_move_counts(turns: int = HAND_SIZE) -> Array:
    """Counts by turn, card, whether it fitted, and heads taken."""
    return np.zeros((turns, HIGHEST_CARD + 1, 2, loops.MOST_IN_A_ROW + 1), np.int32)


def heads_taken(
    seats: Sequence[Strategy],
    numbers: range,
    seed: int,
    rules: Rules,
    moves: Array | None = None,
    *,
    kept_decks: int = 0,
) -> Array:
    """Heads by deal and seat. The kernel also counts its moves in `moves`, from `new_move_counts`.

    If `moves` has room for n deals' turns, the deals are counted in n equal batches.
    For playing the same deals at many tables, the first `kept_decks` are shuffled once and kept.
    """
    heads = np.empty((len(numbers), len(seats)), np.int16)
    if runs_in_kernel(seats, rules):
        assert moves is None or not rules.house_rules  # it has room for the printed rules only
        moves = loops.NO_MOVES if moves is None else moves.reshape(-1, HAND_SIZE, *moves.shape[1:])
        tables = loops.new_tables(rules, len(seats))
        styles = loops.seat_styles(tables, (seat.style for seat in seats))
        kept = loops.NO_DECKS
        if numbers.stop <= kept_decks:
            kept = _first_decks(kept_decks, seed, rules.highest_card, rules.heads)
        loops.play_deals(tables, seed, numbers.start, styles, heads, moves, kept)
    elif loops.can_play(rules) and all(seat.pick_row is cheapest_row for seat in seats):
        heads[:] = list(_beside_kernel(seats, numbers, seed, rules))  # it picks no other row
    else:
        heads[:] = [deal.heads for deal in core_deals(seats, numbers, seed, rules)]
    return heads


def _turns_in_kernel(seats: Sequence[Strategy], numbers: range, seed: int, rules: Rules) -> Array:
    """Batch by batch, because the kernel keeps only its last batch's moves, lowest card first."""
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


def _turns_in_core(seats: Sequence[Strategy], numbers: range, seed: int, rules: Rules) -> Array:
    facts = np.empty((len(TURN_FACTS), len(numbers), rules.hand_size, len(seats)), np.int16)
    for index, deal in enumerate(core_deals(seats, numbers, seed, rules)):
        for number, turn in enumerate(deal.turns):
            for e in turn.events:
                facts[:, index, number, e.seat] = e.card, e.heads, e.row, REASONS.index(e.reason)
    return facts


def turn_facts(seats: Sequence[Strategy], numbers: range, seed: int, rules: Rules) -> Array:
    """`[fact, deal, turn, seat]`, with the facts in the order of TURN_FACTS."""
    play = _turns_in_kernel if runs_in_kernel(seats, rules) else _turns_in_core
    return play(seats, numbers, seed, rules)


def win_shares(scores: Array) -> Array:
    """Each seat's share of the win, from `scores[seat, ...]`. Those who tie for lowest split it."""
    won = scores == scores.min(axis=0)
    shares: Array = won / won.sum(axis=0)
    return shares
