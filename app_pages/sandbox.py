"""Set up any position and play it out."""

import streamlit as st

from take5.teach.narration import titled
from take5.teach.sandbox_scene import sandbox_scene
from take5.ui import address, notices
from take5.ui.sandbox_editor import SandboxEditor, read_sandbox
from take5.ui.table import show_table

t = address.translator()
box = notices.open_link(read_sandbox, t)
st.title(titled(t("nav.sandbox"), box.rules, t))
address.write(box.to_link())
editor = SandboxEditor(box, t)

scene = sandbox_scene(box, t, animate=st.session_state.pop("sandbox_played", False))
show_table(scene, t, box.to_link(), editor.on_table_tap)
editor.show_toolbar()
tapping, typing = st.tabs([t("sandbox.tap_tab"), t("sandbox.type_tab")])
with tapping:
    editor.show_keypad()
with typing:
    editor.show_form()
editor.show_variants()
st.caption(t("app.share_hint"))
