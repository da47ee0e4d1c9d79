"""Streamlit's own files, made small: compressed once and then served from memory.

Streamlit sends them as they are, three times the size. Compressing on each request instead would
keep the server busy just when a class arrives.
"""

import asyncio
import gzip
from collections.abc import Callable
from functools import partial
from pathlib import Path

import brotli
import streamlit
from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from werkzeug.http import parse_accept_header

_STATIC = Path(streamlit.__file__).parent / "static" / "static"
_TYPES = {".js": "text/javascript", ".css": "text/css"}
_FILES = {f"{f.parent.name}/{f.name}": f for f in _STATIC.glob("*/*") if f.suffix in _TYPES}
# Best first. Browsers take Brotli only over HTTPS; above quality 9 it is ten times as slow.
_ENCODINGS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=9, lgwin=24),
    "gzip": gzip.compress,
}
_HEADERS = {
    "Vary": "Accept-Encoding",
    "Cache-Control": "public, immutable, max-age=31536000",  # a name holds its content's hash
}
# Streamlit fetches these 375 kB on every first visit, but our pages show none of its icons.
# When a plain script does, streamlit.css asks for the font with a query.
_ICON_FONT = "/static/media/MaterialSymbols-"


def _compressed(file: Path, encoding: str) -> bytes:
    return _ENCODINGS[encoding](file.read_bytes())


def compress_static_files(app: ASGIApp) -> ASGIApp:
    # Tasks and not results, so that those who ask at the same time wait for the same work.
    work: dict[tuple[Path, str], asyncio.Future[bytes]] = {}

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") not in ("GET", "HEAD"):
            return await app(scope, receive, send)
        if _ICON_FONT in scope["path"] and not scope.get("query_string"):
            # Not stored, or it would be missing from other apps too.
            return await Response(None, 204, {"Cache-Control": "no-store"})(scope, receive, send)
        if not (file := _FILES.get(scope["path"].rpartition("/static/")[2])):
            return await app(scope, receive, send)
        taken = parse_accept_header(Headers(scope=scope).get("accept-encoding"))
        encoding, kind = taken.best_match(_ENCODINGS), _TYPES[file.suffix]
        if not encoding:
            return await FileResponse(file, 200, _HEADERS, kind)(scope, receive, send)
        job = file, encoding
        if job not in work or (work[job].done() and work[job].exception()):
            work[job] = asyncio.ensure_future(asyncio.to_thread(_compressed, *job))
        body, headers = await asyncio.shield(work[job]), _HEADERS | {"Content-Encoding": encoding}
        return await Response(body, 200, headers, kind)(scope, receive, send)

    return answer
