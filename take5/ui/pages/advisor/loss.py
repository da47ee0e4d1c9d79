"""What counts as work in the Advisor."""

from take5.core.tracker import Tracker
from take5.ui.pages.advisor.draft import PositionDraft, TurnDraft
from take5.ui.pages.advisor.state import SAMPLE, State


def _cards_of(tracker: Tracker) -> set[int]:
    return set(PositionDraft.from_view(tracker.view).cards)


def _lost_entry(before: State, after: State) -> bool:
    """Whether cards that were entered were thrown away, and not used."""
    draft = before.draft
    if draft is None or before.tracker != after.tracker:
        return False
    entered = set(draft.cards)
    if not isinstance(draft, TurnDraft):
        entered -= _cards_of(before.tracker)
    return not entered <= set(after.draft.cards if after.draft else ())


def _lost_of_game(before: Tracker, after: Tracker) -> str:
    if before in (SAMPLE, after):
        return ""
    played = [turn.cards for turn in before.table.turns]
    goes_on = before.start.rows == after.start.rows and (
        played == [turn.cards for turn in after.table.turns[: len(played)]]
    )
    players = min(before.start.players, after.start.players)
    is_carried = after.scores[:players] == before.scores[:players] and any(before.scores)
    if not (goes_on or is_carried):
        return "game"
    if players < before.start.players:
        return "players"
    if played and not (goes_on or before.deal_is_over):
        return "turns"
    return "" if set(before.names) <= {"", *after.names} else "names"


def lost(before: State, after: State) -> str:
    return "entry" if _lost_entry(before, after) else _lost_of_game(before.tracker, after.tracker)
