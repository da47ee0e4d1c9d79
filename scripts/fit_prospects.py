"""Fit the formula for the chance to win to games that `careful` plays against itself.

Usage: python scripts/fit_prospects.py

Prints SHAPE for take5/analysis/winning.py.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from take5.analysis.deals import heads_taken
from take5.analysis.kernel.loops import Array
from take5.analysis.players import STRATEGIES
from take5.analysis.winning import SHAPE, Shape, chances_after_deal, deals_to_come
from take5.core.rules import Rules

SEED, GAMES, MOST_DEALS = 1_000_000, 8_000, 24
TABLES = [
    *((players, Rules()) for players in (2, 2, 3, 4, 4, 5, 7, 10)),
    (4, Rules.tactics(4, both_ends=True)),
    (3, Rules(target=100)),
    (2, Rules(deals=3)),
    (6, Rules(deals=3)),
]


class Standings(NamedTuple):
    """Of the games that go on after some deal, and the first seat's share of the win."""

    rules: Rules
    deals_left: int | None
    scores: Array
    won: Array


def standings() -> Iterator[Standings]:
    for number, (players, rules) in enumerate(TABLES):
        seats, deals = [STRATEGIES["careful"]] * players, range(GAMES * MOST_DEALS)
        heads = heads_taken(seats, deals, SEED + number, rules).reshape(MOST_DEALS, GAMES, players)
        scores = heads.cumsum(axis=0)
        played = np.arange(1, MOST_DEALS + 1).repeat(GAMES).reshape(MOST_DEALS, GAMES)
        last = rules.ends_game(played, scores.max(axis=2)).argmax(axis=0)
        final = scores[last, np.arange(GAMES)]
        wins = final == final.min(axis=1, keepdims=True)
        for deal in range(last.max()):
            left, going = rules.deals and rules.deals - deal - 1, deal < last
            won = (wins[:, 0] / wins.sum(axis=1))[going]
            yield Standings(rules, left, scores[deal, going].T.copy(), won)


def forecast(sample: list[Standings], numbers: Array) -> Array:
    shape, chances = Shape(*numbers), []
    for rules, left, scores, _ in sample:
        deals = deals_to_come(scores, rules, left, shape)
        chances.append(chances_after_deal(scores, deals, rules, shape)[0])
    return np.concatenate(chances).clip(1e-9, 1 - 1e-9)


def fit() -> Shape:
    """Maximum likelihood, by Fisher's scoring."""
    sample, numbers, nudge = list(standings()), np.array(SHAPE), 0.01
    won = np.concatenate([each.won for each in sample])
    for _ in range(10):
        chances, steps = forecast(sample, numbers), nudge * np.eye(len(numbers))
        slopes = np.array([forecast(sample, numbers + step) - chances for step in steps]) / nudge
        weighted = slopes / (chances * (1 - chances))
        numbers += 0.7 * np.linalg.solve(weighted @ slopes.T, weighted @ (won - chances))
    for tenth in range(10):
        called = (10 * chances).astype(int) == tenth
        print(f"Called {chances[called].mean():.1%}, won {won[called].mean():.1%}")
    return Shape(*numbers.round(2).tolist())


if __name__ == "__main__":
    print(fit())
