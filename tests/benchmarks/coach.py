"""Strength and cost of the coach, and the speed of `odds`.

Usage: python -m tests.benchmarks.coach [cost] [careful] [targets] [equals] [calibration] [paired]

Without a name it runs all parts, which takes about half an hour of CPU.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from statistics import median
from time import process_time

import numpy as np
import pandas as pd

from scripts.fit_allowances import moments
from take5 import Game, Rules, View, odds, simulate
from take5.analysis.coach.belief import CACHES
from take5.analysis.coach.policy import table_name
from take5.analysis.coach.to_win import judge_to_win
from take5.analysis.kernel.loops import Array
from take5.analysis.odds.counting import _heads_in_highest
from take5.analysis.odds.risk import odds_columns
from take5.analysis.players import STRATEGIES, find_strategy
from take5.analysis.strategy import CardPicker
from take5.core.cards import HEADS
from take5.core.rules import BASE_RULES, ROW_LENGTH
from tests.benchmarks.planner import planner

SEED = 0
# The opponents, with the number of deals or of games.
TARGETS = [(planner, 1_000), ("random", 600), ("greedy", 600)]
BOTH_ENDS = Rules(both_ends=True)
CALIBRATION = [  # and the players and rules
    *((others, 40, 4, BASE_RULES) for others in ("random", "greedy", "careful", planner)),
    *((planner, 30, players, BASE_RULES) for players in (2, 7, 10)),
    *((planner, 30, players, BOTH_ENDS) for players in (4, 7)),
]
MOMENTS = {
    "first card of deal 1": "deal == 0 and held == 10",
    "first card of later deals": "deal > 0 and held == 10",
    "all cards of later deals": "deal > 0",
}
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
    ("careful", 4, "both ends", BOTH_ENDS, 100),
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


def _forecast_in_words(table: pd.DataFrame) -> str:
    games = table.groupby("game").mean()
    miss = with_margin((games["expected"] - games["taken"]).to_numpy())
    return f"expected {games['expected'].mean():.2f}, taken {games['taken'].mean():.2f}, {miss}"


def forecasts(others: str | CardPicker, players: int, seeds: range, rules: Rules) -> pd.DataFrame:
    """Before each of the coach's cards, in games of six deals."""
    lines = [
        (m.game, len(m.view.earlier), len(m.view.hand), m.expected, m.taken)
        for m in moments(["coach", *[others] * (players - 1)], seeds, replace(rules, deals=6))
    ]
    return pd.DataFrame(lines, columns=["game", "deal", "held", "expected", "taken"])


def equals() -> None:
    print("At a game's first card, with the coach in every seat")
    for players, rules in product((2, 4, 6, 8, 10), (BASE_RULES, BOTH_ENDS)):
        seeds, lines = range(SEED, SEED + 160 // players), []
        for m in moments(["coach"] * players, seeds, replace(rules, deals=1)):
            if not (view := replace(m.view, rules=rules)).history:
                lines.append((m.game, m.expected, m.taken, judge_to_win(view)[0].p_win))
        table = pd.DataFrame(lines, columns=["game", "expected", "taken", "p_win"])
        name, chance = table_name(players, rules.both_ends), table["p_win"].mean()
        print(f"  {name}: p_win {chance:.1%}, {_forecast_in_words(table)}", flush=True)


def calibration() -> None:
    print("Heads expected and taken, and their difference with a 95% margin over games")
    for others, games, players, rules in CALIBRATION:
        table = forecasts(others, players, range(SEED, SEED + games), rules)
        print(f"  {table_name(players, rules.both_ends)}, {find_strategy(others).name}")
        for name, which in MOMENTS.items():
            print(f"    {name}: {_forecast_in_words(table.query(which))}", flush=True)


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


def forget() -> None:
    for cache in CACHES:
        cache.cache_clear()


def fresh_decision(view: View, rng: Random) -> int:
    """As for a game that this process has not seen: every earlier turn is weighed anew."""
    forget()
    return STRATEGIES["champion"](view, rng)


def in_order(pick: CardPicker, views: list[View], rng: Random) -> Iterator[float]:
    """Milliseconds for each decision, with no more cached than the earlier ones leave."""
    forget()
    for view in views:
        start = process_time()
        pick(view, rng)
        yield 1000 * (process_time() - start)


def cost() -> None:
    print("CPU ms for a decision in a game of six deals: the mean, and the costliest")
    rng = Random(SEED)  # each call draws a new seed, so that no advice is cached
    pickers = {
        "coach": STRATEGIES["coach"],
        "champion": STRATEGIES["champion"],
        "nothing cached": fresh_decision,
    }
    for players in (2, 4, 6, 10):
        views = [view for view in decisions(players, deals=6) if len(view.hand) > 1]
        timed = {
            name: np.median([list(in_order(pick, views, rng)) for _ in range(REPEATS)], axis=0)
            for name, pick in pickers.items()
        }
        figures = (f"{name} {ms.mean():.1f}, {ms.max():.1f}" for name, ms in timed.items())
        print(f"  {players:>2} players", *figures, sep="; ", flush=True)
    slowest = max(
        milliseconds(partial(fresh_odds, Game.new(10, seed=seed).view(0))) for seed in range(20)
    )
    print(f"  odds for a full hand at ten players, the slowest of 20 deals: {slowest:.1f}")


def run_parts(usage: str | None, *known: Callable[[], None]) -> None:
    parts = {part.__name__: part for part in known}
    parser = argparse.ArgumentParser(
        description=usage, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*")
    wanted = parser.parse_args().parts or list(parts)
    if unknown := set(wanted) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    for name in wanted:
        parts[name]()


if __name__ == "__main__":
    run_parts(__doc__, cost, careful, targets, equals, calibration, paired)
