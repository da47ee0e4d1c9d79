"""Which card to play in a real game, and why."""

import streamlit as st

from take5.analysis.belief import believe
from take5.analysis.styles import PRIORS
from take5.charts.advice import hand_exhibit
from take5.teach.advice import Advice, reason
from take5.teach.advisor_scene import advice_scene, choice_scene, empty_hand_scene
from take5.teach.narration import titled
from take5.ui import address, forms, notices
from take5.ui.advisor_editor import READY, AdvisorEditor, read_advisor
from take5.ui.exhibits import show_exhibit
from take5.ui.table import show_table
from take5.ui.work import thinking


def show_opponents() -> None:
    forms.follow("opponents", {"opponents": opponents})
    st.selectbox(
        t("advisor.opponents"),
        list(PRIORS),
        format_func=lambda name: t(f"advisor.kind.{name}"),
        key=forms.relabelled("opponents", t),
        on_change=lambda: editor.change(tracker, st.session_state["opponents"]),
    )
    if view.history and opponents == "people":
        for seat, chances in enumerate(believe(view).kinds().to_dict("records"), start=2):
            kind = max(chances, key=chances.__getitem__)
            words = {"kind": t(f"advisor.kind.{kind}"), "chance": t.percent(chances[kind])}
            st.caption(t("advisor.belief", player=seat, **words))


def show_advice() -> None:
    with thinking(t):
        advice = Advice.of(view, opponents) if view.hand and not view.pending else None
        if advice:
            scene = advice_scene(advice, address.screen().get("asked"), t, sample=tracker == READY)
        else:
            scene = (
                choice_scene(tracker, opponents, t) if view.pending else empty_hand_scene(view, t)
            )
    show_table(scene, t, tracker.to_link(), editor.on_table_tap)
    if view.history:
        st.button(t("app.undo"), key="undo", on_click=editor.change, args=(tracker.take_back(),))
    if advice is None:
        return
    with st.container():  # always there, so that the widgets after it keep their place
        if trade_off := advice.trade_off(t):
            st.write(trade_off)
    st.caption(t("advisor.sampled" if view.rules.both_ends else "advisor.exact"))
    show_opponents()
    show_exhibit(hand_exhibit(advice.table(), t), t)
    st.header(t("advisor.why"))
    notes = advice.notes(t)
    cards = [judgement.option for judgement in advice.judgements]
    st.markdown("\n".join(f"- **{c}** ({notes[c]}): {reason(view, c, t)}" for c in cards))
    st.caption(t("app.share_hint"))


t = address.translator()
tracker, opponents = notices.open_link(read_advisor, t)
st.title(titled(t("advisor.title"), tracker.start.rules, t))
view, editor = tracker.view, AdvisorEditor(tracker, opponents, t)
mode = address.screen().get("mode")
if mode == "turn" and view.hand and not view.pending:
    editor.show_turn()
elif mode in ("position", "blank"):
    editor.show_position(blank=mode == "blank")
else:
    show_advice()
