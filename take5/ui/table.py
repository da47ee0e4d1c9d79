"""The card table that every page uses."""

from collections.abc import Callable
from html import escape
from zlib import crc32

import streamlit as st

from take5.locales import Translator
from take5.teach.scenes import Scene
from take5.ui.component import Tap, mount

_LABELS = {
    "table": "table.label",
    "back": "table.back",
    "next": "table.next",
    "play": "table.play",
    "pause": "table.pause",
    "hiddenCard": "table.hidden_card",
    "hand": "table.hand",
    "row": "table.row",
    "points": "table.points",
    "sixth": "table.sixth",
    "right": "guess.right",
}


def show_heading(title: str, aside: str, done: int, steps: int) -> None:
    """A title and a progress bar that leave the screen to the table."""
    bars = '<i class="done"></i>' * done + "<i></i>" * (steps - done)
    st.html(
        f'<div class="step"><h1>{escape(title)}</h1><span>{escape(aside)}</span></div>'
        f'<div class="progress">{bars}</div>'
    )


def show_table(
    scene: Scene,
    t: Translator,
    position: object,
    on_tap: Callable[[Tap], None] | None = None,
    key: str = "table",
) -> None:
    """Draw a scene. The visitor keeps their frame until they tap or `position` changes."""
    taps_key = f"{key}_taps"

    def revision() -> str:
        return f"{crc32(str(position).encode())}.{st.session_state.get(taps_key, 0)}"

    def count_and_deliver(tap: Tap) -> None:
        st.session_state[taps_key] = st.session_state.get(taps_key, 0) + 1
        if on_tap:
            on_tap(tap)

    frames = [{**vars(f), "totals": f.totals} for f in scene.frames]
    data = {**vars(scene), "frames": frames}
    mount("table", data, t, key=key, labels=_LABELS, revision=revision, on_tap=count_and_deliver)
