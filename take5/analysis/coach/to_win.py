"""The coach's samples judged by the chance to win the game, instead of by our own heads."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from take5.analysis.coach.allowances import Allowances, allowances_at, avoided
from take5.analysis.coach.belief import Belief, check_opponents
from take5.analysis.coach.opponents import IS_EXPERT
from take5.analysis.coach.samples import (
    Outcomes,
    options_of,
    own_seat_first,
    sample_outcomes,
    sample_worlds,
)
from take5.analysis.coach.verdict import CHANCE_TO_BE_WORSE, ERRORS_TO_DIFFER, Verdict, verdict_on
from take5.analysis.coach.worlds import Worlds
from take5.analysis.estimates import Estimate, critical_value, standard_errors
from take5.analysis.kernel.loops import Array
from take5.analysis.winning import chances_after_deal, deals_to_come
from take5.core.chance import check_seed
from take5.core.errors import check_type
from take5.core.view import View

_DOUBT = 0.01  # each card left in the hand blurs a sample's result as this part of a deal would
LEAST_GAIN = 0.001  # chances this near count as equal, however precise the samples are


@dataclass(frozen=True)
class WinJudgement:
    """One option. `behind` is the chance to win that it gives away, with its paired error."""

    option: int
    p_win: float
    std_error: float
    behind: float
    behind_error: float

    @property
    def lag(self) -> Estimate:
        """`behind`, with its 95% margin."""
        return Estimate(self.behind, critical_value() * self.behind_error)

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.behind, self.behind_error, CHANCE_TO_BE_WORSE)


def _final_scores(view: View, outcomes: Outcomes) -> Array:
    now = np.array(view.scores, np.int16)[own_seat_first(view)]
    scores: Array = outcomes.heads + now[:, np.newaxis, np.newaxis]
    return scores


def deals_after(view: View, outcomes: Outcomes) -> Array:
    """`[option, world]`: about how many deals follow this one."""
    return deals_to_come(_final_scores(view, outcomes), view.rules, view.deals_left)


def _later(outcomes: Outcomes) -> Array:
    """`[world]`: our heads after this turn, averaged over options and scaled to the lowest one."""
    by_world = outcomes.later.mean(axis=0)
    scaled: Array = by_world * outcomes.least_later / (by_world.mean() or 1)
    return scaled


def _uncertain(view: View, outcomes: Outcomes) -> Array:
    """`[opponent, 1]`: their heads after this turn that better play might avoid."""
    theirs, turns_later = outcomes.heads[1:], len(view.hand) - (not view.pending)
    above_least = (theirs.mean(axis=2) - theirs.min(axis=2)).mean(axis=1, keepdims=True)
    uncertain: Array = above_least * turns_later / (turns_later + 1)
    return uncertain


def win_samples(
    view: View,
    outcomes: Outcomes,
    belief: Belief,
    worlds: Worlds,
    deals: Array,
    allowed: Allowances,
) -> Array:
    """`[option, world]`: our chance to win, with `deals` to come."""
    cells = worlds.kinds + len(IS_EXPERT) * np.arange(view.players - 1)[:, np.newaxis]

    def in_worlds(by_kind: Array) -> Array:
        return by_kind.astype(np.float32).take(cells)

    scores = _final_scores(view, outcomes).astype(np.float32)
    scores[0] -= _later(outcomes) * in_worlds(avoided(view, belief, allowed)).mean(axis=0)
    spared = _uncertain(view, outcomes) * allowed.spared * belief.may_be_equal
    scores[1:] -= in_worlds(spared)[:, np.newaxis]
    scores[1:] += np.multiply.outer(belief.borne_out.astype(np.float32) @ allowed.edge, deals)
    doubt = _DOUBT * max(len(view.hand) - 1, 0)
    chances: Array = chances_after_deal(scores, deals + doubt, view.rules)[0]
    return chances


def judge_to_win(view: View, seed: int = 0, opponents: str = "people") -> list[WinJudgement]:
    """The options, best first, from the samples in which `judge_by_heads` counts our heads."""
    check_type(view, View)
    return list(_judged(view, check_seed(seed), check_opponents(opponents)))


@lru_cache(maxsize=256)
def _judged(view: View, seed: int, opponents: str) -> tuple[WinJudgement, ...]:
    outcomes = sample_outcomes(view, seed, opponents)
    deals, allowed = deals_after(view, outcomes), allowances_at(view)
    chances = win_samples(view, outcomes, *sample_worlds(view, seed, opponents), deals, allowed)
    means = chances.mean(axis=1, dtype=np.float64)
    behind, gaps = means.max() - means, chances[means.argmax()] - chances
    errors, gap_errors = standard_errors(chances), standard_errors(gaps)
    # The options that may have the best chance count as level, and then fewer heads come first.
    behind[behind <= np.maximum(ERRORS_TO_DIFFER * gap_errors, LEAST_GAIN)] = 0
    figures = np.array([means, errors, behind, gap_errors]).T.tolist()
    order = np.lexsort((outcomes.own.mean(axis=1), behind))
    return tuple(WinJudgement(options_of(view)[place], *figures[place]) for place in order)
