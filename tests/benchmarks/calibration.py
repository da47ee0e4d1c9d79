"""What the coach expects and what it then takes, in whole games.

Usage: python tests/benchmarks/calibration.py

fits UNDERRATED and FORESIGHT in analysis/coach/opponents.py, in about seven minutes. SPARED is
right if the chances that it prints are 1 / players. coach.py reports on other seeds.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

import numpy as np

from take5 import Game, Rules, View
from take5.analysis.coach.by_heads import judge_with_stakes
from take5.analysis.coach.opponents import FORESIGHT, KINDS, UNDERRATED
from take5.analysis.coach.to_win import judge_to_win
from take5.analysis.kernel.loops import Array
from take5.analysis.kernel.styles import SLIP_SCALE
from take5.analysis.players import find_strategy
from take5.analysis.scripted.careful import WEIGHTS, Weights, careful_score
from take5.analysis.scripted.simple import greedy
from take5.analysis.strategy import CardPicker

FIRST_TUNING_SEED = 1_000_000
DEALS_A_GAME = 6


@dataclass(frozen=True)
class Forecast:
    """Before one of the coach's cards. Both figures run to the end of the deal."""

    game: int
    view: View
    card: int
    expected: float
    stakes: Array
    taken: int


def forecasts(
    names: Sequence[str | CardPicker], seeds: range, deals: int = DEALS_A_GAME
) -> Iterator[Forecast]:
    """Those of every `coach` seat, in one game for each seed."""
    seats = [find_strategy(name) for name in names]
    for seed in seeds:
        game, rng = Game.new(len(seats), seed, Rules(deals=deals)), Random(seed)
        noted: list[tuple[View, float, Array]] = []
        while not game.is_over:
            if game.pending:
                seat = game.pending.seat
                game = game.choose(seats[seat].pick_row(game.view(seat), rng))
                continue
            cards = []
            for seat, strategy in enumerate(seats):
                view = game.view(seat)
                if strategy.name == "coach":
                    (best, *_), stakes = judge_with_stakes(view, rng.getrandbits(63), "people")
                    noted.append((view, best.expected_heads, stakes))
                    cards.append(best.option)
                else:
                    cards.append(strategy(view, rng))
            game = game.play(cards)
        for view, expected, stakes in noted:
            rest = game.deals[len(view.earlier)].turns[len(view.history) :]
            taken = sum(turn.penalties[view.seat] for turn in rest)
            yield Forecast(seed, view, rest[0].cards[view.seat], expected, stakes, taken)


def loose(view: View, rng: Random) -> int:
    slips = rng.randrange(SLIP_SCALE) < KINDS["loose"][1]
    return rng.choice(view.hand) if slips else greedy(view, rng)


def skilled_player(view: View, rng: Random) -> int:
    return min(view.hand, key=lambda card: careful_score(view, card) + rng.gauss(0, 40))


@cache
def _own_weights(seed: int) -> Weights:
    rng = Random(seed)
    return Weights(*(round(weight * rng.lognormvariate(0, 0.6)) for weight in WEIGHTS))


def eccentric(view: View, rng: Random) -> int:
    """`careful` with other weights for each seat and game."""
    opening = (view.earlier[0] if view.earlier else view.history or [None])[0]
    rows = opening.start_rows if opening else view.rows
    weights = _own_weights(10 * sum(map(sum, rows)) + view.seat)
    return min(view.hand, key=lambda card: careful_score(view, card, weights))


# The opponents, and the number of games.
TUNING: list[tuple[str | CardPicker, int]] = [
    ("random", 70),
    ("greedy", 70),
    (loose, 40),
    ("lowest", 20),
    ("highest", 20),
    ("careful", 70),
    (skilled_player, 30),
    (eccentric, 40),
    ("coach", 25),
]


def tuning_forecasts() -> Iterator[Forecast]:
    for number, (others, games) in enumerate(TUNING):
        first = FIRST_TUNING_SEED + 1_000 * number
        yield from forecasts(["coach", *[others] * 3], range(first, first + games))


def fit_foresight(sample: Sequence[Forecast]) -> dict[str, float]:
    """Least squares, on what the present shares leave unexplained."""
    stakes = np.array([f.stakes[: len(KINDS)] for f in sample])
    misses = [f.expected - f.taken for f in sample]
    changes = np.linalg.lstsq(stakes, np.array(misses), rcond=None)[0].tolist()
    return {kind: round(FORESIGHT[kind] + c, 2) for kind, c in zip(KINDS, changes, strict=True)}


def first_cards_in_self_play(players: int, seeds: range) -> list[Forecast]:
    return [f for f in forecasts(["coach"] * players, seeds, deals=1) if not f.view.history]


def mean_chance(sample: Sequence[Forecast]) -> float:
    """To win a game to 66."""
    return float(np.mean([judge_to_win(replace(f.view, rules=Rules()))[0].p_win for f in sample]))


def fit_equals() -> None:
    for players, share in UNDERRATED.items():
        seeds = range(FIRST_TUNING_SEED, FIRST_TUNING_SEED + 200 // players)
        sample = first_cards_in_self_play(players, seeds)
        change = sum(f.expected - f.taken for f in sample) / sum(f.stakes[-1] for f in sample)
        print(f"{players} players: {share + change:.1f}, chance {mean_chance(sample):.1%}")


if __name__ == "__main__":
    fit_equals()
    print(fit_foresight(list(tuning_forecasts())))
