"""Puzzles in which the learner counts bull heads and picks one of four buttons."""

from collections.abc import Sequence

from take5.core.cards import HEADS, Cards, Rows, heads_in
from take5.core.chance import pick
from take5.core.formats import links
from take5.core.rules import BASE_RULES, MAX_PLAYERS, check_cards
from take5.core.turn import Turn, resolve
from take5.learning.puzzles.base import DealtTurn, TablePuzzle
from take5.learning.scenes.frames import Frame, Scene, seat_names
from take5.locales import Translator

Takings = tuple[tuple[int, int], ...]  # (seat, heads), in the order of landing
_BUTTONS = 4


class RowCost(TablePuzzle):
    """What does a row cost? `cards` is one card of that row."""

    kind = "cost"
    drills = (kind,)

    @classmethod
    def cards_at(cls, dealt: DealtTurn) -> Cards:
        return max(dealt.rows, key=len)[:1]

    @classmethod
    def checked_cards(cls, cards: Cards, rows: Rows) -> Cards:
        if not all(any(card in row for row in rows) for card in check_cards(cards)):
            raise links.damaged("cards", links.write_cards(cards))
        return cards

    def is_worth_asking(self, seed: int) -> bool:
        return len(self.row) >= 3

    @property
    def row(self) -> Cards:
        return next(row for row in self.rows if self.cards[0] in row)

    @property
    def answers(self) -> frozenset[int]:
        return frozenset({heads_in(self.row)})

    @property
    def options(self) -> Sequence[int]:
        """The right count, and three that a usual miscount would give."""
        right = heads_in(self.row)
        worst_as_two = right - max(HEADS[card] for card in self.row) + 2
        counts = (right, len(self.row), worst_as_two, right + 1, right - 1, right + 2, right + 3)
        return sorted(list(dict.fromkeys(n for n in counts if n > 0))[:_BUTTONS])

    def buttons(self, t: Translator) -> dict[int, str]:
        return {heads: t.heads(heads) for heads in self.options}

    def solution(self, t: Translator) -> str:
        return t.heads(heads_in(self.row))

    def question(self, t: Translator) -> Scene:
        prompt = t("practice.ask.cost", row=self.rows.index(self.row) + 1)
        return Scene([Frame(self.rows, prompt=prompt, focus=self.row, hides_totals=True)])

    def explanation(self, answer: int, t: Translator) -> Scene:
        terms = " + ".join(str(HEADS[card]) for card in self.row)
        text = t("practice.rule.cost", sum=terms, heads=self.solution(t))
        return Scene([Frame(self.rows, text, self.verdict(answer, t), focus=self.row)])


class Who(TablePuzzle):
    """Who takes what? `cards` are a whole turn, by seat."""

    kind = "who"
    drills = (kind,)
    card_counts = range(2, MAX_PLAYERS + 1)

    @classmethod
    def cards_at(cls, dealt: DealtTurn) -> Cards:
        return dealt.played

    def is_worth_asking(self, seed: int) -> bool:
        return len(self.takings) == pick((0, 1, 1, 1, 1), seed, "takers") and bool(self.answers)

    @property
    def turn(self) -> Turn:
        return resolve(self.rows, self.cards, (), BASE_RULES).finished()

    @property
    def takings(self) -> Takings:
        return tuple((event.seat, event.heads) for event in self.turn.events if event.taken)

    @property
    def answers(self) -> frozenset[Takings]:
        cheapest, second, *_ = sorted(map(heads_in, self.rows))
        two_rows_to_pick = self.turn.choices and cheapest == second
        return frozenset(() if two_rows_to_pick else {self.takings})

    @property
    def options(self) -> Sequence[Takings]:
        """What happens, and three outcomes that a beginner might expect."""
        events, options = self.turn.events, [self.takings]
        for before, event, after in zip((None, *events), events, (*events[1:], None), strict=False):
            if event.taken and event.landing.fits:
                options.append(((event.seat, event.heads + HEADS[event.card]),))  # own card too
                if before and before.row == event.row:  # the fifth card takes
                    options.append(((before.seat, event.heads),))
            elif event.taken and after:  # two low cards both take
                options.append(((event.seat, event.heads), (after.seat, HEADS[event.card])))
        options += [(), *(((e.seat, heads_in(e.landing.rows[e.row])),) for e in reversed(events))]
        return sorted(list(dict.fromkeys(options))[:_BUTTONS])

    def buttons(self, t: Translator) -> dict[Takings, str]:
        return {takings: _in_words(takings, t) for takings in self.options}

    def solution(self, t: Translator) -> str:
        return _in_words(self.takings, t)

    def question(self, t: Translator) -> Scene:
        frame = Frame(self.rows, t("practice.given.who"), t("practice.ask.who"), self.cards)
        return Scene([frame], seat_names(len(self.cards), t))

    def explanation(self, answer: Takings, t: Translator) -> Scene:
        rule = next((event.reason for event in self.turn.events if event.taken), "nobody")
        return self.replay(answer, t(f"practice.rule.{rule}"), self.turn, t, you=None)


def _in_words(takings: Takings, t: Translator) -> str:
    parts = [t("practice.takes", player=seat + 1, heads=t.heads(heads)) for seat, heads in takings]
    return t.join(parts) if parts else t("practice.nobody")
