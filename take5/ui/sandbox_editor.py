"""Changing the sandbox: by tapping, by typing, and by undo and redo."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import streamlit as st

from take5.core.cards import Cards, Rows
from take5.core.errors import Take5Error
from take5.core.limits import MAX_SEED
from take5.core.links import Params
from take5.core.notation import format_cards, format_rows, parse_cards, parse_rows
from take5.core.rules import MAX_PLAYERS, VARIANTS, Variant, tactics_players, variant_name
from take5.core.sandbox import Sandbox
from take5.core.tracker import Tracker
from take5.locales import Translator
from take5.teach.examples import EXAMPLES
from take5.teach.sandbox_scene import landing_map
from take5.ui import address, forms, settings
from take5.ui.component import Tap
from take5.ui.deck import Group, Tapped, row_groups, show_deck, tapped_rows
from take5.ui.navigation import link_button

READY = EXAMPLES["placement"].ready
_UNDO_DEPTH = 100


def read_sandbox(params: Params) -> Sandbox:
    return Sandbox.from_link(params) if params.keys() & {"v", "rows", "turns", "cards"} else READY


def _stack(name: str) -> list[Sandbox]:
    stack: list[Sandbox] = st.session_state.setdefault(f"sandbox_{name}", [])
    return stack


@dataclass(frozen=True)
class SandboxEditor:
    box: Sandbox
    t: Translator

    def change(self, box: Sandbox) -> None:
        if box != self.box:
            _stack("undo")[:] = [*_stack("undo"), self.box][-_UNDO_DEPTH:]
            _stack("redo").clear()
        st.session_state["sandbox_played"] = True
        address.write(box.to_link())

    def undo(self) -> None:
        _stack("redo").append(self.box)
        # After a reload there is no stack, but the turns in the address can still be taken back.
        address.write((_stack("undo").pop() if _stack("undo") else self.box.take_back()).to_link())

    def redo(self) -> None:
        _stack("undo").append(self.box)
        address.write(_stack("redo").pop().to_link())

    def on_table_tap(self, tap: Tap) -> None:
        if tap["kind"] == "play":
            self.change(self.box.play(self.box.waiting))
        elif tap["kind"] == "row":
            turn = self.box.turns[-1]
            choices = (*turn.choices[: tap["choice"]], tap["row"])
            self.change(self.box.take_back().replay(turn.cards, choices))

    def _enter(self, action: str, rows: Rows, cards: Cards) -> None:
        box = self.box.with_rows(rows)
        self.change(box.play(cards) if action == "play" else box.lay_out(cards))

    def show_toolbar(self) -> None:
        t = self.t
        with st.container(horizontal=True, gap="xxsmall", key="toolbar"):
            can_undo = _stack("undo") or self.box.turns
            st.button(t("app.undo"), key="undo", on_click=self.undo, disabled=not can_undo)
            st.button(t("app.redo"), key="redo", on_click=self.redo, disabled=not _stack("redo"))
            st.button(t("app.reset"), key="reset", on_click=self.change, args=(READY,))
            st.button(t("sandbox.random"), key="random", on_click=self._randomise)
            st.menu_button(
                t("sandbox.examples"),
                list(EXAMPLES),
                format_func=lambda example: t(f"learn.{example}.title"),
                key="example",
                on_click=lambda: self.change(EXAMPLES[st.session_state["example"]].ready),
            )
            self._show_handover()

    def _show_handover(self) -> None:
        with suppress(Take5Error):  # too few unseen cards: no real game could be here
            if not self.box.pending:
                link = Tracker.from_sandbox(self.box).to_link()
                link_button("advisor", self.t("sandbox.to_advisor"), link)

    def _randomise(self) -> None:
        self.change(Sandbox.at_random(secrets.randbelow(MAX_SEED), self.box.rules))

    def _change_rules(self) -> None:
        box, state = self.box, st.session_state
        rules = VARIANTS[state["variant"]].rules(state.get("deck_players", 4))
        try:
            self.change(Sandbox.new(box.rows, rules).lay_out(box.waiting))
        except Take5Error:  # the shorter deck lacks some of these cards
            self.change(Sandbox.at_random(secrets.randbelow(MAX_SEED), rules))

    def show_variants(self) -> None:
        rules, t = self.box.rules, self.t
        players = tactics_players(rules) if Variant.of(rules).tactics else 4
        forms.follow("variant", {"variant": variant_name(rules), "deck_players": players})
        with st.expander(t("variant.section"), key="variants"):
            if settings.variant_field("variant", t, self._change_rules).tactics:
                settings.players_field("deck_players", t, self._change_rules)
                st.caption(t("sandbox.short_deck"))

    def show_keypad(self) -> None:
        box, t = self.box, self.t

        def send(action: str, tapped: Tapped) -> None:
            self._enter(action, tapped_rows(tapped, box.rules), tapped["cards"])

        to_play = Group("cards", t("sandbox.to_play"), box.waiting, MAX_PLAYERS, sorted=False)
        show_deck(
            [*row_groups(box.rows, t), to_play],
            {"set": t("sandbox.set_rows"), "play": t("sandbox.play")},
            send,
            box.rules,
            t,
            active="cards",
            landings=landing_map(box, t),
        )
        st.caption(t("sandbox.map_help"))

    def show_form(self) -> None:
        box, t = self.box, self.t

        def submit(action: str) -> None:
            rows = parse_rows(st.session_state["rows_text"], box.rules)
            self._enter(action, rows, parse_cards(st.session_state["cards_text"], box.rules))

        texts = {"rows_text": format_rows(box.rows), "cards_text": format_cards(box.waiting)}
        forms.follow("sandbox", texts)
        with st.form("sandbox", border=False):
            st.text_area(t("sandbox.rows_label"), key="rows_text", height=140)
            st.text_input(t("sandbox.cards_label"), key="cards_text", placeholder="3, 9, 68, 83")
            forms.show_refusal("sandbox", t)
            with st.container(horizontal=True):
                for action, label in (("play", "sandbox.play"), ("set", "sandbox.set_rows")):
                    st.form_submit_button(
                        t(label),
                        key=f"submit_{action}",
                        type="primary" if action == "play" else "secondary",
                        on_click=forms.guarded("sandbox", partial(submit, action)),
                    )
