"""The simulated part of the Statistics page, as small tables."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd

from take5.analysis.deck import heads_in_random_cards
from take5.analysis.estimates import (
    Estimate,
    ProgressCallback,
    estimate,
    mean_and_margin,
    no_progress,
)
from take5.analysis.kernel import Array
from take5.analysis.simulation import heads_taken, new_move_counts, shuffled_decks
from take5.analysis.strategies import STRATEGIES
from take5.analysis.styles import STYLES
from take5.core.cards import HEADS
from take5.core.rules import (
    BASE_GAME,
    BASE_RULES,
    HAND_SIZE,
    MAX_PLAYERS,
    MIN_PLAYERS,
    ROW_LENGTH,
    VARIANTS,
    Rules,
    Variant,
)

DEALS = 40_000
BAD_DEAL = 30
_BATCHES = 100  # independent runs, whose spread gives the margins of per-move figures
_FEWEST_TAKES = 30  # in Professional a card that fits nowhere can be too rare to average
_GAMES = 5_000


@dataclass(frozen=True, eq=False)
class Study:
    players: int
    heads: pd.DataFrame
    by_players: pd.DataFrame
    by_strategy: pd.DataFrame
    row_costs: pd.DataFrame
    row_means: dict[str, Estimate]
    by_turn: pd.DataFrame
    by_card: pd.DataFrame
    games: int
    lengths: pd.DataFrame
    mean_length: Estimate
    winning_scores: pd.DataFrame
    mean_winning_score: Estimate
    by_variant: pd.DataFrame
    variant_means: dict[str, Estimate]


def _shares(values: Array, name: str) -> pd.DataFrame:
    shares = np.bincount(values.ravel()) / values.size
    return pd.DataFrame({name: range(len(shares)), "share": shares})[values.min() :]


def _summary(heads: Array) -> dict[str, float]:
    """Of `heads[deal, seat]`. Seats at one table are not independent, so deals are the samples."""
    mean, clean, bad = (estimate(x.mean(axis=1)) for x in (heads, heads == 0, heads >= BAD_DEAL))
    names = ("mean", "margin", "clean", "clean_margin", "bad", "bad_margin")
    return dict(zip(names, (*mean, *clean, *bad), strict=True))


def _play(names: list[str], seed: int, rules: Rules) -> Array:
    return heads_taken([STRATEGIES[name] for name in names], range(DEALS), seed, rules)


@lru_cache(maxsize=256)
def _table_of(strategy: str, players: int, seed: int, rules: Rules) -> dict[str, float]:
    """Cached, because every study of this strategy compares the same nine table sizes."""
    return _summary(_play([strategy] * players, seed, rules))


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
    mean, margin = mean_and_margin(_mean_cost(counts))
    return pd.DataFrame({name: range(1, len(mean) + 1), "mean": mean, "margin": margin})


def play_games(names: list[str], games: int, seed: int, rules: Rules) -> tuple[Array, Array]:
    """Each game's number of deals and final scores."""
    seats = [STRATEGIES[name] for name in names]
    scores, lengths = np.zeros((games, len(seats)), int), np.zeros(games, int)
    while (going := scores.max(axis=1) < rules.target).any():
        played = int(lengths.sum())
        scores[going] += heads_taken(seats, range(played, played + going.sum()), seed, rules)
        lengths += going
    return lengths, scores


def study(
    players: int,
    strategy: str,
    seed: int,
    variant: Variant = BASE_GAME,
    progress: ProgressCallback = no_progress,
) -> Study:
    """A table of `players` who all play `strategy`, and tables that differ from it in one way."""
    rules, table = variant.rules(players), [strategy] * players
    seats, size = [STRATEGIES[strategy]] * players, DEALS // _BATCHES
    batches, by_turn, by_card, by_fit = [], [], [], []
    for start in range(0, DEALS, size):
        progress(start / DEALS * MIN_PLAYERS / (MAX_PLAYERS + len(STYLES)))
        moves = new_move_counts()
        batches.append(heads_taken(seats, range(start, start + size), seed, rules, moves))
        by_turn.append(moves.sum(axis=(1, 2)))
        by_card.append(moves.sum(axis=(0, 2))[1 : rules.highest_card + 1])
        by_fit.append(moves.sum(axis=(0, 1)))
    takes = np.array(by_fit)
    takes[..., 0] = 0
    kinds = {"too_low": takes[:, 0], "full_row": takes[:, 1]}
    row_costs = pd.DataFrame({kind: n.sum(axis=0) / max(n.sum(), 1) for kind, n in kinds.items()})
    row_costs["five"] = heads_in_random_cards(ROW_LENGTH, rules.highest_card)

    by_players, by_strategy = [], []
    for count in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        progress(count / (MAX_PLAYERS + len(STYLES)))
        by_players.append(
            {"players": count, **_table_of(strategy, count, seed, variant.rules(count))}
        )
    for done, name in enumerate(STYLES, start=MAX_PLAYERS):
        progress(done / (MAX_PLAYERS + len(STYLES)))
        heads = _play([name, *table[1:]], seed, rules)
        by_strategy.append({"strategy": name, **_summary(heads[:, :1])})
    lengths, scores = play_games(table, _GAMES, seed, rules)
    variants = {name: _play(table, seed, v.rules(players)) for name, v in VARIANTS.items()}
    spreads = {
        name: _shares(h, "heads").set_index("heads")["share"] for name, h in variants.items()
    }
    return Study(
        players=players,
        heads=_shares(np.concatenate(batches), "heads"),
        by_players=pd.DataFrame(by_players),
        by_strategy=pd.DataFrame(by_strategy),
        row_costs=row_costs.fillna(0.0).rename_axis("heads").reset_index()[1:],
        row_means={
            kind: _pooled_cost(counts)
            for kind, counts in kinds.items()
            if counts.sum() >= _FEWEST_TAKES
        },
        by_turn=_costs_by("turn", np.array(by_turn)),
        by_card=_costs_by("card", np.array(by_card)),
        games=_GAMES,
        lengths=_shares(lengths, "deals"),
        mean_length=estimate(lengths),
        winning_scores=_shares(scores.min(axis=1), "score"),
        mean_winning_score=estimate(scores.min(axis=1)),
        by_variant=pd.DataFrame(spreads).fillna(0.0).sort_index().reset_index(),
        variant_means={name: estimate(heads.mean(axis=1)) for name, heads in variants.items()},
    )


def sampled_hands(hands: int, seed: int, progress: ProgressCallback = no_progress) -> pd.DataFrame:
    """Heads in shuffled hands beside the exact chances. A larger sample extends a smaller one."""
    cards = shuffled_decks(range(hands), seed, 1, BASE_RULES)[:, -HAND_SIZE:]
    totals = pd.Series(np.array([0, *HEADS.values()])[cards].sum(axis=1))
    shares = {"sample": totals.value_counts() / hands, "exact": heads_in_random_cards(HAND_SIZE)}
    return pd.DataFrame(shares).fillna(0.0).sort_index().rename_axis("heads").reset_index()
