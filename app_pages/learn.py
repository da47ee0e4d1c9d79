"""The walkthrough, and the lessons on the variants."""

import streamlit as st

from take5.core import links
from take5.teach.lessons import STEPS, VARIANT_STEPS, Step
from take5.teach.scenes import Scene
from take5.ui import address, notices
from take5.ui.component import Tap
from take5.ui.navigation import link_button
from take5.ui.table import show_heading, show_table

ALL_STEPS = {step.id: step for step in (*STEPS, *VARIANT_STEPS)}


def read_place(params: links.Params) -> tuple[Step, str, Scene]:
    step = ALL_STEPS[links.read_option(params, "step", ALL_STEPS, STEPS[0].id)]
    row = links.read_field(params, "row", "[1-4]", "")
    return step, row, step.scene(t, int(row) - 1 if row else None)


def on_tap(tap: Tap) -> None:
    if tap["kind"] == "row":
        address.write({"step": step.id, "row": str(tap["row"] + 1)})
    else:
        address.write({"step": step.course[number + (1 if tap["kind"] == "next" else -1)].id})


t = address.translator()
step, picked, scene = notices.open_link(read_place, t)
number, steps = step.course.index(step), len(step.course)
progress = t("learn.progress", step=number + 1, steps=steps)
show_heading(t(f"learn.{step.id}.title"), progress, number + 1, steps)
show_table(scene, t, (step.id, picked), on_tap)

with st.container(horizontal=True, gap="xsmall"):
    if step.example:
        link_button("sandbox", t("learn.open_sandbox"), step.example.ready.to_link())
    for page in step.leads_to:
        link_button(page, t(f"learn.go.{page}"), primary=True)
    st.menu_button(
        t("learn.all_steps"),
        list(ALL_STEPS),
        format_func=lambda step_id: t(f"learn.{step_id}.title"),
        key="steps",
        on_click=lambda: address.write({"step": st.session_state["steps"]}),
    )
    if step == STEPS[-1]:
        later = {"step": VARIANT_STEPS[0].id}
        st.button(t("learn.go.variants"), key="variants", on_click=address.write, args=(later,))
if step.has_footnote:
    st.caption(t(f"learn.{step.id}.footnote"))
