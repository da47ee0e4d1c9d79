"""Which taps in Play go into the history."""

from dataclasses import replace

from take5.teach.progress.history import HINT, UNDO
from take5.ui.frame.actions import Action
from take5.ui.frame.page import Visit
from take5.ui.pages.play import state as play
from take5.ui.pages.play.state import PlayState
from take5.ui.pages.progress.noting import with_finished_deal, with_help
from take5.ui.storage.stored import Stored


def note(visit: Visit, before: PlayState, action: Action, after: PlayState) -> Stored:
    """A warning counts as a hint, and playing over one's earlier moves as Undo."""
    if before.match is None or after.match is None:
        return visit.stored
    then, now, level = before.match.game, after.match.game, after.match.level
    if after.moment.hint or after.moment.warned is not None:
        return with_help(visit, now, level, HINT)
    if not isinstance(action, play.Move) or before.match.moves == after.match.moves:
        return visit.stored
    if isinstance(action, play.Undo) or action.over_kept:
        visit = replace(visit, stored=with_help(visit, then, level, UNDO))
    number = len(then.deals) - 1
    if now.deals[number].is_over:
        return with_finished_deal(visit, now, level, number)
    return visit.stored
