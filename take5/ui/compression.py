"""Streamlit's own files, made small: compressed once and then served from memory.

Streamlit sends them as they are, three times the size. Compressing on each request instead would
keep the server busy just when a class arrives.
"""

import asyncio
import gzip
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

import brotli
import streamlit
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

_STATIC = Path(streamlit.__file__).parent / "static" / "static"
_ASSET = re.compile(r"/static/((js|css)/[\w.-]+\.\2)$")
_TYPES = {"js": "text/javascript", "css": "text/css"}
# Best first. Browsers take Brotli only over HTTPS; above quality 9 it is ten times as slow.
_ENCODINGS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=9, lgwin=24),
    "gzip": gzip.compress,
}
_HEADERS = {
    "Vary": "Accept-Encoding",
    "Cache-Control": "public, immutable, max-age=31536000",  # a name holds its content's hash
}
# Streamlit fetches these 375 kB on every first visit, but the app shows none of its icons.
_ICON_FONT = "/static/media/MaterialSymbols-"


def _compressed(name: str, encoding: str) -> bytes:
    return _ENCODINGS[encoding]((_STATIC / name).read_bytes())


def compress_static_files(app: ASGIApp) -> ASGIApp:
    # Tasks and not results, so that those who ask at the same time wait for the same work.
    work: dict[tuple[str, str], asyncio.Future[bytes]] = {}

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET":
            return await app(scope, receive, send)
        if _ICON_FONT in scope["path"]:  # not stored, or it would be missing from other apps too
            return await Response(None, 204, {"Cache-Control": "no-store"})(scope, receive, send)
        asset, taken = _ASSET.search(scope["path"]), Headers(scope=scope).get("accept-encoding", "")
        encoding = next((name for name in _ENCODINGS if name in taken), None)
        if not (asset and encoding and (_STATIC / asset[1]).is_file()):
            return await app(scope, receive, send)
        job = asset[1], encoding
        if job not in work or (work[job].done() and work[job].exception()):
            work[job] = asyncio.ensure_future(asyncio.to_thread(_compressed, *job))
        body, headers = await asyncio.shield(work[job]), _HEADERS | {"Content-Encoding": encoding}
        return await Response(body, 200, headers, _TYPES[asset[2]])(scope, receive, send)

    return answer
