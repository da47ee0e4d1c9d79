"""A game against bots, and its review."""

import streamlit as st

from take5.ui import address, notices
from take5.ui.match import read_match
from take5.ui.play_review import show_review
from take5.ui.play_setup import show_files, show_setup
from take5.ui.play_table import advance, show_game

t = address.translator()
match = notices.open_link(read_match, t)
with st.container():
    match = advance(match, t) if match else None

if match is None or address.screen().get("setup"):
    st.title(t("play.title"))
    show_setup(match, t)
    if match:
        st.button(t("review.back"), key="back", on_click=match.show)
    show_files(match, t)
elif match.reviewing is not None:
    show_review(match, match.reviewing, t)
else:
    show_game(match, t)
    show_files(match, t)
