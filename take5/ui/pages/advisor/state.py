"""The Advisor's state, and what each action does to it."""

from contextlib import suppress
from dataclasses import dataclass, replace

from msgspec import structs

from take5.analysis.coach.opponents import PRIORS
from take5.core.cards import Cards
from take5.core.draft import PositionDraft, TurnDraft, read_draft
from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.formats.links import Params, read_query, write_query
from take5.core.formats.names import names_by_seat
from take5.core.formats.notation import format_cards, parse_seats
from take5.core.real_game import RealGame
from take5.core.rules import BASE_RULES, VARIANTS, check_players
from take5.core.seats import check_names, seated
from take5.core.tracker import Tracker
from take5.core.view import View
from take5.learning.progress.history import HINT
from take5.ui.frame.actions import Action, EnterHeads, MoveCard, Redo, Undo
from take5.ui.frame.page import Visit
from take5.ui.parts.comparison import SIDES, ShowFuture
from take5.ui.parts.real_deals import with_real_deals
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


class SetScores(EnterHeads, frozen=True):
    is_reversible = True


class SetTarget(Action, frozen=True):
    is_reversible = True
    target: int = BASE_RULES.target


class EnterTurn(Action, frozen=True):
    pass


class ChangeTable(Action, frozen=True):
    variant: str
    players: int


class Rename(Action, frozen=True):
    is_reversible = True
    names: str = ""


class Confirm(Action, frozen=True):
    """The fields are those for typing a position or a turn."""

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
    | SetScores
    | SetTarget
    | EnterTurn
    | MoveCard
    | ChangeTable
    | Rename
    | Confirm
    | Cancel
    | Undo
    | Redo
)


def _sheet_name(tracker: Tracker) -> str:
    """It changes with each deal, whose heads then move to the earlier ones."""
    return f"{tracker.start.players} {links.write_rows(tracker.start.rows)}"


def _earlier(tracker: Tracker) -> tuple[int, ...]:
    return tracker.carried or (0,) * tracker.start.players


def with_entries(tracker: Tracker, action: SetScores) -> Tracker:
    """Only the earlier scores are entered: those of this deal follow from its turns."""
    scores = dict(enumerate(_earlier(tracker)))
    scores |= {seat: heads for _, seat, heads in action.entries_for(_sheet_name(tracker))}
    return tracker.with_scores(list(scores.values()))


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


def note(visit: Visit, before: State, action: Action, after: State) -> Stored:
    if after.tracker.deal_is_over and not before.tracker.deal_is_over:
        with suppress(Take5Error):  # it was followed only in part
            real = RealGame.from_tracker(after.tracker)
            return with_real_deals(visit, real, 0, [len(real.earlier)], HINT)
    return visit.stored
