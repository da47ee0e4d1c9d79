"""The recipe for a Streamlit script in docs/architecture.md: one file in pages/, and no more."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import ROOT, Table, running_server, settle, use_menu
from tests.browser.test_hosting import as_plain_script
from tests.test_recipes import SCRIPT

OTHER = """
import streamlit as st
import take5

st.sidebar.write("At the side")
st.expander("More").write("Inside")
st.page_link("pages/rules.py", label="To the rules")
if st.button("Note"):
    st.query_params["noted"] = "yes"
if st.button("Ask"):
    st.dialog("Sure?")(lambda: st.write("Quite"))()
take5.draw([[1], [1], [2], [3]])
"""


def as_app(folder):
    for name in ("pages", ".streamlit"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "app.py", folder)


def shows_my_script(page, heads):
    expect(page.get_by_text(f"Heads: {heads}")).to_be_visible()
    expect(page.locator(".js-plotly-plot .bars .point")).to_have_count(4)
    expect(page.get_by_test_id("stImage").locator("img")).to_be_visible()
    expect(page).to_have_title("Mine · Take 5!")
    settle(page)
    bar, title = page.locator(".bar").bounding_box(), page.locator("h1").bounding_box()
    assert bar["y"] + bar["height"] <= title["y"] < page.locator(".footer").bounding_box()["y"]
    assert page.evaluate("location.pathname") == "/mine"


@pytest.mark.parametrize("copy_app", [as_app, as_plain_script])
@pytest.mark.cuts_the_line
def test_a_script_in_pages_is_in_the_menu_and_works(visit, tmp_path, copy_app):
    copy_app(tmp_path)
    (tmp_path / "pages/mine.py").write_text(SCRIPT, encoding="utf-8")
    (tmp_path / "pages/2_Één_meer.py").write_text(OTHER, encoding="utf-8")
    with running_server(folder=tmp_path) as server:
        page = visit("/sandbox?v=1&rows=10_20_30_40", server=server)
        assert "?shown" not in str(page.evaluate("performance.getEntries().map(e => e.name)"))
        use_menu(page, "mine")
        shows_my_script(page, 7)
        page.get_by_role("slider").press("ArrowRight")
        shows_my_script(page, 1)
        driver.switch_theme(page, "dark")
        expect(page.locator("h1")).to_have_css("color", "rgb(236, 235, 230)")
        use_menu(page, "sandbox")
        settle(page)
        assert Table(page).rows == "10 / 20 / 30 / 40"
        expect(page.get_by_role("slider")).to_have_count(0)
        page.go_back()
        shows_my_script(page, 7)
        page.reload()
        shows_my_script(page, 7)
        if copy_app is as_app:  # once is enough
            uses_the_rest_of_streamlit(visit("/Één_meer", server=server))


def uses_the_rest_of_streamlit(page):
    expect(page).to_have_title("Één meer · Take 5!")
    expect(page.get_by_test_id("stAlert")).to_have_text("1 is already in row 1.")
    page.wait_for_function(
        "[...document.fonts].some(font => /Symbols/.test(font.family) && font.status === 'loaded')"
    )
    driver.press(page, "Note")
    page.wait_for_url("**?noted=yes")
    driver.press(page, "Ask")
    expect(page.get_by_text("Quite")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_test_id("stExpandSidebarButton").click()
    expect(page.get_by_text("At the side")).to_be_in_viewport()
    page.get_by_test_id("stSidebarCollapseButton").locator("button").click()
    page.get_by_role("link", name="To the rules").click()
    expect(page).to_have_title("Rules · Take 5!")
    expect(page.locator(".take5 h1")).to_be_visible()
