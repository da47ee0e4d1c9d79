"""The walkthrough."""

import streamlit as st

from take5.core import links
from take5.teach.lessons import STEPS
from take5.ui import address, notices
from take5.ui.component import Tap
from take5.ui.navigation import link_button
from take5.ui.table import show_heading, show_table

STEP_IDS = [step.id for step in STEPS]


def read_place(params: links.Params) -> tuple[int, int | None]:
    row = links.read_field(params, "row", "[1-4]", "")
    step_id = links.read_option(params, "step", STEP_IDS, STEP_IDS[0])
    return STEP_IDS.index(step_id), int(row) - 1 if row else None


def on_tap(tap: Tap) -> None:
    if tap["kind"] == "row":
        address.write({"step": step.id, "row": str(tap["row"] + 1)})
    else:
        address.write({"step": STEP_IDS[number + (1 if tap["kind"] == "next" else -1)]})


t = address.translator()
number, picked = notices.open_link(read_place, t)
step = STEPS[number]

progress = t("learn.progress", step=number + 1, steps=len(STEPS))
show_heading(t(f"learn.{step.id}.title"), progress, number + 1, len(STEPS))
show_table(step.scene(t, picked), t, (step.id, picked), on_tap)

with st.container(horizontal=True, gap="xsmall"):
    if step.example:
        link_button("sandbox", t("learn.open_sandbox"), step.example.ready.to_link())
    for page in step.leads_to:
        link_button(page, t(f"learn.go.{page}"))
    st.menu_button(
        t("learn.all_steps"),
        STEP_IDS,
        format_func=lambda step_id: t(f"learn.{step_id}.title"),
        key="steps",
        on_click=lambda: address.write({"step": st.session_state["steps"]}),
    )
if step.has_footnote:
    st.caption(t(f"learn.{step.id}.footnote"))
