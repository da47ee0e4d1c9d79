"""What the Sandbox shows."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import get_args

from take5.analysis.players import IN_KERNEL
from take5.core.cards import Cards, Rows
from take5.core.draft import PositionDraft
from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.formats.notation import format_cards, format_rows
from take5.core.rules import BASE_RULES, MAX_PLAYERS, MIN_PLAYERS, house_of
from take5.core.sandbox import Sandbox
from take5.learning.lessons.examples import EXAMPLES
from take5.learning.puzzles.kinds import read_puzzle
from take5.learning.scenes.frames import Frame, Scene
from take5.learning.scenes.sandbox import sandbox_scene, stretches
from take5.learning.words.narration import variants_in_words
from take5.locales import Translator
from take5.ui.frame.actions import MoveCard, Redo, Undo
from take5.ui.frame.address import Address, address
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Choice,
    Editor,
    Entry,
    Fold,
    Form,
    Group,
    Heading,
    House,
    Link,
    Menu,
    Table,
    Text,
    Tools,
    Tray,
)
from take5.ui.frame.page import Page
from take5.ui.pages.sandbox import state as sandbox
from take5.ui.pages.sandbox.state import TO_PLAY, Position, State
from take5.ui.pages.sandbox.trial import (
    DEAL_COUNTS,
    HAND,
    DealHand,
    Reshuffle,
    SetTable,
    ShowHand,
    Trial,
)
from take5.ui.parts import controls
from take5.ui.parts.house import house_choices


def _undo_and_redo(state: State, t: Translator) -> list[Button]:
    can_undo = state.trail.before or state.position.box.turns
    return [
        Button(t("app.undo"), Undo(), enabled=bool(can_undo), icon="undo"),
        Button(t("app.redo"), Redo(), enabled=bool(state.trail.undone), icon="redo"),
    ]


def _table(state: State, t: Translator) -> Table:
    box = state.position.box
    buttons = [
        *_undo_and_redo(state, t),
        Button(t("sandbox.play"), sandbox.Play(), primary=True, enabled=bool(box.waiting)),
    ]
    editor = Editor(
        MoveCard(),
        box.rules.highest_card,
        seats=Tray(TO_PLAY, t("sandbox.to_play"), box.waiting),
        stretches=() if box.pending else stretches(box),
        gone=box.taken,
    )
    scene = sandbox_scene(box, t, animate=state.just_played)
    return Table(scene, buttons, on_row=sandbox.PickRow(), editor=editor, house=House.of(box.rules))


@lru_cache(maxsize=1024)  # laying out one more card leaves most questions as they were
def _puzzle_address(kind: str, rows: Rows, cards: Cards) -> Address | None:
    params = links.versioned(kind=kind, rows=links.write_rows(rows), cards=links.write_cards(cards))
    try:
        read_puzzle(params)
    except Take5Error:
        return None
    return address("practice", params)


def _puzzles(box: Sandbox, t: Translator) -> Iterator[Link]:
    """Each question that has a clear answer here. The best card would need the coach's kernel."""
    questions = {
        "where": box.waiting[:1],
        "cost": max(box.rows, key=len)[:1],
        "pick": box.waiting[:1],
        "who": box.waiting,
        "safe": box.waiting,
        "chance": box.waiting[:1],
    }
    for kind, cards in questions.items():
        if to := _puzzle_address(kind, box.rows, cards):
            yield Link(t(f"sandbox.puzzle.{kind}", card=cards[0]), to)


def _typing(box: Sandbox, cards: Cards, label: str, t: Translator) -> Fold:
    fields = [
        Entry("rows", t("sandbox.rows_label"), format_rows(box.rows), lines=len(box.rows)),
        Entry("cards", label, format_cards(cards), example="3, 9, 68, 83"),
        Button(t("sandbox.set_up"), sandbox.TypePosition(), primary=True),
    ]
    return Fold(t("sandbox.tool.type"), [Form(fields, key="position")], key="type", icon="keyboard")


def _variants(position: Position, t: Translator) -> Fold:
    change = sandbox.ChangeRules(position.variant, position.players)
    rules = position.box.rules
    choices = [
        controls.variant_choice(position.variant, change, t),
        controls.players_choice(position.players, change, t) if position.tactics else None,
        Heading(t("variant.house.name"), 2),
        house_choices(house_of(rules), t),
        Text(t("sandbox.other_cards"), "small"),
        Text(t("house.no_advisor"), "small") if rules.house_rules else None,
    ]
    return Fold(t("variant.section"), choices, key="variants", icon="variants")


