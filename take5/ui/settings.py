"""Controls that several pages share."""

from collections.abc import Callable

import streamlit as st

from take5.core import links
from take5.core.errors import whole_number
from take5.core.rules import MAX_PLAYERS, MIN_PLAYERS, VARIANTS, Variant
from take5.locales import Translator
from take5.ui import forms

LARGEST_SEED = 999_999_999  # a number field cannot hold the library's whole range


def read_seed(params: links.Params) -> int:
    return whole_number(links.read_number(params, "seed", 0), 0, LARGEST_SEED, "seed")


def seed_field(key: str, t: Translator, on_change: Callable[[], None] | None = None) -> int:
    return st.number_input(t("setting.seed"), 0, LARGEST_SEED, key=key, on_change=on_change)


def players_field(key: str, t: Translator, on_change: Callable[[], None] | None = None) -> int:
    return st.slider(t("setting.players"), MIN_PLAYERS, MAX_PLAYERS, key=key, on_change=on_change)


def variant_field(key: str, t: Translator, on_change: Callable[[], None] | None = None) -> Variant:
    """Holds the name of a variant."""
    name = st.selectbox(
        t("variant.label"),
        list(VARIANTS),
        format_func=lambda name: t(f"variant.{name}.name"),
        key=forms.relabelled(key, t),
        on_change=on_change,
        filter_mode=None,
    )
    if name != "base":
        st.caption(t(f"variant.{name}.about"))
    return VARIANTS[name]


def strategy_name(t: Translator) -> Callable[[str], str]:
    return lambda name: t(f"strategy.{name}.name")
