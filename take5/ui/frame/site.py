"""What is the same on every page: the menu, the artwork, and the browser's script and style."""

import os
import posixpath
import re
from base64 import b64encode
from functools import cache
from graphlib import TopologicalSorter
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from zlib import crc32

import msgspec

from take5.core import drawing
from take5.core.cards import HEADS
from take5.core.rules import MOST_HEADS
from take5.locales import LANGUAGES, catalogue
from take5.ui.frame import backup
from take5.ui.frame.address import HOME
from take5.ui.storage import stored

BAR = ("learn", "sandbox", "statistics")  # in sight from every page
MENU = {
    "learn": ("strategy", "practice", "progress", "rules"),
    "play": ("play", "daily", "scores", "advisor", "review"),
    "more": ("lab", "teach"),
}
# Entries of the menu that are a part of a page: all its addresses that begin with this query.
# Where that ends in "=", the menu adds the visitor's date.
SECTIONS = {
    "strategy": {"page": HOME, "query": "step=strategy"},
    "daily": {"page": "play", "query": "daily="},
}
_LISTED = [name for group in (BAR, *MENU.values()) for name in group if name not in SECTIONS]
# Our own pages. A name without texts is a plain Streamlit script, which host.py finds.
PATHS = {name: "" if name == HOME else name for name in _LISTED if f"nav.{name}" in catalogue("en")}

# What a server with `st.App` has beside the pages.
FILES = {
    "reply": "take5-reply",
    "worker": "take5-worker.js",
    "plotly": f"take5-plotly-{version('plotly')}.js",
}

_LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-13 -13 26 26"><circle r="13" '
    f'fill="#c2352b"/><path fill="#fff" fill-rule="evenodd" d="{drawing.BULL_PATH}"/></svg>'
)
LOGO = "data:image/svg+xml;base64," + b64encode(_LOGO.encode()).decode()

# The texts that the browser needs without asking, also while it is offline.
_BROWSER_TEXTS = (
    "app.",
    "nav.",
    "table.",
    "deck.",
    "share.",
    "unit.",
    "pad.",
    "keeping.",
    "ordinal.",
    "voice.",
    "language.",
    "guess.right",
    "chart.lost",
    "projector.",
    "error.backup_too_large",
)
_WEB = Path(__file__).parents[1] / "web"
_IMPORTED = re.compile(r'"(\.[\w./]+\.js)";$', re.MULTILINE)  # as in web/loader.js
_SHIPPED = re.compile(r"static/\w+/[\w-]+\.\*\.\w+")
_STYLES = (  # in this order, since a later rule overrides an earlier one
    *("runtime/streamlit", "runtime/page", "blocks/blocks", "blocks/controls", "table/felt"),
    *("runtime/bar", "table/table", "table/editor", "table/keypad", "blocks/share"),
    *("pages/chance", "blocks/chart", "pages/pad", "pages/classroom", "runtime/print"),
)


def _shipped_file(pattern: re.Match[str]) -> str:
    """Streamlit ships its files under names that change with each of its releases.

    If one is gone, only what needs it fails, when the browser asks for it.
    """
    folder = Path(str(files("streamlit")), "static")
    file = next(folder.glob(pattern[0]), folder / pattern[0].replace("*", "missing"))
    return file.relative_to(folder).as_posix()


def web_file(name: str) -> str:
    return _SHIPPED.sub(_shipped_file, (_WEB / name).read_text(encoding="utf-8"))


def modules() -> dict[str, str]:
    """The sources of main.js and all that it needs, each after those that it imports."""
    imports: dict[str, list[str]] = {}
    found = ["main.js"]
    for name in found:
        if name not in imports:
            paths = _IMPORTED.findall(web_file(name))
            imports[name] = [posixpath.normpath(f"{name}/../{path}") for path in paths]
            found += imports[name]
    order = TopologicalSorter(imports).static_order()
    return {name: web_file(name) for name in order}


@cache
def _source() -> str:
    """The loader, after what it loads: the constants that Python knows, and the modules."""
    site = {
        "bar": BAR,
        "menu": MENU,
        "sections": SECTIONS,
        "paths": PATHS,
        "home": HOME,
        "logo": LOGO,
        "files": FILES,
        "publicUrl": os.environ.get("TAKE5_PUBLIC_URL", "").rstrip("/"),
        "backup": backup.FOR_THE_BROWSER,
        "storedVersion": stored.VERSION,
        "style": "\n".join(web_file(f"{name}.css") for name in _STYLES),
        "texts": {
            lang: {
                key: text for key, text in catalogue(lang).items() if key.startswith(_BROWSER_TEXTS)
            }
            for lang in LANGUAGES
        },
    }
    art = {
        "heads": HEADS,
        "faces": {heads: drawing.card_face(heads, "{number}") for heads in range(MOST_HEADS + 1)},
        "icon": drawing.BULL_ICON,
        "definition": drawing.BULL_DEFINITION,
    }
    sent = {"constants": {"SITE": site, "ART": art}, "modules": modules()}
    return f"const SENT = {msgspec.json.encode(sent).decode()};\n{web_file('loader.js')}"


@cache
def release() -> int:
    """The browser sends this back, which tells the server whether it runs today's script."""
    return crc32(_source().encode())


@cache
def script() -> str:
    return f"const RELEASE = {release()};\n{_source()}"


def script_name() -> str:
    return f"take5-{release()}.js"


@cache
def worker() -> str:
    font = _SHIPPED.sub(_shipped_file, "static/media/SourceSansVF-Upright.*.woff2")
    known = {"RELEASE": release(), "FILES": [script_name(), font], "PATHS": [*PATHS.values()]}
    lines = (f"const {name} = {msgspec.json.encode(known[name]).decode()};\n" for name in known)
    return "".join(lines) + web_file("worker.js")
