"""The Sandbox's state, and what each action does to it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from msgspec import structs

from take5.core.errors import Take5Error
from take5.core.formats.links import (
    VARIANT_FIELDS,
    Params,
    check_link,
    read_cards,
    read_query,
    versioned,
    write_query,
)
from take5.core.formats.notation import parse_cards, parse_rows
from take5.core.rules import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    USUAL_TABLE,
    VARIANTS,
    Rules,
    Seating,
    Variant,
    house_of,
    tactics_players,
)
from take5.core.sandbox import Board, Sandbox, Tray
from take5.core.seats import Names, read_names
from take5.core.view import View
from take5.learning.lessons.examples import EXAMPLES
from take5.ui.frame.actions import Action, MoveCard, Redo, Undo
from take5.ui.frame.page import Visit
from take5.ui.pages.sandbox.trial import HAND, Trial, TrialAction
from take5.ui.parts.controls import LARGEST_SEED
from take5.ui.parts.house import ChangeHouse
from take5.ui.storage.stored import Stored, Trail

NAME = "sandbox"
TO_PLAY = "cards"
READY = EXAMPLES["placement"].ready
_FIELDS = ("rows", "turns", *VARIANT_FIELDS)


class Play(Action, frozen=True):
    pass


class PickRow(Action, frozen=True):
    row: int = 0
    choice: int = 0


class Randomise(Action, frozen=True):
    pass


class OpenExample(Action, frozen=True):
    example: str


class TypePosition(Action, frozen=True):
    rows: str = ""
    cards: str = ""


class TryHand(Action, frozen=True):
    is_open: bool = True


class ChangeRules(Action, frozen=True):
    variant: str
    players: int


SandboxAction = (
    MoveCard
    | Play
    | PickRow
    | Undo
    | Redo
    | Randomise
    | OpenExample
    | TypePosition
    | ChangeRules
    | ChangeHouse
    | TryHand
    | TrialAction
)


@lru_cache(maxsize=96)  # laying out a card plays no turn again
def _replayed(fields: tuple[tuple[str, str], ...]) -> Sandbox:
    return Sandbox.from_link(dict(fields))


@dataclass(frozen=True)
class Position:
    """Tactics for ten uses the whole deck, so the rules alone do not show that it was chosen."""

    box: Sandbox
    tactics: bool = False
    names: Names = ()
    trial: Trial | None = None

    @classmethod
    def of(cls, box: Sandbox) -> "Position":
        return cls(box, Variant.of(box.rules).tactics)

    @property
    def variant(self) -> str:
        chosen = Variant(self.tactics, self.box.rules.both_ends)
        return next(name for name, variant in VARIANTS.items() if variant == chosen)

    @property
    def players(self) -> int:
        if self.tactics:
            return tactics_players(self.box.rules)
        return self.trial.seats if self.trial else USUAL_TABLE.players

    def to_link(self) -> dict[str, str]:
        link = self.box.to_link() | versioned(names=",".join(self.names))
        link |= self.trial.to_link() if self.trial else {}
        return {**link, "deck": str(self.box.rules.highest_card)} if self.tactics else link

    @classmethod
    def from_link(cls, params: Params) -> "Position":
        if not params.keys() & {"v", "rows", "turns", "cards"}:
            return cls(READY)
        check_link(params)
        box = _replayed(tuple((name, params[name]) for name in _FIELDS if name in params))
        box = box.lay_out(read_cards(params, "cards"))
        seats = min(params.get("names", "").count(",") + 1, MAX_PLAYERS)
        trial = Trial.from_link(params).checked(box) if "seats" in params else None
        return cls(box, "deck" in params, read_names(params, seats), trial)


@dataclass(frozen=True)
class State:
    position: Position
    trail: Trail
    dice: int
    table: Seating  # the visitor's own
    just_played: bool = False
    is_arriving: bool = False


def read(visit: Visit) -> State:
    params = visit.params
    if "seats" in params:  # each visitor gets their own deals, unless the link names a seed
        params = {"seed": str(visit.dice % LARGEST_SEED), **params}
    position = Position.from_link(params)
    trail = visit.stored.trails.get(NAME, Trail()).visiting(write_query(position.to_link()))
    return State(position, trail, visit.dice, visit.stored.play.table, is_arriving=True)


def write(state: State, stored: Stored) -> tuple[Params, Stored]:
    trails = state.trail.kept_in(stored.trails, NAME)
    return state.position.to_link(), structs.replace(stored, trails=trails)


def screen(state: State) -> tuple[str, ...]:
    return (HAND,) if state.position.trial else ()


def lost(before: State, after: State) -> str:
    """Said when a link takes the place of a position that the visitor has made, or when other
    rules cost its turns. All else is in plain sight on the table, which has Undo."""
    old, new = before.position, after.position
    if after.is_arriving:
        return "position" if before.trail.before and old != new else ""
    has_turns = old.box.turns and not new.box.turns
    return (
        "turns_by_rules"
        if has_turns
        and old.box.rules != new.box.rules
        and after.trail.before[-1:] == (before.trail.here,)
        else ""
    )


def _moved(position: Position, move: MoveCard) -> Position:
    box, trial = position.box, position.trial
    trays = {TO_PLAY: Tray(box.waiting, MAX_PLAYERS)}
    if trial:
        trays[HAND] = Tray(trial.hand, box.rules.hand_size)
    board = Board(box.rows, trays, box.rules).move(move.card, move.to)
    if () in board.rows:
        raise Take5Error("last_in_row", card=move.card, row=board.rows.index(()) + 1)
    box = box.with_rows(board.rows).lay_out(board.trays[TO_PLAY].cards)
    if trial and move.to == HAND and move.card in (*box.taken, *trial.seen):
        raise Take5Error("seen_in_hand", card=move.card)
    return replace(position, box=box, trial=trial and trial.holding(board.trays[HAND].cards))


def _typed(position: Position, rows: str, cards: str) -> Position:
    """`cards` are the hand while one is tried, and else those to play."""
    box, trial = position.box, position.trial
    box, typed = box.with_rows(parse_rows(rows, box.rules)), parse_cards(cards, box.rules)
    if not trial:
        return replace(position, box=box.lay_out(typed))
    View(box.rows, typed, MIN_PLAYERS, box.taken, box.rules)  # refuses what no hand could hold
    return replace(position, box=box, trial=trial.holding(typed))


def _replayed_under(box: Sandbox, rules: Rules) -> Sandbox | None:
    """With its turns, if they go the same way. None if these cards cannot lie on such a table."""
    with suppress(Take5Error):
        again = Sandbox.new(box.start_rows, rules)
        for turn in box.turns:
            again = again.replay(turn.cards, turn.choices)
        if again.rows == box.rows:
            return again.lay_out(box.waiting)
    with suppress(Take5Error):
        return Sandbox.new(box.rows, rules).lay_out(box.waiting)
    return None


def _under_rules(state: State, name: str, players: int, house: Rules) -> Position:
    variant = replace(VARIANTS[name], house=house)
    rules = variant.rules(players)
    box = _replayed_under(state.position.box, rules) or Sandbox.at_random(
        state.dice, rules, players
    )
    trial = state.position.trial
    if trial and variant.tactics:
        trial = replace(trial, seats=players)
    return Position(box, variant.tactics, state.position.names, trial)


def _example(name: str, house: Rules) -> Position:
    """Under the visitor's house rules."""
    ready = EXAMPLES[name].ready
    box = _replayed_under(
        ready, replace(Variant.of(ready.rules), house=house).rules(USUAL_TABLE.players)
    )
    if box is None:
        raise Take5Error("example_needs_rules")
    return Position.of(box if house.house_rules else ready)


