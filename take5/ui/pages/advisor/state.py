"""The Advisor's state, and what each action does to it."""

from contextlib import suppress
from dataclasses import dataclass, replace

from msgspec import structs

from take5.analysis.coach.opponents import PRIORS
from take5.core.cards import Cards
from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.formats.links import Params
from take5.core.formats.names import names_by_seat
from take5.core.formats.notation import format_cards, parse_seats
from take5.core.rules import VARIANTS, check_players
from take5.core.seats import check_names, seated
from take5.core.tracker import Tracker
from take5.core.view import View
from take5.ui.frame.actions import MoveCard, Redo, Undo
from take5.ui.frame.address import read_query, write_query
from take5.ui.frame.page import Visit
from take5.ui.pages.advisor.actions import (
    AdvisorAction,
    AskAbout,
    AssumeOpponents,
    Cancel,
    ChangeTable,
    Confirm,
    EnterPosition,
    EnterTurn,
    NextDeal,
    PickRow,
    Rename,
    SetScores,
    SetTarget,
)
from take5.ui.pages.advisor.draft import PositionDraft, TurnDraft, read_draft
from take5.ui.pages.advisor.scores import with_entries
from take5.ui.parts.comparison import SIDES, ShowFuture
from take5.ui.storage.stored import Stored
from take5.ui.storage.trail import Trail

NAME = "advisor"
SAMPLE = Tracker.new(((8, 19), (27, 31, 36, 43), (58, 61), (72, 80, 85)), (5, 14, 47, 55, 66), 4)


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


def _tracker(visit: Visit) -> Tracker:
    params = visit.params
    links.check_link(params)
    if "edit" in params and not params.keys() & {"rows", "hand"}:
        # Only a draft, as from the Sandbox. The game that is running stays behind it.
        with suppress(Take5Error):
            return Tracker.from_link(read_query(visit.stored.places.get(NAME, "")))
        return SAMPLE
    return Tracker.from_link(params) if params.keys() & {"v", "rows", "hand"} else SAMPLE


def read(visit: Visit) -> State:
    params = visit.params
    tracker, draft = _tracker(visit), read_draft(params)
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
    if write_query(_tracker(visit).to_link()) not in (*trail.before, *trail.undone):
        return visit.params
    return read_query(trail.here) | links.versioned(opponents=visit.params.get("opponents"))


def _entered(tracker: Tracker, draft: PositionDraft) -> Tracker:
    now, rules = tracker.view, draft.rules
    fresh = Tracker.new(draft.rows, draft.hand, draft.players, draft.seen, rules)
    if not draft.hand:
        raise Take5Error("empty_hand")
    variant = now.rules.within_a_deal
    if fresh.view == View(now.rows, now.hand, now.players, now.seen, variant):
        return tracker
    if not draft.carries_on:
        return replace(fresh, names=seated(draft.names, draft.players))
    is_same_table = (draft.rows, draft.players, rules) == (now.rows, now.players, variant)
    if is_same_table and not tracker.deal_is_over:
        return tracker.corrected(draft.hand, draft.seen)
    rules = replace(rules, target=tracker.start.rules.target, deals=tracker.start.rules.deals)
    return tracker.carried_on(draft.rows, draft.hand, draft.seen, draft.players, rules)


def _undone_cards(state: State) -> Cards:
    """The next turn as it was before Undo, so that one wrong card is quick to mend."""
    turns = state.tracker.table.turns
    for query in state.trail.undone[-1:]:
        later = Tracker.from_link(read_query(query))
        if later.take_back().table.turns == turns != later.table.turns:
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
            return replace(state, draft=draft)
        case Confirm(rows, hand, seen), PositionDraft() as draft:
            draft = draft.with_typed(rows=rows, hand=hand, seen=seen)
            return state.tracking(_entered(state.tracker, draft))
        case Confirm(cards=typed), TurnDraft(cards):
            if typed is None or typed == format_cards(cards):
                return state.tracking(state.tracker.reveal(cards))
            return state.tracking(state.tracker.reveal_named(parse_seats(typed, view.rules)))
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
        case SetScores():
            return state.tracking(with_entries(tracker, action))
        case SetTarget(target):
            return state.tracking(tracker.with_target(target))
        case Rename(text):
            players = tracker.start.players
            names = check_names(names_by_seat(text, players), players)
            return state.tracking(replace(tracker, names=names))
        case EnterTurn():
            return replace(state, draft=TurnDraft(_undone_cards(state)))
        case Cancel():
            return replace(state, draft=None)
        case Undo():
            return state.following(state.trail.undo(write_query(tracker.take_back().to_link())))
        case Redo():
            return state.following(state.trail.redo())
    return _edited(state, action)
