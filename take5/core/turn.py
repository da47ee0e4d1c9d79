"""One turn: the revealed cards land, lowest first."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from take5.core.cards import Cards, Rows
from take5.core.drawing import table_html
from take5.core.errors import Take5Error, as_tuple, whole_number
from take5.core.landing import Landing, find_landing
from take5.core.rules import BASE_RULES, MAX_PLAYERS, Rules, check_cards, check_rows


@dataclass(frozen=True)
class Pending:
    """The player in `seat` must pick one of the rows in `options` for `card`."""

    seat: int
    landing: Landing

    @property
    def card(self) -> int:
        return self.landing.card

    @property
    def options(self) -> tuple[int, ...]:
        return self.landing.options


@dataclass(frozen=True)
class Event:
    """One card landing in `row`. `landing` holds the rows as they were and the gap to each."""

    seat: int
    row: int
    landing: Landing
    rules: Rules

    @property
    def card(self) -> int:
        return self.landing.card

    @property
    def taken(self) -> Cards:
        return self.landing.taken(self.row)

    @property
    def heads(self) -> int:
        return self.landing.cost(self.row)

    @property
    def reason(self) -> Literal["placed", "full_row", "too_low"]:
        if not self.landing.fits:
            return "too_low"
        return "full_row" if self.taken else "placed"


@dataclass(frozen=True)
class Turn:
    """What `cards` (by seat) did to `start_rows`, as far as the choices reached."""

    start_rows: Rows
    cards: Cards
    rules: Rules
    events: tuple[Event, ...]
    rows: Rows
    penalties: tuple[int, ...]
    pending: Pending | None

    @property
    def choices(self) -> tuple[int, ...]:
        return tuple(event.row for event in self.events if event.landing.needs_choice)

    def choose(self, row: int) -> "Turn":
        """This turn, carried on with the pending choice made."""
        if self.pending is None:
            raise Take5Error("no_choice_due")
        choices = (*self.choices, _check_row(row, self.rules))
        return resolve(self.start_rows, self.cards, choices, self.rules)

    def finished(self) -> "Turn":
        """This turn, with every choice that is still open made for the cheapest row."""
        turn = self
        while turn.pending:
            turn = turn.choose(turn.pending.landing.cheapest)
        return turn

    def __repr__(self) -> str:
        waits = f", pending={self.pending.card}" if self.pending else ""
        return f"Turn(cards={self.cards}, rows={self.rows}, penalties={self.penalties}{waits})"

    def _repr_html_(self) -> str:
        return table_html(self.rows, self.cards, self.penalties, rules=self.rules)


def _check_row(row: object, rules: Rules) -> int:
    return whole_number(row, 0, rules.row_count - 1, "row_index")


def resolve(rows: Rows, cards: Cards, choices: Iterable[int], rules: Rules) -> Turn:
    """`play_turn` for input that is already checked."""
    start_rows, answers = rows, iter(choices)
    events: list[Event] = []
    penalties = [0] * len(cards)
    pending = None
    for card in sorted(cards):
        seat, landing = cards.index(card), find_landing(rows, card, rules)
        row: int | None = landing.options[0]
        if len(landing.options) > 1:
            row = next(answers, None)
            if row is not None and row not in landing.options:
                raise Take5Error("row_not_offered", card=card, row=row + 1)
        if row is None:
            pending = Pending(seat, landing)
            break
        events.append(Event(seat, row, landing, rules))
        if taken := landing.taken(row):
            penalties[seat] = rules.heads_in(taken)
        rows = landing.rows_after(row)
    return Turn(start_rows, cards, rules, tuple(events), rows, tuple(penalties), pending)


def play_turn(
    rows: Iterable[Iterable[int]],
    cards: Iterable[int],
    choices: Iterable[int] = (),
    rules: Rules = BASE_RULES,
) -> Turn:
    """Place `cards` (by seat) on `rows`.

    `choices` are rows, used in the order asked for; any left over are ignored. When they run out,
    the turn stops and `pending` says who must choose.
    """
    table = check_rows(rows, rules)
    played = check_cards(cards, rules, table)
    if not 1 <= len(played) <= MAX_PLAYERS:
        raise Take5Error("played_count", cards=len(played))
    return resolve(table, played, [_check_row(row, rules) for row in as_tuple(choices)], rules)
