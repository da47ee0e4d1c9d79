"""The page that reviews a deal played elsewhere."""

from dataclasses import replace

from take5.locales import Translator
from take5.teach.scenes import seat_names
from take5.ui.frame.actions import Undo
from take5.ui.frame.blocks import Blocks, Button, Choice, Download
from take5.ui.frame.page import Page
from take5.ui.pages.review.check import draw_check
from take5.ui.pages.review.form import draw_form
from take5.ui.pages.review.place import REVIEW_ACTIONS, ReviewPlace
from take5.ui.pages.review.real_game import RealGame
from take5.ui.pages.review.state import (
    AnotherDeal,
    ChooseSeat,
    Confirm,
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


def _review(real: RealGame, seat: int, place: ReviewPlace, t: Translator) -> Blocks:
    names = seat_names(real.deal.players, t)
    whose = Choice("seat", t("real.whose"), controls.numbered(names), str(seat), ChooseSeat())
    t = replace(t, names=(names[seat], *names[:seat], *names[seat + 1 :]))
    edit = Button(t("real.edit"), Edit(), icon="edit")
    save = Download(t("play.save"), "take5-deal.json", "application/json", real.to_file())
    tools = (save, Button(t("real.another"), AnotherDeal(), icon="keyboard"))
    title, *review = draw_review(real.seen_from(seat), place, edit, None, t, tools, real.numbers)
    return [title, whose, *review]


def draw(state: State, t: Translator) -> Blocks:
    if state.entry is None or not screen(state):
        return draw_form(state.entry, t)
    real = state.entry.real
    t = replace(t, names=real.names)
    return _review(real, state.seat, state.place, t) if state.place else draw_check(state.entry, t)


_ENTERING = (Submit, Load, ShowExample, SupplyRow, Undo, Confirm, Edit, AnotherDeal)
_ACTIONS = (*_ENTERING, ChooseSeat, *REVIEW_ACTIONS)
PAGE = Page("review", _ACTIONS, read, update, write, draw, screen, revisit, resumes=True, lost=lost)
