"""Strength and cost of the coach, and the speed of `odds`.

Usage: python tests/benchmarks/coach.py [cost] [careful] [targets] [calibration] [paired]

Without a name it runs all parts, which takes about ten minutes on one core.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from time import process_time

import numpy as np
import pandas as pd

from take5 import Game, Rules, View, odds, simulate
from take5.analysis.coach.advice import _judged, best_option
from take5.analysis.coach.belief import _finished_deal
from take5.analysis.coach.samples import sample_outcomes, sample_worlds
from take5.analysis.kernel.loops import Array
from take5.analysis.odds.counting import _heads_in_highest
from take5.analysis.odds.risk import odds_columns
from take5.analysis.strategies.built_in import STRATEGIES, CardPicker, find_strategy
from take5.core.cards import HEADS
from take5.core.rules import BASE_RULES, ROW_LENGTH
from tests.benchmarks.calibration import forecasts
from tests.benchmarks.planner import planner

SEED = 0
# The opponents, with the number of deals or of games.
TARGETS = [(planner, 1_000), ("random", 600), ("greedy", 600), ("careful", 200)]
CALIBRATION = [(planner, 60), ("coach", 20), ("random", 40), ("greedy", 40), ("careful", 40)]
YARDSTICK_DEALS = 20_000
REPEATS = 3


def roomy(view: View, rng: Random) -> int:
    """The card that joins the shortest row; a too-low card counts as joining a full one."""

    def length(card: int) -> int:
        below = [row for row in view.rows if row[-1] < card]
        return len(max(below, key=lambda row: row[-1])) if below else ROW_LENGTH

    return min(view.hand, key=length)


def dumper(view: View, rng: Random) -> int:
    """The card with the most heads, any of them on a tie."""
    return max(view.hand, key=lambda card: (HEADS[card], rng.random()))


# The opponents' strategy, the players, the rules' name, the rules and the deals.
PAIRED = [
    (roomy, 4, "base", BASE_RULES, 100),
    (dumper, 4, "base", BASE_RULES, 100),
    ("careful", 2, "base", BASE_RULES, 100),
    ("careful", 6, "base", BASE_RULES, 100),
    ("careful", 10, "base", BASE_RULES, 50),
    ("careful", 4, "tactics", Rules.tactics(4), 100),
    ("careful", 4, "both ends", Rules(both_ends=True), 100),
]


def first_seat(
    strategy: str | CardPicker,
    others: str | CardPicker,
    players: int,
    deals: int,
    rules: Rules = BASE_RULES,
) -> Array:
    frame = simulate([strategy, *[others] * (players - 1)], deals, SEED, rules)
    return frame.loc[frame["seat"] == 0, "heads"].to_numpy(float)


def with_margin(values: Array) -> str:
    return f"{values.mean():5.2f} ± {1.96 * values.std(ddof=1) / np.sqrt(len(values)):.2f}"


def careful() -> None:
    print("Mean heads per deal over 200,000 deals; the margins are below 0.05")
    for player in ("greedy", "careful"):
        for others in ("random", "greedy", "careful"):
            heads = first_seat(player, others, 4, 200_000)
            print(f"  {player} against three {others}: {heads.mean():.2f}")
    for player in ("greedy", planner):
        heads = first_seat(player, "careful", 4, 1_000)
        print(f"  {find_strategy(player).name}, 1,000 deals against careful: {with_margin(heads)}")


def targets() -> None:
    print("The coach against three of a kind, and a fourth copy in its seat, with 95% margins")
    for others, deals in TARGETS:
        coach, copy = (first_seat(player, others, 4, deals) for player in ("coach", others))
        print(
            f"  {find_strategy(others).name}, {deals} deals: coach {with_margin(coach)},"
            f" copy {with_margin(copy)}, saved {with_margin(copy - coach)}",
            flush=True,
        )


def calibration() -> None:
    print("Heads expected and taken in deals 2 to 6, with 95% margins over games")
    for others, games in CALIBRATION:
        sample = forecasts(["coach", *[others] * 3], range(SEED, SEED + games))
        lines = [(f.game, len(f.view.hand), f.expected, f.taken) for f in sample if f.view.earlier]
        table = pd.DataFrame(lines, columns=["game", "held", "expected", "taken"])
        first, every = (t.groupby("game").mean() for t in (table[table["held"] == 10], table))
        print(
            f"  {find_strategy(others).name}, {games} games: at the first card expected"
            f" {first['expected'].mean():.2f}, taken {first['taken'].mean():.2f},"
            f" difference {with_margin((first['expected'] - first['taken']).to_numpy())};"
            f" at all cards {with_margin((every['expected'] - every['taken']).to_numpy())}",
            flush=True,
        )


def paired() -> None:
    print("The coach, and careful in its seat on the same deals, with 95% margins")
    for others, players, variant, rules, deals in PAIRED:
        coach, plain = (
            first_seat(name, others, players, deals, rules) for name in ("coach", "careful")
        )
        print(
            f"  {players - 1} × {getattr(others, '__name__', others):<7}{variant:<10}{deals} deals:"
            f" coach {coach.mean():5.2f}, careful {plain.mean():5.2f},"
            f" saved {with_margin(plain - coach)}",
            flush=True,
        )


def milliseconds(work: Callable[[], object]) -> float:
    def once() -> float:
        start = process_time()
        work()
        return 1000 * (process_time() - start)

    work()  # compiling is not timed
    return median(once() for _ in range(REPEATS))


def decisions(players: int, deals: int) -> Iterator[View]:
    """Seat 0's views at each of its decisions in a game between greedy players."""
    game, rng = Game.new(players, seed=SEED, rules=Rules(deals=deals)), Random(SEED)
    while not game.is_over:
        if game.pending is None or game.pending.seat == 0:
            yield game.view(0)
        if game.pending:
            game = game.choose(game.pending.landing.cheapest)
        else:
            game = game.play([STRATEGIES["greedy"](game.view(s), rng) for s in range(players)])


