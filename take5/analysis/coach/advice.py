"""The coach's judgements, for every screen and for `review`: by heads, or by the chance to win.

Heads are easier to follow, so they decide, unless saving heads clearly lowers the chance to win.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

import pandas as pd

from take5.analysis.coach.by_heads import Judgement, judge_by_heads
from take5.analysis.coach.samples import options_of, sample_outcomes
from take5.analysis.coach.to_win import LEAST_GAIN, WinJudgement, judge_to_win
from take5.analysis.coach.verdict import Verdict, verdict_on
from take5.analysis.estimates import Estimate, standard_errors
from take5.core.errors import Take5Error, quote
from take5.core.view import View

GOALS = ("heads", "win")
WORTH_TELLING = 0.02  # the chance to win decides once saving heads gives away more of it than this


@dataclass(frozen=True, kw_only=True)
class ForTheWin(Judgement):
    """A judgement where the chance to win decides. `behind` is still in heads, and never below 0.

    `saves_heads` marks the options that would have a star if only heads counted.
    """

    chance: WinJudgement
    saves_heads: bool

    @property
    def verdict(self) -> Verdict:
        return self.chance.verdict

    @property
    def wins_lost(self) -> Estimate:
        """In 100 games, against the best option."""
        return Estimate(*(100 * figure for figure in self.chance.lag))


class Excused(Judgement):
    """An option that is worse by heads but good for the chance to win, so it counts as close."""

    @property
    def verdict(self) -> Verdict:
        return Verdict.CLOSE


def scores_count(view: View) -> bool:
    """Whether anyone has heads from an earlier deal. A first deal is judged by heads alone."""
    return sum(view.scores) > sum(sum(turn.penalties) for turn in view.history)


def is_for_the_win(judgements: Sequence[Judgement]) -> bool:
    return isinstance(judgements[0], ForTheWin)


def _throws_away(chance: WinJudgement) -> bool:
    return verdict_on(chance.behind, chance.behind_error, WORTH_TELLING) is Verdict.WORSE


def _for_the_win(
    view: View, by_heads: list[Judgement], chances: dict[int, WinJudgement], opponents: str
) -> tuple[ForTheWin, ...]:
    heads = dict(zip(options_of(view), sample_outcomes(view, 0, opponents).own, strict=True))
    judged, best = {j.option: j for j in by_heads}, next(iter(chances))
    judgements = []
    for option, chance in chances.items():
        extra, old = heads[option] - heads[best], judged[option]
        error = float(standard_errors(extra))
        new = replace(old, behind=max(float(extra.mean()), 0.0), behind_error=error)
        judgements.append(ForTheWin(**vars(new), chance=chance, saves_heads=old.is_among_best))
    return tuple(judgements)


@lru_cache(maxsize=256)
def _with_scores(view: View, opponents: str) -> tuple[Judgement, ...]:
    by_heads = judge_by_heads(view, opponents=opponents)
    chances = {chance.option: chance for chance in judge_to_win(view, opponents=opponents)}
    if any(_throws_away(chances[j.option]) for j in by_heads if j.is_among_best):
        return _for_the_win(view, by_heads, chances, opponents)
    enough = chances[by_heads[0].option].p_win + LEAST_GAIN
    winning = {next(iter(chances)), *(c.option for c in chances.values() if c.p_win > enough)}
    return tuple(
        Excused(**vars(j)) if j.verdict is Verdict.WORSE and j.option in winning else j
        for j in by_heads
    )


def judge(view: View, opponents: str = "people") -> list[Judgement]:
    """The options, best first, with the verdicts that a player is shown."""
    if scores_count(view) and len(options_of(view)) > 1:
        return list(_with_scores(view, opponents))
    return judge_by_heads(view, opponents=opponents)


def advise(
    view: View, seed: int = 0, opponents: str = "people", goal: str = "heads"
) -> pd.DataFrame:
    """The cards, best first: by expected heads in the rest of the deal, or with `goal="win"` by the
    chance to win the game. Of chances too close to tell from the best, fewer heads come first.

    Columns: card, expected_heads, std_error, and to win also p_win and p_win_error; `row` replaces
    `card` if this player must pick a row. `opponents` is what to assume of them: people, random,
    greedy, lowest, highest, careful or skilled.
    """
    if not isinstance(goal, str) or goal not in GOALS:
        raise Take5Error("goal", text=quote(goal), names=", ".join(GOALS))
    lines = {
        j.option: [j.expected_heads, j.std_error] for j in judge_by_heads(view, seed, opponents)
    }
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
    return (judge_to_win if goal == "win" else judge_by_heads)(view, rng.getrandbits(63))[0].option
