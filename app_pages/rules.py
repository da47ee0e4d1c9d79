"""The game on one printable page."""

from html import escape

import streamlit as st

from take5.core.cards import HEADS
from take5.core.drawing import BULL_DEFINITION, card_face
from take5.teach.lessons import CARD_KINDS, MISTAKES
from take5.ui import address
from take5.ui.navigation import svg_source

t = address.translator()


def section(name: str) -> None:
    st.markdown(f"## {t(f'rules.{name}.title')}\n{t(f'rules.{name}.text')}")


def card_kind(kind: str, card: int) -> str:
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 62" font-family="sans-serif">'
        f"{BULL_DEFINITION}{card_face(HEADS[card], str(card))}</svg>"
    )
    name = escape(t("table.card", card=card, heads=t.heads(HEADS[card])))
    image = f'<img data-card="{card}" src="{svg_source(svg)}" alt="{name}">'
    return f"<div>{image}{escape(t(f'rules.heads.{kind}'))}<br><b>−{HEADS[card]}</b></div>"


st.title(t("rules.title"))
st.caption(t("rules.facts"))
rules, questions = st.columns([3, 2], gap="medium")
with rules:
    section("goal")
    section("setup")
    section("turn")
    st.header(t("rules.heads.title"))
    kinds = "".join(card_kind(kind, cards[0]) for kind, cards in CARD_KINDS.items())
    st.html(f'<div class="card-kinds">{kinds}</div>')
    section("end")
with questions:
    st.header(t("rules.questions"))
    answers = (f"**{t(f'mistake.{m}.question')}**  \n{t(f'mistake.{m}.answer')}" for m in MISTAKES)
    st.markdown("\n\n".join(answers))
section("variants")
with st.container(key="no-print"):
    st.caption(t("rules.print"))