def fresh_odds(view: View) -> None:
    _heads_in_highest.cache_clear()
    odds_columns.cache_clear()
    odds(view)


def fresh_decision(view: View) -> None:
    """As for a game that this process has not seen: every earlier deal is weighed anew."""
    for cached in (_finished_deal, sample_worlds, sample_outcomes, _judged):
        cached.cache_clear()
    best_option(view, Random(SEED))


def cost() -> None:
    print(f"The costliest decision in CPU ms, and as a multiple of {YARDSTICK_DEALS:,} deals")
    for players in (2, 4, 6, 10):
        yardstick = milliseconds(partial(simulate, ["random"] * players, YARDSTICK_DEALS))
        views = list(decisions(players, deals=6))
        timed = [(milliseconds(partial(best_option, v, Random(SEED))), v.earlier) for v in views]
        costliest = {
            "deal 1": max(ms for ms, earlier in timed if not earlier),
            "deals 2 to 6": max(ms for ms, earlier in timed if earlier),
            "deal 6, nothing cached": max(
                milliseconds(partial(fresh_decision, v)) for v in views if len(v.earlier) == 5
            ),
        }
        figures = (f"{name}: {ms:.1f} ({ms / yardstick:.2f})" for name, ms in costliest.items())
        print(f"  {players:>2} players, yardstick {yardstick:.1f}", *figures, sep="; ", flush=True)
    slowest = max(
        milliseconds(partial(fresh_odds, Game.new(10, seed=seed).view(0))) for seed in range(20)
    )
    print(f"  odds for a full hand at ten players, the slowest of 20 deals: {slowest:.1f}")


def main() -> None:
    parts = {part.__name__: part for part in (cost, careful, targets, calibration, paired)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*")
    wanted = parser.parse_args().parts or list(parts)
    if unknown := set(wanted) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    for name in wanted:
        parts[name]()


if __name__ == "__main__":
    main()
