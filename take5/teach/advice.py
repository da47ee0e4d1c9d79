"""The coach's findings in plain words, with the counts behind them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from take5.analysis.coach import Judgement, judge
from take5.analysis.counting import between
from take5.analysis.estimates import critical_value
from take5.analysis.risk import odds
from take5.core.cards import Cards, heads_in
from take5.core.landing import find_landing
from take5.core.rules import ROW_LENGTH
from take5.core.view import View
from take5.locales import Translator

BEST_MARK = "★"
_NOTABLY_SAFER = 0.1  # in chance of taking a row


def _unseen_cards(cards: Cards, t: Translator) -> str:
    return t("reason.unseen", count=len(cards), low=cards[0], high=cards[-1])


def _reasons(view: View, card: int, t: Translator) -> Iterator[str]:
    landing, unseen = find_landing(view.rows, card, view.rules), view.unseen
    row = landing.cheapest
    cost, place = t.heads(landing.cost(row)), len(view.rows[row]) + 1
    values = {"card": card, "row": row + 1, "heads": cost, "place": t(f"reason.place.{place}")}
    if view.rules.both_ends:
        kind = "no_end" if not landing.fits else "sixth" if landing.taken(row) else "lands"
        yield t(
            "reason.in_front" if kind == "lands" and landing.in_front(row) else f"reason.{kind}",
            **values,
        )
        return
    undercuts = between(unseen, 0, min(card, *(cards[-1] for cards in view.rows)))
    if not landing.fits:
        yield t("reason.too_low", **values)
        if undercuts:
            yield t("reason.rescued", cards=_unseen_cards(undercuts, t))
        return
    ahead, needed = between(unseen, landing.neighbour(row), card), ROW_LENGTH + 1 - place
    yield t("reason.lands" if needed else "reason.sixth", **values)
    if not needed:
        if ahead:
            yield t("reason.rescued", cards=_unseen_cards(ahead, t))
    elif not ahead:
        yield t("reason.nothing_between")
    elif needed > len(ahead):
        yield t("reason.few_cards", needed=needed, cards=t.join(ahead))
    elif needed >= view.players:
        yield t("reason.few_players", needed=needed)
    else:
        yield t("reason.danger", count=needed, cards=_unseen_cards(ahead, t))
    if undercuts and view.rows[row] == min(view.rows, key=heads_in):
        after = (*view.rows[:row], undercuts[:1], *view.rows[row + 1 :])
        then = find_landing(after, card, view.rules)
        if then.taken(then.cheapest):
            yield t("reason.then_sixth", card=card, row=then.cheapest + 1, count=len(undercuts))
        else:
            yield t("reason.vanishes", cards=_unseen_cards(undercuts, t))


def reason(view: View, card: int, t: Translator, *, brief: bool = False) -> str:
    """Why `card` is safe or in danger this turn."""
    return " ".join(list(_reasons(view, card, t))[: 1 if brief else None])


def best_options(judgements: Sequence[Judgement]) -> Cards:
    return tuple(j.option for j in judgements if j.is_among_best)


def recommendation(judgements: Sequence[Judgement], t: Translator) -> str:
    best = best_options(judgements)
    return t("advisor.best", count=len(best), cards=t.join(best))


def row_advice(judgements: Sequence[Judgement], t: Translator) -> dict[int, str]:
    return dict.fromkeys(best_options(judgements), f"{BEST_MARK} {t('strategy.coach.name')}")


def risk_notes(risks: pd.DataFrame, t: Translator) -> dict[int, str]:
    """A sampled risk is marked as rough, unless it already reads "<1%" or ">99%"."""
    about = "≈" if "std_error" in risks else ""
    pairs = zip(risks["card"].tolist(), risks["p_take"].tolist(), strict=True)
    notes = {card: t.percent(chance) for card, chance in pairs}
    return {card: about + note if note[0].isdigit() else note for card, note in notes.items()}


@dataclass(frozen=True)
class Advice:
    view: View
    risks: pd.DataFrame
    judgements: list[Judgement]

    @classmethod
    def of(cls, view: View, opponents: str = "people") -> "Advice":
        return cls(view, odds(view), judge(view, opponents=opponents))

    def table(self) -> pd.DataFrame:
        """This turn beside the rest of the deal, by card, with 95% margins."""
        z, by_card = critical_value(), sorted(self.judgements, key=lambda j: j.option)
        columns = {
            "card": self.risks["card"],
            "p_take": self.risks["p_take"],
            "now": self.risks["expected_heads"],
            "now_margin": z * self.risks.get("std_error", 0.0),
            "rest": [j.expected_heads for j in by_card],
            "rest_margin": [z * j.std_error for j in by_card],
        }
        return pd.DataFrame(columns)

    def trade_off(self, t: Translator) -> str | None:
        """Why the best card is best, if a worse one looks safer."""
        risk = dict(zip(self.risks["card"].tolist(), self.risks["p_take"].tolist(), strict=True))
        best = self.judgements[0].option
        safer = (j for j in self.judgements if risk[j.option] + _NOTABLY_SAFER < risk[best])
        if (safe := next(safer, None)) is None or safe.is_among_best:
            return None
        heads = t.estimate(*safe.lag)
        return t("advisor.trade_off", safe=safe.option, best=best, heads=heads)

    def notes(self, t: Translator) -> dict[int, str]:
        best, notes = best_options(self.judgements), risk_notes(self.risks, t)
        return {
            card: f"{BEST_MARK} {note}" if card in best else note for card, note in notes.items()
        }
