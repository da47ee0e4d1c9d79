"""How often the 95% intervals of `try_out` and `compare_games` hold the result of a long run.

Usage: python tests/benchmarks/intervals.py
"""

import pandas as pd

from take5 import compare_games, try_out
from take5.strategies import careful_with

RUNS = 1_000
CANDIDATES = {
    "careful": "careful",
    "greedy": "greedy",
    "near": careful_with(fifth=25),
    "nearer": careful_with(peril_4=5),  # plays another card in few deals
}
SEATS = {"greedy": "greedy", "one": "random", "other": "random"}


def short_runs(run, size, truth):
    """A line for each run and strategy, with the true values beside it."""
    lines = pd.concat(run(size, seed).assign(run=seed) for seed in range(RUNS))
    return lines.merge(truth, on="strategy", suffixes=("", "_true"))


def report(title, lines, **holds):
    shares = pd.DataFrame(holds).groupby(lines["strategy"]).mean()
    print(title, (100 * shares).round(1).to_string(), sep="\n", end="\n\n")


def tried(deals, seed):
    return try_out(CANDIDATES, deals=deals, seed=seed)


def compared(games, seed):
    return compare_games(SEATS, games, seed)


if __name__ == "__main__":
    truth = tried(2_000_000, 10**6)
    for deals in (10, 100, 1_000):
        at = short_runs(tried, deals, truth)
        heads = abs(at.heads - at.heads_true) <= at.margin
        saved = abs(at.saved - at.saved_true) <= at.saved_margin
        report(f"try_out, {deals} deals", at, heads=heads, saved=saved)
    truth = compared(500_000, 10**6)
    for games in (10, 100, 1_000):
        at = short_runs(compared, games, truth)
        heads = abs(at.heads - at.heads_true) <= at.margin
        wins = at.wins_true.between(at.wins_low, at.wins_high)
        no_false_lead = at.beats.map(len).eq(0) | at.strategy.eq("greedy")
        report(f"compare_games, {games} games", at, heads=heads, wins=wins, fair=no_false_lead)
