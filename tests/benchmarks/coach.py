"""Strength and cost of the coach, and the speed of `odds`.

Usage: python tests/benchmarks/coach.py [cost] [targets] [told] [paired]

Without a name it runs all parts, which takes about ten minutes on one core.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from time import process_time

import numpy as np

from take5 import Game, Rules, View, odds, simulate
from take5.analysis.belief import _finished_deal
from take5.analysis.coach import best_option, judge
from take5.analysis.counting import _heads_in_highest
from take5.analysis.kernel import Array
from take5.analysis.strategies import STRATEGIES, CardPicker, Strategy
from take5.core.cards import HEADS
from take5.core.rules import BASE_RULES, ROW_LENGTH

SEED = 0
TARGET_DEALS = 4_000
YARDSTICK_DEALS = 20_000
REPEATS = 5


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
    ("middle", 4, "base", BASE_RULES, 400),
    (roomy, 4, "base", BASE_RULES, 400),
    (dumper, 4, "base", BASE_RULES, 400),
    ("greedy", 2, "base", BASE_RULES, 400),
    ("greedy", 6, "base", BASE_RULES, 300),
    ("greedy", 10, "base", BASE_RULES, 200),
    ("greedy", 4, "tactics", Rules.tactics(4), 300),
    ("greedy", 4, "both ends", Rules(both_ends=True), 300),
]


def first_seat(
    strategy: str | Strategy,
    others: str | CardPicker,
    players: int,
    deals: int,
    rules: Rules = BASE_RULES,
) -> Array:
    frame = simulate([strategy, *[others] * (players - 1)], deals, SEED, rules)
    return frame.loc[frame["seat"] == 0, "heads"].to_numpy(float)


def with_margin(values: Array) -> str:
    return f"{values.mean():5.2f} ± {1.96 * values.std(ddof=1) / np.sqrt(len(values)):.2f}"


def targets() -> None:
    print(f"Mean heads per deal over {TARGET_DEALS:,} deals, with 95% margins")
    for others in ("random", "greedy"):
        heads = first_seat("coach", others, 4, TARGET_DEALS)
        print(f"  coach against three {others}: {with_margin(heads)}", flush=True)


def told() -> None:
    """What not knowing the opponents costs against random ones."""

    def pick(view: View, rng: Random) -> int:
        return judge(view, rng.getrandbits(63), "random")[0].option

    heads = first_seat(Strategy("told", pick, pick), "random", 4, TARGET_DEALS)
    print(f"The coach, told that it faces three random: {with_margin(heads)}", flush=True)


def paired() -> None:
    print("The coach, and greedy in its seat on the same deals, with 95% margins")
    for others, players, variant, rules, deals in PAIRED:
        coach, greedy = (
            first_seat(name, others, players, deals, rules) for name in ("coach", "greedy")
        )
        print(
            f"  {players - 1} × {getattr(others, '__name__', others):<7}{variant:<10}{deals} deals:"
            f" coach {coach.mean():5.2f}, greedy {greedy.mean():5.2f},"
            f" saved {with_margin(greedy - coach)}",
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
    odds(view)


def fresh_decision(view: View) -> None:
    """As for a game that this process has not seen: every earlier deal is weighed anew."""
    _finished_deal.cache_clear()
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
    parts = {part.__name__: part for part in (cost, targets, told, paired)}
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
