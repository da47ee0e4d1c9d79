"""Two options side by side in the coach's samples: when the heads fall, and on which card."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from take5.analysis.coach.advice import Judgement, judge
from take5.analysis.coach.playouts import Playouts, playouts
from take5.analysis.coach.verdict import Verdict, verdict_on
from take5.analysis.estimates import Estimate, critical_value, estimate
from take5.analysis.kernel.loops import Array
from take5.core.turn import Turn
from take5.core.view import View

# A card left in the hand is blamed only if it takes a row in this share of the samples, explains
# this share of the later gap, and does so by this many 95% margins (it is the worst of up to nine).
_OFTEN = 0.15
_SHARE_OF_GAP = 1 / 2
_MARGINS_TO_BLAME = 1.5


class ExpectedHeads(NamedTuple):
    """Expected heads in this turn, in the turns after it, and in all."""

    now: Estimate
    later: Estimate
    total: Estimate


class Trouble(NamedTuple):
    """How a card takes most of its heads: by fitting no row, or as the sixth in `row`.

    With neither, no one place accounts for more than half.
    """

    card: int
    fits_no_row: bool
    row: int | None


@dataclass(frozen=True)
class Contrast:
    """Pairs are in the order of `options`: the coach's choice, then the other.

    `saving` is the other's cost minus the choice's. `risked` is the other card's trouble in this
    turn, and `stuck` that of a card which it leaves in the hand; only the larger saving
    gets such a cause. `verdict` is on the other, measured against the choice.
    """

    view: View
    options: tuple[int, int]
    costs: tuple[ExpectedHeads, ExpectedHeads]
    saving: ExpectedHeads
    risked: Trouble | None
    stuck: Trouble | None
    opponents: str
    verdict: Verdict

    @cached_property
    def typical(self) -> tuple[list[Turn], list[Turn]]:
        """One sample of each. Few ask for it, so the samples are not kept with this."""
        samples = playouts(self.view, self.options, opponents=self.opponents)
        world = _typical_world(samples, self.costs, self.risked or self.stuck)
        return samples.turns(self.options[0], world), samples.turns(self.options[1], world)


def is_clear(heads: Estimate) -> bool:
    """Whether it is above zero by more than its margin."""
    return heads.mean > heads.margin


def _cost(heads: Array) -> ExpectedHeads:
    return ExpectedHeads(*map(estimate, (heads[:, 0], heads[:, 1:].sum(axis=1), heads.sum(axis=1))))


def _as_judged(heads: Array, judgement: Judgement) -> ExpectedHeads:
    """With the coach's allowance for foresight, which belongs to the later turns."""
    now, later, total = _cost(heads)
    expected = judgement.expected_heads
    return ExpectedHeads(
        now, later._replace(mean=expected - now.mean), total._replace(mean=expected)
    )


def _heads_of(card: int, samples: Playouts) -> Array:
    """`[option, world, turn]`: what this card takes."""
    taken: Array = samples.heads * (samples.cards == card)
    return taken


def _trouble(card: int, samples: Playouts) -> Trouble:
    heads, fits = _heads_of(card, samples)[1], samples.fits[1]
    by_row, half = np.bincount(samples.rows[1][fits], heads[fits], 1), heads.sum() / 2
    row = int(by_row.argmax()) if by_row.max() > half else None
    return Trouble(card, bool(heads[~fits].sum() > half), row)


def _stuck(samples: Playouts, later: Estimate) -> Trouble | None:
    view, blamed = samples.view, {}
    for card in view.hand if is_clear(later) else ():
        if view.pending or card != samples.options[1]:
            with_best, with_other = _heads_of(card, samples).sum(axis=2)
            extra = estimate(with_other - with_best)
            enough = max(_MARGINS_TO_BLAME * extra.margin, _SHARE_OF_GAP * later.mean)
            if extra.mean > enough and (with_other > 0).mean() >= _OFTEN:
                blamed[card] = extra.mean
    return _trouble(max(blamed, key=blamed.__getitem__), samples) if blamed else None


def _shows(trouble: Trouble, samples: Playouts) -> Array:
    """The worlds in which the trouble happens after the other option."""
    happens, fits = _heads_of(trouble.card, samples)[1] > 0, samples.fits[1]
    if trouble.fits_no_row:
        happens &= ~fits
    elif trouble.row is not None:
        happens &= fits & (samples.rows[1] == trouble.row)
    worlds: Array = happens.any(axis=1)
    return worlds


def _typical_world(
    samples: Playouts, costs: tuple[ExpectedHeads, ExpectedHeads], trouble: Trouble | None
) -> int:
    """The world whose two results are nearest their costs, among those that show the trouble."""
    totals = samples.heads.sum(axis=2)
    off = totals - np.array([[cost.total.mean] for cost in costs])
    distance = (off**2).sum(axis=0) + (off[1] - off[0]) ** 2
    wanted = [totals[1] <= totals[0]] if is_clear(estimate(totals[1] - totals[0])) else []
    wanted = [~_shows(trouble, samples), *wanted] if trouble else wanted
    return int(np.lexsort([distance, *wanted])[0])  # the last key counts most


@lru_cache(maxsize=64)  # a page asks once for its sentence and once for its figures
def contrast(view: View, best: int, other: int, opponents: str = "people") -> Contrast:
    """From the very samples with which `judge` ranks the two."""
    samples = playouts(view, (best, other), opponents=opponents)
    with_best, with_other = samples.heads
    saving = _cost(with_other - with_best)
    risked = stuck = None
    if saving.later.mean > saving.now.mean:
        stuck = _stuck(samples, saving.later)
    elif is_clear(saving.now) and not view.pending:
        risked = _trouble(other, samples)
    judged = {j.option: j for j in judge(view, opponents=opponents)}
    costs = _as_judged(with_best, judged[best]), _as_judged(with_other, judged[other])
    if judged[best].behind:
        verdict = verdict_on(saving.total.mean, saving.total.margin / critical_value())
    else:
        verdict = judged[other].verdict  # the same figures, which must not be rounded another way
    return Contrast(view, (best, other), costs, saving, risked, stuck, opponents, verdict)
