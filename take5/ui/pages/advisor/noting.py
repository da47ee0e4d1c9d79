"""A deal that was followed from start to end goes into the history, as one with hints."""

from contextlib import suppress

from take5.core.errors import Take5Error
from take5.teach.progress.history import HINT
from take5.ui.frame.actions import Action
from take5.ui.frame.page import Visit
from take5.ui.pages.advisor.state import State
from take5.ui.pages.progress.real_deals import with_real_deals
from take5.ui.pages.review.real_game import RealGame
from take5.ui.storage.stored import Stored


def note(visit: Visit, before: State, action: Action, after: State) -> Stored:
    if after.tracker.deal_is_over and not before.tracker.deal_is_over:
        with suppress(Take5Error):  # it was followed only in part
            real = RealGame.from_tracker(after.tracker)
            return with_real_deals(visit, real, 0, [len(real.earlier)], HINT)
    return visit.stored
