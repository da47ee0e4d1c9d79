"""Mean luck in seat 0, by bot level, table size, variant and the player's strength.

Usage: python tests/benchmarks/luck.py LEVEL DEALS [PLAYER ...]
LEVEL is a bot level, or "people" for a mixed table whose strategies the review is not told.
"""

import sys
from itertools import cycle, product
from random import Random

import pandas as pd

from take5 import Game
from take5.analysis.estimates import estimate
from take5.analysis.players import BOT_LEVELS, STRATEGIES, find_strategy
from take5.analysis.review.luck import luck_of
from take5.core.rules import VARIANTS

SIZES = (2, 4, 5, 7)
FIRST_SEED = 1_000_000  # lower seeds were used to choose the method


def loose(view, rng):
    return STRATEGIES["greedy" if rng.random() < 0.6 else "random"](view, rng)


PEOPLE = (loose, "careful", "greedy", "highest", "random")


def play(strategies, variant, seed):
    seats, rng = [find_strategy(each) for each in strategies], Random(seed)
    game = Game.new(len(seats), seed, VARIANTS[variant].rules(len(seats), deals=1))
    while not game.is_over:
        game = game.play([pick(game.view(seat), rng) for seat, pick in enumerate(seats)])
        while game.pending:
            seat = game.pending.seat
            game = game.choose(seats[seat].pick_row(game.view(seat), rng))
    return game.deal


def measure(level, deals, players):
    kinds = PEOPLE if level == "people" else [BOT_LEVELS[level]]
    tables = cycle(product(SIZES, VARIANTS, players))
    for seed, (size, variant, player) in zip(
        range(FIRST_SEED, FIRST_SEED + deals), tables, strict=False
    ):
        deal = play([player, *Random(-seed).choices(kinds, k=size - 1)], variant, seed)
        # Fewer samples than the app takes: over many deals their noise cancels.
        luck = luck_of(deal, 0, None if level == "people" else level, batches=1)
        yield size, variant, player, luck.extra_heads.mean


def main(level, deals, *players):
    columns = ["size", "variant", "player", "luck"]
    table = pd.DataFrame(
        measure(level, int(deals), players or ("random", "careful")), columns=columns
    )
    print(level, "{:+.2f} ± {:.2f}".format(*estimate(table["luck"].to_numpy())))
    for column in columns[:3]:
        for value, luck in table.groupby(column)["luck"]:
            print(f"  {value}:", "{:+.2f} ± {:.2f}".format(*estimate(luck.to_numpy())))
    print(
        f"  above 2: {(table['luck'] > 2).mean():.0%}, below -2: {(table['luck'] < -2).mean():.0%}"
    )
    return table


if __name__ == "__main__":
    main(*sys.argv[1:])