def _to_advisor(position: Position, trial: Trial, t: Translator) -> Link:
    view = trial.view(position.box)
    table = view.rows, view.hand, view.seen, view.players
    draft = PositionDraft(*table, position.variant, names=position.names)
    return Link(t("sandbox.to_advisor"), address("advisor", draft.to_link()), icon="advisor")


def _hand_editor(state: State, trial: Trial, t: Translator) -> Table:
    box = state.position.box
    run = Button(t("worth.run", deals=t.number(trial.deals)), ShowHand("curve"), primary=True)
    onward = run if trial.hand else Button(t("worth.deal_hand"), DealHand(), primary=True)
    text = t("worth.ask_swap" if len(trial.last) > len(trial.hand) else "worth.ask_hand")
    trays, gone = [Tray(HAND, t("advisor.hand"), trial.hand)], trial.seen + box.taken
    editor = Editor(MoveCard(), box.rules.highest_card, trays, active=HAND, gone=gone)
    buttons, house = [*_undo_and_redo(state, t), onward], House.of(box.rules)
    return Table(Scene([Frame(box.rows, text)]), buttons, editor=editor, house=house, key=HAND)


def _seating(position: Position, trial: Trial, t: Translator) -> Fold:
    names, sizes = controls.strategy_names(IN_KERNEL, t), range(MIN_PLAYERS, MAX_PLAYERS + 1)
    options = {
        "seats": controls.numbers(sizes, t),
        "deals": controls.numbers(DEAL_COUNTS, t),
        "me": names,
        "others": names,
    }
    if position.tactics:  # the deck decides, and is chosen with the variant
        del options["seats"]
    lists = [
        Choice(name, t(f"worth.table.{name}"), each, str(getattr(trial, name)), SetTable())
        for name, each in options.items()
    ]
    used = dict.fromkeys(trial.strategies)
    about = [Text(t(f"strategy.{name}.about"), "small", f"{names[name]}:") for name in used]
    inside = [Group(lists, "pair"), *about, Button(t("worth.reshuffle"), Reshuffle())]
    return Fold(t("advisor.players", players=trial.seats), inside, icon="people", key="seats")


def _trial(state: State, trial: Trial, t: Translator) -> Blocks:
    position, box = state.position, state.position.box
    tools = [
        Button(t("worth.close"), sandbox.TryHand(is_open=False), icon="close"),
        _seating(position, trial, t),
        Button(t("worth.other_hand"), DealHand(), icon="dice"),
        _typing(box, trial.hand, t("advisor.hand"), t),
        _variants(position, t),
        None if box.rules.house_rules else _to_advisor(position, trial, t),
    ]
    # Above the table, since the result depends on them and the deck is long.
    if not trial.show:
        return [Tools(tools, key=HAND), _hand_editor(state, trial, t)]
    from take5.ui.pages.sandbox.worth import result  # loads numba

    return [Tools(tools, key=HAND), *result(trial, trial.view(box), t)]


def _tools(position: Position, t: Translator) -> Tools:
    box = position.box
    examples = [Button(t(f"learn.{name}.title"), sandbox.OpenExample(name)) for name in EXAMPLES]
    puzzles = [*_puzzles(box, t)] if box.rules == BASE_RULES and not box.pending else []
    return Tools(
        [
            Button(t("sandbox.random"), sandbox.Randomise(), icon="dice"),
            Menu(t("sandbox.examples"), examples, icon="examples"),
            _typing(box, box.waiting, t("sandbox.cards_label"), t),
            _variants(position, t),
            Menu(t("sandbox.make_puzzle"), puzzles, icon="puzzle") if puzzles else None,
            None if box.pending else Button(t("worth.tool"), sandbox.TryHand(), icon="charts"),
        ]
    )


def draw(state: State, t: Translator) -> Blocks:
    position, t = state.position, replace(t, names=state.position.names)
    variant = " · ".join(variants_in_words(position.variant, position.box.rules, t))
    heading = Heading(t("nav.sandbox"), aside=variant, spoken=not variant)
    if position.trial:
        return [heading, *_trial(state, position.trial, t)]
    return [heading, _table(state, t), _tools(position, t)]


PAGE = Page(
    sandbox.NAME,
    get_args(sandbox.SandboxAction),
    sandbox.read,
    sandbox.update,
    sandbox.write,
    draw,
    sandbox.screen,
    resumes=True,
    lost=sandbox.lost,
)
