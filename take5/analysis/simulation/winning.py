"""Each player's chance to win the game, from the scores between two deals."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pandas as pd

from take5.analysis.kernel.loops import Array
from take5.analysis.simulation.deals import heads_taken
from take5.analysis.strategies.built_in import STRATEGIES
from take5.core.chance import check_seed
from take5.core.rules import BASE_RULES, Rules, check_table_size
from take5.core.tracker import check_scores

GAMES = 10_000
ASSUMED_STRATEGY = "careful"


@lru_cache(maxsize=64)
def _next_deal(number: int, players: int, seed: int, rules: Rules) -> Array:
    """Heads by game and seat in each game's deal `number`. They do not depend on the scores."""
    deals = range(number * GAMES, (number + 1) * GAMES)
    return heads_taken([STRATEGIES[ASSUMED_STRATEGY]] * players, deals, seed, rules)


def win_chances(scores: Iterable[int], rules: Rules = BASE_RULES, seed: int = 0) -> pd.DataFrame:
    """A line for each seat: seat, p_win, std_error. Players who tie share the win.

    It assumes that a deal is about to start and that everyone plays equally well, as `careful`.
    If `rules` has a number of deals, that is the number still to play.
    """
    start = check_scores(scores)
    players, seed = check_table_size(len(start), rules), check_seed(seed)
    totals, played = np.tile(start, (GAMES, 1)), 0
    while (going := ~rules.ends_game(np.full(GAMES, played), totals.max(axis=1))).any():
        totals[going] += _next_deal(played, players, seed, rules.within_a_deal)[going]
        played += 1
    won = totals == totals.min(axis=1, keepdims=True)
    shares = won / won.sum(axis=1, keepdims=True)
    # Equal scores have equal chances, so they are estimated together.
    alike = np.equal.outer(start, start)
    shares = shares @ (alike / alike.sum(axis=0))
    errors = shares.std(axis=0, ddof=1) / np.sqrt(GAMES)
    columns = {"seat": range(players), "p_win": shares.mean(axis=0), "std_error": errors.round(12)}
    return pd.DataFrame(columns)
