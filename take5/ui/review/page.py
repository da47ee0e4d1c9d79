"""The page that reviews a deal played elsewhere: type it, supply missing rows, see the review."""

from dataclasses import dataclass, replace

from take5.core import links
from take5.core.deal_notation import format_turns, parse_turns
from take5.core.errors import Take5Error, whole_number
from take5.core.game import Game
from take5.core.limits import MAX_FILE_BYTES
from take5.core.notation import format_cards, parse_rows
from take5.core.real_deal import RealDeal
from take5.core.rules import BASE_RULES, VARIANTS, variant_name
from take5.locales import Translator
from take5.teach.examples import example_deal
from take5.teach.scenes import Scene, seat_names, turn_frames
from take5.ui import controls
from take5.ui.actions import Action
from take5.ui.blocks import (
    Blocks,
    Button,
    Choice,
    Download,
    Entry,
    Fold,
    Form,
    Group,
    Heading,
    Table,
    Text,
    Tools,
    Upload,
)
from take5.ui.page import Page, Visit
from take5.ui.pictures import Banner
from take5.ui.review.place import REVIEW_ACTIONS, ReviewPlace, read_review, update_review
from take5.ui.review.real_game import RealGame
from take5.ui.review.view import draw_review
from take5.ui.stored import Stored

_PICTURED_HAND = (8, 25, 40, 66, 91)
_PICTURED_MARKS = {25: "?", 66: "★"}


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


class ChooseSeat(Action, frozen=True):
    seat: int = 0


class AnotherDeal(Action, frozen=True):
    pass


class Edit(Action, frozen=True):
    pass


@dataclass(frozen=True)
class State:
    """Without a `place`, the form shows, filled with `real` if there is one."""

    real: RealGame | None = None
    seat: int = 0
    place: ReviewPlace | None = None


def _opened(real: RealGame, seat: int = 0) -> State:
    return State(real, seat, ReviewPlace(len(real.earlier)))


def read(visit: Visit) -> State:
    params = visit.params
    if not params.keys() & {"v", "rows", "turns"}:
        return State()
    real = RealGame.from_link(params)
    seat = whole_number(links.read_number(params, "seat", 1), 1, real.deal.players, "seat") - 1
    if "edit" in params:
        return State(real, seat)
    place = read_review(params, real.seen_from(seat))
    return State(real, seat, place) if place else _opened(real, seat)


def _typed(action: Submit, before: RealGame | None) -> RealGame:
    if not action.rows.strip():
        raise Take5Error("no_start")
    whole_deck = replace(VARIANTS[action.variant], tactics=False).rules(2)
    rows, typed = parse_rows(action.rows, whole_deck), parse_turns(action.turns, whole_deck)
    players = RealDeal.new(rows, typed.turns, whole_deck).players
    deal = RealDeal.new(rows, typed.turns, VARIANTS[action.variant].rules(players), typed.choices)
    deal.replayed()
    is_correction = before and (before.deal.rows, before.deal.rules) == (deal.rows, deal.rules)
    if before and is_correction and before.deal.players == players:
        return RealGame(deal, typed.names or before.names, before.earlier)
    return RealGame(deal, typed.names)


def update(state: State, action: Action) -> State:
    real = state.real
    match action:
        case Submit():
            return _opened(_typed(action, real))
        case Load(content):
            return _opened(RealGame.from_file(content))
        case ShowExample():
            return State(RealGame(example_deal()))
        case SupplyRow(row) if real:
            return _opened(replace(real, deal=real.deal.choose(row)), state.seat)
        case ChooseSeat(seat) if real and state.place and seat in range(real.deal.players):
            return State(real, seat, ReviewPlace(state.place.deal))
        case AnotherDeal():
            return State()
        case Edit():
            return replace(state, place=None)
    if real and state.place:
        return replace(state, place=update_review(state.place, action, real.seen_from(state.seat)))
    return state


def write(state: State, stored: Stored) -> tuple[links.Params, Stored]:
    if state.real is None:
        return {}, stored
    screen = state.place.to_link() if state.place else {"edit": "1"}
    seat = links.versioned(seat=state.seat + 1 if state.seat else None)
    return state.real.to_link() | seat | screen, stored


def _form(real: RealGame | None, t: Translator) -> Blocks:
    rows, turns, rules = "", "", BASE_RULES
    if real:
        deal = real.deal
        rows, rules = format_cards(tuple(row[0] for row in deal.rows)), deal.rules
        turns = format_turns(real.names, deal.turns, deal.choices, t)
    variant = controls.variant_choice(variant_name(rules), None, t)
    fields = [
        Entry("rows", t("real.rows"), rows, example="40 7 93 58"),
        Entry("turns", t("real.turns"), turns, lines=6, example=t("real.turns_example")),
        Fold(t("variant.section"), [variant], rules != BASE_RULES, "variants"),
        Button(t("real.submit"), Submit(), primary=True),
    ]
    too_large = Take5Error("file_too_large").message(t.lang)
    tools = [
        None if real else Button(t("real.example"), ShowExample(), icon="examples"),
        Fold(t("tool.help"), [Text(t("real.help"))], icon="info", key="help"),
        Upload(t("play.load"), Load(), MAX_FILE_BYTES, too_large),
    ]
    picture = Banner(_PICTURED_HAND, t("real.intro"), marks=_PICTURED_MARKS)
    return [
        Heading(t("real.title")),
        Group([picture, Form(fields, key="deal")], "stage"),
        Tools(tools),
    ]


def _ask_for_row(game: Game, t: Translator) -> Blocks:
    turn, number = game.deal.turns[-1], len(game.deal.turns)
    assert turn.pending
    piles = replace(game.deal, turns=game.deal.turns[:-1]).heads
    question = t("real.which_row", who=t.player(turn.pending.seat), card=turn.pending.card)
    frame = replace(turn_frames(turn, t, piles)[-1], prompt=question)
    scene = Scene([frame], seat_names(game.players, t))
    return [
        Heading(t("real.missing", turn=number)),
        Table(scene, [Button(t("real.edit"), Edit())], on_row=SupplyRow()),
    ]


def draw(state: State, t: Translator) -> Blocks:
    real, seat = state.real, state.seat
    if real is None or state.place is None:
        return _form(real, t)
    t = replace(t, names=real.names)
    if real.deal.replayed().pending:
        return _ask_for_row(real.seen_from(0), t)
    names = seat_names(real.deal.players, t)
    whose = Choice("seat", t("real.whose"), controls.numbered(names), str(seat), ChooseSeat())
    t = replace(t, names=(names[seat], *names[:seat], *names[seat + 1 :]))
    edit = Button(t("real.edit"), Edit(), icon="edit")
    save = Download(t("play.save"), "take5-deal.json", "application/json", real.to_file())
    another = Button(t("real.another"), AnotherDeal(), icon="keyboard")
    title, *review = draw_review(real.seen_from(seat), state.place, edit, None, t, (save, another))
    return [title, whose, *review]


def screen(state: State) -> tuple[str, ...]:
    return ("review",) if state.place else ()


_ACTIONS = (Submit, Load, ShowExample, SupplyRow, ChooseSeat, Edit, AnotherDeal, *REVIEW_ACTIONS)
PAGE = Page("review", _ACTIONS, read, update, write, draw, screen, resumes=True)
