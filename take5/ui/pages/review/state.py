"""The Review page's state and actions: type a deal, supply missing rows, check it, review it."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from take5.core.errors import Take5Error, whole_number
from take5.core.formats import links
from take5.core.formats.deal_notation import TypedDeal, parse_deal, row_note
from take5.core.formats.links import read_query
from take5.core.formats.notation import parse_rows
from take5.core.real_deal import RealDeal
from take5.core.real_game import RealGame
from take5.core.rules import BASE_RULES, VARIANTS, Rules, Variant
from take5.core.turn import Pending
from take5.learning.lessons.examples import example_deal
from take5.ui.frame.actions import Action, Undo
from take5.ui.frame.page import Visit
from take5.ui.parts.real_deals import with_real_deals, without_real_deals
from take5.ui.parts.review_place import ReviewPlace, read_review, update_review
from take5.ui.storage.stored import Stored


def is_correction(before: RealDeal, after: RealDeal) -> bool:
    """Whether these are one deal: most of its turns are the same, in any order of seats."""
    same = set(map(frozenset, before.turns)) & set(map(frozenset, after.turns))
    return 2 * len(same) > len(before.turns)


def _whole_deck(rules: Rules) -> Rules:
    return replace(rules, highest_card=BASE_RULES.highest_card)


@dataclass(frozen=True)
class DealEntry:
    """`text` has the turns as they were typed, and `tapped` the rows that were asked for."""

    given: RealGame
    text: str = ""
    tapped: tuple[int, ...] = ()

    @classmethod
    def typed(
        cls, rows: str, text: str, variant: Variant, before: "DealEntry | None"
    ) -> "DealEntry":
        """A correction keeps the deals before it, and the tapped rows that still apply."""
        if not rows.strip():
            raise Take5Error("no_start")
        rules = _whole_deck(variant.rules(2))
        start, typed = parse_rows(rows, rules), parse_deal(text, rules)
        players = RealDeal.new(start, typed.turns, rules).players
        deal = RealDeal.new(start, typed.turns, variant.rules(players), typed.choices)
        real = RealGame(deal, typed.names)
        if before and is_correction(old := before.given.deal, deal) and old.rules == deal.rules:
            real = replace(before.given, deal=deal, names=typed.names)
        entry, answers = cls(real, text), before.answers if before else {}
        links.check_link(entry.to_link())
        while entry.question in answers:
            entry = entry.with_row(answers[entry.question])
        return entry

    @cached_property
    def _typed(self) -> TypedDeal:
        return parse_deal(self.text, _whole_deck(self.given.deal.rules))

    @cached_property
    def _stages(self) -> list[RealDeal]:
        """The deal before each tap, and after the last."""
        stages = [self.given.deal.with_taken(self._typed.taken)]
        for row in self.tapped:
            stages.append(stages[-1].choose(row).with_taken(self._typed.taken))
        return stages

    @property
    def real(self) -> RealGame:
        return replace(self.given, deal=self._stages[-1])

    @property
    def skipped(self) -> list[str]:
        return self._typed.skipped

    @property
    def question(self) -> Pending | None:
        return self._stages[-1].replayed().pending

    @property
    def answers(self) -> dict[Pending | None, int]:
        questions = (deal.replayed().pending for deal in self._stages)
        return dict(zip(questions, self.tapped, strict=False))

    def with_row(self, row: int) -> "DealEntry":
        return replace(self, tapped=(*self.tapped, row))

    def without_last_row(self) -> "DealEntry":
        return replace(self, tapped=self.tapped[:-1])

    def to_link(self) -> dict[str, str]:
        tapped = links.write_cards(row + 1 for row in self.tapped)
        return self.given.to_link() | links.versioned(text=self.text, tapped=tapped)

    @classmethod
    def from_link(cls, params: links.Params) -> "DealEntry":
        tapped = links.read_field(params, "tapped", r"[1-4](?:-[1-4]){0,99}", "")
        rows = tuple(int(row) - 1 for row in tapped.split("-") if row)
        entry = cls(RealGame.from_link(params), params.get("text", ""), rows)
        try:
            typed = entry._typed
        except Take5Error:  # an earlier release read more layouts, and the link has the turns too
            # The text's notes on rows decided which rows were asked for, so those are asked again.
            unusable = {"text", "tapped"} if re.search(row_note(), entry.text) else {"text"}
            return cls.from_link({key: params[key] for key in params.keys() - unusable})
        if entry.text and tuple(typed.turns) != entry.given.deal.turns:
            raise links.damaged("text", entry.text)
        entry.real.deal.replayed()  # refuses a row that nobody had to pick
        return entry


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


def note(visit: Visit, before: State, action: Action, after: State) -> Stored:
    if not (isinstance(action, CountAsMine) and after.entry and after.place):
        return visit.stored
    real = after.entry.real
    if not action.counts:
        return without_real_deals(visit, real)
    return with_real_deals(visit, real, after.seat, range(len(real.deals)))
