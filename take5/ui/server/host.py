"""Where the pages meet Streamlit: it receives a request and shows the reply."""

from collections.abc import Iterator
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import quote

import msgspec
import streamlit as st
from streamlit.components.v2.types import ComponentRenderer
from streamlit.navigation.page import StreamlitPage
from streamlit.runtime.scriptrunner import get_script_run_ctx

from take5.core.formats.links import Params, write_query
from take5.locales import DEFAULT_LANGUAGE, Translator
from take5.ui.frame import site
from take5.ui.frame.address import HOME
from take5.ui.frame.exchange import Request, cause_of, respond
from take5.ui.frame.page import Page
from take5.ui.server.compression import serves_our_script
from take5.ui.server.first_screen import unasked

_REPLY_SCRIPT = site.web_file("reply.js")
_AGAIN_SCRIPT = site.web_file("again.js")
_sent: ContextVar[Request | None] = ContextVar("what the browser sent")


def _plain_scripts() -> Iterator[StreamlitPage]:
    """The other files in pages/, with the titles and addresses that Streamlit gives them."""
    context = get_script_run_ctx()
    assert context
    taken = {*site.PATHS, *site.SECTIONS}
    for file in sorted(Path(context.main_script_path).parent.glob("pages/[!_.]*.py")):
        if file.stem not in site.PATHS:
            path = st.Page(file).url_path
            while path in taken:
                path += "_"
            taken.add(path)
            yield st.Page(file, url_path=path)


def _navigate() -> tuple[StreamlitPage, dict[str, str]]:
    """The page to run, and the titles of the plain scripts by their name in an address."""
    if "take5_pages" not in st.session_state:  # only a cache: making them is a tenth of a run
        ours = [st.Page(f"pages/{name}.py", default=name == HOME) for name in site.PATHS]
        st.session_state["take5_pages"] = ours, list(_plain_scripts())
    ours, scripts = st.session_state["take5_pages"]
    titles = {_name(page): page.title[:1].upper() + page.title[1:] for page in scripts}
    return st.navigation([*ours, *scripts], position="hidden"), titles


def _name(page: StreamlitPage) -> str:
    return quote(page.url_path, safe="!$&'()*+,;=@") or HOME  # as a browser writes it


def _broken(name: str, error: Exception) -> Page[None]:
    """A page that only fails, and so gets the usual message."""

    def fail(*_: object) -> NoReturn:
        raise error

    return Page(name, (), fail, fail, fail, fail)


@cache
def _component(name: str, script: str) -> ComponentRenderer:
    return st.components.v2.component(name, js=script, isolate_styles=False)


def _script() -> str:
    """Our script, or a line that gets it as a file. Most pages have loaded that file already."""
    if not serves_our_script.is_set():
        return site.script()
    file = f'import(new URL("{site.script_name()}", location.href))'
    return f"export default async (component) => (await {file}).default(component);\n"


def _mount_runtime(scripts: dict[str, str]) -> Request | None:
    """Send our script, or a one-line stand-in once a request shows that the browser has it."""
    if st.session_state.get("take5_has_script"):
        mount = _component("take5_again", _AGAIN_SCRIPT)
    else:
        st.set_page_config(Translator()("app.name"), site.LOGO, layout="wide")
        mount = _component("take5", _script())
    sent = mount(key="take5_runtime", data=scripts, on_request_change=lambda: None).get("request")
    request = None if sent is None else msgspec.convert(sent, Request)
    st.session_state["take5_has_script"] = request is not None and request.release == site.release()
    return request


def _run_plain_script(script: StreamlitPage) -> None:
    """To the browser this is a page without blocks, which gives it the bar and the footer.

    That reply goes first, since the script may be slow or call `st.stop`.
    """
    body = st.container(key="take5_script")
    empty = Page[Params](
        _name(script),
        actions=(),
        read=lambda visit: visit.params,
        update=lambda params, _: params,
        write=lambda params, stored: (params, stored),
        draw=lambda *_: [],
    )
    lang = _answer(empty)
    with body:
        try:
            script.run()
        except Exception as error:
            st.error(cause_of(error, Translator(lang)))


def run_app() -> None:
    """The runtime is mounted before the page runs, because mounting it yields its request.

    That also works in a session that has never run, where Streamlit would call no callback.
    """
    page, scripts = _navigate()
    token = _sent.set(_mount_runtime(scripts))
    try:
        if _name(page) in scripts:
            _run_plain_script(page)
        else:
            page.run()
    except Exception as error:  # such as a page that cannot be imported
        _answer(_broken(_name(page), error))
    finally:
        _sent.reset(token)


def _first_request(page: str) -> Request:
    return unasked(page, write_query(st.query_params.to_dict()), st.context.locale or "")


def _answer(page: Page[Any]) -> str:
    """Send the reply, and give its language."""
    request = _sent.get() or _first_request(page.name)
    if request.page != page.name:  # the browser is changing page, and will ask again
        return DEFAULT_LANGUAGE
    reply = respond(page, request)
    _component("take5_reply", _REPLY_SCRIPT)(key="take5_reply", data=reply.encoded)
    return reply.lang


def serve(page: Page[Any]) -> None:
    """What a script in pages/ calls."""
    try:
        _sent.get()
    except LookupError:
        # As a plain script, Streamlit skips app.py for a deep link until navigation has run once.
        _navigate()
        st.rerun()
    _answer(page)
