"""The simulated topics of the Statistics page, as small tables. Each is computed on its own."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from take5.analysis.deals import heads_taken, new_move_counts, win_shares
from take5.analysis.deck import heads_in_random_cards
from take5.analysis.distribution import Distribution
from take5.analysis.estimates import (
    Estimate,
    ProgressCallback,
    estimate,
    mean_and_margin,
    no_progress,
    share_columns,
)
from take5.analysis.holding import Holding, holding
from take5.analysis.kernel.loops import Array, can_play
from take5.analysis.players import IN_KERNEL, STRATEGIES
from take5.analysis.simulation import Lineup, play_games
from take5.core.rules import (
    BASE_GAME,
    HAND_SIZE,
    MAX_PLAYERS,
    MIN_PLAYERS,
    ROW_LENGTH,
    Rules,
    Variant,
)

DEALS = 40_000
GAMES = 5_000
RIVAL_GAMES = 2_000  # for each strategy that one seat tries
FEWEST_TAKES = 100  # a figure that rests on fewer taken rows gets no margin or no chart
_BATCHES = 100  # independent runs, whose spread gives the margins of per-move figures
_BATCHES_AT_ONCE = 10

# For "What if?"
LONGEST = 100  # deals; a game that takes more at the mean pace is not played out
SLIGHT = 0.05  # a change by less than this share is small, however clear it is
_CARDS_IN_CORE = 24_000  # a second or two, where the kernel cannot play the rules
_FEWEST_GAMES = 30


@dataclass(frozen=True, eq=False)
class Study:
    """What a deal costs at one table.

    `takes` counts the taken rows by reason. A reason that is too rare is missing from `row_costs`
    and `row_means`. A turn or card that takes too rarely has no margin.
    """

    heads: pd.DataFrame
    costs: Distribution
    takes: dict[str, int]
    row_costs: pd.DataFrame
    row_means: dict[str, Estimate]
    by_turn: pd.DataFrame
    by_card: pd.DataFrame
    holding: Holding


def _shares(values: Array, name: str) -> pd.DataFrame:
    """How often each value occurs. Only the entries of the first axis count as independent."""
    shares = np.bincount(values.ravel()) / values.size
    columns = {name: range(len(shares)), **share_columns("share", shares, len(values))}
    return pd.DataFrame(columns)[values.min() :]


def _mean_cost(counts: Array) -> Array:
    """The mean of counts whose last axis is heads."""
    mean: Array = counts @ np.arange(counts.shape[-1]) / np.maximum(counts.sum(axis=-1), 1)
    return mean


def _pooled_cost(counts: Array) -> Estimate:
    """Heads per take from `counts[batch, heads]`, also when some batches have no take."""
    takes, heads = counts.sum(axis=1), counts @ np.arange(counts.shape[1])
    mean = float(heads.sum() / takes.sum())
    return Estimate(mean, estimate((heads - mean * takes) / takes.mean()).margin)


def _costs_by(name: str, counts: Array) -> pd.DataFrame:
    """From `counts[batch, turn or card, heads]`."""
    mean, margin = mean_and_margin(_mean_cost(counts))
    takes = counts[..., 1:].sum(axis=(0, 2))
    margin[takes < FEWEST_TAKES] = np.nan
    numbers = range(1, len(mean) + 1)
    return pd.DataFrame({name: numbers, "mean": mean, "margin": margin, "takes": takes})


def _row_costs(kinds: dict[str, Array], rules: Rules) -> pd.DataFrame:
    """From each reason's `counts[batch, heads]`, beside the chances for five random cards."""
    columns: dict[str, Array] = {}
    for kind, counts in kinds.items():
        takes = int(counts.sum())
        shares = counts.sum(axis=0) / takes
        # Takes within a deal are not independent, so the variance comes from the batches.
        surplus = counts - np.outer(counts.sum(axis=1), shares)
        columns |= share_columns(kind, shares, takes, (surplus**2).sum(axis=0) / takes)
    table = pd.DataFrame(columns)
    table["five"] = heads_in_random_cards(ROW_LENGTH, rules.highest_card)
    table = table.fillna(0.0).rename_axis("heads").reset_index()
    largest = table["heads"][table[[*kinds, "five"]].any(axis=1)].max()
    return table[1 : largest + 1]


