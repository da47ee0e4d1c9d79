"""The coach's ranking and each card's risk, as marks and notes on the table."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from take5.analysis.coach.advice import ForTheWin, is_for_the_win, judge
from take5.analysis.coach.by_heads import Judgement
from take5.analysis.odds.risk import odds_columns
from take5.core.cards import Cards
from take5.core.view import View
from take5.learning.words.reasons import Comparison, against_best, option_name
from take5.learning.words.risks import chance_in_words
from take5.locales import Translator

BEST_MARK = "★"


def best_options(judgements: Sequence[Judgement]) -> Cards:
    return tuple(j.option for j in judgements if j.is_among_best)


def recommendation(view: View, judgements: Sequence[Judgement], t: Translator) -> str:
    best = [option_name(view, option, t) for option in best_options(judgements)]
    key = "winning.best" if is_for_the_win(judgements) else "advisor.best"
    return t(key, count=len(best), cards=t.join(best))


def row_advice(judgements: Sequence[Judgement], t: Translator) -> dict[int, str]:
    return dict.fromkeys(best_options(judgements), f"{BEST_MARK} {t('strategy.coach.name')}")


def risk_notes(view: View, t: Translator) -> dict[int, str]:
    pairs = zip(view.hand, odds_columns(view)["p_take"], strict=True)
    return {card: chance_in_words(p, t, sampled=view.rules.both_ends) for card, p in pairs}


@dataclass(frozen=True)
class Advice:
    """The coach's judgements of a hand, for the Advisor."""

    view: View
    judgements: list[Judgement]
    opponents: str

    @classmethod
    def of(cls, view: View, opponents: str = "people") -> "Advice":
        return cls(view, judge(view, opponents), opponents)

    def about(self, card: int | None) -> Comparison | None:
        return against_best(self.view, self.judgements, card, self.opponents)

    def table(self) -> pd.DataFrame:
        """By card, the heads that it costs more than the best, or the wins in 100 games (± 95%).

        Only differences: a total depends on how well the others play, which its margin ignores.
        """
        if wins := [(j.option, *j.wins_lost) for j in self.judgements if isinstance(j, ForTheWin)]:
            return pd.DataFrame(sorted(wins), columns=["card", "fewer_wins", "fewer_wins_margin"])
        lines = sorted((j.option, *j.lag) for j in self.judgements)
        return pd.DataFrame(lines, columns=["card", "extra", "extra_margin"])

    def notes(self, t: Translator) -> dict[int, str]:
        best, notes = best_options(self.judgements), risk_notes(self.view, t)
        return {
            card: f"{BEST_MARK} {note}" if card in best else note for card, note in notes.items()
        }
