"""The Advisor's main screen: the best card, and why."""

from take5.analysis.coach.belief import believe
from take5.analysis.coach.opponents import PRIORS
from take5.analysis.coach.ruling import is_for_the_win, rule_on
from take5.analysis.odds.risk import ways_to_take
from take5.charts.advice import hand_exhibit
from take5.locales import Translator
from take5.teach.advice import Advice, best_options
from take5.teach.advisor_scene import advice_scene
from take5.teach.reasons import against_best
from take5.teach.risks import risk_in_words
from take5.ui.frame.actions import Redo, Undo
from take5.ui.frame.blocks import Blocks, Button, Choice, Fold, Listing, Table, Text, Tools
from take5.ui.pages.advisor import actions
from take5.ui.pages.advisor.scores import score_sheet
from take5.ui.pages.advisor.state import SAMPLE, State
from take5.ui.parts.comparison import comparison
from take5.ui.parts.exhibits import exhibit_group


def undo_and_redo(state: State, t: Translator) -> list[Button]:
    can_undo, can_redo = state.trail.before or state.tracker.view.history, state.trail.undone
    buttons = [
        Button(t("app.undo"), Undo(), enabled=bool(can_undo), icon="undo"),
        Button(t("app.redo"), Redo(), enabled=bool(can_redo), icon="redo"),
    ]
    return buttons if can_undo or can_redo else []


def _opponents(state: State, t: Translator) -> Blocks:
    view, kinds = state.tracker.view, {name: t(f"advisor.kind.{name}") for name in PRIORS}
    action, guesses = actions.AssumeOpponents(), []
    if view.history and state.opponents == "people":
        for seat, chances in enumerate(believe(view).kinds().to_dict("records"), start=1):
            kind = max(chances, key=chances.__getitem__)
            words = {"kind": t(f"advisor.kind.{kind}"), "chance": t.percent(chances[kind])}
            guesses.append(Text(t("advisor.belief", who=t.player(seat), **words), "small"))
    return [Choice("opponents", t("advisor.opponents"), kinds, state.opponents, action), *guesses]


def _card_by_card(advice: Advice, t: Translator) -> Fold:
    view, notes, ways = advice.view, advice.notes(t), ways_to_take(advice.view)
    risks = [
        Text(risk_in_words(view, card, ways[card], t), lead=f"{card} ({notes[card]})")
        for card in (judgement.option for judgement in advice.judgements)
    ]
    how = Text(t("advisor.sampled" if view.rules.both_ends else "advisor.exact"), "small")
    legend = t("winning.legend" if is_for_the_win(advice.judgements) else "advisor.legend")
    inside = [Text(legend), Text(t("advisor.why"), "strong"), Listing(risks), how]
    return Fold(t("tool.risks"), inside, icon="info", key="cards")


def row_comparison(state: State, t: Translator) -> Fold | None:
    """For a turn that waits for a row, if the choice is the visitor's."""
    view, opponents = state.tracker.view, state.opponents
    if not view.pending or view.pending.seat != view.seat:
        return None
    found = against_best(view, rule_on(view, opponents), opponents=opponents)
    return comparison(found, t, state.future)


def advice_blocks(state: State, t: Translator) -> Blocks:
    view, is_sample = state.tracker.view, state.tracker == SAMPLE
    advice = Advice.of(view, state.opponents)
    buttons = [
        Button(t("advisor.enter"), actions.EnterPosition(blank=is_sample), primary=is_sample),
        Button(t("advisor.next_turn"), actions.EnterTurn(), primary=not is_sample),
    ]
    tools = [
        *undo_and_redo(state, t),
        _card_by_card(advice, t),
        comparison(advice.about(state.asked), t, state.future),
        Fold(t("tool.others"), _opponents(state, t), icon="people", key="opponents"),
        score_sheet(state.tracker, t),
    ]
    return [
        Table(advice_scene(advice, state.asked, t), buttons, on_card=actions.AskAbout()),
        Tools(tools),
        exhibit_group(
            hand_exhibit(advice.table(), t, best_options(advice.judgements)), t, decimals=1
        ),
    ]
