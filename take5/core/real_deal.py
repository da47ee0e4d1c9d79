"""A deal that was played elsewhere, rebuilt from its starting rows and its turns."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from statistics import mode

from take5.core.cards import Cards, Rows
from take5.core.deal import Deal
from take5.core.errors import Take5Error, as_tuple
from take5.core.formats import links
from take5.core.rules import Rules, check_cards, check_rows, check_table_size, refuse_house_rules
from take5.core.turn import Turn

RowsByTurn = tuple[tuple[int, ...], ...]


@contextmanager
def in_turn(index: int) -> Iterator[None]:
    """Name the turn in any refusal."""
    try:
        yield
    except Take5Error as cause:
        raise Take5Error("in_turn", turn=index + 1, cause=cause) from None


def _check_turns(rows: Rows, turns: Iterable[Iterable[int]], rules: Rules) -> tuple[Cards, ...]:
    checked: list[Cards] = []
    for index, given in enumerate(as_tuple(turns)[: rules.hand_size]):
        with in_turn(index):
            checked.append(check_cards(given, rules, rows))
    for index, cards in enumerate(checked):
        with in_turn(index):
            players = mode(map(len, checked))  # so that the odd turn out gets the blame
            if len(cards) != players:
                raise Take5Error("one_card_each", players=players, cards=len(cards))
            check_table_size(players, rules)
            for number, before in enumerate(checked[:index], start=1):
                if again := set(cards).intersection(before):
                    raise Take5Error("played_before", card=min(again), turn=number)
    return tuple(checked)


def _endings(deal: Deal) -> list[Deal]:
    """Every way to finish the turn."""
    if not deal.pending:
        return [deal]
    return [end for row in deal.pending.options for end in _endings(deal.choose(row))]


def _rows_taken(turn: Turn) -> Counter[int]:
    return Counter(event.row for event in turn.events if event.taken)


@dataclass(frozen=True)
class RealDeal:
    """`choices` has the rows picked in each turn, as far as they are known."""

    rows: Rows
    turns: tuple[Cards, ...]
    choices: tuple[tuple[int, ...], ...]
    rules: Rules

    @classmethod
    def new(
        cls,
        rows: Iterable[Iterable[int]],
        turns: Iterable[Iterable[int]],
        rules: Rules,
        choices: Sequence[tuple[int, ...]] = (),
    ) -> "RealDeal":
        table, given = check_rows(rows, rules), as_tuple(turns)
        for number, row in enumerate(table, start=1):
            if len(row) > 1:
                raise Take5Error("not_a_start", row=number, cards=len(row))
        played = _check_turns(table, given, rules)
        if len(given) != rules.hand_size:
            raise Take5Error("turn_count", turns=len(given), needed=rules.hand_size)
        return cls(table, played, tuple(choices) or ((),) * len(played), rules)

    @classmethod
    def from_played(cls, turns: Sequence[Turn]) -> "RealDeal":
        cards, choices = [turn.cards for turn in turns], [turn.choices for turn in turns]
        return cls.new(turns[0].start_rows, cards, turns[0].rules, choices)

    @property
    def players(self) -> int:
        return len(self.turns[0])

    def replayed(self) -> Deal:
        """The whole deal, or the deal up to the first choice that is missing."""
        hands = tuple(tuple(sorted(hand)) for hand in zip(*self.turns, strict=True))
        deal = Deal(self.rows, hands, self.rules)
        for index, (cards, rows) in enumerate(zip(self.turns, self.choices, strict=True)):
            if deal.pending:
                break
            with in_turn(index):
                deal = deal.play(cards)
                for row in rows:
                    if not deal.pending:
                        raise Take5Error("needless_row", row=row + 1)
                    deal = deal.choose(row)
        return deal

    def choose(self, row: int) -> "RealDeal":
        """Supply the first choice that is missing."""
        deal = self.replayed()
        index = len(deal.turns) - 1
        with in_turn(index):
            deal = deal.choose(row)
        choices = (*self.choices[:index], deal.turns[-1].choices, *self.choices[index + 1 :])
        return replace(self, choices=choices)

    def with_taken(self, taken: RowsByTurn) -> "RealDeal":
        """With the choices that follow from the rows that are known to be taken in each turn.

        A row may also be taken because it is full, so such a note need not settle a choice.
        """
        real = self
        for index, rows in enumerate(taken):
            if not rows:
                continue
            deal = real.replayed()
            if len(deal.turns) <= index:
                break
            ends = [end.turns[-1] for end in _endings(replace(deal, turns=deal.turns[: index + 1]))]
            fitting = [turn for turn in ends if Counter(rows) <= _rows_taken(turn)]
            if not fitting:
                with in_turn(index):
                    row = min(Counter(rows) - _rows_taken(ends[0]))
                    raise Take5Error("row_not_taken", row=row + 1)
            if len(fitting) == 1:
                choices = (*real.choices[:index], fitting[0].choices, *real.choices[index + 1 :])
                real = replace(real, choices=choices)
        return real

    def seen_from(self, seat: int) -> "RealDeal":
        """The same deal with that player in seat 0, and the others in their order."""
        turns = tuple((cards[seat], *cards[:seat], *cards[seat + 1 :]) for cards in self.turns)
        return replace(self, turns=turns)

    def to_link(self) -> dict[str, str]:
        turns = "_".join(map(links.write_turn, self.turns, self.choices))
        rows = links.write_rows(self.rows)
        return links.versioned(rows=rows, turns=turns, **links.write_variant(self.rules))

    @classmethod
    def from_link(cls, params: links.Params) -> "RealDeal":
        links.check_link(params)
        turns = list(links.read_turns(params))
        cards, choices = [cards for cards, _ in turns], [rows for _, rows in turns]
        refuse_house_rules(rules := links.read_variant(params))  # such a link is for a review
        return cls.new(links.read_rows(params), cards, rules, choices)
