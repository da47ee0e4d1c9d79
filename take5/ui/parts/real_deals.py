"""Deals played with people in the history. Each is graded at once, with all that its review knows.

Their cards could not wait there as a seed does: each would need the deals before it spelled out.
"""

from collections.abc import Iterable
from dataclasses import replace

from take5.analysis.review.grading import grade_deal
from take5.core.deal import Deal
from take5.core.real_game import RealGame
from take5.learning.progress.assessing import assess
from take5.learning.progress.history import PEOPLE, GameLog
from take5.ui.frame.page import Visit
from take5.ui.parts.history import OwnPuzzles, fingerprint, place_in
from take5.ui.storage.stored import Stored


def _real_id(deal: Deal) -> str:
    """The same from every seat, and after a later turn was corrected."""
    return fingerprint(sorted(deal.start_rows), sorted(deal.turns[0].cards))


def with_real_deals(
    visit: Visit, real: RealGame, seat: int, numbers: Iterable[int], helps: str = ""
) -> Stored:
    """Each of the deals with these `numbers` counts as a game of one deal."""
    own, game = OwnPuzzles.of(visit.stored), real.seen_from(seat)
    for number in numbers:
        deal = game.deals[number]
        graded = grade_deal(game, number, so_far=real.before_deal(number, seat))
        found = assess(graded, deal.heads[0])
        log = GameLog(_real_id(deal), visit.day, PEOPLE, deal.players, *place_in(deal.heads))
        known = own.history.find(log.id) or log
        played = found.deal.with_helps(known.deal(0).helps + helps)
        own = OwnPuzzles(
            own.history.with_latest(replace(log, day=known.day, deals=(played,))),
            own.mistakes.without_deal(deal.start_rows).adding(found.mistakes),
        )
    return own.kept_in(visit.stored)


def without_real_deals(visit: Visit, real: RealGame) -> Stored:
    own = OwnPuzzles.of(visit.stored)
    for deal in real.seen_from(0).deals:
        history = own.history.without(_real_id(deal))
        own = OwnPuzzles(history, own.mistakes.without_deal(deal.start_rows))
    return own.kept_in(visit.stored)
