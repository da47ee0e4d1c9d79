import io
import json
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

import pytest
from PIL import Image

from take5.locales import LANGUAGES, Translator
from take5.ui.frame.site import PATHS, SECTIONS
from take5.ui.server import previews
from tests.ui import event_loop

LEFT_TO_STREAMLIT = 418


async def streamlit(scope, receive, send):
    await send({"type": "http.response.start", "status": LEFT_TO_STREAMLIT, "headers": []})


def get(url, method="GET", **headers):
    """The status, and the body or else where it redirects to."""
    sent, parts = [], urlsplit(url)
    headers = {"host": "take5.example"} | {k.replace("_", "-"): v for k, v in headers.items()}
    scope = {
        "type": "http",
        "asgi": {"spec_version": "2.4"},
        "scheme": "http",
        "method": method,
        "path": parts.path,
        "query_string": parts.query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
    }

    async def send(message):
        sent.append(message)

    event_loop.run(previews.serve_previews(streamlit)(scope, None, send))
    body = b"".join(message["body"] for message in sent[1:])
    return sent[0]["status"], dict(sent[0]["headers"]).get(b"location", body)


class Html(HTMLParser):
    def __init__(self, url, **headers):
        super().__init__()
        self.tags, self.words, self.says = [], "", {}
        self.feed(get(url, **headers)[1].decode())

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        self.tags.append(tag)
        name = found.get("property") or found.get("name") or found.get("rel") or tag
        self.says[name] = found.get("content") or found.get("href") or found.get("lang")

    def handle_data(self, data):
        self.words += data


@pytest.fixture(autouse=True)
def without_a_public_url(monkeypatch):
    monkeypatch.delenv("TAKE5_PUBLIC_URL", raising=False)


@pytest.fixture
def under_a_base_path(monkeypatch):
    monkeypatch.setattr(previews.st, "get_option", {"server.baseUrlPath": "games/take5"}.get)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_page_has_its_own_words_and_a_small_picture(lang):
    urls = [f"/{path}?" for path in PATHS.values()]
    urls += [f"/{PATHS[section['page']]}?{section['query']}&" for section in SECTIONS.values()]
    pages = [Html(f"{url}lang={lang}", accept_language="nl") for url in urls]
    for name in ("og:title", "og:description"):
        assert len({page.says[name] for page in pages}) == len(pages)
    for page in pages:
        assert (page.says["html"], page.says["og:site_name"]) == (
            lang,
            Translator(lang)("app.name"),
        )
        assert page.says["og:title"] in page.words
        assert "streamlit" not in page.words.lower()
        _, picture = get(page.says["og:image"])
        assert Image.open(io.BytesIO(picture)).size == previews.PICTURE_SIZE
        assert len(picture) < 50_000


@pytest.mark.parametrize(
    ("url", "accepted", "lang"),
    [
        ("/", "it-CH, it;q=0.9, de;q=0.7, en;q=0.5", "de"),
        ("/?lang=x", "nl-BE", "nl"),
        ("/", "*", "en"),
        ("/", "en;q=0.2, de;q=0.5, nl", "nl"),
        ("/", "de, nl-BE, en", "de"),
        ("/", "it, de;q=0", "en"),
    ],
)
def test_without_a_language_in_the_link_the_request_decides(url, accepted, lang):
    assert Html(url, accept_language=accepted).says["html"] == lang


@pytest.mark.usefixtures("under_a_base_path")
def test_addresses_follow_the_base_path_a_proxy_and_the_public_url(monkeypatch):
    url = "/games/take5/sandbox?v=1&rows=1_2_3_4"
    proxy = {"x_forwarded_proto": "https, http", "x_forwarded_host": "school.example:8443, inner"}
    assert Html(url).says["og:url"] == f"http://take5.example{url}"
    assert Html(url, **proxy).says["og:url"] == f"https://school.example:8443{url}"
    monkeypatch.setenv("TAKE5_PUBLIC_URL", "https://public.example/t5/")
    assert Html(url, **proxy).says["og:image"] == "https://public.example/t5/pictures/sandbox.png"


def test_a_page_at_the_end_of_a_sentence_opens():
    assert [get(f"/{path}.")[0] for path in PATHS.values() if path] == [307] * (len(PATHS) - 1)
    assert Html("/rules?lang=nl.").says["html"] == "nl"


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        ("?lang=nl", "/?lang=nl"),
        ("/rules/?lang=nl", "/rules?lang=nl"),
        ("/no/such/page", "/"),
        ("/?page=sandbox&v=1&rows=1_2_3_4", "/sandbox?v=1&rows=1_2_3_4"),
        ("/?__theme=dark&page=rules", "/rules"),
    ],
)
@pytest.mark.usefixtures("under_a_base_path")
def test_a_redirect_stays_at_the_proxys_host_and_prefix(asked, shown):
    status, to = get(f"/games/take5{asked}", accept="text/html", x_forwarded_host="school.example")
    public = "https://school.example/stripped/games/take5"
    assert (status, urljoin(public + asked, to.decode())) == (307, public + shown)


def test_what_a_request_says_stays_text():
    odd = '"><b>{lang}'
    names = ("host", "x_forwarded_host", "x_forwarded_proto", "accept_language")
    page = Html(f"/play?lang={odd}&{odd}=1", **dict.fromkeys(names, odd))
    assert page.tags == Html("/play").tags
    assert page.says["og:url"].startswith("http://localhost/play?lang=%22%3E%3Cb")


@pytest.mark.usefixtures("under_a_base_path")
def test_the_manifest_starts_at_the_first_page_and_has_its_icons():
    url = "/games/take5/rules?lang=de"
    says = Html(url).says
    at = urljoin(url, says["manifest"])
    manifest = json.loads(get(at)[1])
    assert manifest["name"] == "6 nimmt!"
    assert {urljoin(at, manifest[name]) for name in ("start_url", "scope")} == {"/games/take5/"}
    for icon in manifest["icons"]:
        size = Image.open(io.BytesIO(get(urljoin(at, icon["src"]))[1])).size
        assert icon["sizes"] == "{}x{}".format(*size)
    for name in ("shortcut icon", "apple-touch-icon"):
        assert get(urljoin(url, says[name]))[0] == 200


@pytest.mark.parametrize(
    ("url", "method"),
    [("/_stcore/health", "GET"), ("/pictures/../table.js", "GET"), ("/sandbox", "POST")],
)
def test_everything_else_is_left_to_streamlit(url, method):
    assert get(url, method)[0] == LEFT_TO_STREAMLIT
