"""Mounting our browser components, and passing on their taps exactly once."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from take5.core import drawing
from take5.core.cards import HEADS
from take5.locales import Translator, catalogue

Tap = Mapping[str, Any]


@cache
def web_file(name: str) -> str:
    return (Path(__file__).parent / "web" / name).read_text(encoding="utf-8")


@cache
def _script(name: str) -> str:
    art = {
        "heads": HEADS,
        "faces": {heads: drawing.card_face(heads, "{number}") for heads in set(HEADS.values())},
        "icon": drawing.BULL_ICON,
        "definition": drawing.BULL_DEFINITION,
    }
    return f"const ART = {json.dumps(art)};\n{web_file('cards.js')}\n{web_file(f'{name}.js')}"


def mount(
    name: str,
    data: Mapping[str, object],
    t: Translator,
    *,
    key: str,
    labels: Mapping[str, str],
    revision: Callable[[], str],
    on_tap: Callable[[Tap], None],
) -> None:
    """Show component `name`. `labels` maps its label names to text keys.

    A tap carries the revision that was on screen; one from an older revision is dropped.
    """

    def deliver() -> None:
        tap = st.session_state[key].get("event")
        if isinstance(tap, Mapping) and tap.get("revision") == revision():
            on_tap(tap)

    shared = {"card": "table.card", "headsOne": "unit.heads.one", "headsOther": "unit.heads.other"}
    texts = {label: catalogue(t.lang)[text] for label, text in {**shared, **labels}.items()}
    render = st.components.v2.component(
        f"take5_{name}", js=_script(name), css=web_file("cards.css") + web_file(f"{name}.css")
    )
    payload = {**data, "labels": texts, "lang": t.lang, "revision": revision()}
    render(key=key, data=payload, on_event_change=deliver)
