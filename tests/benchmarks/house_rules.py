"""What house rules cost in speed: python -m tests.benchmarks.house_rules

Fails if another row length or hand size runs at less than a quarter of the base game's speed.
Five rows run in the readable core, and are only reported.
"""

import sys
from time import process_time

from take5 import Rules, simulate

RUNS = 5
LEAST_SHARE = 0.25
SIZES = [{"row_length": 2}, {"row_length": 7}, {"hand_size": 2}, {"hand_size": 14}]


def speed(strategy, deals, **house_rules):
    """Deals a CPU second, in the best of some runs."""
    seats, rules, seconds = [strategy] * 4, Rules(**house_rules), []
    simulate(seats, 1, rules=rules)  # compiling is not timed
    for _ in range(RUNS):
        start = process_time()
        simulate(seats, deals, 7, rules)
        seconds.append(process_time() - start)
    return deals / min(seconds)


def main():
    shares = []
    for strategy in ("random", "greedy", "careful"):
        base = speed(strategy, 500_000)
        print(f"{strategy}: {base:,.0f} deals a CPU second in the base game")
        for sizes in SIZES:
            shares.append(speed(strategy, 500_000, **sizes) / base)
            print(f"  {sizes}: {shares[-1]:.2f} times that")
        print(f"  five rows: {speed(strategy, 100, row_count=5):,.0f} deals", flush=True)
    return min(shares) < LEAST_SHARE


if __name__ == "__main__":
    sys.exit(main())
