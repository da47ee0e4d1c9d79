"""A page that need not wait for Streamlit: its HTML brings the first reply and starts our script.

web/runtime/early.js then asks here until Streamlit's socket is open. The reply in the HTML is made
without a record, so a browser that has one ignores it and asks.
"""

import asyncio
import logging
import re
import secrets
import sys
from functools import cache
from importlib import import_module
from typing import Any

import msgspec
import streamlit as st
from starlette import requests
from starlette.concurrency import run_in_threadpool
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from take5.ui.frame import site
from take5.ui.frame.exchange import Request, respond
from take5.ui.frame.page import Page
from take5.ui.server import previews

_PATIENCE = 0.25  # seconds that the HTML waits for its reply; after that, the browser asks for it
_MOST_BYTES = 8_000_000  # of a request; a larger one waits for the socket
# Streamlit's defaults, for a host whose config sets no theme.
_COLOURS = {
    "light": {"background": "#ffffff", "text": "#31333f", "primary": "#ff4b4b"},
    "dark": {"background": "#0e1117", "text": "#fafafa", "primary": "#ff4b4b"},
}
_PLOTLY = f'<link rel="preload" as="script" fetchpriority="low" href="./{site.FILES["plotly"]}">'
_log = logging.getLogger(__name__)


def unasked(page: str, query: str, locale: str) -> Request:
    """Stands in until the browser sends a request. A browser with a record ignores the reply."""
    dice = secrets.randbits(52)
    return Request(f"first-{dice}", page, query, dice=dice, locale=locale)


def _page(name: str) -> Page[Any]:
    module = import_module(f"take5.ui.pages.{name}")
    page: Page[Any] = getattr(module, "PAGE", None) or import_module(f"{module.__name__}.page").PAGE
    return page


def _reply(request: Request) -> bytes | None:
    """A page that cannot be loaded here is left to its script in pages/."""
    try:
        return respond(_page(request.page), request).encoded
    except Exception as error:
        _log.warning("%s has to wait for Streamlit: %r", request.page, error)
        return None


def _theme(name: str) -> str:
    def colour(part: str) -> str:
        chosen = (st.get_option(f"{table}.{part}Color") for table in (f"theme.{name}", "theme"))
        return next(filter(None, chosen), _COLOURS[name][part])

    colours = "".join(f"--own-{part}: {colour(part)}; " for part in _COLOURS[name])
    return f"@media (prefers-color-scheme: {name}) {{ :root {{ {colours}--own-scheme: {name} }} }}"


@cache
def _our_head() -> str:
    ground = "html { background: var(--own-background) }"
    script = f'<script type="module" src="./{site.script_name()}"></script>'
    return f"<style>{' '.join(map(_theme, _COLOURS))} {ground}</style>\n{script}\n"


def _with_first(html: str, page: str, first: bytes) -> str:
    """Streamlit's own files are named but not fetched: streamlit.js loads them after ours."""
    html = re.sub(r'<link\s+rel="(module)?preload"[^>]*>', "", html)
    html = html.replace('<script type="module"', '<script type="later"')
    html = html.replace('<link rel="stylesheet"', '<link rel="later"')
    text = first.decode().replace("<", "\\u003c")  # so that no name can end the script
    data = f'<script type="application/json" id="take5-first">{text}</script>\n'
    plotly = _PLOTLY if page == "statistics" else ""
    return html.replace("</head>", f"{_our_head()}{plotly}{data}</head>", 1)


async def _first(visit: requests.Request, page: str) -> bytes:
    """With `{}` the browser asks. `null` is for the empty page that the service worker keeps."""
    if visit.method != "GET" or "text/html" not in visit.headers.get("accept", ""):
        return b"null"
    if page == "statistics" and "pandas" not in sys.modules:
        return b"{}"  # importing it takes as long as the browser needs for Plotly, so both start
    locale = re.split("[,;]", visit.headers.get("accept-language", ""))[0].strip()
    query = visit.scope["query_string"].decode(errors="replace")
    work = asyncio.ensure_future(run_in_threadpool(_reply, unasked(page, query, locale)))
    await asyncio.wait([work], timeout=_PATIENCE)
    return (work.done() and work.result()) or b"{}"


async def _posted(post: requests.Request) -> Response:
    size = post.headers.get("content-length", "")
    if not size.isdecimal() or int(size) > _MOST_BYTES:
        return Response(status_code=413)
    try:
        request = msgspec.json.decode(await post.body(), type=Request)
    except (msgspec.DecodeError, UnicodeError, RecursionError, requests.ClientDisconnect):
        return Response(status_code=400)
    if request.release != site.release():
        return Response(status_code=409)
    reply = await run_in_threadpool(_reply, request) if request.page in site.PATHS else None
    return Response(reply, 200 if reply else 404, {"Cache-Control": "no-store"}, "application/json")


async def _response(scope: Scope, receive: Receive) -> Response | None:
    visit, name = requests.Request(scope, receive), scope["path"].removeprefix(previews.app_root())
    if (visit.method, name) == ("POST", site.FILES["reply"]):
        return await _posted(visit)
    if name == site.FILES["worker"]:
        return Response(site.worker(), 200, {"Cache-Control": "no-cache"}, "text/javascript")
    if name not in previews.PAGES or not isinstance(
        bare := previews.response_to(scope), HTMLResponse
    ):
        return None
    page = previews.PAGES[name]
    html = _with_first(bytes(bare.body).decode(), page, await _first(visit, page))
    # Private: it holds what the link says, and the seed of this visitor's first game.
    headers = {"Cache-Control": "private, no-cache", "Vary": bare.headers["vary"]}
    return HTMLResponse(html, headers=headers)


def serve_first_screen(app: ASGIApp) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        response = await _response(scope, receive) if scope["type"] == "http" else None
        await (GZipMiddleware(response, compresslevel=6) if response else app)(scope, receive, send)

    return answer
