"""The coach: play every option out in the same sampled deals, and compare."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np
import pandas as pd

from take5.analysis.coach.belief import check_opponents
from take5.analysis.coach.opponents import foresight, reach_by_kind
from take5.analysis.coach.samples import options_of, sample_outcomes, sample_worlds
from take5.analysis.coach.to_win import judge_to_win
from take5.analysis.coach.verdict import Verdict, verdict_on
from take5.analysis.estimates import Estimate, critical_value
from take5.analysis.kernel.loops import Array
from take5.core.chance import check_seed
from take5.core.errors import Take5Error, check_type, quote
from take5.core.view import View

GOALS = ("heads", "win")


@dataclass(frozen=True)
class Judgement:
    """One option, a card or a row. `behind` is its gap to the best, with the error of that gap."""

    option: int
    expected_heads: float
    std_error: float
    behind: float
    behind_error: float

    @property
    def lag(self) -> Estimate:
        """`behind`, with its 95% margin."""
        return Estimate(self.behind, critical_value() * self.behind_error)

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.behind, self.behind_error)

    @property
    def is_among_best(self) -> bool:
        return self.verdict is Verdict.BEST


def judge_with_stakes(view: View, seed: int, opponents: str) -> tuple[list[Judgement], Array]:
    """`judge`, and the later heads to which each kind's FORESIGHT applies, and then UNDERRATED.

    Foresight is one figure for all options, so it changes no ranking and no gap. It is a share of
    the lowest later mean, so no option's later heads fall below zero.
    """
    outcomes, belief = (
        sample_outcomes(view, seed, opponents),
        sample_worlds(view, seed, opponents)[0],
    )
    heads, now = outcomes.own.astype(np.float64), outcomes.now
    means = heads.mean(axis=1)
    root = np.sqrt(heads.shape[1] - 1)
    errors, gap_errors = (
        part.std(axis=1, dtype=np.float64) / root for part in (heads, heads - heads[means.argmin()])
    )
    gaps, now_means = means - means.min(), now.mean(axis=1, dtype=np.float64)
    stakes = (means - now_means).min() * belief.chances / len(belief.chances)
    expected = means - (stakes * foresight(view, belief.shown)).sum()
    figures = np.array([expected, errors, gaps, gap_errors]).T.tolist()
    judgements = [
        Judgement(option, *row) for option, row in zip(options_of(view), figures, strict=True)
    ]
    relied_on = (stakes * belief.shown).sum(axis=0)
    parts = np.append(relied_on * reach_by_kind(view), relied_on.sum() - stakes.sum())
    return sorted(judgements, key=lambda judgement: judgement.behind), parts


def judge(view: View, seed: int = 0, opponents: str = "people") -> list[Judgement]:
    """The options, best first: rows if this player must pick one, otherwise cards."""
    check_type(view, View)
    return list(_judged(view, check_seed(seed), check_opponents(opponents)))


@lru_cache(maxsize=256)  # a page asks several times, and a class asks about the same position
def _judged(view: View, seed: int, opponents: str) -> tuple[Judgement, ...]:
    return tuple(judge_with_stakes(view, seed, opponents)[0])


def advise(
    view: View, seed: int = 0, opponents: str = "people", goal: str = "heads"
) -> pd.DataFrame:
    """The cards, best first: by expected heads in the rest of the deal, or with `goal="win"` by the
    chance to win the game.

    Columns: card, expected_heads, std_error, and to win also p_win and p_win_error; `row` replaces
    `card` if this player must pick a row. `opponents` is what to assume of them: people, random,
    greedy, lowest, highest, careful or skilled.
    """
    if not isinstance(goal, str) or goal not in GOALS:
        raise Take5Error("goal", text=quote(goal), names=", ".join(GOALS))
    lines = {j.option: [j.expected_heads, j.std_error] for j in judge(view, seed, opponents)}
    columns = ["row" if view.pending else "card", "expected_heads", "std_error"]
    if goal == "win":
        to_win = judge_to_win(view, seed, opponents)
        lines = {j.option: [*lines[j.option], j.p_win, j.std_error] for j in to_win}
        columns += ["p_win", "p_win_error"]
    return pd.DataFrame([(option, *line) for option, line in lines.items()], columns=columns)


def best_option(view: View, rng: Random, goal: str = "heads") -> int:
    """The coach as a strategy."""
    if len(view.hand) == 1 and not view.pending:
        return view.hand[0]
    return (judge_to_win if goal == "win" else judge)(view, rng.getrandbits(63))[0].option
