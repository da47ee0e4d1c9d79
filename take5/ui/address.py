"""The address is where a page keeps its state. The session remembers it across page switches."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from take5.locales import DEFAULT_LANGUAGE, Translator, match_language

_LANGUAGE = "lang"


def translator() -> Translator:
    """The language in the address, else the one chosen earlier, else the browser's."""
    chosen = match_language(st.query_params.get(_LANGUAGE)) or st.session_state.get(_LANGUAGE)
    st.session_state[_LANGUAGE] = chosen
    return Translator(chosen or match_language(st.context.locale) or DEFAULT_LANGUAGE)


def choose_language(lang: str) -> None:
    st.query_params[_LANGUAGE] = lang


def with_language(params: Mapping[str, str]) -> dict[str, str]:
    """Parameters for a link. The language goes along only if someone chose it."""
    chosen = st.session_state.get(_LANGUAGE)
    return {**params, _LANGUAGE: chosen} if chosen else dict(params)


def read() -> dict[str, str]:
    return {name: value for name, value in st.query_params.items() if name != _LANGUAGE}


def write(params: Mapping[str, str]) -> None:
    if st.query_params.to_dict() != with_language(params):
        st.query_params.from_dict(with_language(params))
    st.session_state[f"address_{st.session_state.get('page')}"] = dict(params)


def screen() -> dict[str, Any]:
    """What is open or selected on the page. Leaving the page forgets it."""
    state: dict[str, Any] = st.session_state.setdefault("screen", {})
    return state


def enter(page: str) -> None:
    """Start a run of `page`. Coming back from another page restores where the visitor was."""
    arrived = st.session_state.get("page") != page
    st.session_state["page"] = page
    if arrived:
        st.session_state["screen"] = {}
    write(read() or (st.session_state.get(f"address_{page}", {}) if arrived else {}))
