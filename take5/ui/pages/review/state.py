"""The Review page's state and actions: type a deal, supply missing rows, check it, review it."""

from dataclasses import dataclass, replace

from take5.core.errors import whole_number
from take5.core.formats import links
from take5.core.rules import VARIANTS
from take5.teach.examples import example_deal
from take5.ui.frame.actions import Action, Undo
from take5.ui.frame.address import read_query
from take5.ui.frame.page import Visit
from take5.ui.pages.review.entry import DealEntry, is_correction
from take5.ui.pages.review.place import ReviewPlace, read_review, update_review
from take5.ui.pages.review.real_game import RealGame
from take5.ui.storage.stored import Stored

_FORM = {"edit": "1"}


class Submit(Action, frozen=True):
    rows: str = ""
    turns: str = ""
    variant: str = "base"


class Load(Action, frozen=True):
    content: bytes = b""


class ShowExample(Action, frozen=True):
    pass


class SupplyRow(Action, frozen=True):
    row: int = 0


class Confirm(Action, frozen=True):
    pass


class ChooseSeat(Action, frozen=True):
    seat: int = 0


class AnotherDeal(Action, frozen=True):
    pass


class CountAsMine(Action, frozen=True):
    """Put the deals, as the chosen seat played them, into the history, or take them out."""

    counts: bool = True


class Edit(Action, frozen=True):
    pass


@dataclass(frozen=True)
class State:
    """The review shows if there is a `place`. Else the form does, unless one `is_checking`.

    `was_counted` says that this very tap put the deals into the history.
    """

    entry: DealEntry | None = None
    seat: int = 0
    place: ReviewPlace | None = None
    is_checking: bool = False
    was_counted: bool = False


def _reviewed(real: RealGame, seat: int = 0) -> State:
    return State(DealEntry(real), seat, ReviewPlace(len(real.earlier)))


def _has_deal(params: links.Params) -> bool:
    return bool(params.keys() & {"v", "rows", "turns"})


def read(visit: Visit) -> State:
    params = visit.params
    if not _has_deal(params):
        return State()
    entry = DealEntry.from_link(params)
    real = entry.real
    seat = whole_number(links.read_number(params, "seat", 1), 1, real.deal.players, "seat") - 1
    if "edit" in params:
        return State(entry, seat)
    if "check" in params or entry.question:
        return State(entry, seat, is_checking=True)
    place = read_review(params, real.seen_from(seat))
    return State(DealEntry(real), seat, place) if place else _reviewed(real, seat)


def update(state: State, action: Action) -> State:
    entry, seat = state.entry, state.seat
    match action:
        case Submit(rows, turns, variant):
            typed = DealEntry.typed(rows, turns, VARIANTS[variant], entry)
            is_same = entry and is_correction(entry.given.deal, typed.given.deal)
            return State(typed, seat if is_same else 0, is_checking=True)
        case Load(content):
            return _reviewed(RealGame.from_file(content))
        case ShowExample():
            return State(DealEntry(RealGame(example_deal())))
        case SupplyRow(row) if entry and entry.question:
            return State(entry.with_row(row), seat, is_checking=True)
        case Undo() if entry and state.is_checking:
            return replace(state, entry=entry.without_last_row())
        case Confirm() if entry and not entry.question:
            return _reviewed(entry.real, seat)
        case ChooseSeat(other) if entry and state.place and other in range(entry.real.deal.players):
            return State(entry, other, ReviewPlace(state.place.deal))
        case CountAsMine(counts):
            return replace(state, was_counted=counts)
        case AnotherDeal():
            return State()
        case Edit():
            return State(entry, seat)
    if entry and state.place:
        return replace(state, place=update_review(state.place, action, entry.real.seen_from(seat)))
    return state


def write(state: State, stored: Stored) -> tuple[links.Params, Stored]:
    """Even the empty form has an address, by which `revisit` knows it."""
    if state.entry is None:
        return _FORM, stored
    unreviewed = {"check": "1"} if state.is_checking else _FORM
    shown = state.place.to_link() if state.place else unreviewed
    seat = links.versioned(seat=state.seat + 1 if state.seat else None)
    return state.entry.to_link() | seat | shown, stored


def screen(state: State) -> tuple[str, ...]:
    return ("deal",) if state.place or state.is_checking else ()


def revisit(visit: Visit) -> links.Params:
    """Back leads to the form with the deal that was sent from it."""
    latest = read_query(visit.stored.places.get("review", ""))
    return {**latest, **_FORM} if "edit" in visit.params and _has_deal(latest) else visit.params


def lost(before: State, after: State) -> str:
    if before.entry is None or before.entry.real == RealGame(example_deal()):
        return ""
    if after.entry is None:
        return "deal"
    old, new = before.entry.given, after.entry.given
    is_kept = any(is_correction(old.deal, deal) for deal in new.deals)
    if not is_kept or new.deal_numbers[-1] < old.deal_numbers[-1]:
        return "deal"
    return "" if set(old.names) <= {"", *new.names} else "names"
