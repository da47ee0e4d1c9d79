"""Tune the weights of `careful` by self-play, and print them for strategies/careful.py.

Usage: python scripts/tune_careful.py [many]

With `many` it tunes the weights for more than four players, and otherwise all the others.

Each generation tries variations of the present weights in one seat, on the same deals, against the
present weights in the others, and moves towards the best of them (the cross-entropy method).
"""

import sys

import numpy as np

from take5 import Rules, try_out
from take5.strategies import WEIGHTS, careful_with

FIRST_SEED = 1_000_000  # the documented figures use seeds below this
TRIED, KEPT = 40, 10
# Opponents, players, rules and deals. The other tables keep it from only suiting its own kind.
TABLES = [
    ("careful", 4, Rules(), 3_840),
    ("greedy", 4, Rules(), 3_840),
    ("random", 4, Rules(), 3_840),
    ("careful", 2, Rules(), 576),
    ("careful", 7, Rules(), 576),
    ("careful", 4, Rules(both_ends=True), 384),
]
LARGE_TABLES = [
    (others, players, Rules(), deals)
    for others, deals in (("careful", 192), ("greedy", 384), ("random", 2_304))
    for players in (7, 10)
]


def by_name(weights: np.ndarray) -> dict[str, int]:
    return dict(zip(WEIGHTS._fields, weights.round().astype(int).tolist(), strict=True))


def heads_taken(tried: np.ndarray, present: np.ndarray, seed: int, many: bool) -> np.ndarray:
    """By each line of weights in `tried`, at all tables together."""
    candidates = {str(n): careful_with(**by_name(weights)) for n, weights in enumerate(tried)}
    total = np.zeros(len(tried), int)
    for others, players, rules, deals in LARGE_TABLES if many else TABLES:
        opponent = careful_with(**by_name(present)) if others == "careful" else others
        table = try_out(candidates, [opponent] * (players - 1), deals, seed, rules)
        total[table["strategy"].astype(int)] += (table["heads"] * deals).round().astype(int)
    return total


def tune(many: bool) -> dict[str, int]:
    rng, present = np.random.default_rng(FIRST_SEED), np.array(WEIGHTS, float)
    is_tuned = np.array([name.startswith("many_") == many for name in WEIGHTS._fields])
    spread = (4 + abs(present) / 4) * is_tuned
    for generation in range(20 if many else 70):
        steps = spread * rng.standard_normal((TRIED // 2, len(present)))
        tried = present + np.concatenate([steps, -steps])
        heads = heads_taken(tried, present, FIRST_SEED + generation, many)
        best = tried[np.argsort(heads)[:KEPT]]
        spread = 0.85 * spread + 0.15 * np.sqrt(((best - present) ** 2).mean(axis=0))
        present = best.mean(axis=0)
    return by_name(present)


if __name__ == "__main__":
    print(tune(many=sys.argv[1:] == ["many"]))
