"""Telling the visitor what is wrong, with their own words kept as plain text."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

from take5.core.errors import Take5Error
from take5.core.links import Params
from take5.locales import Translator
from take5.ui import address

T = TypeVar("T")


def as_markdown(error: Take5Error, t: Translator) -> str:
    values = dict(error.values)
    if "text" in values:
        # A code span is the one place where Markdown makes no link, emoji or formula.
        values["text"] = "`" + str(values["text"]).replace("`", "'") + "`"
    if isinstance(cause := values.get("cause"), Take5Error):
        values["cause"] = as_markdown(cause, t)
    return Take5Error(error.code, **values).message(t.lang)


def show_error(error: Take5Error, t: Translator) -> None:
    st.error(as_markdown(error, t))


def offer_fresh_start(message: str, t: Translator) -> None:
    st.error(message)
    st.button(t("app.fresh_start"), on_click=address.write, args=({},), type="primary")


def open_link(read: Callable[[Params], T], t: Translator) -> T:
    """What the address holds. A damaged link is reported and ends the page."""
    try:
        return read(address.read())
    except Take5Error as error:
        offer_fresh_start(t("app.damaged_link", cause=as_markdown(error, t)), t)
        st.stop()
