"""One figure for how well a player chooses: 0 for any card, 100 for the coach's best every time.

Some deals are harder than others, by more than two bot levels differ. So the player is compared
with what the bots would have done in the very same positions. docs/review.md has the method.
"""

import tomllib
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from take5.analysis.estimates import Estimate, critical_value
from take5.analysis.kernel.loops import Array
from take5.analysis.players import BOT_LEVELS, STRATEGIES
from take5.analysis.review.grading import Move

FEWEST_DEALS = 3
DEALS_FOR_SKILL = 20
TOP = 100
LEVELS_FILE = Path(__file__).with_name("skill_levels.toml")

_MOST_LOSS = 2.0  # heads that one move counts for, so that a rare disaster does not decide all
_LEAST_SPREAD = 10.0  # points, as if of one more deal: a few deals may agree by chance
_ALIKE = 5.0  # points within which two players choose about as well
_CAUTION = 0.25  # of the margin, by which a stronger level must be the nearer one to be named


class Losses(NamedTuple):
    """Tenths of a head given away in a deal: by the player, and by three levels in their place."""

    own: int
    easy: int
    medium: int
    tricky: int


def _losses_at(move: Move) -> list[float]:
    """In the order of `Losses`. Easy plays at random, so it gets the mean of all cards."""
    view = move.view
    loss = {j.option: min(j.behind, _MOST_LOSS) for j in move.judgements}
    bots = [STRATEGIES[BOT_LEVELS[level]] for level in Losses._fields[1:]]
    if move.is_row:
        theirs = [loss[bot.pick_row(view, Random(0))] for bot in bots]
    else:
        theirs = [fmean(loss.values()), *(loss[bot(view, Random(0))] for bot in bots[1:])]
    return [loss[move.chosen.option], *theirs]


def losses_in(moves: Sequence[Move]) -> Losses:
    counted = (_losses_at(move) for move in moves if move.is_about_heads)
    by_player = zip([0] * len(Losses._fields), *counted, strict=True)
    return Losses(*(round(10 * sum(losses)) for losses in by_player))


@cache
def level_skills() -> dict[str, Estimate]:
    """By bot level, weakest first, as scripts/measure_levels.py found them."""
    measured = tomllib.loads(LEVELS_FILE.read_text(encoding="utf-8"))
    return {level: Estimate(**figures) for level, figures in measured.items()}


def _leads(deals: Sequence[Sequence[int]]) -> Array:
    """`[deal, mark]`: the points by which the player beat three levels, and flawless play."""
    losses = np.array(deals, float)
    own, others = losses[:, :1], np.column_stack([losses[:, 1:], np.zeros(len(losses))])
    leads: Array = TOP * (others - own) / max(losses[:, 1].mean(), 1)
    return leads


def skill_of(deals: Sequence[Sequence[int]]) -> Estimate:
    """From the `Losses` of two or more deals.

    Each mark (a level, or flawless play) gives an estimate: its own skill, plus the player's lead
    over it. The estimates that vary least from deal to deal count most.
    """
    marks = [*(level_skills()[level] for level in Losses._fields[1:]), Estimate(TOP, 0)]
    skills, margins = np.array(marks).T
    by_mark = skills + _leads(deals)
    weights = 1 / (by_mark.var(axis=0) * len(deals) + _LEAST_SPREAD**2)
    weights /= weights.sum()
    by_deal = by_mark @ weights
    variance = (by_deal.var() * len(deals) + _LEAST_SPREAD**2) / (len(deals) - 1)
    margin = critical_value(samples=len(deals)) * np.sqrt(variance / len(deals))
    return Estimate(min(float(by_deal.mean()), TOP), float(np.hypot(margin, margins @ weights)))


def skill_over_time(deals: Sequence[Sequence[int]]) -> dict[int, Estimate]:
    """The skill after each number of deals, from the last DEALS_FOR_SKILL up to then."""
    counts = range(FEWEST_DEALS, len(deals) + 1)
    return {count: skill_of(deals[:count][-DEALS_FOR_SKILL:]) for count in counts}


class Placing(NamedTuple):
    """The levels that a skill could be, nearest first; else those just `below` and `above` it."""

    alike: list[str]
    below: str = ""
    above: str = ""


def place_among_levels(skill: Estimate) -> Placing:
    gaps = {level: theirs.mean - skill.mean for level, theirs in level_skills().items()}
    nearest_first = sorted(gaps, key=lambda level: abs(gaps[level] + _CAUTION * skill.margin))
    alike = [level for level in nearest_first if abs(gaps[level]) <= max(skill.margin, _ALIKE)]
    below = next((level for level in nearest_first if gaps[level] < 0), "")
    above = next((level for level in nearest_first if gaps[level] > 0), "")
    if not above:  # nothing is known about play that is better than the coach's
        return Placing(alike or [below])
    return Placing(alike) if alike else Placing([], below, above)


def place_in_deal(losses: Losses) -> Placing:
    """By what each level would have lost in these very positions. Hard is nearly flawless."""
    leads = dict(zip(level_skills(), _leads([losses])[0], strict=True))
    leads["hard"] += TOP - level_skills()["hard"].mean
    if alike := [level for level in reversed(leads) if abs(leads[level]) <= _ALIKE]:
        return Placing(sorted(alike, key=lambda level: abs(leads[level])))
    pairs = pairwise(["", *leads])
    return Placing([], *[pair for pair in pairs if leads.get(pair[0], 1) > 0][-1])
