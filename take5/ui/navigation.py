"""The pages, the bar above them, and links between them."""

import logging
from base64 import b64encode
from collections.abc import Mapping
from urllib.parse import urlencode

import streamlit as st

from take5.core.drawing import BULL_PATH
from take5.locales import LANGUAGES, Translator
from take5.ui import address, notices, tuning
from take5.ui.component import mount, web_file

HOME = "learn"
MENU = {
    "learn": ("learn", "practice", "rules"),
    "play": ("play",),
    "analyse": ("sandbox", "advisor", "statistics", "lab"),
}
PATHS = {page: "" if page == HOME else page for group in MENU.values() for page in group}
LIGHT_PAGES = ("learn", "rules", "sandbox")


def svg_source(svg: str) -> str:
    """An SVG as the source of an image: st.html removes inline ones."""
    return "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()


_LOGO = svg_source(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-13 -13 26 26"><circle r="13" '
    f'fill="#c2352b"/><path fill="#fff" fill-rule="evenodd" d="{BULL_PATH}"/></svg>'
)


def _pages() -> dict[str, st.Page]:
    if "pages" not in st.session_state:
        st.session_state["pages"] = {
            name: st.Page(f"app_pages/{name}.py", default=name == HOME) for name in PATHS
        }
    pages: dict[str, st.Page] = st.session_state["pages"]
    return pages


def link_button(
    page: str, label: str, params: Mapping[str, str] | None = None, *, primary: bool = False
) -> None:
    with st.container(key=f"link-{'primary-' if primary else ''}{page}", width="content"):
        st.page_link(_pages()[page], label=label, query_params=address.with_language(params or {}))


def _bar(current: str, t: Translator) -> None:
    """One element, because a menu of Streamlit's own took a third of the work of every tap."""

    def entry(page: str) -> dict[str, str]:
        title, about = t(f"nav.{page}"), t(f"nav.about.{page}")
        return {"name": page, "path": PATHS[page], "title": title, "about": about}

    data = {
        "logo": _LOGO,
        "current": current,
        "path": PATHS[current],
        "query": urlencode(address.with_language({})),
        "groups": [
            {"label": t(f"nav.group.{group}"), "pages": [entry(page) for page in pages]}
            for group, pages in MENU.items()
        ],
        "languages": {lang: Translator(lang)("language.name") for lang in LANGUAGES},
    }
    mount(
        "bar",
        data,
        t,
        key="bar",
        labels={"name": "app.name", "language": "nav.language"},
        revision=lambda: "",
        on_tap=lambda tap: address.choose_language(tap["lang"]),
    )


def _show(page: st.Page, current: str, t: Translator) -> None:
    st.set_page_config(f"{t(f'nav.{current}')} · {t('app.name')}", _LOGO, layout="wide")
    st.html(f"<style>{web_file('page.css')}</style>")
    address.enter(current)
    _bar(current, t)
    try:
        page.run()
    except Exception:
        logging.getLogger(__name__).exception("The page %s failed", current)
        notices.offer_fresh_start(t("app.crashed"), t)
    st.space("small")
    st.caption(t("app.credit"))


def run_app() -> None:
    tuning.tune_process()
    t = address.translator()
    page = st.navigation(list(_pages().values()), position="hidden")
    current = page.url_path or HOME
    if current in LIGHT_PAGES:
        with tuning.right_of_way():
            _show(page, current, t)
    else:
        tuning.give_way()
        _show(page, current, t)
