"""The page that reviews a deal played elsewhere."""

from dataclasses import replace

from take5.locales import Translator
from take5.teach.scenes import seat_names
from take5.ui.frame.actions import Undo
from take5.ui.frame.blocks import Blocks, Button, Choice, Download
from take5.ui.frame.page import Page
from take5.ui.pages.review.check import draw_check
from take5.ui.pages.review.counting import counting, note
from take5.ui.pages.review.form import draw_form
from take5.ui.pages.review.place import REVIEW_ACTIONS, WHOLE_GAME, ReviewPlace
from take5.ui.pages.review.real_game import RealGame
from take5.ui.pages.review.state import (
    AnotherDeal,
    ChooseSeat,
    Confirm,
    CountAsMine,
    Edit,
    Load,
    ShowExample,
    State,
    Submit,
    SupplyRow,
    lost,
    read,
    revisit,
    screen,
    update,
    write,
)
from take5.ui.pages.review.view import draw_review
from take5.ui.parts import controls


def _review(real: RealGame, state: State, place: ReviewPlace, t: Translator) -> Blocks:
    seat = state.seat
    names = seat_names(real.deal.players, t)
    whose = Choice("seat", t("real.whose"), controls.numbered(names), str(seat), ChooseSeat())
    t = replace(t, names=(names[seat], *names[:seat], *names[seat + 1 :]))
    edit = Button(t("real.edit"), Edit(), icon="edit")
    save = Download(t("play.save"), "take5-deal.json", "application/json", real.to_file())
    tools = (save, Button(t("real.another"), AnotherDeal(), icon="keyboard"))
    game, whole = real.seen_from(seat), real.whole_game(seat)
    if place.deal == WHOLE_GAME and not whole:
        place = ReviewPlace(len(real.earlier))
    so_far = None if place.deal == WHOLE_GAME else real.before_deal(place.deal, seat)
    title, *review = draw_review(game, place, edit, None, t, tools, real.numbers, whole, so_far)
    return [title, whose, *review, counting(real, names[seat], state.was_counted, t)]


def draw(state: State, t: Translator) -> Blocks:
    if state.entry is None or not screen(state):
        return draw_form(state.entry, t)
    real = state.entry.real
    t = replace(t, names=real.names)
    return _review(real, state, state.place, t) if state.place else draw_check(state.entry, t)


_ENTERING = (Submit, Load, ShowExample, SupplyRow, Undo, Confirm, Edit, AnotherDeal)
_ACTIONS = (*_ENTERING, ChooseSeat, CountAsMine, *REVIEW_ACTIONS)
PAGE = Page(
    "review",
    _ACTIONS,
    read,
    update,
    write,
    draw,
    screen,
    revisit,
    resumes=True,
    lost=lost,
    note=note,
)
