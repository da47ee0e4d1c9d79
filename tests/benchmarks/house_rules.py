"""What house rules cost: python -m tests.benchmarks.house_rules EARLIER_CHECKOUT

Fails if the base game has other results than in that checkout or is over 10% slower, or if another
row length or hand size runs at less than a quarter of that checkout's speed.
"""

import json
import subprocess
import sys
from pathlib import Path

TURNS = 5
BASE = [(strategy, {}) for strategy in ("random", "greedy", "careful")]
SIZES = [{"row_length": 2}, {"row_length": 7}, {"hand_size": 2}, {"hand_size": 14}]
HOUSE = [(strategy, sizes) for strategy, _ in BASE for sizes in SIZES]
IN_CORE = [("random", {"row_count": 5}), ("careful", {"row_count": 5})]

# It runs in either checkout, so it uses only what both have.
MEASURE = """
import json, sys, time, zlib
from take5 import Rules, simulate
for strategy, fields in json.loads(sys.argv[1]):
    seats, rules = [strategy] * 4, Rules(**fields)
    deals = 100 if "row_count" in fields else 500_000
    simulate(seats, 1, rules=rules)
    start = time.process_time()
    heads = simulate(seats, deals, 7, rules)["heads"].to_numpy()
    print(json.dumps([deals / (time.process_time() - start), zlib.crc32(heads.tobytes())]))
"""


def measure(checkout, cases):
    command = [sys.executable, "-c", MEASURE, json.dumps(cases)]
    return list(map(json.loads, subprocess.check_output(command, cwd=checkout).splitlines()))


def main(earlier):
    here, cases = Path(__file__).parents[2], BASE + HOUSE + IN_CORE
    runs = [(measure(earlier, BASE), measure(here, cases)) for _ in range(TURNS)]
    before, now = (list(map(max, zip(*side, strict=True))) for side in zip(*runs, strict=True))
    was = dict(zip((strategy for strategy, _ in BASE), before, strict=True))
    failed = False
    for case, (speed, results) in zip(cases, now, strict=True):
        speed_before, results_before = was[case[0]]
        share = speed / speed_before
        fails = share < 0.9 or results != results_before if case in BASE else share < 0.25
        failed |= (fails := fails and case not in IN_CORE)
        print(f"{case!s:<35}{speed:>12,.0f} deals a CPU second {share:6.2f} ×", "FAILS" * fails)
    sys.exit(failed)


if __name__ == "__main__":
    main(sys.argv[1])
