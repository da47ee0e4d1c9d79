"""Endless puzzles in rising levels."""

import secrets

import streamlit as st

from take5.core.limits import MAX_SEED
from take5.core.links import Params
from take5.teach.practice import ALL_TOPICS, Progress
from take5.teach.puzzle_scene import answer_of, answer_scene, question_scene
from take5.teach.puzzles import LEVELS, Puzzle, Quiz, read_puzzle
from take5.ui import address, forms, notices
from take5.ui.component import Tap
from take5.ui.table import show_heading, show_table
from take5.ui.work import thinking


def current_puzzle(params: Params) -> Puzzle | Quiz:
    if params.keys() & {"v", "kind", "quiz", "rows"}:
        return read_puzzle(params)
    st.session_state["answered"] = None
    before: Progress = st.session_state["progress"]
    after, puzzle = before.next_puzzle(at_level=address.screen().pop("at_level", False))
    st.session_state["progress"] = after
    address.write(puzzle.to_link())
    return puzzle


def on_tap(tap: Tap) -> None:
    if tap["kind"] == "onward":
        address.write({})
    else:
        answer = answer_of(puzzle, tap, t)
        st.session_state["answered"] = (puzzle, answer)
        st.session_state["progress"] = progress.after(puzzle, answer)


def change_level() -> None:
    st.session_state["progress"] = progress.at_level(st.session_state["level"])
    address.screen()["at_level"] = True
    address.write({})


t = address.translator()
st.session_state.setdefault("progress", Progress(secrets.randbelow(MAX_SEED)))
kinds = (LEVELS[st.session_state["progress"].level], address.read().get("kind"))
with thinking(t, with_coach="best" in kinds):
    puzzle = notices.open_link(current_puzzle, t)
    answered, answer = st.session_state.get("answered") or (None, None)
    scene = answer_scene(puzzle, answer, t) if answered == puzzle else question_scene(puzzle, t)
progress: Progress = st.session_state["progress"]

kind = "quiz" if isinstance(puzzle, Quiz) else puzzle.kind
streak = t("practice.streak", streak=progress.streak)
show_heading(t(f"practice.levels.{kind}"), streak, progress.level + 1, len(LEVELS))
show_table(scene, t, puzzle.to_link(), on_tap)

forms.follow("practice", {"level": progress.level})
st.pills(
    t("practice.level"),
    range(len(LEVELS)),
    required=True,
    format_func=lambda level: t(f"practice.levels.{LEVELS[level]}"),
    key=forms.relabelled("level", t),
    on_change=change_level,
)
for topic in ALL_TOPICS:
    if topic in progress.tally:
        right, tried = progress.tally[topic]
        name = t(f"practice.topics.{topic}")
        st.progress(right / tried, t("practice.tally", topic=name, right=right, tried=tried))
