"""What every kind of puzzle defines, and what the kinds on a table of cards share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, ClassVar, Self

from take5.core.cards import Cards, Rows
from take5.core.chance import derive_seed, pick, shuffled
from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.game import shuffle_deal
from take5.core.rules import USUAL_TABLE, Seating, check_cards, check_rows
from take5.core.sandbox import Sandbox
from take5.core.turn import Turn, resolve
from take5.learning.scenes.frames import Scene, at_rest, seat_names, turn_frames
from take5.locales import Translator

Answer = Any  # a row, a card or what a button stands for; JSON can hold it


class Puzzle(ABC):
    """`kind` is its name in links and stored records.

    A drill is one thing to practise, such as one placing rule. `make` gives a puzzle for each of
    the kind's `drills`.
    """

    kind: ClassVar[str]
    drills: ClassVar[tuple[str, ...]]

    @classmethod
    @abstractmethod
    def make(cls, drill: str, seed: int) -> Self: ...

    @classmethod
    @abstractmethod
    def from_link(cls, params: links.Params) -> Self:
        """Refuses a puzzle that has no clear answer."""

    @abstractmethod
    def to_link(self) -> dict[str, str]: ...

    @property
    @abstractmethod
    def options(self) -> Sequence[Answer]:
        """All that can be answered."""

    @property
    @abstractmethod
    def answers(self) -> frozenset[Answer]:
        """The right options. There are none if the question has no clear answer."""

    @abstractmethod
    def question(self, t: Translator) -> Scene: ...

    @abstractmethod
    def explanation(self, answer: Answer, t: Translator) -> Scene:
        """The verdict, and what really happens."""

    def buttons(self, t: Translator) -> dict[Answer, str]:
        """The options with their labels, unless they are tapped on the table."""
        return {}

    def label(self, answer: Answer, t: Translator) -> str:
        return self.buttons(t).get(answer, str(answer))

    def position(self, answer: Answer) -> Sandbox | None:
        """The table with the cards in question waiting, for trying things out afterwards."""
        return None

    @property
    def drill(self) -> str:
        return self.kind

    def drill_after(self, answer: Answer) -> str:
        """The drill that this answer gets right or wrong."""
        return self.drill

    def topic_after(self, answer: Answer) -> str:
        """Where the answer is counted in the learner's tally."""
        return self.drill_after(answer)


@dataclass(frozen=True)
class DealtTurn:
    """A turn in a deal with random cards: the rows, the first seat's hand, and what is played."""

    rows: Rows
    hand: Cards
    played: Cards


def dealt_turns(seed: int, table: Seating = USUAL_TABLE) -> Iterator[DealtTurn]:
    """Endless turns of deals played at random. Each deal's first few are left out."""
    for number in count():
        deal = shuffle_deal(seed, number, table.players, table.rules)
        orders = [shuffled(hand, seed, "order", number) for hand in deal.start_hands]
        first_turn = pick(range(2, 7), seed, "turn", number)
        rows, hand = deal.rows, deal.hand(0)
        for turn, cards in enumerate(zip(*orders, strict=True)):
            if turn >= first_turn:
                yield DealtTurn(rows, hand, cards)
            rows = resolve(rows, cards, (), table.rules).finished().rows
            hand = tuple(card for card in hand if card != cards[0])


@dataclass(frozen=True)
class TablePuzzle(Puzzle):
    """A question about `rows`. Each kind says what its `cards` are, and how many there may be."""

    rows: Rows
    cards: Cards
    card_counts: ClassVar[range] = range(1, 2)

    @classmethod
    def cards_at(cls, dealt: DealtTurn) -> Cards:
        return dealt.played[:1]

    def is_worth_asking(self, seed: int) -> bool:
        return bool(self.answers)

    @classmethod
    def make(cls, drill: str, seed: int) -> Self:
        puzzles = (cls(at.rows, cls.cards_at(at)) for at in dealt_turns(derive_seed(seed, drill)))
        return next(p for p in puzzles if p.drill == drill and p.is_worth_asking(seed))

    @classmethod
    def checked_cards(cls, cards: Cards, rows: Rows) -> Cards:
        return check_cards(cards, rows=rows)

    @classmethod
    def with_options(cls, rows: Rows, cards: Cards, params: links.Params) -> Self:
        """A kind whose link holds more than a position reads that here."""
        return cls(rows, cards)

    @classmethod
    def from_link(cls, params: links.Params) -> Self:
        rows = check_rows(links.read_rows(params))
        cards = cls.checked_cards(links.read_cards(params, "cards"), rows)
        if len(cards) not in cls.card_counts:
            raise links.damaged("cards", params.get("cards", ""))
        puzzle = cls.with_options(rows, cards, params)
        if not puzzle.answers:
            raise Take5Error("unfair_puzzle")
        return puzzle

    def to_link(self) -> dict[str, str]:
        rows, cards = links.write_rows(self.rows), links.write_cards(self.cards)
        return links.versioned(kind=self.kind, rows=rows, cards=cards)

    def position(self, answer: Answer) -> Sandbox:
        lying = {card for row in self.rows for card in row}
        return Sandbox.new(self.rows).lay_out([card for card in self.cards if card not in lying])

    @abstractmethod
    def solution(self, t: Translator) -> str:
        """The right answers in words, with their unit."""

    def on_paper(self, t: Translator) -> str:
        """The question for someone who has nothing to tap."""
        return self.question(t).frames[0].prompt

    def verdict(self, answer: Answer, t: Translator) -> str:
        if answer in self.answers:
            return t("guess.right")
        return t("practice.wrong", answer=self.solution(t))

    def replay(
        self, answer: Answer, text: str, turn: Turn, t: Translator, you: int | None = 0
    ) -> Scene:
        """After a wrong answer the turn plays; after a right one, Back steps through it."""
        right, verdict = answer in self.answers, self.verdict(answer, t)
        first, *landings = turn_frames(turn, t, you=you, show_gaps=True)
        own: Cards = () if you is None else (turn.cards[you],)
        last = replace(at_rest(landings[-1], text), focus=own)
        frames = [replace(f, prompt=verdict) for f in (at_rest(first, text), *landings, last)]
        seats = seat_names(len(turn.cards), t, you)
        return Scene(frames, seats, start=len(frames) - 1 if right else 0, autoplay=not right)
