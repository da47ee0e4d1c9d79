"""The Review page's state and actions: type a deal, supply missing rows, check it, review it."""

from dataclasses import dataclass, replace

from take5.core.errors import Take5Error, whole_number
from take5.core.formats import links
from take5.core.formats.links import read_query
from take5.core.formats.real_links import as_played, from_deals, read_real_file
from take5.core.real_deal import RealDeal
from take5.core.real_game import RealGame
from take5.core.rules import VARIANTS
from take5.learning.lessons.examples import example_deal
from take5.ui.frame.actions import Action, Undo
from take5.ui.frame.page import Visit
from take5.ui.pages.review.entry import DealEntry, is_correction
from take5.ui.parts import real_games
from take5.ui.parts.history import Learner
from take5.ui.parts.real_games import RealGames
from take5.ui.parts.review_place import ReviewPlace, read_review, update_review
from take5.ui.storage.kinds import REAL_GAMES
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
    drops = "corrected"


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

    The `entry` is what is being typed. It `corrects` that deal of the open game, if not 0.
    """

    games: RealGames
    learner: Learner
    seat: int = 0
    place: ReviewPlace | None = None
    entry: DealEntry | None = None
    corrects: int = 0
    is_checking: bool = False

    @property
    def game(self) -> RealGame:
        assert self.games.open
        return self.games.open

    @property
    def number(self) -> int:
        """Of the deal under review; of the last, in the review of the whole game."""
        return self.game.reviewable[self.place.deal if self.place else -1]

    def reviewing(self, games: RealGames, number: int = 0) -> "State":
        state = State(games, self.learner, self.seat)
        deals = state.game.reviewable
        return replace(state, place=ReviewPlace(deals.index(number or deals[-1])))

    def editing(self) -> "State":
        if self.place is None:
            return replace(self, is_checking=False)
        played = self.game.played[self.number]
        seats = tuple(sorted(played.seats))
        names = tuple(self.game.names[seat] for seat in seats)
        entry = DealEntry(
            RealDeal.from_played(played.turns_for(seats)), names if any(names) else ()
        )
        return replace(self, place=None, entry=entry, corrects=self.number)


def _read(visit: Visit, params: links.Params) -> State:
    state, names = State(visit.documents(REAL_GAMES), Learner.of(visit.stored)), params.keys()
    if names & {"id", "names", "rows", "turns"}:
        state = replace(state, games=visit.opening(REAL_GAMES, params))
        seat = links.read_number(params, "seat", 1)
        state = replace(state, seat=whole_number(seat, 1, len(state.game.names), "seat") - 1)
    if "new_rows" in params:
        entry, corrects = DealEntry.from_link(params), links.read_number(params, "deal", 0)
    elif "rows" in params:  # a link to one deal, which may still lack a row
        entry, corrects = DealEntry.from_link(params), state.game.deals
        if not (names & {"edit", "check", "tapped"} or entry.question):
            return _reviewed(state, params)
    else:
        return _reviewed(state, params) if state.games.open else state
    is_open = state.games.open and corrects in state.game.played
    return replace(
        state, entry=entry, corrects=corrects if is_open else 0, is_checking="edit" not in params
    )


def _reviewed(state: State, params: links.Params) -> State:
    if not state.game.reviewable:
        raise Take5Error("no_whole_deal")
    if "of" in params:  # a shortened link lacks the first of these deals
        lacking = max(links.read_number(params, "of") - len(state.game.reviewable), 0)
        if lacking and params.get("review", "").isdecimal():
            place_here = links.read_number(params, "review") - lacking
            params = {**params, "review": str(place_here)} if place_here > 0 else {}
    place = read_review(params, state.game.as_game(state.seat))
    return replace(state, place=place) if place else state.reviewing(state.games)


def read(visit: Visit) -> State:
    """Back leads to the form with the deal that was sent from it."""
    if visit.arrival == "history" and "edit" in visit.params:
        return _read(visit, read_query(visit.stored.places.get("review", ""))).editing()
    return _read(visit, visit.params)


def _corrected(game: RealGame, number: int, entry: DealEntry) -> RealGame:
    """Known names keep their seats, in whatever order they were typed. Others are new names."""
    seats = tuple(sorted(game.played[number].seats))
    by_name = {game.names[seat].casefold(): seat for seat in seats}
    if len({*game.lines, *game.played}) > 1 and sorted(by_name) == sorted(
        map(str.casefold, entry.names)
    ):
        seats = tuple(by_name[name.casefold()] for name in entry.names)
    played = replace(as_played(entry.deal.replayed().turns), seats=seats)
    if played.table.turns == game.played[number].turns_for(seats):
        played = game.played[number]
    return game.renamed(seats, entry.names).with_played(number, played)


def _confirmed(state: State, entry: DealEntry) -> State:
    games = state.games
    if state.corrects:
        game = _corrected(state.game, state.corrects, entry)
        return state.reviewing(games.changed(game), state.corrects)
    game = from_deals([as_played(entry.deal.replayed().turns)], entry.names)
    is_example = entry.deal == example_deal()
    return replace(state, seat=0).reviewing(
        games.showing(game) if is_example else games.started(game)
    )


def _counting(state: State, counts: bool) -> State:
    games, learner = state.games.changed(replace(state.game, me=state.seat)), state.learner
    state = replace(state, games=games)
    for number in state.game.reviewable:
        if not counts:
            learner = real_games.without_deal(learner, state.game.played[number])
        elif state.seat in state.game.played[number].seats:
            learner = real_games.with_deal(learner, state.game, number, games.today)
    return replace(state, learner=learner)


def update(state: State, action: Action) -> State:
    entry, blank = state.entry, State(state.games.closed(), state.learner)
    match action:
        case Submit(rows, turns, variant):
            typed = DealEntry.typed(rows, turns, VARIANTS[variant], entry)
            is_same = entry and is_correction(entry.given, typed.given)
            return replace(state if is_same else blank, entry=typed, is_checking=True)
        case Load(content):
            return blank.reviewing(state.games.showing(read_real_file(content)))
        case ShowExample():
            return replace(blank, entry=DealEntry(example_deal()))
        case SupplyRow(row) if entry and entry.question:
            return replace(state, entry=entry.with_row(row))
        case Undo() if entry and state.is_checking:
            return replace(state, entry=entry.without_last_row())
        case Confirm() if entry and not entry.question:
            return _confirmed(state, entry)
        case ChooseSeat(seat) if state.place and seat in range(len(state.game.names)):
            return replace(state, seat=seat, place=ReviewPlace(state.place.deal))
        case CountAsMine(counts) if state.place and not state.game.against_bots:
            return _counting(state, counts)
        case AnotherDeal():
            return blank
        case Edit():
            return state.editing()
    if state.place:
        game = state.game.as_game(state.seat)
        return replace(state, place=update_review(state.place, action, game))
    return state


def write(state: State, stored: Stored) -> tuple[links.Params, Stored]:
    """Even the empty form has an address, by which `read` knows it after Back."""
    link = state.games.link | ({"seat": str(state.seat + 1)} if state.seat else {})
    if state.entry:
        link |= state.entry.to_link() | links.versioned(deal=state.corrects or None)
    link |= state.place.to_link() if state.place else {"check": "1"} if state.is_checking else _FORM
    if state.place and f"turns{state.game.reviewable[0]}" not in link:
        link["of"] = str(len(state.game.reviewable))
    learner = real_games.counted(state.learner, state.games)
    return link, stored if learner == Learner.of(stored) else learner.kept_in(stored)


def screen(state: State) -> tuple[str, ...]:
    return ("deal",) if state.place or state.is_checking else ()


def lost(before: State, after: State) -> str:
    """A deal that was typed, and is neither in the entry nor in the game any more."""
    typed = before.entry
    if typed is None or not typed.text or typed.given == example_deal():
        return ""
    kept = after.editing().entry
    return "" if kept and is_correction(typed.given, kept.given) else "deal"
