"""The deck as a keypad, for entering cards by tapping."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from zlib import crc32

import streamlit as st

from take5.core.cards import Cards, Rows
from take5.core.errors import Take5Error
from take5.core.rules import ROW_COUNT, ROW_LENGTH, Rules, check_cards, check_rows
from take5.locales import Translator
from take5.teach.sandbox_scene import MapEntry
from take5.ui.component import Tap, mount

Tapped = Mapping[str, Cards]

_LABELS = {
    name: f"deck.{name}" for name in ("label", "hint", "clear", "empty", "full", "elsewhere")
}


@dataclass(frozen=True)
class Group:
    """A place that tapped cards go to."""

    id: str
    label: str
    cards: Cards
    limit: int
    sorted: bool = True
    wide: bool = True
    shapes_map: bool = False


def row_groups(rows: Rows, t: Translator) -> list[Group]:
    return [
        Group(f"row{i}", t("unit.row", row=i + 1), row, ROW_LENGTH, wide=False, shapes_map=True)
        for i, row in enumerate(rows)
    ]


def tapped_rows(tapped: Tapped, rules: Rules) -> Rows:
    return check_rows([tapped[f"row{i}"] for i in range(ROW_COUNT)], rules)


def show_deck(
    groups: Sequence[Group],
    actions: Mapping[str, str],
    on_send: Callable[[str, Tapped], None],
    rules: Rules,
    t: Translator,
    *,
    active: str,
    landings: Mapping[int, MapEntry] | None = None,
    key: str = "deck",
) -> None:
    """`on_send` gets the action and the groups. If it refuses them, the draft stays."""
    revision = str(crc32(repr([(group.id, group.cards) for group in groups]).encode()))

    def deliver(tap: Tap) -> None:
        try:
            on_send(tap["kind"], {g.id: check_cards(tap["groups"][g.id], rules) for g in groups})
        except Take5Error as error:
            st.session_state[f"{key}_error"] = error

    error = st.session_state.pop(f"{key}_error", None)
    data = {
        "groups": [vars(group) for group in groups],
        "active": active,
        "actions": actions,
        "highest": rules.highest_card,
        "map": {card: vars(entry) for card, entry in (landings or {}).items()},
        "notice": error.message(t.lang) if error else "",
    }
    mount("deck", data, t, key=key, labels=_LABELS, revision=lambda: revision, on_tap=deliver)
