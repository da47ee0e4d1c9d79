"""A position in a strategy lesson: what it asks, and why the tip's card is the answer."""

from dataclasses import dataclass

from take5.analysis.strategies.tips import Spot, least_worrying, tips_before
from take5.core.cards import Cards, Rows
from take5.core.sandbox import Sandbox
from take5.core.view import View
from take5.locales import Translator
from take5.teach.course.reasons import EQUAL, NO_TIP, Reason
from take5.teach.kinds.base import PLAYERS
from take5.teach.scenes import Frame, Scene


@dataclass(frozen=True)
class Position:
    """`reasons` has one for each card but the answer, in the order of the hand."""

    tip: str
    rows: Rows
    hand: Cards
    reasons: tuple[Reason, ...] = ()

    @property
    def view(self) -> View:
        return View(self.rows, self.hand, PLAYERS)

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
        """One card alone is right, and the lesson's tip is what sets it above the tempting one."""
        return EQUAL not in self.reasons and self.reason_against(self.tempting).tip == self.tip

    @property
    def tempting(self) -> int:
        """The card of someone who knows only the earlier tips. Before any tip, the worst card."""
        if earlier := tips_before(self.tip):
            return least_worrying(self.view, earlier)
        return max(self.hand, key=lambda card: Spot.of(self.view, card).gap)

    def sandbox(self, card: int) -> Sandbox:
        return Sandbox.new(self.rows).lay_out([card])

    def question(self, t: Translator) -> Scene:
        given, prompt = t("course.given", players=PLAYERS), t("course.ask")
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
        return t(
            f"course.facts.{kind}",
            end=self.rows[spot.row][-1],
            gap=spot.gap,
            count=spot.free,
            heads=t("course.in_row", count=spot.heads),
        )
