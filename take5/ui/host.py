"""The only module that talks to Streamlit: it receives a request and shows the reply."""

import secrets
from contextvars import ContextVar
from typing import Any

import msgspec
import streamlit as st

from take5.locales import Translator
from take5.ui import site
from take5.ui.address import HOME, write_query
from take5.ui.blocks import Block, Chart
from take5.ui.exchange import Reply, Request, respond
from take5.ui.page import Page

_PART_SCRIPT = site.web_file("part.js")
_sent: ContextVar[object] = ContextVar("what the browser sent")


def _navigate() -> Any:
    if "pages" not in st.session_state:  # only a cache: making them is a tenth of a run
        pages = [st.Page(f"pages/{name}.py", default=name == HOME) for name in site.PATHS]
        st.session_state["pages"] = pages
    return st.navigation(st.session_state["pages"], position="hidden")


def run_app() -> None:
    """The runtime is mounted before the page runs, because mounting it yields its request.

    That also works in a session that has never run, where Streamlit would call no callback.
    """
    page = _navigate()
    runtime = st.components.v2.component(
        "take5", js=site.script(), css=site.style(), isolate_styles=False
    )
    token = _sent.set(runtime(key="runtime", on_request_change=lambda: None).get("request"))
    try:
        page.run()
    finally:
        _sent.reset(token)


def _first_request(page: str) -> Request:
    """Before the browser has spoken. It takes the reply only if it has nothing stored."""
    dice = secrets.randbits(52)
    query = write_query(st.query_params.to_dict())
    return Request(f"first-{dice}", page, query, dice=dice, locale=st.context.locale or "")


def _show(reply: Reply) -> None:
    """Our blocks go out in parts, with Streamlit's charts between them."""
    t = Translator(reply.lang)
    st.set_page_config(f"{t(f'nav.{reply.to.page}')} · {t('app.name')}", site.LOGO, layout="wide")
    mount = st.components.v2.component("take5_part", js=_PART_SCRIPT, isolate_styles=False)
    run: list[Block] = []
    number = 0
    for block in (*filter(None, reply.blocks), None):
        if block and not isinstance(block, Chart):
            run.append(block)
            continue
        part = {"reply": msgspec.structs.replace(reply, blocks=run), "isLast": block is None}
        mount(key=f"part{number}", data=msgspec.json.encode(part))
        if block:
            config = {"displayModeBar": False}
            st.plotly_chart(block.figure, key=f"chart{number}", config=config, alt=block.alt)
        run, number = [], number + 1


def serve(page: Page[Any]) -> None:
    """What a script in pages/ calls."""
    try:
        sent = _sent.get()
    except LookupError:
        # As a plain script, Streamlit skips app.py for a deep link until navigation has run once.
        _navigate()
        st.rerun()
    request = _first_request(page.name) if sent is None else msgspec.convert(sent, Request)
    if request.page == page.name:  # otherwise the browser is changing page, and will ask again
        _show(respond(page, request))
