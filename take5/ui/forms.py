"""Text fields that follow a position, and keep the visitor's text when it is refused."""

from collections.abc import Callable, Mapping

import streamlit as st

from take5.core.errors import Take5Error
from take5.locales import Translator
from take5.ui.notices import show_error


def follow(form: str, values: Mapping[str, object]) -> None:
    """Fill the widgets with these keys, unless they were filled with the same values before."""
    changed = st.session_state.get(f"{form}_followed") != values
    st.session_state[f"{form}_followed"] = values
    for key, value in values.items():
        if changed or key not in st.session_state:
            st.session_state[key] = value


def relabelled(key: str, t: Translator) -> str:
    """The key for a widget whose options have translated labels.

    The browser reports a choice by its label, so after a change of language it must be told again.
    """
    state = st.session_state
    if state.get(f"{key}_lang", t.lang) != t.lang and key in state:
        state[key] = state[key]
    state[f"{key}_lang"] = t.lang
    return key


def guarded(form: str, action: Callable[[], None]) -> Callable[[], None]:
    """A callback that keeps its refusal for `show_refusal`."""

    def attempt() -> None:
        try:
            action()
        except Take5Error as error:
            st.session_state[f"{form}_error"] = error

    return attempt


def show_refusal(form: str, t: Translator) -> None:
    with st.container():  # always there, so that the widgets after it keep their place and focus
        if error := st.session_state.pop(f"{form}_error", None):
            show_error(error, t)
