"""Streamlit's files and our scripts, made small: compressed once and then served from memory.

Streamlit sends them as they are, three times the size. Compressing on each request instead would
keep the server busy just when a class arrives.
"""

import asyncio
import gzip
import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from importlib.resources import files
from pathlib import Path
from threading import Event

import brotli
import streamlit
from starlette.datastructures import Headers
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from werkzeug.http import parse_accept_header

from take5.ui.frame import site

_STATIC = Path(streamlit.__file__).parent / "static" / "static"
_TYPES = {".js": "text/javascript", ".css": "text/css"}
_FILES = {f"{f.parent.name}/{f.name}": f for f in _STATIC.glob("*/*") if f.suffix in _TYPES}
# Best first. Browsers take Brotli only over HTTPS; quality 7 would double its time to save 1%.
_ENCODINGS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=6, lgwin=24),
    "gzip": gzip.compress,
}
_HEADERS = {
    "Vary": "Accept-Encoding",
    "Cache-Control": "public, immutable, max-age=31536000",  # a name holds its content's hash
}
# Streamlit fetches these 375 kB on every first visit, but our pages show none of its icons.
# When a plain script does, streamlit.js asks for the font with a query.
_ICON_FONT = "/static/media/MaterialSymbols-"


Source = Callable[[], bytes]
serves_our_script = Event()  # it is not set where a host runs app.py as a plain script


def _our_script() -> bytes:
    return site.script().encode()


def _plotly() -> bytes:
    return (files("plotly") / "package_data/plotly.min.js").read_bytes()


def _source(path: str) -> Source | None:
    if file := _FILES.get(path.rpartition("/static/")[2]):
        return file.read_bytes
    ours = {site.script_name(): _our_script, site.FILES["plotly"]: _plotly}
    return ours.get(path.rpartition("/")[2])


def _compressed(read: Source, encoding: str) -> bytes:
    return _ENCODINGS[encoding](read())


# Tasks and not results, so that those who ask at the same time wait for the same work.
_work: dict[tuple[Source, str], Future[bytes]] = {}
_workers = ThreadPoolExecutor(thread_name_prefix="take5-compress")


def _compressing(read: Source, encoding: str) -> Future[bytes]:
    job = read, encoding
    if job not in _work or (_work[job].done() and _work[job].exception()):
        _work[job] = _workers.submit(_compressed, *job)
    return _work[job]


def compress_ahead() -> None:
    """While Streamlit starts, so that the first visitor does not wait for these."""
    _compressing(_plotly, "br")
    _compressing(_our_script, "br")


def compress_static_files(app: ASGIApp) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            serves_our_script.set()
        if scope.get("method") not in ("GET", "HEAD"):
            return await app(scope, receive, send)
        if _ICON_FONT in scope["path"] and not scope.get("query_string"):
            # Not stored, or it would be missing from other apps too.
            return await Response(None, 204, {"Cache-Control": "no-store"})(scope, receive, send)
        if not (read := _source(scope["path"])):
            is_outdated = re.search(r"/take5-\d+\.js$", scope["path"])  # from an older page
            other = RedirectResponse(f"./{site.script_name()}") if is_outdated else app
            return await other(scope, receive, send)
        taken = parse_accept_header(Headers(scope=scope).get("accept-encoding"))
        encoding, kind = taken.best_match(_ENCODINGS), _TYPES[Path(scope["path"]).suffix]
        if not encoding:
            return await Response(read(), 200, _HEADERS, kind)(scope, receive, send)
        body = await asyncio.shield(asyncio.wrap_future(_compressing(read, encoding)))
        headers = _HEADERS | {"Content-Encoding": encoding}
        return await Response(body, 200, headers, kind)(scope, receive, send)

    return answer
