"""The pages, the bar above them, and links between them."""

import logging
from base64 import b64encode
from collections.abc import Mapping

import streamlit as st

from take5.core.drawing import BULL_PATH
from take5.locales import LANGUAGES, Translator
from take5.ui import address, notices, tuning
from take5.ui.component import web_file

HOME = "learn"
MENU = {
    "learn": {"learn": "school", "practice": "extension", "rules": "menu_book"},
    "play": {"play": "playing_cards"},
    "analyse": {
        "sandbox": "edit",
        "advisor": "lightbulb",
        "statistics": "bar_chart",
        "lab": "science",
    },
}
_ICONS = {page: f":material/{icon}:" for group in MENU.values() for page, icon in group.items()}
_LIGHT_PAGES = ("learn", "rules", "sandbox")
_LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-13 -13 26 26"><circle r="13" '
    f'fill="#c2352b"/><path fill="#fff" fill-rule="evenodd" d="{BULL_PATH}"/></svg>'
)


def svg_source(svg: str) -> str:
    """An SVG as the source of an image: st.html removes inline ones."""
    return "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()


def _link(page: str, label: str, params: Mapping[str, str], *, icon: bool = True) -> None:
    st.page_link(
        st.session_state["pages"][page],
        label=label,
        icon=_ICONS[page] if icon else None,
        query_params=address.with_language(params),
    )


def link_button(
    page: str, label: str, params: Mapping[str, str] | None = None, *, primary: bool = False
) -> None:
    with st.container(key=f"link-{'primary-' if primary else ''}{page}", width="content"):
        _link(page, label, params or {})


def _bar(current: str, t: Translator) -> None:
    with st.container(
        key="bar", horizontal=True, wrap=False, vertical_alignment="center", gap="xsmall"
    ):
        logo = f'<img src="{svg_source(_LOGO)}" alt="">'
        st.html(f'<div class="brand">{logo}<span>{t("app.name")}</span></div>', width="content")
        for group, pages in MENU.items():
            label = t(f"nav.group.{group}")
            if len(pages) == 1:
                _link(group, label, address.read() if group == current else {}, icon=False)
                continue
            # A new key for each page closes the menu after a choice.
            with st.popover(label, type="tertiary", key=f"menu_{group}_{current}"):
                for page in pages:
                    _link(page, t(f"nav.{page}"), address.read() if page == current else {})
        st.space("stretch")
        st.menu_button(
            t.lang.upper(),
            LANGUAGES,
            format_func=lambda lang: Translator(lang)("language.name"),
            key="language",
            type="tertiary",
            on_click=lambda: address.choose_language(st.session_state["language"]),
        )


def _show(page: st.Page, current: str, t: Translator) -> None:
    st.set_page_config(f"{page.title} · {t('app.name')}", svg_source(_LOGO), layout="wide")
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
    pages = st.session_state["pages"] = {
        name: st.Page(f"app_pages/{name}.py", title=t(f"nav.{name}"), default=name == HOME)
        for name in _ICONS
    }
    page = st.navigation(list(pages.values()), position="hidden")
    current = page.url_path or HOME
    if current in _LIGHT_PAGES:
        with tuning.right_of_way():
            _show(page, current, t)
    else:
        tuning.give_way()
        _show(page, current, t)
