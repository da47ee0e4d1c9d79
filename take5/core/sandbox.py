"""A free position: any rows, then turns of one to ten cards, with running scores."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import zip_longest

from take5.core.cards import Cards, Rows, check_card
from take5.core.chance import check_seed, pick, shuffled
from take5.core.errors import Take5Error, quote
from take5.core.formats import links
from take5.core.rules import BASE_RULES, SIZE_RANGES, Rules, check_rows, check_table_size
from take5.core.turn import Pending, Turn, play_turn


@dataclass(frozen=True)
class Sandbox:
    """`waiting` are cards that lie ready and have not been played yet."""

    start_rows: Rows
    rules: Rules = BASE_RULES
    turns: tuple[Turn, ...] = ()
    waiting: Cards = ()

    @classmethod
    def new(cls, rows: Iterable[Iterable[int]], rules: Rules = BASE_RULES) -> "Sandbox":
        return cls(check_rows(rows, rules), rules)

    @classmethod
    def at_random(cls, seed: int, rules: Rules = BASE_RULES, players: int = 4) -> "Sandbox":
        """Rows that came about in random play, with the next turn's cards waiting."""
        seed, players = check_seed(seed), check_table_size(players, rules)
        stock = shuffled(rules.deck, seed, "sandbox")
        rows = check_rows(sorted([stock.pop()] for _ in range(rules.row_count)), rules)
        turns = min(rules.hand_size, len(stock) // players)
        for _ in range(pick(range(turns // 4, turns), seed, "sandbox turns")):
            cards = [stock.pop() for _ in range(players)]
            rows = play_turn(rows, cards, rules=rules).finished().rows
        return cls(rows, rules).lay_out(stock[:players])

    @property
    def rows(self) -> Rows:
        return self.turns[-1].rows if self.turns else self.start_rows

    @property
    def pending(self) -> Pending | None:
        return self.turns[-1].pending if self.turns else None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, zip_longest(*(turn.penalties for turn in self.turns), fillvalue=0)))

    @property
    def taken(self) -> Cards:
        return tuple(card for turn in self.turns for event in turn.events for card in event.taken)

    def with_rows(self, rows: Rows) -> "Sandbox":
        """Carry on if these are the current rows; otherwise start afresh from them."""
        fresh = self.new(rows, self.rules)
        return self if fresh.rows == self.rows else fresh

    def play(self, cards: Iterable[int]) -> "Sandbox":
        if self.pending:
            raise Take5Error("choice_due", card=self.pending.card)
        turn = play_turn(self.rows, cards, rules=self.rules)
        if in_pile := set(turn.cards).intersection(self.taken):
            raise Take5Error("already_taken", card=min(in_pile))
        return replace(self, turns=(*self.turns, turn), waiting=())

    def lay_out(self, cards: Cards | list[int]) -> "Sandbox":
        """Put cards ready, if they could be played."""
        return replace(self, waiting=self.play(cards).turns[-1].cards if cards else ())

    def choose(self, row: int) -> "Sandbox":
        if not self.turns:
            raise Take5Error("no_choice_due")
        return replace(self, turns=(*self.turns[:-1], self.turns[-1].choose(row)))

    def take_back(self) -> "Sandbox":
        """The position before the last turn, with that turn's cards waiting."""
        if not self.turns:
            return self
        return replace(self, turns=self.turns[:-1], waiting=self.turns[-1].cards)

    def replay(self, cards: Cards, choices: Iterable[int]) -> "Sandbox":
        box = self.play(cards)
        for row in choices:
            box = box.choose(row)
        return box

    def to_link(self) -> dict[str, str]:
        return links.versioned(
            rows=links.write_rows(self.start_rows),
            turns=links.write_turns(self.turns),
            cards=links.write_cards(self.waiting),
            **links.write_variant(self.rules),
        )

    @classmethod
    def from_link(cls, params: links.Params) -> "Sandbox":
        links.check_link(params)
        box = cls.new(links.read_rows(params), links.read_variant(params))
        for cards, choices in links.read_turns(params):
            box = box.replay(cards, choices)
        return box.lay_out(links.read_cards(params, "cards"))


DECK_PLACE = "deck"
ROW_PLACES = tuple(f"row{row}" for row in range(max(SIZE_RANGES["row_count"])))


@dataclass(frozen=True)
class Tray:
    """A place beside the rows, such as a hand. Its cards stay in the order they came in."""

    cards: Cards
    room: int


@dataclass(frozen=True)
class Board:
    rows: Rows
    trays: Mapping[str, Tray]
    rules: Rules

    def move(self, card: int, to: str) -> "Board":
        """Take the card from wherever it lies to a row, a tray or back to the deck."""
        check_card(card, self.rules.highest_card)
        rows = [tuple(c for c in row if c != card) for row in self.rows]
        trays = {
            name: Tray(tuple(c for c in tray.cards if c != card), tray.room)
            for name, tray in self.trays.items()
        }
        if to in ROW_PLACES[: len(rows)]:
            row = ROW_PLACES.index(to)
            if len(rows[row]) == self.rules.row_length:
                raise Take5Error("row_is_full", row=row + 1, card=card, cards=len(rows[row]))
            rows[row] = tuple(sorted((*rows[row], card)))
        elif to in trays:
            tray = trays[to]
            if len(tray.cards) >= tray.room:
                raise Take5Error("no_room", card=card, room=tray.room)
            trays[to] = Tray((*tray.cards, card), tray.room)
        elif to != DECK_PLACE:
            raise Take5Error("no_such_place", text=quote(to))
        return Board(tuple(rows), trays, self.rules)
