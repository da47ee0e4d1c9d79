"""The first seat's chance to win at each moment of a game, and where it moved most."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from take5.analysis.estimates import ProgressCallback, critical_value, no_progress
from take5.analysis.winning import chances_among_equals
from take5.core.game import Game
from take5.core.rules import HAND_SIZE

MOST_DEALS_BY_TURN = 12  # a longer game is followed deal by deal
_SMALLEST_SWING = 0.05


@dataclass(frozen=True)
class Standing:
    """After so many `turns` of `deal`, which counts from 0. `margin` is the chance's 95% margin."""

    deal: int
    turns: int
    scores: tuple[int, ...]
    chance: float
    margin: float


def _moments(game: Game) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    scores, by_turn = (0,) * game.players, len(game.deals) <= MOST_DEALS_BY_TURN
    yield 0, 0, scores
    for number, deal in enumerate(game.deals):
        for turns, turn in enumerate((each for each in deal.turns if not each.pending), start=1):
            scores = tuple(map(sum, zip(scores, turn.penalties, strict=True)))
            if by_turn or turns == HAND_SIZE:
                yield number, turns, scores


def chances_over_game(game: Game, progress: ProgressCallback = no_progress) -> list[Standing]:
    """From the scores alone, as `win_chances`: the rest of a deal is played with other cards."""
    moments, standings = list(_moments(game)), []
    for index, (deal, turns, scores) in enumerate(moments):
        progress(index / len(moments))
        played = divmod(deal * HAND_SIZE + turns, HAND_SIZE)
        chances, errors = chances_among_equals(scores, game.rules, *played)
        margin = critical_value() * float(errors[0])
        standings.append(Standing(deal, turns, scores, float(chances[0]), margin))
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
