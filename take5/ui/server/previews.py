"""Link previews for chats, and the manifest that puts the app on a phone's home screen.

A chat does not run our script, so the server writes these tags into Streamlit's HTML.
"""

import os
import re
from functools import cache
from html import escape
from pathlib import Path

import streamlit as st
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from werkzeug.http import parse_accept_header

from take5.core.formats.links import AFTER_A_LINK, read_query, write_query
from take5.locales import DEFAULT_LANGUAGE, Translator, match_language
from take5.ui.frame import site
from take5.ui.frame.address import HOME

PICTURES = Path(__file__).parents[1] / "web/pictures"  # made by scripts/preview_pictures.py
PICTURE_SIZE = (1200, 630)
ICON_SIZES = (192, 512)
_MANIFEST = "take5.webmanifest"
_FILES = {f"pictures/{path.name}": path for path in PICTURES.glob("*.png")}
PAGES = {path: page for page, path in site.PATHS.items()} | {HOME: HOME}
_HOST = re.compile(r"([a-z0-9_.-]+|\[[0-9a-f:]+\])(:\d{1,5})?", re.IGNORECASE)
# A Hugging Face Space keeps only the query, so web/runtime/streamlit.js puts the page in that.
_PAGE_IN_QUERY = re.compile(r"(?:.*?&)??page=(?P<page>[\w%-]+)(?:&(?P<rest>.*))?")
_FRESH = {
    "Cache-Control": "no-cache",
    "Vary": "Accept-Language, X-Forwarded-Host, X-Forwarded-Proto",
}


def app_root() -> str:
    base = st.get_option("server.baseUrlPath").strip("/")
    return f"/{base}/" if base else "/"


def _public_home(request: Request) -> str:
    """The first page's address as the outside world knows it."""
    if chosen := os.environ.get("TAKE5_PUBLIC_URL"):
        return chosen.rstrip("/") + "/"
    scheme, *hosts = (
        request.headers.get(name, "").split(",")[0].strip()  # each proxy may add a value
        for name in ("x-forwarded-proto", "x-forwarded-host", "host")
    )
    host = next(filter(_HOST.fullmatch, hosts), "localhost")
    return (
        f"{scheme if scheme in ('http', 'https') else request.scope['scheme']}://{host}{app_root()}"
    )


def _translator(request: Request) -> Translator:
    """The link's language, or else the one of ours to which the browser gives most weight."""
    by_weight = parse_accept_header(request.headers.get("accept-language"))
    accepted = [tag for tag, weight in by_weight if weight]
    known = map(match_language, [read_query(request.url.query).get("lang"), *accepted])
    return Translator(next(filter(None, known), DEFAULT_LANGUAGE))


def _entry(page: str, params: dict[str, str]) -> str:
    """The page's name in the menu, or that of its section."""
    for name, section in site.SECTIONS.items():
        key, _, value = section["query"].partition("=")
        if section["page"] == page and key in params and value in ("", params[key]):
            return name
    return page


def _tag(element: str, /, **attributes: object) -> str:
    pairs = (f'{name}="{escape(str(value))}"' for name, value in attributes.items())
    return f"<{element} {' '.join(pairs)} />"


def _background(theme: str) -> str:
    return st.get_option(f"theme.{theme}.backgroundColor") or "white"


def _theme_colour(theme: str) -> str:
    media = f"(prefers-color-scheme: {theme})"
    return _tag("meta", name="theme-color", media=media, content=_background(theme))


