"""Measure the skill of each bot level, for the Progress page: python -m scripts.measure_levels

Run it again after a change to the coach, to a bot or to the measure. It takes a minute or two.
"""

from collections.abc import Iterator
from itertools import cycle, product
from random import Random

import numpy as np

from take5 import Game, Rules
from take5.analysis.estimates import Estimate, estimate
from take5.analysis.players import BOT_LEVELS, STRATEGIES, let_bots_choose, play_against_bots
from take5.analysis.review.grading import grade_deal
from take5.analysis.review.skill import LEVELS_FILE, TOP, losses_in
from take5.analysis.strategy import Strategy

DEALS = {"medium": 360, "tricky": 360, "hard": 45}  # the hard bot varies least
TABLES = tuple(product((3, 4, 4, 5, 6), ("easy", "medium", "tricky")))
FIRST_SEED = 1_000_000


def played(player: Strategy, players: int, level: str, seed: int, rules: Rules) -> Game:
    game, rng = Game.new(players, seed, rules), Random(seed)
    while not game.is_over:
        if game.pending:
            game = let_bots_choose(game.choose(player.pick_row(game.view(0), rng)), level)
        else:
            game = play_against_bots(game, player(game.view(0), rng), level)
    return game


def _losses(level: str) -> Iterator[tuple[int, int]]:
    for number, table in zip(range(DEALS[level]), cycle(TABLES)):
        game = played(STRATEGIES[BOT_LEVELS[level]], *table, FIRST_SEED + number, Rules(deals=1))
        losses = losses_in(grade_deal(game, 0))
        yield losses.own, losses.easy


def measure(level: str) -> Estimate:
    """The share of random play's loss that the level avoids."""
    own, easy = np.array(list(_losses(level))).T
    ratio = own.sum() / easy.sum()
    return Estimate(TOP * (1 - ratio), TOP * estimate(own - ratio * easy).margin / easy.mean())


def main() -> None:
    skills = {"easy": Estimate(0, 0)} | {level: measure(level) for level in DEALS}
    lines = ["# Written by scripts/measure_levels.py. Easy is the zero of the scale."]
    lines += [
        f"{level} = {{ mean = {mean:.1f}, margin = {margin:.1f} }}"
        for level, (mean, margin) in skills.items()
    ]
    LEVELS_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(*lines[1:], sep="\n")


if __name__ == "__main__":
    main()
