"""Simulated games, each played until it ends."""

import numpy as np
import pandas as pd

from take5.analysis.kernel.loops import Array
from take5.analysis.simulation.deals import core_deals, heads_taken
from take5.analysis.simulation.lineup import Lineup, check_games, progress_bar, runs_in_kernel
from take5.analysis.strategies.seating import Seating
from take5.core.chance import check_seed
from take5.core.rules import BASE_RULES, Rules, check_game
from take5.core.view import Deals


def play_lineup(lineup: Lineup, games: int, seed: int, rules: Rules) -> tuple[Array, Array]:
    """Each game's deals and scores. All get their first deal, then their second, and so on."""
    check_game(lineup.players, rules)
    # Stored seat by seat, which makes a game's highest or lowest score far quicker to find.
    scores, lengths = np.zeros((games, lineup.players), int, order="F"), np.zeros(games, int)
    earlier: dict[int, Deals] = {}
    going, dealt = np.arange(games), 0
    with progress_bar(games, "deals") as bar:
        while len(going):
            bar.total = dealt + len(going)
            for chunk in np.split(going, range(lineup.chunk_size, len(going), lineup.chunk_size)):
                numbers = range(dealt, dealt := dealt + len(chunk))
                if runs_in_kernel(lineup.seats, rules):
                    scores[chunk] += heads_taken(lineup.seats, numbers, seed, rules)
                else:  # a strategy of one's own, or the coach, may learn from the deals before
                    before = [earlier.get(game, ()) for game in chunk]
                    deals = core_deals(lineup.seats, numbers, seed, rules, before)
                    for game, turns, deal in zip(chunk, before, deals, strict=True):
                        scores[game] += deal.heads
                        earlier[game] = (*turns, deal.turns)
                bar.update(len(chunk))
            lengths[going] += 1
            rules.check_pace(dealt, int(scores.sum()))
            going = going[~rules.ends_game(lengths, scores.max(axis=1))[going]]
    return lengths, scores


def simulate_games(
    strategies: Seating,
    games: int = 1_000,
    seed: int = 0,
    rules: Rules = BASE_RULES,
) -> pd.DataFrame:
    """Play whole games, to the target or the number of deals in `rules`.

    Columns: game, seat, strategy, heads, deals, and won, which is true for all who share a win.
    """
    lineup = Lineup.of(strategies, rules)
    games = check_games(games)
    lengths, scores = play_lineup(lineup, games, check_seed(seed), rules)
    columns = {
        "game": np.arange(games, dtype=np.int32).repeat(lineup.players),
        **lineup.columns(games),
        "heads": scores.ravel(),
        "deals": lengths.repeat(lineup.players),
        "won": (scores == scores.min(axis=1, keepdims=True)).ravel(),
    }
    return pd.DataFrame(columns, copy=False)
