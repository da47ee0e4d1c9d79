"""Tune the weights of `careful` by self-play, and print them for strategies/careful.py.

Usage: python scripts/tune_careful.py [many]

With `many` it tunes the weights for more than four players, and otherwise all the others.

Each generation tries variations of the present weights in one seat, on the same deals, against the
present weights in the others, and moves towards the best of them (the cross-entropy method).
"""

import sys

import numpy as np

from take5 import Rules
from take5.analysis.kernel import loops
from take5.analysis.kernel.loops import Array
from take5.analysis.kernel.styles import CAREFUL, GREEDY, RANDOM
from take5.analysis.strategies.careful import WEIGHTS, Weights

FIRST_SEED = 1_000_000  # the documented figures use seeds below this
TRIED, KEPT = 40, 10
# Opponents, players, rules and deals. The other tables keep it from only suiting its own kind.
TABLES = [
    (CAREFUL, 4, Rules(), 3_840),
    (GREEDY, 4, Rules(), 3_840),
    (RANDOM, 4, Rules(), 3_840),
    (CAREFUL, 2, Rules(), 576),
    (CAREFUL, 7, Rules(), 576),
    (CAREFUL, 4, Rules(both_ends=True), 384),
]
LARGE_TABLES = [
    (others, players, Rules(), deals)
    for others, deals in ((CAREFUL, 192), (GREEDY, 384), (RANDOM, 2_304))
    for players in (7, 10)
]


def heads_taken(tried: Array, present: Array, seed: int, many: bool) -> int:
    total = 0
    for others, players, rules, deals in LARGE_TABLES if many else TABLES:
        tables, heads = loops.new_tables(rules, players), np.empty((deals, players), np.int16)
        tables["weights"] = present.round()
        tables["weights"][0] = tried.round()
        styles = np.array([CAREFUL, *[others] * (players - 1)])
        loops.play_deals(tables, seed, 0, styles, heads, loops.NO_MOVES, loops.NO_DECKS)
        total += int(heads[:, 0].sum())
    return total


def tune(many: bool) -> Weights:
    rng, present = np.random.default_rng(FIRST_SEED), np.array(WEIGHTS, float)
    is_tuned = np.array([name.startswith("many_") == many for name in Weights._fields])
    spread = (4 + abs(present) / 4) * is_tuned
    for generation in range(20 if many else 70):
        steps = spread * rng.standard_normal((TRIED // 2, len(present)))
        tried = present + np.concatenate([steps, -steps])
        heads = [heads_taken(weights, present, FIRST_SEED + generation, many) for weights in tried]
        best = tried[np.argsort(heads)[:KEPT]]
        spread = 0.85 * spread + 0.15 * np.sqrt(((best - present) ** 2).mean(axis=0))
        present = best.mean(axis=0)
    return Weights(*present.round().astype(int).tolist())


if __name__ == "__main__":
    print(tune(many=sys.argv[1:] == ["many"]))
