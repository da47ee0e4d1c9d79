"""What the review of a whole game needs, worked out in one go."""

from dataclasses import dataclass

from take5.analysis.estimates import ProgressCallback, no_progress
from take5.analysis.review.chances import Standing, chances_over_game
from take5.analysis.review.grading import Decision, grade_deal
from take5.core.game import Game
from take5.teach.progress.habits import Habit, named_habits
from take5.teach.progress.tallies import tally_habits


@dataclass(frozen=True)
class CostlyMove:
    """`rank` is its place among the mistakes of its own deal, from 0."""

    deal: int
    rank: int
    decision: Decision


@dataclass(frozen=True)
class GameReview:
    standings: list[Standing]
    costliest: list[CostlyMove]
    habits: list[Habit]


def costliest_first(decisions: list[Decision]) -> list[Decision]:
    return sorted((d for d in decisions if d.blame), key=lambda d: -d.blame)


def review_game(game: Game, moves: int, progress: ProgressCallback = no_progress) -> GameReview:
    """For the first seat, with its costliest `moves` of all deals."""
    mistakes, tallies = [], []
    for number in range(len(game.deals)):
        progress(number / len(game.deals) / 2)
        decisions = grade_deal(game, number)
        mistakes += [
            CostlyMove(number, *ranked) for ranked in enumerate(costliest_first(decisions))
        ]
        tallies.append(tally_habits(decisions))
    mistakes.sort(key=lambda move: -move.decision.blame)
    standings = chances_over_game(game, lambda done: progress((1 + done) / 2))
    return GameReview(standings, mistakes[:moves], [habit for habit, _ in named_habits(tallies)])
