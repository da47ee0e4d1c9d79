"""Why one option wins more games than another, read from the samples that ranked them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from take5.analysis.coach.samples import options_of, own_seat_first, sample_outcomes
from take5.analysis.coach.to_win import judge_to_win
from take5.analysis.coach.two_options import is_clear
from take5.analysis.coach.verdict import Verdict
from take5.analysis.estimates import Estimate, estimate
from take5.analysis.kernel.loops import Array
from take5.core.view import View

_LEAST_HEADS = 0.3  # that a rival must get extra
_LEAST_THREAT = 0.2  # the share of samples in which a rival is the best of the others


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

    The choice has `gain` more chance to win, and takes `cost` more heads. Either may be negative.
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
    """Only if the games that end otherwise are enough to account for the gain."""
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
    """Those that are true, the most telling first. `heads` are `[seat, option, world]`."""
    final = heads + np.array(view.scores)[own_seat_first(view), np.newaxis, np.newaxis]
    yield from _ending(view, final, gain.mean)
    yield from _hurting(view, heads, final, cost)
    yield from _avoiding(view, heads[0], gain.mean)
    yield Idea("win", best_of_the_others(view), gain)


@lru_cache(maxsize=64)  # a page asks once for its sentence and once for its figures
def win_contrast(view: View, other: int, opponents: str = "people", seed: int = 0) -> WinContrast:
    """The option with the best chance against `other`."""
    best, *rest = judge_to_win(view, seed, opponents)
    worse = next(chance for chance in rest if chance.option == other)
    options = best.option, other
    places = [options_of(view).index(option) for option in options]
    heads = sample_outcomes(view, seed, opponents).heads[:, places]
    cost = estimate(heads[0, 0] - heads[0, 1])
    idea = next(_ideas(view, heads, worse.lag, cost.mean))
    return WinContrast(view, options, worse.lag, cost, idea, worse.verdict)
