"""Many deals or games between strategies, as DataFrames."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from tqdm import tqdm

from take5.analysis.deals import (
    REASONS,
    TURN_FACTS,
    core_deals,
    heads_taken,
    runs_in_kernel,
    turn_facts,
    win_shares,
)
from take5.analysis.kernel.loops import Array
from take5.analysis.players import Seating, named_strategies
from take5.analysis.start import Start
from take5.analysis.strategy import Strategy
from take5.core.chance import check_seed
from take5.core.errors import Take5Error, whole_number
from take5.core.rules import BASE_RULES, Rules, check_game, check_table_size
from take5.core.view import Deals, View

HIGHEST_NUMBER = 2**31 - 1  # what the columns `deal` and `game` can hold
_KERNEL_CHUNK = 50_000
_CORE_CHUNK = 20
_QUIET_SECONDS = 3


def check_count(count: object, unit: str, fewest: int = 1) -> int:
    """`unit` is "deals" or "games"."""
    return whole_number(count, fewest, HIGHEST_NUMBER, unit)


def progress_bar(total: int, unit: str) -> "tqdm[Any]":
    """It appears only in a run that takes a while."""
    return tqdm(total=total, unit=f" {unit}", delay=_QUIET_SECONDS, mininterval=0.5)


def in_chunks(deals: int, size: int) -> Iterator[range]:
    """The deals' numbers, `size` at a time, with progress shown."""
    with progress_bar(deals, "deals") as bar:
        for start in range(0, deals, size):
            yield (numbers := range(start, min(start + size, deals)))
            bar.update(len(numbers))


@dataclass(frozen=True)
class Lineup:
    """A table's strategies and their names, by seat. Seats with one name play alike."""

    seats: tuple[Strategy, ...]
    names: tuple[str, ...]
    rules: Rules
    start: Start | None = None

    @classmethod
    def of(cls, strategies: Seating, rules: Rules, view: View | None = None) -> "Lineup":
        """A `view` to start from brings its own rules."""
        seats, start = named_strategies(strategies), None if view is None else Start(view)
        if start:
            if rules not in (BASE_RULES, start.view.rules):
                raise Take5Error("start_rules")
            if len(seats) != start.view.players:
                raise Take5Error("start_players", players=start.view.players, given=len(seats))
            rules = start.view.rules
        else:
            check_table_size(len(seats), rules)
        seats = tuple(seat.under(rules) for seat in seats)
        return cls(seats, tuple(seat.name for seat in seats), rules, start)

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def chunk_size(self) -> int:
        return _KERNEL_CHUNK if runs_in_kernel(self.seats, self.rules, self.start) else _CORE_CHUNK

    def columns(self, times: int) -> dict[str, Any]:
        """The columns seat and strategy, for all seats so many times over."""
        categories = list(dict.fromkeys(self.names))
        codes = np.tile(np.array([categories.index(name) for name in self.names], np.int8), times)
        return {
            "seat": np.tile(np.arange(self.players, dtype=np.int8), times),
            "strategy": pd.Categorical.from_codes(codes, pd.Index(categories), validate=False),
        }


def simulate(
    strategies: Seating,
    deals: int = 10_000,
    seed: int = 0,
    rules: Rules = BASE_RULES,
    *,
    start: View | None = None,
) -> pd.DataFrame:
    """Play `deals` deals with one strategy a seat: a built-in's name or `(view, rng) -> card`.

    Returns the columns deal, seat, strategy and heads. A seed gives the same deals to any line-up.
    With `start`, each deal goes on from that view: seat 0 holds its hand, the others get unseen
    cards afresh, and heads count from there.
    """
    lineup = Lineup.of(strategies, rules, start)
    deals, seed = check_count(deals, "deals"), check_seed(seed)
    heads = np.empty((deals, lineup.players), np.int16)
    for numbers in in_chunks(deals, lineup.chunk_size):
        taken = heads_taken(lineup.seats, numbers, seed, lineup.rules, start=lineup.start)
        heads[numbers.start : numbers.stop] = taken
    columns = {"deal": np.arange(deals, dtype=np.int32).repeat(lineup.players)}
    return pd.DataFrame(columns | lineup.columns(deals) | {"heads": heads.ravel()}, copy=False)


def simulate_turns(
    strategies: Seating,
    deals: int = 10_000,
    seed: int = 0,
    rules: Rules = BASE_RULES,
    *,
    start: View | None = None,
) -> pd.DataFrame:
    """The deals of `simulate`, with a line for each deal, turn and seat.

    Columns: deal, turn, seat, strategy, card, heads, row, and reason, which is "placed", "full_row"
    or "too_low". `row_cards` and `row_heads` describe that row as the card met it, and `gap` is how
    far the card was from its end, or 0 if too low.
    """
    lineup = Lineup.of(strategies, rules, start)
    deals, seed = check_count(deals, "deals"), check_seed(seed)
    chunks = [
        turn_facts(lineup.seats, numbers, seed, lineup.rules, lineup.start)
        for numbers in in_chunks(deals, lineup.chunk_size)
    ]
    played = np.concatenate(chunks, 1)
    facts = dict(zip(TURN_FACTS, played.reshape(len(TURN_FACTS), -1), strict=True))
    turns = played.shape[2]
    columns = {
        "deal": np.arange(deals, dtype=np.int32).repeat(turns * lineup.players),
        "turn": np.tile(np.arange(turns, dtype=np.int8).repeat(lineup.players), deals),
        **lineup.columns(deals * turns),
        **facts,
        "reason": pd.Categorical.from_codes(facts["reason"], pd.Index(REASONS)),
    }
    return pd.DataFrame(columns, copy=False)


def play_games(lineup: Lineup, games: int, seed: int) -> tuple[Array, Array]:
    """Each game's length and scores. All get their first deal, then their second, and so on."""
    rules = lineup.rules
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
    strategies: Seating, games: int = 1_000, seed: int = 0, rules: Rules = BASE_RULES
) -> pd.DataFrame:
    """Play whole games, to the target or the number of deals in `rules`.

    Columns: game, seat, strategy, heads, deals, and won, which is true for all who share a win.
    """
    lineup, games = Lineup.of(strategies, rules), check_count(games, "games")
    lengths, scores = play_games(lineup, games, check_seed(seed))
    columns = {
        "game": np.arange(games, dtype=np.int32).repeat(lineup.players),
        **lineup.columns(games),
        "heads": scores.ravel(),
        "deals": lengths.repeat(lineup.players),
        "won": win_shares(scores.T).T.ravel() > 0,
    }
    return pd.DataFrame(columns, copy=False)
