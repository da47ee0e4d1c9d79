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
from operator import attrgetter
from random import Random

import numpy as np

from take5.analysis.kernel import loops
from take5.analysis.kernel.loops import LANES, Array
from take5.analysis.kernel.styles import AT_RANDOM
from take5.analysis.start import Start
from take5.analysis.strategy import CardPicker, Strategy, cheapest_row
from take5.core.cards import HIGHEST_CARD, Cards, Rows
from take5.core.chance import derive_seed
from take5.core.deal import Deal
from take5.core.errors import Take5Error, quote, whole_number
from take5.core.rules import BASE_RULES, HAND_SIZE, MIN_PLAYERS, ROW_COUNT, SIZE_RANGES, Rules
from take5.core.turn import Event, Turn, resolve
from take5.core.view import Deals, View

REASONS = ("placed", "full_row", "too_low")
TURN_FACTS = ("card", "heads", "row", "reason", "gap", "row_cards", "row_heads")


def _tables(rules: Rules, players: int, start: Start | None) -> loops.Tables:
    tables = loops.new_tables(rules, players)
    if start:
        rows = loops.row_state(start.view.rows, rules)[:ROW_COUNT]
        loops.lay_position(tables, rows, start.turns, start.kept, start.stock)
    return tables


def _coded_decks(
    numbers: range, seed: int, cards: int, rules: Rules, start: Start | None = None
) -> Array:
    decks = np.empty((cards, len(numbers)), np.int16)
    loops.deal_cards(_tables(rules, MIN_PLAYERS, start), seed, numbers.start, decks)
    return decks


def shuffled_decks(
    numbers: range, seed: int, players: int, rules: Rules, start: Start | None = None
) -> Array:
    """The dealt part of each deck: the starting cards unless there is a `start`, then each hand."""
    plain = Rules(rules.highest_card)  # house rules change no shuffle
    cards = start.turns * players if start else rules.cards_dealt(players)
    decks: Array = _coded_decks(numbers, seed, cards, plain, start).T >> 7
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
    start: Start | None = None,
) -> Deal:
    """One deal, with all its turns."""
    first, turns = (0, start.turns) if start else (rules.row_count, rules.hand_size)
    dealt = [deck[first + seat * turns :][:turns] for seat in range(len(seats))]
    deal = start.deal(dealt) if start else Deal.from_deck(deck, len(seats), rules)
    carried = deal.view(0, earlier).scores

    def ask(seat: int, turn: int, *, row: bool = False) -> int:
        if seats[seat].style == AT_RANDOM and not row:
            return dealt[seat][turn]  # exactly as in the kernel
        view = start.view_of(deal, seat) if start else deal.view(seat, earlier, carried)
        return _ask(seats[seat], view, seed, number, turn, row=row)

    for turn in range(turns):
        cards = tuple(ask(seat, turn) for seat in range(len(seats)))
        deal = replace(deal, turns=(*deal.turns, resolve(deal.rows, cards, (), rules)))
        while deal.pending:
            deal = deal.choose(ask(deal.pending.seat, turn + 1, row=True))
    return deal


def core_deals(
    seats: Sequence[Strategy],
    numbers: range,
    seed: int,
    rules: Rules,
    earlier: Sequence[Deals] = (),
    start: Start | None = None,
) -> Iterator[Deal]:
    decks = shuffled_decks(numbers, seed, len(seats), rules, start)
    for number, deck, before in zip_longest(numbers, decks, earlier):
        yield play_in_core(seats, deck.tolist(), seed, number, rules, before or (), start)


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


def runs_in_kernel(
    seats: Sequence[Strategy], rules: Rules = BASE_RULES, start: Start | None = None
) -> bool:
    styles = [seat.style for seat in seats if seat.style]
    if start and any("memory" in style.tips for style in styles):
        return False  # the kernel remembers only the cards that it dealt
    return len(styles) == len(seats) and loops.can_play(rules)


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
    start: Start | None = None,
) -> Array:
    """Heads by deal and seat. The kernel also counts its moves in `moves`, from `new_move_counts`.

    If `moves` has room for n deals' turns, the deals are counted in n equal batches.
    For playing the same deals at many tables, the first `kept_decks` are shuffled once and kept.
    """
    heads = np.empty((len(numbers), len(seats)), np.int16)
    if runs_in_kernel(seats, rules, start):
        assert moves is None or not rules.house_rules  # it has room for the printed rules only
        moves = loops.NO_MOVES if moves is None else moves.reshape(-1, HAND_SIZE, *moves.shape[1:])
        tables = _tables(rules, len(seats), start)
        styles = loops.seat_styles(tables, (seat.style for seat in seats))
        kept = loops.NO_DECKS
        if numbers.stop <= kept_decks:
            kept = _first_decks(kept_decks, seed, rules.highest_card, rules.heads)
        loops.play_deals(tables, seed, numbers.start, styles, heads, moves, kept)
    elif not start and loops.can_play(rules) and all(s.pick_row is cheapest_row for s in seats):
        heads[:] = list(_beside_kernel(seats, numbers, seed, rules))  # it picks no other row
    else:
        heads[:] = [deal.heads for deal in core_deals(seats, numbers, seed, rules, (), start)]
    return heads


