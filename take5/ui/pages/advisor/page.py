"""What the Advisor shows."""

from dataclasses import replace
from typing import get_args

from take5.locales import Translator
from take5.teach.advisor_scene import choice_scene, empty_hand_scene
from take5.teach.narration import titled
from take5.ui.frame.blocks import Blocks, Button, Heading, Table, Tools
from take5.ui.frame.page import Page
from take5.ui.pages.advisor import actions
from take5.ui.pages.advisor import state as advisor
from take5.ui.pages.advisor.advice import advice_blocks, row_comparison, undo_and_redo
from take5.ui.pages.advisor.draft import PositionDraft, TurnDraft
from take5.ui.pages.advisor.entry import position_entry, turn_entry
from take5.ui.pages.advisor.loss import lost
from take5.ui.pages.advisor.noting import note
from take5.ui.pages.advisor.scores import deal_over
from take5.ui.pages.advisor.state import State


def _body(state: State, t: Translator) -> Blocks:
    tracker, view = state.tracker, state.tracker.view
    if isinstance(state.draft, PositionDraft):
        return position_entry(state.draft, t)
    if isinstance(state.draft, TurnDraft):
        return turn_entry(state.draft, view, t)
    if view.pending:
        table = Table(choice_scene(tracker, state.opponents, t), on_row=actions.PickRow())
        return [table, Tools([*undo_and_redo(state, t), row_comparison(state, t)])]
    if tracker.deal_is_over:
        return deal_over(tracker, undo_and_redo(state, t), t)
    if not view.hand:
        enter = Button(t("advisor.enter"), actions.EnterPosition(blank=False), primary=True)
        table = Table(empty_hand_scene(view, t), [enter])
        return [table, Tools(undo_and_redo(state, t))]
    return advice_blocks(state, t)


def draw(state: State, t: Translator) -> Blocks:
    draft, t = state.draft, replace(t, names=state.tracker.names)
    rules = draft.rules if isinstance(draft, PositionDraft) else state.tracker.start.rules
    title = titled(t("advisor.title"), rules, t)
    aside = t("advisor.example") if not draft and state.tracker == advisor.SAMPLE else ""
    return [Heading(title, aside=aside), *_body(state, t)]


PAGE = Page(
    advisor.NAME,
    get_args(actions.AdvisorAction),
    advisor.read,
    advisor.update,
    advisor.write,
    draw,
    advisor.screen,
    advisor.revisit,
    resumes=True,
    lost=lost,
    note=note,
)
