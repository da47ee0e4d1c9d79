"""The Advisor's entry screens: a position, and the cards revealed in a turn."""

from take5.core.formats.notation import format_cards
from take5.core.view import View
from take5.locales import Translator
from take5.teach.scenes import Frame, Scene
from take5.ui.frame.actions import MoveCard
from take5.ui.frame.blocks import Blocks, Button, Editor, Entry, Fold, Form, Table, Tools, Tray
from take5.ui.pages.advisor import actions
from take5.ui.pages.advisor.draft import PositionDraft, TurnDraft
from take5.ui.parts import controls


def _table(frame: Frame, editor: Editor, t: Translator) -> Table:
    buttons = [
        Button(t("app.cancel"), actions.Cancel()),
        Button(t("advisor.done"), actions.Confirm(), primary=True),
    ]
    return Table(Scene([frame]), buttons, editor=editor, key="entry")


def position_entry(draft: PositionDraft, t: Translator) -> Blocks:
    # Someone who starts from nothing is led through the rows, one card each, and then the hand.
    if () in draft.rows:
        row = draft.rows.index(())
        active, prompt = f"row{row}", t("advisor.ask_row", row=row + 1)
    else:
        active, prompt = "hand", t("advisor.ask_hand")
    trays = [
        Tray("hand", t("advisor.hand"), draft.hand),
        Tray("seen", t("advisor.seen"), draft.seen),
    ]
    editor = Editor(
        MoveCard(), max(draft.rules.highest_card, *draft.cards, 0), trays, active=active
    )
    change = actions.ChangeTable(draft.variant, draft.players)
    typing = [
        Entry("rows", t("sandbox.rows_label"), draft.texts["rows"], lines=4),
        Entry("hand", t("advisor.hand"), draft.texts["hand"]),
        Entry("seen", t("advisor.seen"), draft.texts["seen"]),
        Button(t("advisor.use_typed"), actions.Confirm(), primary=True),
    ]
    players = controls.players_choice(draft.players, change, t)
    variant = controls.variant_choice(draft.variant, change, t)
    size = t("advisor.players", players=draft.players)
    rules = t("variant.section" if draft.variant == "base" else f"variant.{draft.variant}.name")
    # Above the table, since the advice depends on them and the deck is long.
    tools: list[Fold | Button] = [
        Fold(size, [players], icon="people", key="players"),
        Fold(t("tool.type"), typing, icon="keyboard", key="type"),
        Fold(rules, [variant], icon="variants", key="rules"),
        Button(t("advisor.blank"), actions.EnterPosition(blank=True), icon="clear"),
    ]
    table = _table(Frame(draft.rows, prompt=prompt), editor, t)
    # One form, so that the table's own button reads what was typed.
    return [Form([Tools(tools, key="entry"), table], key="position")]


def turn_entry(draft: TurnDraft, view: View, t: Translator) -> Blocks:
    editor = Editor(
        MoveCard(),
        view.rules.highest_card,
        [Tray("cards", t("advisor.revealed"), draft.cards)],
        active="cards",
        gone=view.seen,
        locks_rows=True,
    )
    text = t("advisor.turn_help", players=view.players)
    if t.names:
        others = t.join(map(t.player, range(1, view.players)))
        text = t("standings.turn_order", players=view.players, others=others)
    hand = tuple(card for card in view.hand if card not in draft.cards)
    typing = [
        Entry(
            "cards",
            t("advisor.revealed"),
            format_cards(draft.cards),
            example=t("standings.example"),
        ),
        Button(t("advisor.use_typed"), actions.Confirm(), primary=True),
    ]
    tools = Tools([Fold(t("tool.type"), typing, icon="keyboard")], key="turn")
    return [Form([_table(Frame(view.rows, text, hand=hand), editor, t), tools], key="turn")]
