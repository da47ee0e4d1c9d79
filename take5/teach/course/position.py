"""A position in a strategy lesson: what it asks, and why the tip's card is the answer."""

from dataclasses import dataclass

from take5.analysis.strategies.tips import Spot, least_worrying, tips_before
from take5.core.cards import Cards, Rows
from take5.core.view import View
from take5.locales import Translator
from take5.teach.course.reasons import reason_for
from take5.teach.kinds.base import PLAYERS
from take5.teach.scenes import Frame, Scene


@dataclass(frozen=True)
class Position:
    tip: str
    rows: Rows
    hand: Cards

    @property
    def view(self) -> View:
        return View(self.rows, self.hand, PLAYERS)

    @property
    def answer(self) -> int:
        return least_worrying(self.view, (*tips_before(self.tip), self.tip))

    @property
    def tempting(self) -> int:
        """The card of someone who knows only the earlier tips. Before any tip, the worst card."""
        if earlier := tips_before(self.tip):
            return least_worrying(self.view, earlier)
        return max(self.hand, key=lambda card: Spot.of(self.view, card).gap)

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

    def facts(self, card: int, t: Translator) -> str:
        """What there is to count for one card."""
        spot = Spot.of(self.view, card)
        kind = "sixth" if spot.is_sixth else "fits" if spot.fits else "low"
        return t(
            f"course.facts.{kind}",
            end=self.rows[spot.row][-1],
            gap=spot.gap,
            count=spot.free,
            heads=t("course.in_row", count=spot.heads),
        )