def _head(request: Request, page: str, t: Translator) -> str:
    params, home = read_query(request.url.query), _public_home(request)
    entry = _entry(page, params)
    title = t("learn.goal.app") if entry == HOME else f"{t(f'nav.{entry}')} · {t('app.name')}"
    about = t(f"preview.about.{entry}")
    picture = f"pictures/{page}.png"
    graph = {
        "type": "website",
        "site_name": t("app.name"),
        "title": title,
        "description": about,
        "url": home + site.PATHS[page] + (f"?{write_query(params)}" if params else ""),
        "image": home + (picture if picture in _FILES else f"pictures/{HOME}.png"),
        "image:width": PICTURE_SIZE[0],
        "image:height": PICTURE_SIZE[1],
        "image:alt": t("preview.picture"),
    }
    tags = [
        f"<title>{escape(title)}</title>",
        _tag("meta", name="description", content=about),
        *(_tag("meta", property=f"og:{name}", content=value) for name, value in graph.items()),
        _tag("meta", name="twitter:card", content="summary_large_image"),
        *map(_theme_colour, ("light", "dark")),
        _tag("link", rel="apple-touch-icon", href=f"./pictures/icon-{ICON_SIZES[0]}.png"),
        _tag("link", rel="manifest", href=f"./{_MANIFEST}?lang={t.lang}"),
    ]
    return "\n    ".join(tags)


@cache
def _shell() -> str:
    """Streamlit's HTML, as a template with the places `lang`, `head` and `noscript`."""
    html = (Path(st.__file__).parent / "static" / "index.html").read_text(encoding="utf-8")
    html = html.replace("{", "{{").replace("}", "}}")
    html = html.replace('<html lang="en">', '<html lang="{lang}">')
    html = html.replace("./favicon.png", "./pictures/favicon.png")
    html = html.replace("<title>Streamlit</title>", "{head}")
    return re.sub(r"(?s)(?<=<noscript>).*(?=</noscript>)", "{noscript}", html)


def _page(request: Request, page: str) -> Response:
    t = _translator(request)
    noscript = escape(f"{t(f'preview.about.{page}')} {t('preview.needs_script')}")
    html = _shell().format(lang=t.lang, head=_head(request, page, t), noscript=noscript)
    return HTMLResponse(html, headers=_FRESH)


def _manifest(t: Translator) -> Response:
    """Its addresses are relative to its own, so they hold under any base path and proxy."""
    icons = [
        {"src": f"pictures/icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": use}
        for n in ICON_SIZES
        for use in ("any", "maskable")
    ]
    manifest = {
        "name": t("app.name"),
        "description": t(f"preview.about.{HOME}"),
        "lang": t.lang,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _background("light"),
        "theme_color": _background("light"),
        "icons": icons,
    }
    return JSONResponse(manifest, headers=_FRESH, media_type="application/manifest+json")


def _redirect(request: Request, name: str, query: str = "") -> Response:
    """Relative, so that it holds behind a proxy that changes the host or strips a prefix."""
    path = request.scope["path"]
    if path.startswith(app_root()):
        to_home = "../" * path.removeprefix(app_root()).count("/") or "./"
    else:  # the base path without its last slash
        to_home = f"./{path.rpartition('/')[2]}/"
    return RedirectResponse(to_home + name + (f"?{query}" if query else ""))


def response_to(scope: Scope) -> Response | None:
    if scope.get("method") not in ("GET", "HEAD") or not f"{scope['path']}/".startswith(app_root()):
        return None
    request, name = Request(scope), scope["path"][len(app_root()) :]
    query = request.url.query
    if not scope["path"].startswith(app_root()):
        return _redirect(request, "", query)
    if not name and (named := _PAGE_IN_QUERY.fullmatch(query)):
        return _redirect(request, named["page"], named["rest"])
    if name in PAGES:
        return _page(request, PAGES[name])
    if (bare := name.rstrip(f"{AFTER_A_LINK}/")) in PAGES:
        return _redirect(request, bare, query)
    if name in _FILES:
        return FileResponse(_FILES[name], headers={"Cache-Control": "public, max-age=86400"})
    # At /a/b, Streamlit's page would look for its scripts under /a/ and stay blank.
    opens_a_page = "text/html" in request.headers.get("accept", "")
    if opens_a_page and "/" in name.strip("/") and "/_stcore/" not in scope["path"]:
        return _redirect(request, "")
    return _manifest(_translator(request)) if name == _MANIFEST else None


def serve_previews(app: ASGIApp) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        await (response_to(scope) or app)(scope, receive, send)

    return answer
