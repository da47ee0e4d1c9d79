"""How often `champion` wins, and whether its chances to win come true.

Usage: python -m tests.benchmarks.champion [skilled] [scripted]

Without a name it runs both parts, which takes half an hour of CPU.
"""

from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

import pandas as pd

from take5 import Game, Rules, View
from take5.analysis.coach.policy import table_name
from take5.analysis.coach.to_win import judge_to_win
from take5.analysis.players import find_strategy
from take5.analysis.strategy import CardPicker, Strategy
from tests.benchmarks.coach import run_parts, with_margin
from tests.benchmarks.planner import planner

BASE, BOTH_ENDS = Rules(), Rules(both_ends=True)
TABLES = [
    *((players, BASE) for players in (2, 4, 7, 10)),
    *((players, BOTH_ENDS) for players in (4, 7, 10)),
]
CALLED = (0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1)


class Result(NamedTuple):
    """Of the first seat. `called` has its `p_win` at the first card of each deal."""

    won: float
    heads_saved: float  # a deal, against the mean of the others
    called: list[float]


def play(seats: list[Strategy], seed: int, rules: Rules) -> Result:
    game, rng, called = Game.new(len(seats), seed, rules), Random(seed), []

    def card_of(view: View) -> int:
        if view.seat or view.history or seats[0].name != "champion":
            return seats[view.seat](view, rng)
        best = judge_to_win(view, rng.getrandbits(63))[0]
        called.append(best.p_win)
        return best.option

    while not game.is_over:
        if game.pending:
            seat = game.pending.seat
            game = game.choose(seats[seat].pick_row(game.view(seat), rng))
        else:
            game = game.play([card_of(game.view(seat)) for seat in range(len(seats))])
    own, *others = game.scores
    saved = (sum(others) / len(others) - own) / len(game.deals)
    return Result((0 in game.winners) / len(game.winners), saved, called)


def match(
    player: str, others: str | CardPicker, players: int, seeds: range, rules: Rules
) -> pd.DataFrame:
    seats = [find_strategy(name) for name in (player, *[others] * (players - 1))]
    return pd.DataFrame([play(seats, seed, rules) for seed in seeds])


def percent_won(results: pd.DataFrame) -> str:
    return f"{with_margin(100 * results['won'].to_numpy())}%"


def calls(results: pd.DataFrame) -> Iterator[str]:
    """The calls of one game share its outcome, so a margin counts the games."""
    first = results["called"].str[0].mean()
    yield f"first deal {first:.0%} → {results['won'].mean():.0%}"
    each = results.assign(called=results["called"].str[1:]).explode("called").astype(float)
    bands = pd.cut(each["called"], CALLED, include_lowest=True)
    for _, part in each.groupby(bands, observed=True):
        called, won, games = part["called"].mean(), part["won"].mean(), part.index.nunique()
        margin = 1.96 * (called * (1 - called) / games) ** 0.5
        yield f"{called:.0%} → {won:.0%} ± {100 * margin:.0f}"


def at_table(others: str | CardPicker, games: int, players: int, rules: Rules) -> str:
    results = match("champion", others, players, range(games), rules)
    saved = with_margin(results["heads_saved"].to_numpy())
    name = table_name(players, rules.both_ends)
    return (
        f"  {name}: won {percent_won(results)}, saved {saved} a deal"
        f"\n    called → won: {'; '.join(calls(results))}"
    )


def against(others: str | CardPicker, games: int) -> None:
    print(f"Against {find_strategy(others).name}, {games} games at each table")
    with Pool() as pool:
        lines = pool.starmap(partial(at_table, others, games), TABLES, 1)
    print(*lines, sep="\n", flush=True)


def skilled() -> None:
    against(planner, 500)


def scripted() -> None:
    against("careful", 120)


if __name__ == "__main__":
    run_parts(__doc__, skilled, scripted)
