"""Where the pages meet Streamlit: it receives a request and shows the reply."""

import secrets
from contextvars import ContextVar
from functools import cache
from typing import Any, NoReturn

import msgspec
import streamlit as st
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit.components.v2.types import ComponentRenderer

from take5.core.formats.links import write_query
from take5.locales import Translator
from take5.ui.frame import site
from take5.ui.frame.address import HOME
from take5.ui.frame.exchange import Request, respond
from take5.ui.frame.page import Page

_REPLY_SCRIPT = site.web_file("reply.js")
_AGAIN_SCRIPT = site.web_file("again.js")
_sent: ContextVar[Request | None] = ContextVar("what the browser sent")


def _navigate() -> Any:
    if "pages" not in st.session_state:  # only a cache: making them is a tenth of a run
        pages = [st.Page(f"pages/{name}.py", default=name == HOME) for name in site.PATHS]
        st.session_state["pages"] = pages
    return st.navigation(st.session_state["pages"], position="hidden")


def lead_nested_paths_home(app: ASGIApp) -> ASGIApp:
    """At /a/b, Streamlit's page would look for its scripts under /a/ and stay blank."""

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        base = st.get_option("server.baseUrlPath").strip("/")
        home = f"/{base}/" if base else "/"
        opens_a_page = b"text/html" in dict(scope.get("headers", ())).get(b"accept", b"")
        path = scope.get("path", "")
        is_nested = path.startswith(home) and "/" in path.removeprefix(home).strip("/")
        is_lost = opens_a_page and is_nested and "/_stcore/" not in path
        await (RedirectResponse(home) if is_lost else app)(scope, receive, send)

    return answer


def _broken(name: str, error: Exception) -> Page[None]:
    """A page that only fails, and so gets the usual message."""

    def fail(*_: object) -> NoReturn:
        raise error

    return Page(name, (), fail, fail, fail, fail)


@cache
def _component(name: str, script: str) -> ComponentRenderer:
    return st.components.v2.component(name, js=script, isolate_styles=False)


def _mount_runtime() -> Request | None:
    """Once a request shows that the browser runs today's script, a stand-in takes its place."""
    if st.session_state.get("has_script"):
        mount = _component("take5_again", _AGAIN_SCRIPT)
    else:
        st.set_page_config(Translator()("app.name"), site.LOGO, layout="wide")
        mount = _component("take5", site.script())
    sent = mount(key="runtime", on_request_change=lambda: None).get("request")
    request = None if sent is None else msgspec.convert(sent, Request)
    st.session_state["has_script"] = request is not None and request.release == site.release()
    return request


def run_app() -> None:
    """The runtime is mounted before the page runs, because mounting it yields its request.

    That also works in a session that has never run, where Streamlit would call no callback.
    """
    page = _navigate()
    token = _sent.set(_mount_runtime())
    try:
        page.run()
    except Exception as error:  # such as a page that cannot be imported
        _answer(_broken(page.url_path or HOME, error))
    finally:
        _sent.reset(token)


def _first_request(page: str) -> Request:
    """Before the browser has spoken. It takes the reply only if it has nothing stored."""
    dice = secrets.randbits(52)
    query = write_query(st.query_params.to_dict())
    return Request(f"first-{dice}", page, query, dice=dice, locale=st.context.locale or "")


def _answer(page: Page[Any]) -> None:
    request = _sent.get() or _first_request(page.name)
    if request.page == page.name:  # otherwise the browser is changing page, and will ask again
        _component("take5_reply", _REPLY_SCRIPT)(key="reply", data=respond(page, request).encoded)


def serve(page: Page[Any]) -> None:
    """What a script in pages/ calls."""
    try:
        _sent.get()
    except LookupError:
        # As a plain script, Streamlit skips app.py for a deep link until navigation has run once.
        _navigate()
        st.rerun()
    _answer(page)
