"""Whether Progress places simulated players rightly and finds their habits.

Usage: python -m tests.benchmarks.progress

Each run is a new player with ten deals of their own, at one of several tables. Fails if a
requirement is missed.
"""

import sys
from collections import Counter
from itertools import count, cycle
from statistics import mean

from take5.analysis.review.skill import skill_of
from take5.core.rules import VARIANTS
from tests.learners import HIGHEST_AND_ROW_1, LEVELS, MOSTLY_HIGHEST, graded, habits_of, level_of

DEALS = 10
RUNS = {"random": 96, "greedy": 24, "careful": 24, "coach": 24}
PLANTED = {HIGHEST_AND_ROW_1: {"highest", "first_row"}, MOSTLY_HIGHEST: {"highest"}}
PLANTED_RUNS = 24
TABLES = (
    *((4, level, "base") for level in ("easy", "medium", "tricky")),
    (2, "medium", "base"),
    (6, "easy", "base"),
    (10, "medium", "base"),
    (4, "easy", "tactics"),
    (4, "tricky", "professional"),
)
SEEDS = count(3_000_000)


def runs_of(player, runs):
    for _, (players, level, variant) in zip(range(runs), cycle(TABLES)):
        rules = VARIANTS[variant].rules(players, deals=1)
        yield [graded(player, next(SEEDS), players, level, rules) for _ in range(DEALS)]


def coverage(runs):
    """How many of the intervals hold the mean of all runs, and their mean margin."""
    skills = [skill_of([deal.losses for deal in run]) for run in runs]
    middle = mean(skill.mean for skill in skills)
    held = sum(abs(skill.mean - middle) <= skill.margin for skill in skills)
    return f"skill {middle:.0f} ± {mean(skill.margin for skill in skills):.0f}, held by {held}"


def main():
    shares = []
    for player, number in RUNS.items():
        runs = list(runs_of(player, number))
        placed, told = Counter(map(level_of, runs)), sum(bool(habits_of(run)) for run in runs)
        print(f"{player}, {number} runs: {dict(placed)}; {coverage(runs)}; told of a habit: {told}")
        shares.append(1 - told / number if player == "coach" else placed[LEVELS[player]] / number)
    for player, habits in PLANTED.items():
        runs = list(runs_of(player, PLANTED_RUNS))
        early, found = (sum(habits <= habits_of(run[:n]) for run in runs) for n in (4, DEALS))
        print(f"{player.name}, {len(runs)} runs: found {found}, in four deals {early}", end="; ")
        print(coverage(runs))
        shares.append(found / len(runs))
    return min(shares) < 0.9


if __name__ == "__main__":
    sys.exit(main())
