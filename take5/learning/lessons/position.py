"""A position in a strategy lesson: what it asks, and why the tip's card is the better one.

scripts/find_positions.py picks, for each card, the first reason that the coach's samples bear out.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from take5.analysis.scripted.tips import N, Spot, least_worrying, tips_before, worry_about
from take5.core.cards import Cards, Rows
from take5.core.rules import USUAL_TABLE, Seating
from take5.core.sandbox import Sandbox
from take5.core.view import View
from take5.learning.scenes.frames import Frame, Scene
from take5.learning.words.narration import table_in_words
from take5.locales import Translator

_TABLES = {"keep": Seating(7), "edges": Seating(5, "professional")}


def table_of(tip: str) -> Seating:
    """The table at which a lesson's positions are played."""
    return _TABLES.get(tip, USUAL_TABLE)


class Reason(NamedTuple):
    """Its sentence is `course.<name>`. `holds(good, bad)` says whether that is true here."""

    tip: str
    text: str
    holds: Callable[[Spot, Spot], bool] = lambda good, bad: True

    @property
    def name(self) -> str:
        return f"{self.tip}.{self.text}"

    def in_words(self, good: Spot, bad: Spot, t: Translator) -> str:
        return t(
            f"course.{self.name}",
            card=good.card,
            gap=good.gap,
            heads=t("course.in_row", count=good.heads),
            other=bad.card,
            other_gap=bad.gap,
            other_heads=t("course.in_row", count=bad.heads),
        )


def _risks_more(spot: Spot, other: Spot) -> bool:
    """By at least two heads, since one head more would not convince a learner."""
    return spot.is_risky and spot.heads > other.heads + 1


def _slips(spot: Spot) -> bool:
    return spot.is_sixth and spot.gap > N.wide_gap


_FROM_TIPS = (
    Reason("gap", "why", lambda good, bad: 0 < good.gap < bad.gap),
    Reason("gap", "too_low", lambda good, bad: good.has_room and not bad.fits),
    Reason("full", "why", lambda good, bad: good.has_room and bad.is_sixth),
    Reason("count", "why", lambda good, bad: good.fits and good.free > 1 and bad.is_last),
    Reason(
        "high",
        "why",
        lambda good, bad: bad.card < N.high_from <= good.card and good.has_room and bad.has_room,
    ),
    Reason("cheap", "why", lambda good, bad: not good.fits and _risks_more(bad, good)),
    Reason("cheap", "far", lambda good, bad: not good.fits and bad.gap > N.wide_gap),
    Reason("heads", "why", lambda good, bad: good.fits and _risks_more(bad, good)),
    Reason("slip", "why", lambda good, bad: _slips(good) and bad.is_sixth and bad.gap < good.gap),
    Reason("slip", "too_low", lambda good, bad: _slips(good) and not bad.fits),
    Reason("slip", "risky", lambda good, bad: _slips(good) and bad.is_last),
    Reason("keep", "why", lambda good, bad: bad.is_in_lower_half and not good.is_in_lower_half),
    Reason("edges", "why", lambda good, bad: good.is_edge_with_room and not bad.is_edge_with_room),
)
# Reasons for where no tip explains the difference. Either `now` or `later` always applies.
NO_TIP = "plain"
_PLAIN = [Reason(NO_TIP, text) for text in ("now", "wait", "keep", "later")]
EQUAL = Reason(NO_TIP, "equal")
REASONS = {reason.name: reason for reason in (*_FROM_TIPS, *_PLAIN, EQUAL)}


def _lead(tip: str, good: Spot, bad: Spot) -> int:
    """The worry points by which this one tip favours `good`."""
    before, after = (
        worry_about(bad.view, bad.card, known) - worry_about(good.view, good.card, known)
        for known in (tips_before(tip), (*tips_before(tip), tip))
    )
    return after - before


