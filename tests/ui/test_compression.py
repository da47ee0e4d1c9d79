import asyncio
import gzip
from http.client import HTTPConnection
from urllib.parse import urlsplit

import brotli
import pytest

from take5.ui.server import compression
from tests.browser.driver import running_server
from tests.ui import event_loop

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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("taken", "encoding", "unpack"),
    [(b"gzip, deflate", b"gzip", gzip.decompress), (b"gzip, br", b"br", brotli.decompress)],
)
def test_thirty_visitors_at_once_get_a_file_that_was_compressed_once(
    monkeypatch, taken, encoding, unpack
):
    calls, compress = [], compression._compressed
    monkeypatch.setattr(compression, "_work", {})
    monkeypatch.setattr(
        compression, "_compressed", lambda *job: calls.append(job) or compress(*job)
    )

    async def lesson():
        app = compression.compress_static_files(passed_on)
        return await asyncio.gather(
            *(get(app, f"/base/static/js/{SCRIPT.name}", taken) for _ in range(30))
        )

    for start, body in event_loop.run(lesson()):
        assert (b"content-encoding", encoding) in start["headers"]
        assert unpack(body["body"]) == SCRIPT.read_bytes()
    assert len(calls) == 1


def test_the_icon_font_is_left_out_and_the_text_font_is_not():
    app, media = compression.compress_static_files(passed_on), compression._STATIC / "media"
    icons, text = (
        event_loop.run(get(app, f"/static/media/{min(media.glob(font)).name}"))[0]
        for font in ("Material*", "SourceSans*")
    )
    assert (icons["status"], text["status"]) == (204, 404)
    assert (b"cache-control", b"no-store") in icons["headers"]


@pytest.mark.parametrize("path", ["/static/js/none.js", f"/static/js/{'a' * 300}.js", "/"])
def test_everything_else_is_left_to_streamlit(path):
    app = compression.compress_static_files(passed_on)
    assert event_loop.run(get(app, path))[0]["status"] == 404


@pytest.mark.slow
def test_a_server_sends_what_was_asked_for_and_says_that_it_varies():
    unpack = {"br": brotli.decompress, "gzip": gzip.decompress, None: bytes}
    with running_server() as server:
        connection = HTTPConnection(urlsplit(server.url).netloc)

        def ask(method, name, taken):
            connection.request(method, f"/static/js/{name}", headers={"Accept-Encoding": taken})
            reply = connection.getresponse()
            return reply.status, reply.headers, reply.read()

        for taken, encoding in {
            "gzip, deflate, br, zstd": "br",
            "br;q=0, gzip": "gzip",
            "br;q=0.1, GZIP;q=0.9": "gzip",
            "*, br;q=0": "gzip",
            "br;q=0, gzip;q=0": None,
            "zebra": None,
            "identity": None,
            "": None,
        }.items():
            got, head = (ask(method, SCRIPT.name, taken) for method in ("GET", "HEAD"))
            for status, headers, _ in (got, head):
                assert (status, headers["Content-Encoding"]) == (200, encoding), taken
                assert "Accept-Encoding" in headers.get_all("Vary")
                assert int(headers["Content-Length"]) == len(got[2])
            assert unpack[encoding](got[2]) == SCRIPT.read_bytes()
        assert ask("GET", "a" * 300 + ".js", "br")[0] == ask("GET", "none.js", "br")[0] < 500
        connection.close()