def _trying(state: State) -> Position:
    """At the visitor's own table, as far as they have not laid out another."""
    position, (seats, variant) = state.position, state.table
    laid_out = max(len(position.box.scores), len(position.box.waiting))
    if position == Position(READY):
        position = _under_rules(state, variant, seats, house_of(READY.rules))
    elif position.tactics:
        seats = position.players
    elif laid_out >= MIN_PLAYERS:
        seats = laid_out
    return replace(position, trial=position.trial or Trial(seats, state.dice % LARGEST_SEED))


def _changed(state: State, action: SandboxAction) -> Position:
    position, box = state.position, state.position.box
    match action:
        case MoveCard():
            return _moved(position, action)
        case Play():
            box = box.play(box.waiting)
        case PickRow(row, choice):
            turn = box.turns[-1]
            box = box.take_back().replay(turn.cards, (*turn.choices[:choice], row))
        case Randomise():
            box = Sandbox.at_random(state.dice, box.rules, position.players)
        case TypePosition(rows, cards):
            return _typed(position, rows, cards)
        case TryHand(is_open):
            return _trying(state) if is_open else replace(position, trial=None)
        case _ if isinstance(action, TrialAction) and position.trial:
            return replace(position, trial=position.trial.after(action, box, state.dice))
        case OpenExample(example):
            return _example(example, house_of(box.rules))
        case ChangeRules(variant, players):
            return _under_rules(state, variant, players, house_of(box.rules))
        case ChangeHouse():
            house = action.applied_to(house_of(box.rules))
            return _under_rules(state, position.variant, position.players, house)
    return replace(position, box=box)


def update(state: State, action: SandboxAction) -> State:
    position = state.position
    if isinstance(action, Undo):
        earlier = replace(position, box=position.box.take_back())
        trail = state.trail.undo(write_query(earlier.to_link()))
    elif isinstance(action, Redo):
        trail = state.trail.redo()
    else:
        changed = _changed(state, action)
        changed = replace(changed, trial=changed.trial and changed.trial.fitted(changed.box))
        trail = state.trail.to(write_query(changed.to_link()))
    position = Position.from_link(read_query(trail.here))
    return State(position, trail, state.dice, state.table, isinstance(action, Play | PickRow))
