"""The Advisor's entry screens: a position, and the cards revealed in a turn."""

from take5.core.notation import format_cards, format_rows
from take5.core.view import View
from take5.locales import Translator
from take5.teach.scenes import Frame, Scene
from take5.ui import controls
from take5.ui.actions import MoveCard
from take5.ui.advisor import state as advisor
from take5.ui.advisor.draft import PositionDraft, TurnDraft
from take5.ui.blocks import Blocks, Button, Editor, Entry, Fold, Form, Table, Tools, Tray


def _table(frame: Frame, editor: Editor, t: Translator) -> Table:
    buttons = [
        Button(t("app.cancel"), advisor.Cancel()),
        Button(t("advisor.done"), advisor.Confirm(), primary=True),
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
    held = (card for cards in (*draft.rows, draft.hand, draft.seen) for card in cards)
    editor = Editor(MoveCard(), max(draft.rules.highest_card, *held, 0), trays, active=active)
    change = advisor.ChangeTable(draft.variant, draft.players)
    typing = [
        Entry("rows", t("sandbox.rows_label"), format_rows(draft.rows).strip(), lines=4),
        Entry("hand", t("advisor.hand"), format_cards(draft.hand)),
        Entry("seen", t("advisor.seen"), format_cards(draft.seen)),
        Button(t("advisor.use_typed"), advisor.TypePosition(), primary=True),
    ]
    players = controls.players_choice(draft.players, change, t)
    variant = controls.variant_choice(draft.variant, change, t)
    size = t("advisor.players", players=draft.players)
    rules = t("variant.section" if draft.variant == "base" else f"variant.{draft.variant}.name")
    # Above the table, since the advice depends on them and the deck is long.
    tools: list[Fold | Button] = [
        Fold(size, [players], icon="people", key="players"),
        Fold(t("tool.type"), [Form(typing, key="position")], icon="keyboard", key="type"),
        Fold(rules, [variant], icon="variants", key="rules"),
        Button(t("advisor.blank"), advisor.EnterPosition(blank=True), icon="clear"),
    ]
    return [Tools(tools, key="entry"), _table(Frame(draft.rows, prompt=prompt), editor, t)]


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
        Button(t("advisor.use_typed"), advisor.TypeTurn(), primary=True),
    ]
    return [
        _table(Frame(view.rows, text, hand=hand), editor, t),
        Tools([Fold(t("tool.type"), [Form(typing, key="turn")], icon="keyboard")], key="turn"),
    ]