def study(
    players: int,
    strategy: str,
    seed: int,
    variant: Variant = BASE_GAME,
    progress: ProgressCallback = no_progress,
) -> Study:
    """A table of `players` who all play `strategy`."""
    rules = variant.rules(players)
    seats, size = [STRATEGIES[strategy]] * players, DEALS // _BATCHES * _BATCHES_AT_ONCE
    parts = []
    for start in range(0, DEALS, size):
        progress(start / DEALS)
        moves = new_move_counts(_BATCHES_AT_ONCE * HAND_SIZE)
        taken = heads_taken(seats, range(start, start + size), seed, rules, moves, kept_decks=DEALS)
        moves = moves.reshape(_BATCHES_AT_ONCE, HAND_SIZE, *moves.shape[1:])
        parts.append((taken, np.einsum("btcfh->btfh", moves), np.einsum("btcfh->bcfh", moves)))
    heads, by_turn, by_card = map(np.concatenate, zip(*parts, strict=True))
    takes = by_turn.sum(axis=1)
    takes[..., 0] = 0
    kinds = {"too_low": takes[:, 0], "full_row": takes[:, 1]}
    common = {kind: counts for kind, counts in kinds.items() if counts.sum() >= FEWEST_TAKES}
    return Study(
        heads=_shares(heads, "heads"),
        costs=Distribution.of(heads),
        takes={kind: int(counts.sum()) for kind, counts in kinds.items()},
        row_costs=_row_costs(common, rules),
        row_means={kind: _pooled_cost(counts) for kind, counts in common.items()},
        by_turn=_costs_by("turn", by_turn.sum(axis=2)),
        by_card=_costs_by("card", by_card.sum(axis=2)[:, 1 : rules.highest_card + 1]),
        holding=holding(heads, seed, rules),
    )


@dataclass(frozen=True, eq=False)
class Comparisons:
    """Mean heads with another number of players, and with another strategy in the first seat.

    `sizes` has what a deal costs at the smallest table, at this one, and at the largest.
    """

    by_players: pd.DataFrame
    by_strategy: pd.DataFrame
    sizes: dict[int, Distribution]


@lru_cache(maxsize=256)
def _costs(names: tuple[str, ...], seed: int, rules: Rules) -> Distribution:
    """The first seat's. If all play alike it is the whole table's, as in `study`."""
    seats = [STRATEGIES[name] for name in names]
    deals = DEALS if can_play(rules) else _CARDS_IN_CORE // (len(names) * rules.hand_size)
    kept_decks = 0 if rules.house_rules else DEALS
    heads = heads_taken(seats, range(deals), seed, rules, kept_decks=kept_decks)
    return Distribution.of(heads if len(set(names)) == 1 else heads[:, 0])


def distributions(
    tables: tuple[tuple[int, str, Rules], ...], seed: int, progress: ProgressCallback = no_progress
) -> list[Distribution]:
    """What a deal costs at each table, given its number of players, their strategy and rules."""
    found = []
    for done, (players, strategy, rules) in enumerate(tables):
        progress(done / len(tables))
        found.append(_costs((strategy,) * players, seed, rules))
    return found


def comparisons(
    players: int,
    strategy: str,
    seed: int,
    variant: Variant = BASE_GAME,
    progress: ProgressCallback = no_progress,
) -> Comparisons:
    sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    tables = [(strategy,) * size for size in sizes]
    tables += [(name, *[strategy] * (players - 1)) for name in IN_KERNEL]
    costs = []
    for done, names in enumerate(tables):
        progress(done / len(tables))
        costs.append(_costs(names, seed, variant.rules(len(names))))
    means = [each.mean for each in costs]
    by_players, by_strategy = pd.DataFrame(means[: len(sizes)]), pd.DataFrame(means[len(sizes) :])
    by_players.insert(0, "players", list(sizes))
    by_strategy.insert(0, "strategy", list(IN_KERNEL))
    shown = {size: costs[sizes.index(size)] for size in (players, sizes[0], sizes[-1])}
    return Comparisons(by_players, by_strategy, shown)


