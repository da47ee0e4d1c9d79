"""The speed of `careful_with` and `following`, beside that of the built-in `careful`.

Usage: python tests/benchmarks/own_ideas.py

Each is timed in all four seats, and in one seat against three `careful`. The run fails if any has
less than half the built-in's speed.
"""

import sys
from time import process_time

from take5 import simulate
from take5.analysis.scripted.tips import COURSE, TIPS
from take5.strategies import careful_with, following

DEALS = 50_000
REPEATS = 5
IDEAS = {
    "careful_with(edge=0)": careful_with(edge=0),
    "following gap and full": following("gap", "full"),
    "following the course": following(*COURSE),
    "following all tips": following(*TIPS),
}


def seconds(seats):
    start = process_time()
    simulate(seats, DEALS)
    return process_time() - start


def speeds(*tables):
    """Deals a CPU second. The tables take turns, so that a busy moment slows them all."""
    runs = [[seconds(seats) for seats in tables] for _ in range(REPEATS)]
    return [DEALS / min(times) for times in zip(*runs, strict=True)]


if __name__ == "__main__":
    simulate(["careful"] * 4, 1)  # compiling is not timed
    shares = []
    for name, idea in IDEAS.items():
        built_in, *own = speeds(["careful"] * 4, [idea] * 4, [idea, *["careful"] * 3])
        for seats, speed in zip(("four seats", "one seat"), own, strict=True):
            shares.append(speed / built_in)
            print(f"{name:24}{seats:12}{speed:12,.0f} a second, {shares[-1]:.0%} of careful")
    sys.exit(min(shares) < 0.5)
