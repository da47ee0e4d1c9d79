"""Why one option is better than another, read from the samples that ranked them.

`contrast` explains a difference in heads, and `win_contrast` one in the chance to win.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from take5.analysis.coach.by_heads import Judgement, judge_by_heads
from take5.analysis.coach.playouts import Playouts, playouts
from take5.analysis.coach.samples import options_of, own_seat_first, sample_outcomes
from take5.analysis.coach.to_win import judge_to_win
from take5.analysis.coach.verdict import Verdict, verdict_on
from take5.analysis.estimates import Estimate, critical_value, estimate
from take5.analysis.kernel.loops import Array
from take5.core.turn import Turn
from take5.core.view import View

# A card left in the hand is named only if it takes a row in this share of the samples, explains
# this share of the later gap, and does so by this many 95% margins (it is the worst of up to nine).
_OFTEN = 0.15
_SHARE_OF_GAP = 1 / 2
_MARGINS_TO_BE_STUCK = 1.5

# Hurting a rival is a reason only if they take this many heads more, and are the best of the others
# in this share of the samples.
_LEAST_HEADS = 0.3
_LEAST_THREAT = 0.2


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
        """How each option plays out in one typical sample. Rarely wanted, so made on demand."""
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
    view, named = samples.view, {}
    for card in view.hand if is_clear(later) else ():
        if view.pending or card != samples.options[1]:
            with_best, with_other = _heads_of(card, samples).sum(axis=2)
            extra = estimate(with_other - with_best)
            enough = max(_MARGINS_TO_BE_STUCK * extra.margin, _SHARE_OF_GAP * later.mean)
            if extra.mean > enough and (with_other > 0).mean() >= _OFTEN:
                named[card] = extra.mean
    return _trouble(max(named, key=named.__getitem__), samples) if named else None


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
    """Why `best` saves heads over `other`, from the samples with which the coach ranked them."""
    samples = playouts(view, (best, other), opponents=opponents)
    with_best, with_other = samples.heads
    saving = _cost(with_other - with_best)
    risked = stuck = None
    if saving.later.mean > saving.now.mean:
        stuck = _stuck(samples, saving.later)
    elif is_clear(saving.now) and not view.pending:
        risked = _trouble(other, samples)
    judged = {j.option: j for j in judge_by_heads(view, opponents=opponents)}
    costs = _as_judged(with_best, judged[best]), _as_judged(with_other, judged[other])
    if judged[best].behind:
        verdict = verdict_on(saving.total.mean, saving.total.margin / critical_value())
    else:
        verdict = judged[other].verdict  # the same figures, which must not be rounded another way
    return Contrast(view, (best, other), costs, saving, risked, stuck, opponents, verdict)


class Idea(NamedTuple):
    """What the better option does, and by how much (`size`) it does so more than the other.

    | `name` | It makes it likelier that | `size` |
    | end | the game ends with this deal, while we lead | chance |
    | go_on | the game goes on, while we are behind | chance |
    | hurt | `seat` takes heads, and more of them than it costs us | heads |
    | avoid | we take fewer than `heads` in the rest of the deal | chance |
    | win | we win, for no one reason | chance |

    `seat` is the player that the idea is about: for the first two, the one nearest the end.
    """

    name: str
    seat: int
    size: Estimate
    heads: int = 0


@dataclass(frozen=True)
class WinContrast:
    """`options` are the coach's choice and another, on which `verdict` is.

    The choice has `gain` more chance to win, and takes `cost` more heads, or fewer.
    """

    view: View
    options: tuple[int, int]
    gain: Estimate
    cost: Estimate
    idea: Idea
    verdict: Verdict


def best_of_the_others(view: View) -> int:
    return min(own_seat_first(view)[1:], key=view.scores.__getitem__)


def _ending(view: View, final: Array, gain: float) -> Iterator[Idea]:
    """Ending or prolonging the game, if that happens often enough to account for the gain."""
    if view.rules.deals is None:
        best, other = (final.max(axis=0) >= view.rules.target).astype(float)
        lead = view.scores[best_of_the_others(view)] - view.scores[view.seat]
        size = estimate((best - other) * np.sign(lead))
        if is_clear(size) and size.mean >= gain:
            yield Idea("end" if lead > 0 else "go_on", int(np.argmax(view.scores)), size)


def _hurting(view: View, heads: Array, final: Array, cost: float) -> Iterator[Idea]:
    """The opponent whose extra heads matter most, if we gain on them."""
    others = own_seat_first(view)[1:]
    threats = (final[1:, 1] == final[1:, 1].min(axis=0)).mean(axis=1)
    extra = [estimate(best - other) for best, other in heads[1:]]
    for place in sorted(range(len(others)), key=lambda place: -threats[place] * extra[place].mean):
        is_enough = is_clear(extra[place]) and extra[place].mean > max(cost, _LEAST_HEADS)
        if is_enough and threats[place] >= _LEAST_THREAT:
            yield Idea("hurt", others[place], extra[place])


def _avoiding(view: View, own: Array, gain: float) -> Iterator[Idea]:
    """The number of heads that the choice most often keeps us under, where the other does not."""
    counts = [np.bincount(heads, minlength=own.max() + 2) for heads in own]
    limit = int((counts[0] - counts[1]).cumsum().argmax()) + 1
    best, other = (own < limit).astype(float)
    if is_clear(size := estimate(best - other)) and size.mean >= gain:
        yield Idea("avoid", best_of_the_others(view), size, limit)


def _ideas(view: View, heads: Array, gain: Estimate, cost: float) -> Iterator[Idea]:
    """The ideas that hold, the most telling first. `heads` are `[seat, option, world]`."""
    final = heads + np.array(view.scores)[own_seat_first(view), np.newaxis, np.newaxis]
    yield from _ending(view, final, gain.mean)
    yield from _hurting(view, heads, final, cost)
    yield from _avoiding(view, heads[0], gain.mean)
    yield Idea("win", best_of_the_others(view), gain)


@lru_cache(maxsize=64)  # a page asks once for its sentence and once for its figures
def win_contrast(view: View, other: int, opponents: str = "people") -> WinContrast:
    """The option with the best chance against `other`."""
    best, *rest = judge_to_win(view, 0, opponents)
    worse = next(chance for chance in rest if chance.option == other)
    options = best.option, other
    places = [options_of(view).index(option) for option in options]
    heads = sample_outcomes(view, 0, opponents).heads[:, places]
    cost = estimate(heads[0, 0] - heads[0, 1])
    idea = next(_ideas(view, heads, worse.lag, cost.mean))
    return WinContrast(view, options, worse.lag, cost, idea, worse.verdict)
