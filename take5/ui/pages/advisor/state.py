"""The Advisor's state, and what each action does to it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import structs

from take5.analysis.coach.opponents import PRIORS
from take5.core.cards import Cards
from take5.core.draft import PositionDraft, TurnDraft, read_draft
from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.formats.links import Params, read_query, write_query
from take5.core.formats.notation import format_cards, parse_seats
from take5.core.formats.real_links import from_tracker, read_real_game, write_real_game
from take5.core.real_game import RealGame
from take5.core.rules import VARIANTS, Seating, check_players
from take5.core.seats import seated
from take5.core.tracker import Tracker
from take5.ui.frame.actions import Action, MoveCard, Redo, Undo
from take5.ui.frame.page import Visit
from take5.ui.parts.comparison import SIDES, ShowFuture
from take5.ui.parts.history import Learner
from take5.ui.parts.real_games import EnterHeads, RealGames, counted
from take5.ui.storage.kinds import REAL_GAMES
from take5.ui.storage.stored import Stored, Trail


class AskAbout(Action, frozen=True):
    card: int = 0


class PickRow(Action, frozen=True):
    row: int = 0


class AssumeOpponents(Action, frozen=True):
    opponents: str = "people"


class EnterPosition(Action, frozen=True):
    blank: bool


class NextDeal(Action, frozen=True):
    pass


class EnterTurn(Action, frozen=True):
    pass


class ChangeTable(Action, frozen=True):
    variant: str
    players: int


class ChooseMe(Action, frozen=True):
    me: int = 0


class NewGame(Action, frozen=True):
    pass


class Confirm(Action, frozen=True):
    """The fields are those for typing a position or a turn."""

    drops = "turns"
    rows: str | None = None
    hand: str | None = None
    seen: str | None = None
    cards: str | None = None


class Cancel(Action, frozen=True):
    pass


AdvisorAction = (
    AskAbout
    | ShowFuture
    | PickRow
    | AssumeOpponents
    | EnterPosition
    | NextDeal
    | NewGame
    | EnterHeads
    | EnterTurn
    | MoveCard
    | ChangeTable
    | ChooseMe
    | Confirm
    | Cancel
    | Undo
    | Redo
)


NAME = "advisor"
SAMPLE = Tracker.new(((8, 19), (27, 31, 36, 43), (58, 61), (72, 80, 85)), (5, 14, 47, 55, 66), 4)


@dataclass(frozen=True)
class State:
    """`asked` is the card whose reason shows. With a `draft`, an entry screen is open.

    `table` is the visitor's own, at which their first position starts.
    """

    games: RealGames
    trail: Trail
    table: Seating
    opponents: str = "people"
    asked: int | None = None
    draft: PositionDraft | TurnDraft | None = None
    future: str = ""  # which side of the reason is played on to the end of the deal

    @property
    def game(self) -> RealGame:
        assert self.games.open
        return self.games.open

    @cached_property
    def tracker(self) -> Tracker:
        """The sample stands in while no deal is followed. An entry screen is open then."""
        return self.game.tracker or SAMPLE

    @property
    def is_sample(self) -> bool:
        return self.game.tracker == SAMPLE

    def following(self, trail: Trail) -> "State":
        game = read_real_game(read_query(trail.here))
        return State(self.games.changed(game), trail, self.table, self.opponents).with_draft(None)

    def changed(self, game: RealGame) -> "State":
        return self.following(self.trail.to(_query(game)))

    def tracking(self, tracker: Tracker) -> "State":
        return self.changed(self.game.tracking(tracker))

    def with_draft(self, draft: PositionDraft | TurnDraft | None) -> "State":
        if self.game.tracker is None and not isinstance(draft, PositionDraft):
            draft = PositionDraft.next_deal(self.game)
        elif isinstance(draft, TurnDraft) and (
            self.tracker.view.pending or not self.tracker.view.hand
        ):
            draft = None
        return replace(self, draft=draft)


def _query(game: RealGame) -> str:
    return write_query(write_real_game(game))


def _games(visit: Visit) -> RealGames:
    params, sample = visit.params, visit.documents(REAL_GAMES).showing(from_tracker(SAMPLE))
    links.check_link(params)
    if params.keys() & {"id", "names", "rows", "hand", "players"}:
        return visit.opening(REAL_GAMES)
    if "edit" in params:  # only a draft, as from the Sandbox. The running game stays behind it.
        with suppress(Take5Error):
            left = read_query(visit.stored.places.get(NAME, ""))
            return visit.documents(REAL_GAMES).opening(left, follows=True)
    return replace(sample, id=sample.spare_id)


def read(visit: Visit) -> State:
    params, games = visit.params, _games(visit)
    assert games.open
    state = State(
        games,
        visit.stored.trails.get(NAME, Trail()).at(_query(games.open)),
        visit.stored.play.table,
        links.read_option(params, "opponents", PRIORS, State.opponents),
        links.read_number(params, "card", 0) or None,
        future=links.read_option(params, "future", SIDES, "") if "future" in params else "",
    )
    return state.with_draft(read_draft(params))


def write(state: State, stored: Stored) -> tuple[Params, Stored]:
    opponents = None if state.opponents == State.opponents else state.opponents
    link = state.games.link | links.versioned(
        opponents=opponents, card=state.asked, future=state.future
    )
    if state.games.changes:
        stored = counted(Learner.of(stored), state.games).kept_in(stored)
    stored = structs.replace(
        stored.at_table(state.table), trails=state.trail.kept_in(stored.trails, NAME)
    )
    return link | (state.draft.to_link() if state.draft else {}), stored


def screen(state: State) -> tuple[str, ...]:
    return ("entry",) if state.draft else ()


def _entered(state: State, draft: PositionDraft) -> State:
    game, tracker, rules = state.game, state.tracker, draft.rules
    now, fresh = tracker.view, Tracker.new(draft.rows, draft.hand, draft.players, draft.seen, rules)
    if not draft.hand:
        raise Take5Error("empty_hand")
    is_same_table = (draft.rows, draft.players, rules) == (
        now.rows,
        now.players,
        now.rules.within_a_deal,
    )
    if game.under_way and is_same_table and draft.carries_on:
        return state.tracking(tracker.corrected(draft.hand, draft.seen))
    position = fresh.table, fresh.start.hand, fresh.start.seen, draft.players
    if draft.carries_on:
        return state.changed(game.following(*position))
    new = game.again()
    if draft.names or len(new.names) != draft.players:
        new = RealGame(seated(draft.names, draft.players) or ("",) * draft.players, new.rules)
    new = new.following(*position)
    return State(state.games.started(new), Trail(_query(new)), state.table, state.opponents)


def _undone_cards(state: State) -> Cards:
    """The next turn as it was before Undo, so that one wrong card is quick to mend."""
    turns = state.tracker.table.turns
    for query in state.trail.undone[-1:]:
        later = read_real_game(read_query(query)).tracker
        if later and later.take_back().table.turns == turns != later.table.turns:
            return later.table.turns[-1].cards
    return ()


def _edited(state: State, action: AdvisorAction) -> State:
    view = state.tracker.view
    match action, state.draft:
        case MoveCard(card, to), PositionDraft() as draft:
            return replace(state, draft=draft.moved(card, to))
        case MoveCard(card, to), TurnDraft() as turn:
            return replace(state, draft=turn.moved(card, to, view))
        case ChangeTable(variant, players), PositionDraft() as draft if variant in VARIANTS:
            draft = replace(draft, variant=variant, players=check_players(players))
            return replace(state, draft=draft, table=Seating(players, variant))
        case ChooseMe(me), PositionDraft() as draft:
            return replace(state.changed(replace(state.game, me=me)), draft=draft)
        case Confirm(rows, hand, seen), PositionDraft() as draft:
            return _entered(state, draft.with_typed(rows=rows, hand=hand, seen=seen))
        case Confirm(cards=typed), TurnDraft(cards):
            if typed is None or typed == format_cards(cards):
                return state.tracking(state.tracker.reveal(cards))
            return state.tracking(state.tracker.reveal_named(parse_seats(typed, view.rules)))
    return state


def update(state: State, action: AdvisorAction) -> State:
    tracker, next_deal = state.tracker, PositionDraft.next_deal(state.game)
    match action:
        case AskAbout(card):
            return replace(state, asked=card, future="")
        case ShowFuture(future):
            return replace(state, future=future if future in SIDES else "")
        case PickRow(row) if not state.draft:
            return state.tracking(tracker.choose(row))
        case AssumeOpponents(opponents) if opponents in PRIORS:
            return replace(state, opponents=opponents)
        case EnterPosition(blank):
            known = state.draft if isinstance(state.draft, PositionDraft) else None
            draft = known or replace(PositionDraft.from_view(tracker.view), carries_on=True)
            emptied = replace(draft.emptied(), carries_on=draft.carries_on)
            return replace(state, draft=emptied if blank else draft)
        case NewGame() if state.is_sample:
            return replace(state, draft=PositionDraft(**state.table._asdict()))
        case NextDeal() | NewGame():
            return replace(state, draft=replace(next_deal, carries_on=isinstance(action, NextDeal)))
        case EnterHeads():
            games = action.applied_to(state.games)
            assert games.open
            trail = state.trail.to(_query(games.open))
            return replace(state, games=games, trail=trail).with_draft(state.draft)
        case EnterTurn():
            return state.with_draft(TurnDraft(_undone_cards(state)))
        case Cancel():
            return state.with_draft(None)
        case Undo() if not state.draft:
            return state.following(
                state.trail.undo(_query(state.game.tracking(tracker.take_back())))
            )
        case Redo():
            return state.following(state.trail.redo())
    return _edited(state, action)


def lost(before: State, after: State) -> str:
    """Cards that were entered and not used, or a game that another has taken the place of."""
    if before.games.id != after.games.id and before.games.is_kept and before.game.under_way:
        return "game" if before.tracker.table.turns else ""
    if before.draft is None or before.game != after.game:
        return ""
    entered, view = set(before.draft.cards), before.tracker.view
    if isinstance(before.draft, PositionDraft):
        entered -= {*view.hand, *view.seen}.union(*view.rows)
    return "" if entered <= set(after.draft.cards if after.draft else ()) else "entry"