def _rows_met(codes: Array, fits: Array, lengths: Array, worths: Array) -> Array:
    """The length and heads of the row that each card joined or took, `[fact, turn, order, deal]`.

    `lengths[row, deal]` and `worths` are those at the start, and follow the cards as they land.
    """
    met, deals = np.empty((2, *codes.shape), np.int16), np.arange(codes.shape[-1])
    for move in np.ndindex(codes.shape[:2]):
        taken, row, _ = loops.read_fits(fits[move])
        met[0][move], met[1][move] = length, worth = lengths[row, deals], worths[row, deals]
        lengths[row, deals] = length * (taken == 0) + 1
        worths[row, deals] = worth - taken + (codes[move] >> 4 & 7)
    return met


def _turns_in_kernel(
    seats: Sequence[Strategy], numbers: range, seed: int, rules: Rules, start: Start | None
) -> Array:
    """Batch by batch, because the kernel keeps only its last batch's moves, lowest card first."""
    players, tables = len(seats), _tables(rules, len(seats), start)
    styles = loops.seat_styles(tables, (seat.style for seat in seats))
    heads, turns, dealt = (
        np.empty((LANES, players), np.int16),
        tables["hand_size"],
        tables["row_count"],
    )
    batches, first_cards = [], []
    for first in numbers[::LANES]:
        loops.play_deals(tables, seed, first, styles, heads, loops.NO_MOVES, loops.NO_DECKS)
        batches.append(np.stack([tables[part][:turns, :players] for part in ("played", "fit")]))
        first_cards.append(tables["cards"][:dealt].copy())
    codes, fits = np.concatenate(batches, axis=3)
    lengths, worths = tables["laid_rows"].T[2:, :, np.newaxis].repeat(codes.shape[-1], axis=2)
    lengths[:dealt], worths[:dealt] = 1, np.hstack(first_cards) >> 4 & 7
    taken, rows, fitted = loops.read_fits(fits)
    reasons = np.where(fitted, taken > 0, np.int16(REASONS.index("too_low")))
    met = _rows_met(codes, fits, lengths, worths)
    facts = np.array([codes >> 7, taken, rows, reasons, (fits >> 8) * fitted, *met], np.int16)
    by_seat = np.take_along_axis(facts, np.argsort(codes & 15, axis=1)[np.newaxis], axis=2)
    return by_seat.transpose(0, 3, 1, 2)[:, : len(numbers)]


def _facts(event: Event) -> tuple[int, ...]:
    met, gap = event.landing.rows[event.row], event.landing.gaps[event.row] or 0
    landed = event.card, event.heads, event.row, REASONS.index(event.reason)
    return *landed, gap, len(met), event.rules.heads_in(met)


def turn_facts(
    seats: Sequence[Strategy], numbers: range, seed: int, rules: Rules, start: Start | None = None
) -> Array:
    """`[fact, deal, turn, seat]`, with the facts in the order of TURN_FACTS."""
    if runs_in_kernel(seats, rules, start):
        return _turns_in_kernel(seats, numbers, seed, rules, start)
    facts = [
        [list(map(_facts, sorted(turn.events, key=attrgetter("seat")))) for turn in deal.turns]
        for deal in core_deals(seats, numbers, seed, rules, (), start)
    ]
    return np.array(facts, np.int16).transpose(3, 0, 1, 2)


def win_shares(scores: Array) -> Array:
    """Each seat's share of the win, from `scores[seat, ...]`. Those who tie for lowest split it."""
    won = scores == scores.min(axis=0)
    shares: Array = won / won.sum(axis=0)
    return shares
