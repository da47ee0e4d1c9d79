"""Puzzles: a position and a kind of question. The engine works out every answer."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from take5.core import links
from take5.core.cards import HEADS, Cards, Rows, heads_in
from take5.core.errors import Take5Error
from take5.core.landing import Landing, find_landing
from take5.core.rules import BASE_RULES, MAX_PLAYERS, ROW_COUNT, check_cards, check_rows
from take5.core.turn import Turn, resolve
from take5.core.view import View
from take5.teach.danger import worst_case
from take5.teach.lessons import MISTAKES

if TYPE_CHECKING:
    from take5.analysis.coach import Judgement

LEVELS = ("where", "cost", "who", "safe", "best")
PLAYERS = 4
# The best card must lead every other by this many heads, and by this many standard errors.
_CLEAR_LEAD = 1.0
_CLEAR_ERRORS = 6.0

Takings = tuple[tuple[int, int], ...]  # (seat, heads), in the order of landing


@dataclass(frozen=True)
class Quiz:
    """Two statements about one of the beginners' mistakes."""

    mistake: str
    topic = "quiz"
    answers = frozenset({"fact"})

    def to_link(self) -> dict[str, str]:
        return links.versioned(quiz=self.mistake)


@dataclass(frozen=True)
class Puzzle:
    """`cards` are one card (where), one that marks its row (cost), a turn (who) or a hand."""

    kind: str
    rows: Rows
    cards: Cards

    @property
    def landing(self) -> Landing:
        return find_landing(self.rows, self.cards[0], BASE_RULES)

    @property
    def marked_row(self) -> int:
        return next(index for index, row in enumerate(self.rows) if self.cards[0] in row)

    @property
    def view(self) -> View:
        return View(self.rows, self.cards, PLAYERS)

    def turn(self, cards: Cards | None = None) -> Turn:
        """The cards played, with a too-low one picking the cheapest row."""
        cheapest = min(range(ROW_COUNT), key=lambda row: heads_in(self.rows[row]))
        return resolve(self.rows, cards or self.cards, (cheapest,), BASE_RULES)

    @property
    def takings(self) -> Takings:
        return tuple((event.seat, event.heads) for event in self.turn().events if event.taken)

    @cached_property
    def judgements(self) -> "list[Judgement]":
        from take5.analysis.coach import judge  # the other levels need not wait for numba

        return judge(self.view)

    @cached_property
    def answers(self) -> frozenset[object]:
        """All right answers: rows, heads, takings or cards. Empty if the question is unfair."""
        if self.kind == "where":
            return frozenset(self.landing.options)
        if self.kind == "cost":
            return frozenset({heads_in(self.rows[self.marked_row])})
        if self.kind == "who":
            # With two cheapest rows, the outcome must not depend on which is picked.
            worths = sorted(map(heads_in, self.rows))
            unclear = self.turn().choices and worths[0] == worths[1]
            return frozenset(() if unclear else {self.takings})
        if self.kind == "safe":
            return frozenset(card for card in self.cards if not worst_case(self.view, card))
        best, *others = self.judgements
        clear = all(j.behind > max(_CLEAR_LEAD, _CLEAR_ERRORS * j.behind_error) for j in others)
        return frozenset({best.option} if clear else ())

    @property
    def topic(self) -> str:
        """The rule that this puzzle practises."""
        if self.kind != "where":
            return self.kind
        landing = self.landing
        if not landing.fits:
            return "too_low"
        row = landing.options[0]
        if landing.taken(row):
            return "full_row"
        nearest_end = min(self.rows, key=lambda cards: abs(cards[-1] - landing.card))[-1]
        return "ascending" if nearest_end > landing.card else "nearest"

    def topic_after(self, answer: object) -> str:
        """The rule that a wrong row breaks; otherwise the one that the puzzle practises."""
        if self.kind != "where" or answer in self.answers:
            return self.topic
        too_high = [row for row, gap in enumerate(self.landing.gaps) if gap is None]
        return "ascending" if answer in too_high else "nearest"

    def head_options(self) -> list[int]:
        """The row's heads, among the results of miscounting."""
        row = self.rows[self.marked_row]
        right = heads_in(row)
        slips = (
            len(row),
            right - max(HEADS[c] for c in row) + 2,
            right + 1,
            right - 1,
            right + 2,
            right + 3,
        )
        return sorted(list(dict.fromkeys(n for n in (right, *slips) if n > 0))[:4])

    def taking_options(self) -> list[Takings]:
        """What happens, among what beginners expect to happen."""
        events, options = self.turn().events, [self.takings]
        for before, event, after in zip((None, *events), events, (*events[1:], None), strict=False):
            if event.taken and event.landing.fits:
                options.append(((event.seat, event.heads + HEADS[event.card]),))  # own card too
                if before and before.row == event.row:  # the fifth card takes
                    options.append(((before.seat, event.heads),))
            elif event.taken and after:  # two low cards both take
                options.append(((event.seat, event.heads), (after.seat, HEADS[event.card])))
        options += [(), *(((e.seat, heads_in(e.landing.rows[e.row])),) for e in reversed(events))]
        return sorted(list(dict.fromkeys(options))[:4])

    def to_link(self) -> dict[str, str]:
        rows, cards = links.write_rows(self.rows), links.write_cards(self.cards)
        return links.versioned(kind=self.kind, rows=rows, cards=cards)


def read_puzzle(params: links.Params) -> Puzzle | Quiz:
    links.check_link(params)
    if "quiz" in params:
        return Quiz(links.read_option(params, "quiz", MISTAKES, None))
    kind, rows = (
        links.read_option(params, "kind", LEVELS, None),
        check_rows(links.read_rows(params)),
    )
    cards = check_cards(links.read_cards(params, "cards"), rows=() if kind == "cost" else rows)
    sizes = (1,) if kind in ("where", "cost") else range(2, MAX_PLAYERS + 1)
    if len(cards) not in sizes or (kind == "cost" and not any(cards[0] in row for row in rows)):
        raise links.damaged("cards", params.get("cards", ""))
    puzzle = Puzzle(kind, rows, cards)
    if not puzzle.answers:
        raise Take5Error("unfair_puzzle")
    return puzzle
