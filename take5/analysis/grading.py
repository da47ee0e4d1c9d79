"""Grading decisions against the coach, using only what the player could know at the time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import hypot
from random import Random
from typing import Any

import pandas as pd

from take5.analysis.coach import Judgement, judge
from take5.analysis.estimates import Estimate, ProgressCallback, critical_value, no_progress
from take5.analysis.strategies import STRATEGIES
from take5.core.deal import Deal
from take5.core.errors import check_type
from take5.core.game import Game
from take5.core.rules import HAND_SIZE, check_seat
from take5.core.turn import resolve
from take5.core.view import View

# A move is a mistake only if it trails the best by this many standard errors. A hint asks for
# fewer, but a review judges every move, so chance alone would otherwise blame some good ones.
_ERRORS_TO_BLAME = 3.0
_GRADES = ((3.0, "blunder"), (1.0, "mistake"), (0.0, "inaccuracy"))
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
    """Expected heads given away; nothing if the difference is within sampling error."""
    return judgement.behind if judgement.behind > _ERRORS_TO_BLAME * judgement.behind_error else 0.0


def grade_of(judgement: Judgement) -> str:
    return next((grade for above, grade in _GRADES if loss_of(judgement) > above), "good")


@dataclass(frozen=True)
class Decision:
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
    def plain(self) -> Judgement:
        """What `greedy` would have done."""
        greedy = STRATEGIES["greedy"]
        option = (greedy.pick_row if self.is_row else greedy.pick_card)(self.view, Random(0))
        return next(j for j in self.judgements if j.option == option)


def _moments(deal: Deal, seat: int) -> Iterator[tuple[int, Deal, int]]:
    for number, turn in enumerate(deal.turns):
        before = deal.turns[:number]
        yield number, replace(deal, turns=before), turn.cards[seat]
        for made, event in enumerate(e for e in turn.events if e.landing.needs_choice):
            if event.seat == seat:
                waiting = resolve(turn.start_rows, turn.cards, turn.choices[:made], turn.rules)
                yield number, replace(deal, turns=(*before, waiting)), event.row


def grade_deal(
    game: Game, number: int, seat: int = 0, progress: ProgressCallback = no_progress
) -> list[Decision]:
    deal, earlier = game.deals[number], [deal.turns for deal in game.deals[:number]]
    decisions = []
    for turn, before, option in _moments(deal, seat):
        progress(turn / HAND_SIZE)
        view = before.view(seat, earlier)
        judgements = tuple(judge(view))
        chosen = next(j for j in judgements if j.option == option)
        card = deal.turns[turn].cards[seat]
        decisions.append(Decision(turn, before, view, card, chosen, judgements))
    return decisions


@dataclass(frozen=True)
class Split:
    """heads = par + skill + luck. Positive luck is bad luck.

    `skill` is the heads that the choices added to par, so it is negative after good play.
    """

    heads: int
    par: Estimate
    skill: Estimate
    luck: Estimate


def skill_and_luck(decisions: list[Decision], heads: int) -> Split:
    """Par is what `greedy` expects with this hand, and skill is each move's gap to `greedy`'s.

    The coach's figures assume `greedy` for the moves still to come. Only gaps to that same player
    add up to the whole deal; measured against the coach's choices, everyone would look lucky.
    """
    z, opening = critical_value(), decisions[0].plain
    par = Estimate(opening.expected_heads, z * opening.std_error)
    pairs = [(d.chosen, d.plain) for d in decisions if d.chosen != d.plain]
    skill = Estimate(
        sum(chosen.behind - plain.behind for chosen, plain in pairs),
        z * hypot(*(j.behind_error for pair in pairs for j in pair)),
    )
    luck = Estimate(heads - par.mean - skill.mean, hypot(par.margin, skill.margin))
    return Split(heads, par, skill, luck)


def heads_over_turns(deal: Deal) -> pd.DataFrame:
    """Running heads after each turn; a column for each seat."""
    taken = pd.DataFrame([(0,) * deal.players, *(turn.penalties for turn in deal.turns)])
    return taken.cumsum().add_prefix("seat_").rename_axis("turn").reset_index()


def review(game: Game, seat: int = 0) -> pd.DataFrame:
    """A row for each card that `seat` played and each row that it picked.

    `loss` is the expected heads given away against the coach's choice, 0 within sampling error.
    For a card, `row` and `best_row` are missing; for a row, `best_card` repeats `card`.
    """
    check_type(game, Game)
    seat = check_seat(seat, game.players)
    records = []
    for number in range(len(game.deals)):
        for d in grade_deal(game, number, seat):
            best, chosen = d.judgements[0].option, d.chosen
            best_card, rows = (d.card, (chosen.option, best)) if d.is_row else (best, (None, None))
            grading = (d.loss, chosen.behind_error, grade_of(chosen))
            records.append(
                (number, d.turn, d.card, best_card, *grading, *rows, chosen.expected_heads)
            )
    return pd.DataFrame(records, columns=list(_COLUMNS)).astype(_COLUMNS)
