"""A deal that was played elsewhere, rebuilt from its starting rows and its ten turns."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from take5.core import links
from take5.core.cards import Cards, Rows
from take5.core.deal import Deal
from take5.core.errors import Take5Error, as_tuple
from take5.core.rules import HAND_SIZE, Rules, check_cards, check_rows, check_table_size
from take5.core.turn import Turn


@contextmanager
def in_turn(index: int) -> Iterator[None]:
    """Name the turn in any refusal."""
    try:
        yield
    except Take5Error as cause:
        raise Take5Error("in_turn", turn=index + 1, cause=cause) from None


def _check_turns(rows: Rows, turns: Iterable[Iterable[int]], rules: Rules) -> tuple[Cards, ...]:
    checked: list[Cards] = []
    for index, given in enumerate(as_tuple(turns)[: HAND_SIZE + 1]):
        with in_turn(index):
            cards = check_cards(given, rules, rows)
            players = len(checked[0]) if checked else check_table_size(len(cards), rules)
            if len(cards) != players:
                raise Take5Error("one_card_each", players=players, cards=len(cards))
            for number, before in enumerate(checked, start=1):
                if again := set(cards).intersection(before):
                    raise Take5Error("played_before", card=min(again), turn=number)
        checked.append(cards)
    return tuple(checked)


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
        choices: Sequence[tuple[int, ...]] = ((),) * HAND_SIZE,
    ) -> "RealDeal":
        table, given = check_rows(rows, rules), as_tuple(turns)
        for number, row in enumerate(table, start=1):
            if len(row) > 1:
                raise Take5Error("not_a_start", row=number, cards=len(row))
        played = _check_turns(table, given, rules)
        if len(given) != HAND_SIZE:
            raise Take5Error("turn_count", turns=len(given))
        return cls(table, played, tuple(choices), rules)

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
        return cls.new(links.read_rows(params), cards, links.read_variant(params), choices)