def possible_reasons(lesson: str, good: Spot, bad: Spot) -> list[Reason]:
    """The lesson's own tip, then earlier tips by how much they favour `good`, then no tip."""
    leads = {tip: _lead(tip, good, bad) for tip in (*tips_before(lesson), lesson)}
    true = (reason for reason in _FROM_TIPS if reason.tip in leads and reason.holds(good, bad))
    return [*sorted(true, key=lambda reason: (reason.tip != lesson, -leads[reason.tip])), *_PLAIN]


@dataclass(frozen=True)
class Position:
    """`reasons` has one for each card but the answer, in the order of the hand."""

    tip: str
    rows: Rows
    hand: Cards
    reasons: tuple[Reason, ...] = ()

    @property
    def view(self) -> View:
        table = table_of(self.tip)
        return View(self.rows, self.hand, table.players, rules=table.rules)

    @property
    def options(self) -> Cards:
        return self.hand

    @property
    def answer(self) -> int:
        return least_worrying(self.view, (*tips_before(self.tip), self.tip))

    @property
    def other_cards(self) -> Cards:
        answer = self.answer
        return tuple(card for card in self.hand if card != answer)

    def reason_against(self, card: int) -> Reason:
        return self.reasons[self.other_cards.index(card)]

    def accepts(self, card: int) -> bool:
        """The answer, or a card that the coach finds as good."""
        return card == self.answer or (card in self.hand and self.reason_against(card) == EQUAL)

    @property
    def shows_its_tip(self) -> bool:
        """Whether just one card is right, and this tip is why it beats the tempting card."""
        return EQUAL not in self.reasons and self.reason_against(self.tempting).tip == self.tip

    @property
    def tempting(self) -> int:
        """The card of someone who knows only the earlier tips. Before any tip, the worst card."""
        if earlier := tips_before(self.tip):
            return least_worrying(self.view, earlier)
        return max(self.hand, key=lambda card: Spot.of(self.view, card).gap)

    def sandbox(self, card: int) -> Sandbox:
        return Sandbox.new(self.rows, table_of(self.tip).rules).lay_out([card])

    def question(self, t: Translator) -> Scene:
        given = t("course.given", table=table_in_words(table_of(self.tip), t))
        prompt = t("course.ask")
        return Scene([Frame(self.rows, given, prompt, hand=self.hand, playable=self.hand)])

    def explanation(self, tapped: int, t: Translator) -> Frame:
        """A wrong card is set against the answer, and the answer against the tempting card."""
        answer = self.answer
        spot = Spot.of(self.view, answer)
        other = Spot.of(self.view, self.tempting if tapped == answer else tapped)
        reason = self.reason_against(other.card)
        naming = "course.own_tip" if reason.tip == self.tip else "course.earlier_tip"
        return Frame(
            self.rows,
            reason.in_words(spot, other, t),
            "" if reason.tip == NO_TIP else t(naming, title=t(f"course.{reason.tip}.title")),
            verdict=t("guess.right") if self.accepts(tapped) else t("course.wrong", card=answer),
            hand=self.hand,
            focus=(tapped,),
            card_notes=dict.fromkeys(filter(self.accepts, self.hand), t("practice.mark.best")),
            row_notes={spot.row: t("table.gap", gap=spot.gap)} if spot.fits else {},
        )

    def answered(self, tapped: int, t: Translator) -> Scene:
        return Scene([self.explanation(tapped, t)])

    def facts(self, t: Translator) -> dict[str, str]:
        """What there is to count for each card."""
        return {str(card): self._facts_of(card, t) for card in self.hand}

    def _facts_of(self, card: int, t: Translator) -> str:
        spot = Spot.of(self.view, card)
        kind = "sixth" if spot.is_sixth else "fits" if spot.fits else "low"
        first, last = self.rows[spot.row][0], self.rows[spot.row][-1]
        in_front = spot.fits and card < first
        return t(
            f"course.facts.{kind}{'_in_front' * in_front}",
            end=first if in_front else last,
            gap=spot.gap,
            count=spot.free,
            heads=t("course.in_row", count=spot.heads),
        )
