"""Streamlit's scripts, compressed once and then served from memory.

Streamlit sends them as they are, three times the size. Compressing on each request instead would
keep the server busy just when a class arrives.
"""

import asyncio
import gzip
import re
from pathlib import Path

import streamlit
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

_STATIC = Path(streamlit.__file__).parent / "static" / "static"
_ASSET = re.compile(r"/static/((js|css)/[\w.-]+\.\2)$")
_TYPES = {"js": "text/javascript", "css": "text/css"}
_HEADERS = {
    "Content-Encoding": "gzip",
    "Vary": "Accept-Encoding",
    "Cache-Control": "public, immutable, max-age=31536000",  # a name holds its content's hash
}


def _compressed(name: str) -> bytes:
    return gzip.compress((_STATIC / name).read_bytes())


def compress_static_files(app: ASGIApp) -> ASGIApp:
    # Tasks and not results, so that those who ask at the same time wait for the same work.
    work: dict[str, asyncio.Future[bytes]] = {}

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        asset = _ASSET.search(scope["path"]) if scope.get("method") == "GET" else None
        takes_gzip = asset and "gzip" in Headers(scope=scope).get("accept-encoding", "")
        if not (asset and takes_gzip and (_STATIC / asset[1]).is_file()):
            return await app(scope, receive, send)
        name = asset[1]
        if name not in work or (work[name].done() and work[name].exception()):
            work[name] = asyncio.ensure_future(asyncio.to_thread(_compressed, name))
        body = await asyncio.shield(work[name])
        return await Response(body, 200, _HEADERS, _TYPES[asset[2]])(scope, receive, send)

    return answer
