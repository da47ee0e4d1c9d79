"""The first seat's chance to win at each moment of a game, and where it moved most."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, pairwise

import numpy as np

from take5.analysis.estimates import ProgressCallback, critical_value, no_progress
from take5.analysis.kernel.loops import Array
from take5.analysis.simulation.turns import simulate_turns
from take5.analysis.simulation.winning import ASSUMED_STRATEGY, GAMES, future_deal
from take5.core.game import Game
from take5.core.rules import HAND_SIZE, Rules

MOST_DEALS_BY_TURN = 12  # a longer game is followed deal by deal
_SEED = 0  # that of the score sheet, so that both give the same chance between two deals
_OTHER_SEED = 1
_SMALLEST_SWING = 0.05


@dataclass(frozen=True)
class Standing:
    """After so many `turns` of `deal`, which counts from 0. `margin` is the chance's 95% margin."""

    deal: int
    turns: int
    scores: tuple[int, ...]
    chance: float
    margin: float


@lru_cache(maxsize=4)
def _rest_of_a_deal(players: int, rules: Rules) -> Array:
    """The heads still to be taken, by turns played, seat and sampled game."""
    table = simulate_turns([ASSUMED_STRATEGY] * players, GAMES, _OTHER_SEED, rules)
    heads = table["heads"].to_numpy().reshape(GAMES, HAND_SIZE, players).transpose(1, 2, 0)
    rest = np.zeros((HAND_SIZE + 1, players, GAMES), np.int16)
    rest[:-1] = heads[::-1].cumsum(axis=0)[::-1]
    return rest


def _moments(game: Game) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    scores, by_turn = (0,) * game.players, len(game.deals) <= MOST_DEALS_BY_TURN
    yield 0, 0, scores
    for number, deal in enumerate(game.deals):
        for turns, turn in enumerate((each for each in deal.turns if not each.pending), start=1):
            scores = tuple(map(sum, zip(scores, turn.penalties, strict=True)))
            if by_turn or turns == HAND_SIZE:
                yield number, turns, scores


def _first_seats_share(totals: Array, scores: tuple[int, ...]) -> Array:
    """Players who tie share the win. Equal scores have equal chances, so they are pooled."""
    won = totals == totals.min(axis=0)
    shares: Array = won[np.equal(scores, scores[0])].mean(axis=0) / won.sum(axis=0)
    return shares


def chances_over_game(game: Game, progress: ProgressCallback = no_progress) -> list[Standing]:
    """From the scores alone, as `win_chances`: the rest of a deal is played with other cards."""
    moments, rules = list(_moments(game)), game.rules.within_a_deal
    rest = _rest_of_a_deal(game.players, rules)
    totals = [rest[turns] + np.array(scores, np.int16)[:, None] for _, turns, scores in moments]
    undecided = list(range(len(moments)))
    # Each deal to come is simulated once, for all the moments that still need it.
    for ahead in count():
        progress(1 - len(undecided) / len(moments))
        going = {}
        for index in undecided:
            played = np.full(GAMES, moments[index][0] + 1 + ahead)
            going[index] = ~game.rules.ends_game(played, totals[index].max(axis=0))
        if not (undecided := [index for index in undecided if going[index].any()]):
            break
        heads = np.ascontiguousarray(future_deal(ahead, GAMES, game.players, _SEED, rules).T)
        for index in undecided:
            totals[index] += heads * going[index]
    standings = []
    for (deal, turns, scores), final in zip(moments, totals, strict=True):
        shares = _first_seats_share(final, scores)
        margin = critical_value() * shares.std(ddof=1) / GAMES**0.5
        standings.append(Standing(deal, turns, scores, float(shares.mean()), float(margin)))
    return standings


@dataclass(frozen=True)
class Swing:
    """One step between two standings."""

    before: Standing
    after: Standing

    @property
    def change(self) -> float:
        return self.after.chance - self.before.chance

    @property
    def taken(self) -> tuple[int, ...]:
        return tuple(b - a for a, b in zip(self.before.scores, self.after.scores, strict=True))


def turning_points(standings: list[Standing], most: int) -> list[Swing]:
    """The largest swings, in the order of the game."""
    swings = [Swing(*pair) for pair in pairwise(standings)]
    large = [swing for swing in swings if abs(swing.change) >= _SMALLEST_SWING]
    largest = sorted(large, key=lambda swing: -abs(swing.change))[:most]
    return [swing for swing in large if swing in largest]
