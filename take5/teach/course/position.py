"""A position in a strategy lesson: what it asks, and why the tip's card is the answer."""

from dataclasses import dataclass

from take5.analysis.strategies.tips import Spot, least_worrying, tips_before
from take5.core.cards import Cards, Rows
from take5.core.sandbox import Sandbox
from take5.core.view import View
from take5.locales import Translator
from take5.teach.course.reasons import reason_for
from take5.teach.kinds.base import PLAYERS
from take5.teach.scenes import Frame, Scene


@dataclass(frozen=True)
class Position:
    """One that `is_retired` has another card that today's coach finds as good as the answer."""

    tip: str
    rows: Rows
    hand: Cards
    is_retired: bool = False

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
        answer, is_right = self.answer, tapped == self.answer
        spot, other = (
            Spot.of(self.view, c) for c in (answer, self.tempting if is_right else tapped)
        )
        reason = reason_for(self.tip, spot, other)
        naming = "course.own_tip" if reason.tip == self.tip else "course.earlier_tip"
        return Frame(
            self.rows,
            reason.in_words(spot, other, t),
            t(naming, title=t(f"course.{reason.tip}.title")),
            verdict=t("guess.right") if is_right else t("course.wrong", card=answer),
            hand=self.hand,
            focus=(tapped,),
            card_notes={answer: t("practice.mark.best")},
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
