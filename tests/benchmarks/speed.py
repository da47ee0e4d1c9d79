"""Speed and memory of `simulate` on random four-player deals.

Usage: python tests/benchmarks/speed.py [YARDSTICK]

YARDSTICK is a program that, run as `YARDSTICK 4 3000000`, prints its deals per second as its
second number.
"""

import argparse
import subprocess
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import median
from time import process_time

from take5 import View, simulate
from take5.core.deal import Deal
from take5.core.rules import BASE_RULES, HAND_SIZE

PLAYERS = 4
DEALS = 3_000_000
REPEATS = 3
START = View([[12], [37], [58], [83]], [2, 17, 28, 39, 46, 52, 63, 71, 77, 86], PLAYERS)


def play_in_kernel(deals: int, strategy: str = "random", start: View | None = None) -> None:
    simulate([strategy] * PLAYERS, deals, start=start)


def play_in_core(deals: int) -> None:
    rng = Random(0)
    for _ in range(deals):
        deck = rng.sample(BASE_RULES.deck, BASE_RULES.highest_card)
        deal = Deal.from_deck(deck, PLAYERS, BASE_RULES)
        for _ in range(HAND_SIZE):
            deal = deal.play([rng.choice(deal.hand(seat)) for seat in range(PLAYERS)])
            while deal.pending:
                deal = deal.choose(deal.pending.landing.cheapest)


def cpu_seconds(play: Callable[[int], None], deals: int) -> float:
    def once() -> float:
        start = process_time()
        play(deals)
        return process_time() - start

    return median(once() for _ in range(REPEATS))


def first_run_seconds(deals: int) -> float:
    play_in_kernel(1)
    start = process_time()
    play_in_kernel(deals)
    return process_time() - start


def seconds_in_fresh_processes(deals: int) -> float:
    """A repeat of a small run reuses memory that a large one must ask the system for each time."""
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        return median(pool.map(first_run_seconds, [deals] * REPEATS))


def peak_megabytes(deals: int) -> float:
    """NumPy reports its arrays to tracemalloc, and the kernel allocates none of its own."""
    tracemalloc.start()
    play_in_kernel(deals)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def yardstick_speed(program: str) -> float:
    output = subprocess.check_output([program, str(PLAYERS), str(DEALS)], text=True)
    return float(output.split()[1])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("yardstick", nargs="?")
    program = parser.parse_args().yardstick
    play_in_kernel(1)  # compiling is not timed
    runs = {
        "simulate, random": (play_in_kernel, DEALS),
        "the same, start=": (partial(play_in_kernel, start=START), DEALS),
        "simulate, greedy": (partial(play_in_kernel, strategy="greedy"), DEALS // 3),
        "readable core": (play_in_core, 300),
    }
    speeds = {name: deals / cpu_seconds(play, deals) for name, (play, deals) in runs.items()}
    if program:
        speeds["yardstick"] = yardstick_speed(program)
    for name, speed in speeds.items():
        print(f"{name:<18}{speed:>12,.0f} deals per CPU second")
    if program:
        print(f"simulate is {speeds['simulate, random'] / speeds['yardstick']:.2f} × the yardstick")
    for deals in (1_000_000, 10_000_000):
        seconds, memory = seconds_in_fresh_processes(deals), peak_megabytes(deals)
        print(f"{deals:>10,} deals: {seconds:.3f} CPU seconds, {memory:.0f} MB extra at the peak")


if __name__ == "__main__":
    main()
