"""The Advisor's state, and what each action does to it."""

from dataclasses import dataclass, replace

from msgspec import structs

from take5.analysis.styles import PRIORS
from take5.core import links
from take5.core.errors import Take5Error
from take5.core.links import Params
from take5.core.notation import parse_cards, parse_rows, parse_scores, parse_seats
from take5.core.rules import VARIANTS, check_players
from take5.core.tracker import Tracker
from take5.core.view import View
from take5.ui.actions import Action, MoveCard, Redo, Undo
from take5.ui.address import read_query, write_query
from take5.ui.advisor.draft import PositionDraft, TurnDraft, read_draft
from take5.ui.comparison import SIDES, ShowFuture
from take5.ui.page import Visit
from take5.ui.stored import Stored
from take5.ui.trail import Trail

NAME = "advisor"
SAMPLE = Tracker.new(((8, 19), (27, 31, 36, 43), (58, 61), (72, 80, 85)), (5, 14, 47, 55, 66), 4)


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


class SetScores(Action, frozen=True):
    scores: str = ""


class EnterTurn(Action, frozen=True):
    pass


class ChangeTable(Action, frozen=True):
    variant: str
    players: int


class TypePosition(Action, frozen=True):
    rows: str = ""
    hand: str = ""
    seen: str = ""


class TypeTurn(Action, frozen=True):
    cards: str = ""


class Confirm(Action, frozen=True):
    pass


class Cancel(Action, frozen=True):
    pass


AdvisorAction = (
    AskAbout
    | ShowFuture
    | PickRow
    | AssumeOpponents
    | EnterPosition
    | NextDeal
    | SetScores
    | EnterTurn
    | MoveCard
    | ChangeTable
    | TypePosition
    | TypeTurn
    | Confirm
    | Cancel
    | Undo
    | Redo
)


@dataclass(frozen=True)
class State:
    """`asked` is the card whose reason shows. With a `draft`, an entry screen is open."""

    tracker: Tracker
    trail: Trail
    opponents: str = "people"
    asked: int | None = None
    draft: PositionDraft | TurnDraft | None = None
    future: str = ""  # which side of the reason is played on to the end of the deal

    def following(self, trail: Trail) -> "State":
        return State(Tracker.from_link(read_query(trail.here)), trail, self.opponents)

    def tracking(self, tracker: Tracker) -> "State":
        return self.following(self.trail.to(write_query(tracker.to_link())))


def _tracker(params: Params) -> Tracker:
    links.check_link(params)
    only_a_draft = "edit" in params and not params.keys() & {"rows", "hand"}
    if only_a_draft or not params.keys() & {"v", "rows", "hand"}:
        return SAMPLE
    return Tracker.from_link(params)


def read(visit: Visit) -> State:
    params = visit.params
    tracker, draft = _tracker(params), read_draft(params)
    if isinstance(draft, TurnDraft) and (tracker.view.pending or not tracker.view.hand):
        draft = None
    return State(
        tracker,
        visit.stored.trails.get(NAME, Trail()).at(write_query(tracker.to_link())),
        links.read_option(params, "opponents", PRIORS, State.opponents),
        links.read_number(params, "card", 0) or None,
        draft,
        links.read_option(params, "future", SIDES, "") if "future" in params else "",
    )


def write(state: State, stored: Stored) -> tuple[Params, Stored]:
    opponents = None if state.opponents == State.opponents else state.opponents
    link = state.tracker.to_link() | links.versioned(opponents=opponents, card=state.asked)
    if state.future:
        link["future"] = state.future
    if state.draft:
        link |= state.draft.to_link()
    return link, structs.replace(stored, trails=state.trail.kept_in(stored.trails, NAME))


def screen(state: State) -> tuple[str, ...]:
    return ("entry",) if state.draft else ()


def revisit(visit: Visit) -> Params:
    """An entry from earlier in the same game shows that game as it is now."""
    trail = visit.stored.trails.get(NAME, Trail())
    if write_query(_tracker(visit.params).to_link()) not in (*trail.before, *trail.undone):
        return visit.params
    return read_query(trail.here) | links.versioned(opponents=visit.params.get("opponents"))


def _confirmed(state: State, draft: PositionDraft | TurnDraft) -> State:
    if isinstance(draft, TurnDraft):
        return state.tracking(state.tracker.reveal(draft.cards))
    tracker = Tracker.new(draft.rows, draft.hand, draft.players, draft.seen, draft.rules)
    if not draft.hand:
        raise Take5Error("empty_hand")
    # An unchanged position keeps its turns, and so what the coach has learnt.
    now = state.tracker.view
    same = tracker.view == View(now.rows, now.hand, now.players, now.seen, now.rules)
    if same:
        return state.tracking(state.tracker)
    if draft.carries_on and (draft.players, draft.rules) == (now.players, now.rules):
        tracker = state.tracker.carried_on(draft.rows, draft.hand, draft.seen)
    return state.tracking(tracker)


def _edited(state: State, action: AdvisorAction) -> State:
    view = state.tracker.view
    match action, state.draft:
        case MoveCard(card, to), PositionDraft() as draft:
            return replace(state, draft=draft.moved(card, to))
        case MoveCard(card, to), TurnDraft() as turn:
            return replace(state, draft=turn.moved(card, to, view))
        case ChangeTable(variant, players), PositionDraft() as draft if variant in VARIANTS:
            draft = replace(draft, variant=variant, players=check_players(players))
            return replace(state, draft=draft)
        case TypePosition(rows, hand, seen), PositionDraft() as draft:
            rules = draft.rules
            draft = replace(draft, rows=parse_rows(rows, rules), hand=parse_cards(hand, rules))
            return _confirmed(state, replace(draft, seen=parse_cards(seen, rules)))
        case TypeTurn(cards), TurnDraft():
            return state.tracking(state.tracker.reveal_named(parse_seats(cards, view.rules)))
        case Confirm(), (PositionDraft() | TurnDraft()) as entered:
            return _confirmed(state, entered)
    return state


def update(state: State, action: AdvisorAction) -> State:
    tracker = state.tracker
    match action:
        case AskAbout(card):
            return replace(state, asked=card, future="")
        case ShowFuture(future):
            return replace(state, future=future if future in SIDES else "")
        case PickRow(row):
            return state.tracking(tracker.choose(row))
        case AssumeOpponents(opponents) if opponents in PRIORS:
            return replace(state, opponents=opponents)
        case EnterPosition(blank):
            known = state.draft if isinstance(state.draft, PositionDraft) else None
            draft = known or PositionDraft.from_view(tracker.view)
            carries_on = known.carries_on if known else not blank
            draft = replace(draft.emptied() if blank else draft, carries_on=carries_on)
            return replace(state, draft=draft)
        case NextDeal():
            draft = PositionDraft.from_view(tracker.view).emptied()
            return replace(state, draft=replace(draft, carries_on=True))
        case SetScores(scores):
            return state.tracking(tracker.with_scores(parse_scores(scores)))
        case EnterTurn():
            return replace(state, draft=TurnDraft())
        case Cancel():
            return replace(state, draft=None)
        case Undo():
            return state.following(state.trail.undo(write_query(tracker.take_back().to_link())))
        case Redo():
            return state.following(state.trail.redo())
    return _edited(state, action)