@dataclass(frozen=True, eq=False)
class GameStudy:
    lengths: pd.DataFrame
    mean_length: Estimate
    winning_scores: pd.DataFrame
    mean_winning_score: Estimate
    wins: pd.DataFrame
    players: int


def _wins_against(table: list[str], name: str, seed: int, rules: Rules) -> dict[str, object]:
    """The share of games that one seat wins by playing `name`. A tie splits the win."""
    if name == table[0]:  # equals share the wins equally
        return {"strategy": name} | dict.fromkeys(("wins", "wins_low", "wins_high"), 1 / len(table))
    _, scores = play_games(Lineup.of([name, *table[1:]], rules), RIVAL_GAMES, seed)
    shares = win_shares(scores.T)[0]
    return {"strategy": name} | share_columns("wins", shares.mean(), RIVAL_GAMES, shares.var())


def game_study(
    players: int,
    strategy: str,
    seed: int,
    variant: Variant = BASE_GAME,
    progress: ProgressCallback = no_progress,
) -> GameStudy:
    table, rules = [strategy] * players, variant.rules(players)
    lengths, scores = play_games(Lineup.of(table, rules), GAMES, seed)
    winning, wins = scores.min(axis=1), []
    for done, name in enumerate(IN_KERNEL, start=1):
        progress(done / (len(IN_KERNEL) + 1))
        wins.append(_wins_against(table, name, seed, rules))
    return GameStudy(
        _shares(lengths, "deals"),
        estimate(lengths),
        _shares(winning, "score"),
        estimate(winning),
        pd.DataFrame(wins),
        players,
    )


@dataclass(frozen=True)
class Figures:
    """`heads` is for a player and a deal. `length` is in deals, and None beyond LONGEST."""

    heads: Distribution
    length: Estimate | None
    games: int


class Change(NamedTuple):
    before: Estimate
    after: Estimate

    @property
    def way(self) -> str:
        """Either "fewer" or "more", or "unclear" if the two intervals overlap."""
        gap = self.after.mean - self.before.mean
        if abs(gap) <= self.before.margin + self.after.margin:
            return "unclear"
        return "more" if gap > 0 else "fewer"

    @property
    def is_slight(self) -> bool:
        return abs(self.after.mean - self.before.mean) <= SLIGHT * self.before.mean

    def check(self, guess: str) -> str:
        """Whether a guess was right. "same" is right for a slight change, as is its direction."""
        if guess == self.way or (guess == "same" and self.is_slight):
            return "right"
        return "undecided" if self.way == "unclear" else "wrong"


@dataclass(frozen=True)
class WhatIf:
    usual: Figures
    changed: Figures

    @property
    def heads(self) -> Change:
        return Change(self.usual.heads.mean, self.changed.heads.mean)


@lru_cache(maxsize=256)
def _figures(players: int, strategy: str, seed: int, rules: Rules) -> Figures:
    heads = _costs((strategy,) * players, seed, rules)
    pace = heads.mean.mean / rules.target  # games a deal, at least
    if pace * LONGEST < 1:
        return Figures(heads, None, 0)
    games = GAMES if can_play(rules) else max(int(heads.deals * pace), _FEWEST_GAMES)
    lengths, _ = play_games(Lineup.of([strategy] * players, rules), games, seed)
    return Figures(heads, estimate(lengths), games)


def what_if(
    players: int,
    strategy: str,
    seed: int,
    usual: Rules,
    changed: Rules,
    progress: ProgressCallback = no_progress,
) -> WhatIf:
    before = _figures(players, strategy, seed, usual)
    progress(0.3)
    return WhatIf(before, _figures(players, strategy, seed, changed))
