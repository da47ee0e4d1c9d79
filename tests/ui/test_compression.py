import asyncio
import gzip

import brotli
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


@pytest.mark.parametrize(
    ("taken", "encoding", "unpack"),
    [(b"gzip, deflate", b"gzip", gzip.decompress), (b"gzip, br", b"br", brotli.decompress)],
)
def test_thirty_visitors_at_once_get_a_file_that_was_compressed_once(
    monkeypatch, taken, encoding, unpack
):
    calls, compress = [], compression._compressed
    monkeypatch.setattr(
        compression, "_compressed", lambda *job: calls.append(job) or compress(*job)
    )

    async def lesson():
        app = compression.compress_static_files(passed_on)
        return await asyncio.gather(
            *(get(app, f"/base/static/js/{SCRIPT.name}", taken) for _ in range(30))
        )

    for start, body in asyncio.run(lesson()):
        assert (b"content-encoding", encoding) in start["headers"]
        assert unpack(body["body"]) == SCRIPT.read_bytes()
    assert len(calls) == 1


def test_the_icon_font_is_left_out_and_the_text_font_is_not():
    app, media = compression.compress_static_files(passed_on), compression._STATIC / "media"
    icons, text = (
        asyncio.run(get(app, f"/static/media/{min(media.glob(font)).name}"))[0]
        for font in ("Material*", "SourceSans*")
    )
    assert (icons["status"], text["status"]) == (204, 404)
    assert (b"cache-control", b"no-store") in icons["headers"]


@pytest.mark.parametrize(
    ("path", "encodings"),
    [(f"/static/js/{SCRIPT.name}", b"identity"), ("/static/js/none.js", b"gzip"), ("/", b"gzip")],
)
def test_everything_else_is_left_to_streamlit(path, encodings):
    app = compression.compress_static_files(passed_on)
    assert asyncio.run(get(app, path, encodings))[0]["status"] == 404
