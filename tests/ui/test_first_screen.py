import json
import re
import sys
from urllib.parse import quote

import pandas  # noqa: F401 (as in a server that has shown a chart)
import pytest

from take5.locales import Translator
from take5.ui.frame import site
from take5.ui.server.compression import compress_static_files
from take5.ui.server.first_screen import serve_first_screen
from tests.ui import event_loop


def ask(url, body=None, **headers):
    """The status, the headers and the text."""
    path, _, query = url.partition("?")
    headers = {"accept": "text/html", "content_length": str(len(body or ""))} | headers
    scope = {
        "type": "http",
        "scheme": "http",
        "method": "GET" if body is None else "POST",
        "path": path,
        "query_string": query.encode(),
        "headers": [(k.replace("_", "-").encode(), v.encode()) for k, v in headers.items()],
    }
    sent = []

    async def receive():
        return {"type": "http.request", "body": body.encode()}

    async def send(message):
        sent.append(message)

    event_loop.run(compress_static_files(serve_first_screen(None))(scope, receive, send))
    return sent[0]["status"], dict(sent[0]["headers"]), sent[1]["body"].decode()


def first_in(html):
    return json.loads(re.search(r'id="take5-first">(.*?)</script>', html)[1])


def posted(page, **more):
    return json.dumps({"id": "1", "page": page, "release": site.release(), **more})


@pytest.fixture(autouse=True)
def _patient_on_a_busy_machine(monkeypatch):
    monkeypatch.setattr("take5.ui.server.first_screen._PATIENCE", 60)


@pytest.mark.parametrize("page", site.PATHS)
def test_every_page_comes_with_its_first_reply_and_without_streamlits_files(page):
    _, headers, html = ask(f"/{site.PATHS[page]}", accept_language="nl-BE,en;q=0.5")
    reply = first_in(html)["reply"]
    assert (reply["to"]["page"], reply["lang"]) == (page, "nl")
    assert b"private" in headers[b"cache-control"]
    assert re.findall(r'type="module"[^>]*src="./(.*?)"', html) == [site.script_name()]
    fetched = re.findall(r'rel="(?:stylesheet|\w*preload)"[^>]*?(?:href="./(.*?)")?>', html)
    assert fetched == ([site.FILES["plotly"]] if page == "statistics" else [])


def test_the_charts_page_does_not_wait_for_pandas_to_load(monkeypatch):
    monkeypatch.delitem(sys.modules, "pandas")
    html = ask("/statistics")[2]
    assert first_in(html) == {}
    assert 'rel="preload"' in html


def test_a_name_in_the_first_reply_stays_text():
    name = "</script><!--<b>"
    html = ask(f"/scores?v=1&names={quote(name)},Bo")[2]
    assert name not in html
    assert name in json.dumps(first_in(html))


def test_the_page_that_the_worker_keeps_holds_no_reply():
    assert first_in(ask("/", accept="*/*")[2]) is None


def test_a_posted_request_is_answered_with_its_record_and_never_stored():
    status, headers, text = ask("/take5-reply", posted("rules", stored={"language": "de"}))
    assert (status, headers[b"cache-control"]) == (200, b"no-store")
    assert Translator("de")("rules.goal.title") in text


def test_a_bad_or_outdated_request_is_refused():
    bodies = ("{", "[]", posted("os"), posted("rules", release=1))
    assert [ask("/take5-reply", body)[0] for body in bodies] == [400, 400, 404, 409]
    assert ask("/take5-reply", "{}", content_length="9000000")[0] == 413


def test_our_script_is_kept_for_good_only_under_its_own_name():
    _, headers, text = ask(f"/base/{site.script_name()}")
    assert (text, b"immutable" in headers[b"cache-control"]) == (site.script(), True)
    assert ask("/take5-1.js")[1][b"location"] == f"./{site.script_name()}".encode()
