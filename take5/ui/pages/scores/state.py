"""The score pad's state, and what each action does to it."""

from dataclasses import dataclass, replace

from take5.core.errors import Take5Error, whole_number
from take5.core.formats import links
from take5.core.formats.links import Params, read_query
from take5.core.formats.names import clean_name, names_by_seat, split_names
from take5.core.rules import BASE_RULES, Rules
from take5.core.score_sheet import ScoreSheet
from take5.core.seats import Names, check_names
from take5.ui.frame.actions import Action, EnterHeads
from take5.ui.frame.page import Visit
from take5.ui.storage.stored import Stored

NAME = "scores"
_SHEET_NUMBERS = 100_000


@dataclass(frozen=True)
class State:
    """While it `asks_names`, the `sheet` so far stays behind that screen."""

    sheet: ScoreSheet | None
    next_number: int
    asks_names: bool = False


class Start(Action, frozen=True):
    names: str = ""
    target: int = BASE_RULES.target


class NewGame(Action, frozen=True):
    pass


class Cancel(Action, frozen=True):
    pass


class PlayAgain(Action, frozen=True):
    pass


class ConfirmDeal(Action, frozen=True):
    deal: int


class RemoveDeal(Action, frozen=True):
    pass


class SetTarget(Action, frozen=True):
    target: int = BASE_RULES.target


class Rename(Action, frozen=True):
    names: str = ""


class Join(Action, frozen=True):
    name: str = ""


class SetPlaying(Action, frozen=True):
    seat: int
    plays: bool = True


ScoresAction = (
    Start
    | NewGame
    | Cancel
    | PlayAgain
    | EnterHeads
    | ConfirmDeal
    | RemoveDeal
    | SetTarget
    | Rename
    | Join
    | SetPlaying
)


def read(visit: Visit) -> State:
    params, number = visit.params, visit.dice % _SHEET_NUMBERS
    if params.keys().isdisjoint(("v", "names", "heads")):
        return State(None, number)
    return State(ScoreSheet.from_link(params), number, "new" in params)


def write(state: State, stored: Stored) -> tuple[Params, Stored]:
    if state.sheet is None:
        return {}, stored
    return state.sheet.to_link() | links.versioned(new=1 if state.asks_names else None), stored


def screen(state: State) -> tuple[str, ...]:
    return ("names",) if state.asks_names else ()


def revisit(visit: Visit) -> Params:
    """Back and Forward show the sheet as it is now."""
    now = read_query(visit.stored.places.get(NAME, ""))
    if not now:
        return visit.params
    now.pop("new", None)
    return now | links.versioned(new=visit.params.get("new"))


def lost(before: State, after: State) -> str:
    old, new = before.sheet, after.sheet
    if old is None:
        return ""
    if new is None or new.number != old.number or len(new.names) < len(old.names):
        return "sheet" if old.deals or (new and not set(old.names) <= set(new.names)) else ""
    if len(new.deals) < len(old.deals):
        return "sheet_deal"
    lines = zip(old.deals, new.deals, strict=False)
    if any(was not in (None, now) for pair in lines for was, now in zip(*pair, strict=False)):
        return "sheet_entry"
    return "" if set(old.names) <= set(new.names) else "names"


def _filled(typed: list[str]) -> Names:
    if not (names := tuple(filter(None, typed))):
        raise Take5Error("no_names")
    return names


def _changed(sheet: ScoreSheet, action: ScoresAction) -> ScoreSheet:
    match action:
        case EnterHeads():
            for entry in action.entries_for(str(sheet.number)):
                sheet = sheet.with_entry(*entry)
        case ConfirmDeal(deal) if deal in sheet.doubted:
            return replace(sheet, confirmed=sheet.confirmed | {deal})
        case RemoveDeal():
            return sheet.without_last_deal()
        case SetTarget(target):
            return replace(sheet, rules=Rules(target=target))
        case Rename(text):
            seats = len(sheet.names)
            return replace(sheet, names=check_names(_filled(names_by_seat(text, seats)), seats))
        case Join(text):
            for name in _filled([part.strip() for part in text.split(",")]):
                sheet = sheet.joined_by(clean_name(name))
        case SetPlaying(seat, plays):
            return sheet.with_playing(whole_number(seat, 0, len(sheet.names) - 1, "seat"), plays)
    return sheet


def update(state: State, action: ScoresAction) -> State:
    sheet = state.sheet
    number = state.next_number + (sheet is not None and sheet.number == state.next_number)
    if isinstance(action, Start):
        new = ScoreSheet(
            _filled(split_names(action.names)), Rules(target=action.target), number=number
        )
        return replace(state, sheet=new, asks_names=False)
    if sheet is None:
        return state
    match action:
        case NewGame() | Cancel():
            return replace(state, asks_names=isinstance(action, NewGame))
        case PlayAgain():
            names = tuple(sheet.names[seat] for seat in sheet.playing)
            return replace(state, sheet=ScoreSheet(names, sheet.rules, number=number))
    return replace(state, sheet=_changed(sheet, action))
