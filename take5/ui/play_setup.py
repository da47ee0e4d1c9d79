"""Starting a game, and saving or loading one."""

from dataclasses import replace

import streamlit as st

from take5.analysis.styles import BOT_LEVELS
from take5.core.rules import BASE_RULES, MAX_PLAYERS, VARIANTS
from take5.locales import Translator
from take5.ui import forms, settings
from take5.ui.match import Match, match_from_file, new_game

LENGTHS = ("single", "fixed", "target")
MOST_DEALS = 10
HIGHEST_TARGET = 150


def _start(current: Match | None) -> None:
    state = st.session_state
    deals = {"single": 1, "fixed": state.get("play_deals"), "target": None}[state["play_length"]]
    target = state["play_target"] if deals is None else BASE_RULES.target
    players = state["play_bots"] + 1
    game = new_game(players, VARIANTS[state["play_variant"]].rules(players, target, deals))
    match = current.with_game(game) if current else Match(game)
    replace(match, level=state["play_level"]).show()


def show_setup(current: Match | None, t: Translator) -> None:
    st.button(
        t("play.start"),
        key="start",
        type="primary",
        width="stretch",
        on_click=_start,
        args=(current,),
    )
    st.slider(t("play.bots"), 1, MAX_PLAYERS - 1, 3, key="play_bots", persist_state="session")
    level = st.segmented_control(
        t("play.level"),
        list(BOT_LEVELS),
        default=Match.level,
        required=True,
        format_func=lambda name: t(f"play.levels.{name}"),
        key=forms.relabelled("play_level", t),
        persist_state="session",
    )
    st.caption(t(f"strategy.{BOT_LEVELS[level or Match.level]}.about"))
    length = st.segmented_control(
        t("play.length"),
        LENGTHS,
        default=LENGTHS[0],
        required=True,
        format_func=lambda name: t(f"play.lengths.{name}"),
        key=forms.relabelled("play_length", t),
        persist_state="session",
    )
    if length == "fixed":
        st.slider(t("setting.deals"), 2, MOST_DEALS, 3, key="play_deals")
    elif length == "target":
        st.number_input(t("play.target"), 1, HIGHEST_TARGET, BASE_RULES.target, key="play_target")
    with st.expander(t("variant.section"), key="variants"):
        settings.variant_field("play_variant", t)


def _load() -> None:
    if file := st.session_state["play_file"]:
        match_from_file(file.getvalue()).show()


def show_files(current: Match | None, t: Translator) -> None:
    with st.expander(t("play.files" if current else "play.load"), key="files"):
        if current:
            st.download_button(
                t("play.save"),
                current.to_file,
                file_name="take5-game.json",
                mime="application/json",
                key="save",
                on_click="ignore",
            )
        st.file_uploader(
            t("play.load"),
            key="play_file",
            max_upload_size=2,  # above our own limit, so that the refusal is ours and translated
            on_change=forms.guarded("file", _load),
        )
        forms.show_refusal("file", t)
