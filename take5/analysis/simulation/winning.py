"""Each player's chance to win the game, from the scores between two deals."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pandas as pd

from take5.analysis.kernel.loops import Array, can_play
from take5.analysis.simulation.deals import heads_taken
from take5.analysis.strategies.built_in import STRATEGIES
from take5.core.chance import check_seed
from take5.core.rules import BASE_RULES, Rules, check_game
from take5.core.view import check_scores

GAMES = 10_000
_GAMES_IN_CORE = 200
ASSUMED_STRATEGY = "careful"


@lru_cache(maxsize=64)
def future_deal(number: int, games: int, players: int, seed: int, rules: Rules) -> Array:
    """Heads by game and seat in each game's deal `number`. They do not depend on the scores."""
    deals = range(number * games, (number + 1) * games)
    return heads_taken([STRATEGIES[ASSUMED_STRATEGY]] * players, deals, seed, rules)


def win_chances(scores: Iterable[int], rules: Rules = BASE_RULES, seed: int = 0) -> pd.DataFrame:
    """A line for each seat: seat, p_win, std_error. Players who tie share the win.

    It assumes that a deal is about to start and that everyone plays equally well, as `careful`.
    If `rules` has a number of deals, that is the number still to play.
    """
    start = check_scores(scores)
    players, seed = check_game(len(start), rules), check_seed(seed)
    games = GAMES if can_play(rules) else _GAMES_IN_CORE
    totals, played, taken = np.tile(start, (games, 1)), 0, 0
    while (going := ~rules.ends_game(np.full(games, played), totals.max(axis=1))).any():
        heads = future_deal(played, games, players, seed, rules.within_a_deal)
        totals[going] += heads[going]
        played, taken = played + 1, taken + int(heads.sum())
        rules.check_pace(played * games, taken)
    won = totals == totals.min(axis=1, keepdims=True)
    shares = won / won.sum(axis=1, keepdims=True)
    # Equal scores have equal chances, so they are estimated together.
    alike = np.equal.outer(start, start)
    shares = shares @ (alike / alike.sum(axis=0))
    errors = shares.std(axis=0, ddof=1) / np.sqrt(games)
    columns = {"seat": range(players), "p_win": shares.mean(axis=0), "std_error": errors.round(12)}
    return pd.DataFrame(columns)
