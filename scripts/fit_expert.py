"""Fit the weights under which `careful`'s score best predicts the coach's own cards.

Usage: python scripts/fit_expert.py

Prints the kind `expert` for take5/analysis/coach/skilled.py.
"""

import numpy as np

from take5.analysis.coach.skilled import Taste, appeal
from take5.analysis.kernel import loops
from take5.analysis.kernel.styles import CAREFUL
from take5.analysis.strategies.careful import WEIGHTS, Weights
from take5.core.rules import BASE_RULES, HAND_SIZE
from tests.benchmarks.calibration import FIRST_TUNING_SEED, forecasts

GAMES, GENERATIONS, TRIED, KEPT = 14, 40, 30, 8


def fit() -> Taste:
    sample = list(forecasts(["coach"] * 4, range(FIRST_TUNING_SEED, FIRST_TUNING_SEED + GAMES)))
    states = np.array([loops.row_state(f.view.rows, BASE_RULES) for f in sample])
    hands = np.array([np.pad(f.view.hand, (0, HAND_SIZE - len(f.view.hand))) for f in sample])
    played = hands == np.array([[f.card] for f in sample])
    later, tables = (hands > 0).sum(axis=1) - 1, loops.new_tables(BASE_RULES, 4)

    def surprise(numbers: loops.Array) -> float:
        tables["weights"] = numbers[:-1].round()
        scores = loops.rank_cards(tables, states, later, np.array([CAREFUL]))[:, 0] >> 7
        appeals = appeal(np.take_along_axis(scores, hands, 1), max(numbers[-1], 10)) * (hands > 0)
        return float(-np.log(appeals[played] / appeals.sum(axis=1)).mean())

    rng, present = np.random.default_rng(FIRST_TUNING_SEED), np.array([*WEIGHTS, 70.0])
    spread, before = 6 + abs(present) / 3, surprise(present)
    spread[:-1] *= [not name.startswith("many_") for name in Weights._fields]
    for _ in range(GENERATIONS):
        tried = present + spread * rng.standard_normal((TRIED, len(present)))
        best = np.array(sorted(tried, key=surprise)[:KEPT])
        spread = 0.8 * spread + 0.2 * np.sqrt(((best - present) ** 2).mean(axis=0))
        present = best.mean(axis=0)
    print(f"Surprise per card: from {before:.3f} to {surprise(present):.3f}")
    *weights, softness = present.round().astype(int).tolist()
    return Taste(Weights(*weights), softness)


if __name__ == "__main__":
    print(fit())
