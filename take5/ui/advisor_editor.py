"""Entering a real game: the position, and each turn's revealed cards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import streamlit as st

from take5.analysis.styles import PRIORS
from take5.core import links
from take5.core.cards import HIGHEST_CARD, Cards, Rows
from take5.core.errors import Take5Error
from take5.core.notation import format_cards, format_rows, parse_cards, parse_rows
from take5.core.rules import HAND_SIZE, ROW_COUNT, VARIANTS, Rules, variant_name
from take5.core.tracker import Tracker
from take5.core.view import View
from take5.locales import Translator
from take5.ui import address, forms, settings
from take5.ui.component import Tap
from take5.ui.deck import Group, Tapped, row_groups, show_deck, tapped_rows

READY = Tracker.new(((8, 19), (27, 31, 36, 43), (58, 61), (72, 80, 85)), (5, 23, 47, 55, 66, 90), 4)


def read_advisor(params: links.Params) -> tuple[Tracker, str]:
    tracker = Tracker.from_link(params) if params.keys() & {"v", "rows", "hand"} else READY
    return tracker, links.read_option(params, "opponents", PRIORS, "people")


def set_mode(mode: str | None) -> None:
    address.screen()["mode"] = mode


@dataclass(frozen=True)
class AdvisorEditor:
    tracker: Tracker
    opponents: str
    t: Translator

    def change(self, tracker: Tracker, opponents: str | None = None) -> None:
        opponents = opponents or self.opponents
        address.write(
            tracker.to_link() | ({} if opponents == "people" else {"opponents": opponents})
        )
        address.screen()["asked"] = None
        set_mode(None)

    def on_table_tap(self, tap: Tap) -> None:
        if tap["kind"] == "card":
            address.screen()["asked"] = tap["card"]
        elif tap["kind"] == "row":
            self.change(self.tracker.choose(tap["row"]))
        else:
            # The sample position and a finished deal are of no use to start from.
            fresh = self.tracker == READY or (
                self.tracker.table.turns and not self.tracker.view.hand
            )
            set_mode("blank" if tap["kind"] == "position" and fresh else tap["kind"])

    @property
    def _rules(self) -> Rules:
        """The rules being entered, or else those of the game."""
        if address.screen().get("mode") == "turn":
            return self.tracker.start.rules
        state = st.session_state
        return VARIANTS[state["advisor_variant"]].rules(state["advisor_players"])

    def _set_position(self, rows: Rows, hand: Cards, seen: Cards) -> None:
        now = self.tracker.view
        if not hand:
            raise Take5Error("empty_hand")
        tracker = Tracker.new(rows, hand, st.session_state["advisor_players"], seen, self._rules)
        # An unchanged position keeps its turns, and so what the coach has learnt.
        same = tracker.view == View(now.rows, now.hand, now.players, now.seen, now.rules)
        self.change(self.tracker if same else tracker)

    def _tabs(
        self,
        groups: list[Group],
        active: str,
        on_tapped: Callable[[Tapped], None],
        texts: Mapping[str, str],
        on_typed: Callable[[], None],
    ) -> None:
        t, rules = self.t, self._rules
        tapping, typing = st.tabs([t("sandbox.tap_tab"), t("sandbox.type_tab")])
        with tapping:
            actions = {"done": t("advisor.done")}
            show_deck(groups, actions, lambda _, cards: on_tapped(cards), rules, t, active=active)
        forms.follow("advisor", {f"advisor_{name}": text for name, text in texts.items()})
        with typing, st.form("advisor", border=False):
            for name in texts:
                if name == "rows":
                    st.text_area(t("sandbox.rows_label"), key="advisor_rows", height=140)
                else:
                    st.text_input(t(f"advisor.{name}"), key=f"advisor_{name}")
            forms.show_refusal("advisor", t)
            submit = forms.guarded("advisor", on_typed)
            st.form_submit_button(t("advisor.done"), key="done", type="primary", on_click=submit)

    def _typed(self, name: str) -> Cards:
        return parse_cards(st.session_state[f"advisor_{name}"], self._rules)

    def show_position(self, *, blank: bool) -> None:
        t, view = self.t, self.tracker.view
        rows, hand, seen = (
            (((),) * ROW_COUNT, (), ()) if blank else (view.rows, view.hand, view.seen)
        )
        variant = variant_name(view.rules)
        forms.follow("advisor_table", {"advisor_players": view.players, "advisor_variant": variant})
        with st.container(horizontal=True, vertical_alignment="bottom"):
            settings.players_field("advisor_players", t)
            if not blank:
                st.button(t("advisor.blank"), key="blank", on_click=set_mode, args=("blank",))
            st.button(t("app.cancel"), key="cancel", on_click=set_mode, args=(None,))
        with st.expander(t("variant.section"), key="variants"):
            settings.variant_field("advisor_variant", t)
        self._tabs(
            [
                *row_groups(rows, t),
                Group("hand", t("advisor.hand"), hand, HAND_SIZE),
                Group("seen", t("advisor.seen"), seen, HIGHEST_CARD),
            ],
            "row0" if blank else "hand",
            lambda cards: self._set_position(
                tapped_rows(cards, self._rules), cards["hand"], cards["seen"]
            ),
            {
                "rows": format_rows(rows).strip(),
                "hand": format_cards(hand),
                "seen": format_cards(seen),
            },
            lambda: self._set_position(
                parse_rows(st.session_state["advisor_rows"], self._rules),
                self._typed("hand"),
                self._typed("seen"),
            ),
        )

    def show_turn(self) -> None:
        t, view = self.t, self.tracker.view
        st.write(t("advisor.turn_help", players=view.players, hand=t.join(view.hand)))
        st.button(t("app.cancel"), key="cancel", on_click=set_mode, args=(None,))
        self._tabs(
            [Group("revealed", t("advisor.revealed"), (), view.players, sorted=False)],
            "revealed",
            lambda cards: self.change(self.tracker.reveal(cards["revealed"])),
            {"revealed": ""},
            lambda: self.change(self.tracker.reveal(self._typed("revealed"))),
        )
