"""Grading moves against the coach, using only what the player could know at the time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from take5.analysis.coach.advice import Excused, ForTheWin, judge
from take5.analysis.coach.by_heads import Judgement
from take5.analysis.coach.verdict import Verdict
from take5.analysis.estimates import ProgressCallback, no_progress
from take5.core.deal import Deal
from take5.core.errors import check_type
from take5.core.game import Game
from take5.core.rules import HAND_SIZE, check_seat
from take5.core.turn import resolve
from take5.core.view import GameSoFar, View

_GRADES = ((3.0, "blunder"), (1.0, "mistake"), (0.0, "inaccuracy"))
_HEADS_A_WIN = 0.2  # so 5 wins lost in 100 games are graded as one head is
_COLUMNS: dict[str, Any] = {
    "deal": int,
    "turn": int,
    "card": int,
    "best_card": int,
    "loss": float,
    "std_error": float,
    "grade": str,
    "row": "Int64",
    "best_row": "Int64",
    "expected_heads": float,
}


def loss_of(judgement: Judgement) -> float:
    """What a worse option gives away, in heads; 0 for one that is best or close."""
    if judgement.verdict is not Verdict.WORSE:
        return 0.0
    if isinstance(judgement, ForTheWin):
        return _HEADS_A_WIN * judgement.wins_lost.mean
    return judgement.behind


def _error_of_loss(judgement: Judgement) -> float:
    if isinstance(judgement, ForTheWin):
        return _HEADS_A_WIN * 100 * judgement.chance.behind_error
    return judgement.behind_error


def grade_of(judgement: Judgement) -> str:
    return next((grade for above, grade in _GRADES if loss_of(judgement) > above), "good")


@dataclass(frozen=True)
class Move:
    """A card played or a row picked. `before` is the deal at that moment."""

    turn: int
    before: Deal
    view: View
    card: int
    chosen: Judgement
    judgements: tuple[Judgement, ...]

    @property
    def is_row(self) -> bool:
        return self.view.pending is not None

    @property
    def loss(self) -> float:
        return loss_of(self.chosen)

    @property
    def is_about_heads(self) -> bool:
        """False if the scores had a say in its verdict. Skill and habits leave such moves out."""
        return not isinstance(self.chosen, ForTheWin | Excused)


def _moments(deal: Deal, seat: int) -> Iterator[tuple[int, Deal, int]]:
    for number, turn in enumerate(deal.turns):
        before = deal.turns[:number]
        yield number, replace(deal, turns=before), turn.cards[seat]
        for made, event in enumerate(e for e in turn.events if e.landing.needs_choice):
            if event.seat == seat:
                waiting = resolve(turn.start_rows, turn.cards, turn.choices[:made], turn.rules)
                yield number, replace(deal, turns=(*before, waiting)), event.row


def grade_deal(
    game: Game,
    number: int,
    seat: int = 0,
    progress: ProgressCallback = no_progress,
    so_far: GameSoFar | None = None,
) -> list[Move]:
    """With `so_far`, all that lies outside this deal comes from that, and not from `game`."""
    deal, earlier = game.deals[number], [deal.turns for deal in game.deals[:number]]
    if so_far:
        earlier = list(so_far.earlier)
        deal = replace(deal, rules=so_far.ending(deal.rules, len(earlier)))
    moves = []
    for turn, before, option in _moments(deal, seat):
        progress(turn / HAND_SIZE)
        view = before.view(seat, earlier, so_far.scores if so_far else ())
        judgements = tuple(judge(view))
        chosen = next(j for j in judgements if j.option == option)
        card = deal.turns[turn].cards[seat]
        moves.append(Move(turn, before, view, card, chosen, judgements))
    return moves


def heads_over_turns(deal: Deal) -> pd.DataFrame:
    """Running heads after each turn; a column for each seat."""
    taken = pd.DataFrame([(0,) * deal.players, *(turn.penalties for turn in deal.turns)])
    return taken.cumsum().add_prefix("seat_").rename_axis("turn").reset_index()


def review(game: Game, seat: int = 0) -> pd.DataFrame:
    """A row for each card that `seat` played and each row that it picked.

    `loss` is the expected heads given away against the coach's choice, 0 if it was close.
    Where the chance to win decides, five wins lost in 100 games count as one head.
    For a card, `row` and `best_row` are missing; for a row, `best_card` repeats `card`.
    """
    check_type(game, Game)
    seat = check_seat(seat, game.players)
    records = []
    for number in range(len(game.deals)):
        for move in grade_deal(game, number, seat):
            best, chosen, card = move.judgements[0].option, move.chosen, move.card
            best_card, rows = (card, (chosen.option, best)) if move.is_row else (best, (None, None))
            grading = (move.loss, _error_of_loss(chosen), grade_of(chosen))
            line = (number, move.turn, card, best_card, *grading, *rows, chosen.expected_heads)
            records.append(line)
    return pd.DataFrame(records, columns=list(_COLUMNS)).astype(_COLUMNS)


def costliest_first(moves: list[Move]) -> list[Move]:
    return sorted((move for move in moves if move.loss), key=lambda move: -move.loss)
