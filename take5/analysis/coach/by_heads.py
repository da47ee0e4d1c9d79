"""The coach's options judged by our own heads, each played out in the same sampled deals."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from take5.analysis.coach.allowances import Allowances, allowances_at, avoided
from take5.analysis.coach.belief import Belief, check_opponents
from take5.analysis.coach.samples import options_of, sample_outcomes, sample_worlds
from take5.analysis.coach.verdict import Verdict, verdict_on
from take5.analysis.estimates import Estimate, critical_value, standard_errors
from take5.core.chance import check_seed
from take5.core.errors import check_type
from take5.core.view import View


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


def share_avoided(view: View, belief: Belief, allowed: Allowances) -> float:
    """Of our later heads in the samples, averaged over the opponents and their kinds."""
    return float((avoided(view, belief, allowed) * belief.chances).sum(axis=1).mean())


def judge_by_heads(view: View, seed: int = 0, opponents: str = "people") -> list[Judgement]:
    """The options, best first: rows if this player must pick one, otherwise cards."""
    check_type(view, View)
    return list(_by_heads(view, check_seed(seed), check_opponents(opponents)))


@lru_cache(maxsize=96)  # a page asks several times, and a class asks about the same position
def _by_heads(view: View, seed: int, opponents: str) -> tuple[Judgement, ...]:
    """The samples play on without looking ahead, so their later heads are corrected.

    The correction is the same for all options, so it changes no ranking and no gap. It is a share
    of the lowest later mean, so no option's later heads fall below zero.
    """
    outcomes = sample_outcomes(view, seed, opponents)
    belief, _ = sample_worlds(view, seed, opponents)
    heads = outcomes.own.astype(np.float64)
    means = heads.mean(axis=1)
    errors, gap_errors = standard_errors(heads), standard_errors(heads - heads[means.argmin()])
    share = share_avoided(view, belief, allowances_at(view))
    expected = means - share * outcomes.least_later
    figures = np.array([expected, errors, means - means.min(), gap_errors]).T.tolist()
    judgements = (
        Judgement(option, *row) for option, row in zip(options_of(view), figures, strict=True)
    )
    return tuple(sorted(judgements, key=lambda judgement: judgement.behind))
