import asyncio
import gzip

import pytest

from take5.ui import compression

SCRIPT = min((compression._STATIC / "js").glob("index.*.js"))


async def passed_on(scope, receive, send):
    await send({"type": "http.response.start", "status": 404, "headers": []})


async def get(app, path, encodings=b"gzip, br"):
    sent = []

    async def send(message):
        sent.append(message)

    headers = [(b"accept-encoding", encodings)]
    await app({"type": "http", "method": "GET", "path": path, "headers": headers}, None, send)
    return sent


def test_thirty_visitors_at_once_get_a_file_that_was_compressed_once(monkeypatch):
    calls, compress = [], compression._compressed
    monkeypatch.setattr(
        compression, "_compressed", lambda name: calls.append(name) or compress(name)
    )

    async def lesson():
        app = compression.compress_static_files(passed_on)
        return await asyncio.gather(
            *(get(app, f"/base/static/js/{SCRIPT.name}") for _ in range(30))
        )

    for start, body in asyncio.run(lesson()):
        assert (b"content-encoding", b"gzip") in start["headers"]
        assert gzip.decompress(body["body"]) == SCRIPT.read_bytes()
    assert len(calls) == 1


@pytest.mark.parametrize(
    ("path", "encodings"),
    [(f"/static/js/{SCRIPT.name}", b"identity"), ("/static/js/none.js", b"gzip"), ("/", b"gzip")],
)
def test_everything_else_is_left_to_streamlit(path, encodings):
    app = compression.compress_static_files(passed_on)
    assert asyncio.run(get(app, path, encodings))[0]["status"] == 404
