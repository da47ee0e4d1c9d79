"""What each tip saves, what the whole course takes, and whether the coach agrees with the lessons.

Usage: python tests/benchmarks/course.py [tips | positions]
"""

import sys

from take5.analysis.coach.by_heads import judge_by_heads
from take5.analysis.lab.experiments import OPPONENTS, WHOLE_COURSE, TipExperiment
from take5.analysis.lab.results import run_trial
from take5.analysis.scripted.tips import TIPS
from take5.learning.lessons.course import STRATEGY_LESSONS

SEED = 2026  # the tips were chosen, and the positions vetted, on other seeds
TABLES = [*((4, others) for others in OPPONENTS), (2, "mixed"), (10, "mixed")]


def line(name, cells):
    print("|", " | ".join([name, *cells]), "|", flush=True)


def figure(estimate):
    return f"{estimate.mean:.2f} ± {estimate.margin:.2f}".replace("-", "−")


def tips():
    line("Saved", [f"{players}, {others}" for players, others in TABLES])
    for tip in TIPS:
        runs = [run_trial(TipExperiment(tip, *table, SEED)) for table in TABLES]
        line(f"`{tip}`", [figure(run.saved["without"]) for run in runs])
    runs = [run_trial(TipExperiment(WHOLE_COURSE, *table, SEED)) for table in TABLES]
    for player in runs[0].taken:
        line(f"Taken: {player}", [figure(run.taken[player]) for run in runs])


def positions():
    for opponents in ("people", "random", "careful"):
        agreed = dict.fromkeys(STRATEGY_LESSONS, 0)
        for tip, lesson in STRATEGY_LESSONS.items():
            for position in lesson.positions:
                agreed[tip] += (
                    judge_by_heads(position.view, SEED, opponents)[0].option == position.answer
                )
        total = sum(len(lesson.positions) for lesson in STRATEGY_LESSONS.values())
        print(f"Assuming {opponents}: {sum(agreed.values())} of {total}", agreed)


if __name__ == "__main__":
    for part in sys.argv[1:] or ("tips", "positions"):
        {"tips": tips, "positions": positions}[part]()
