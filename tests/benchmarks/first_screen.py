"""How soon a first visit shows something: python -m tests.benchmarks.first_screen [ROUNDS]

Each figure is a ratio of medians within this run, with an empty browser cache. On slow 4G the
yardstick is Streamlit's frame when it has the line to itself, from our compressing server.
On a server that has just started, it is a bare Streamlit page with one Plotly chart.
"""

import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.benchmarks.visitors import compile_kernel
from tests.browser.driver import PHONE, running_browser, running_server, slow_down

CARD, CHART, FRAME = ".table .card", ".plotly .barlayer .point", '[data-testid="stApp"]'
BARE_PAGE = """
import plotly.graph_objects as go
import streamlit as st

st.plotly_chart(go.Figure(go.Bar(y=[1, 2, 3])))
"""
# Notes the time of the first picture that holds this element.
STOPWATCH = """(function look() {
    if (document.querySelector(%r)) setTimeout(() => (window.shownAt = performance.now()));
    else requestAnimationFrame(look);
})()"""


def seconds_to(selector, browser, url, *, is_slow=False):
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        if is_slow:
            slow_down(page)
        page.add_init_script(STOPWATCH % selector)
        page.goto(url, wait_until="commit")
        return page.wait_for_function("window.shownAt", timeout=120_000).json_value() / 1000


def on_slow_4g(browser, rounds):
    """At an address that is not ours, the server sends Streamlit's page as it is."""
    visits = ((FRAME, "/streamlit"), (CARD, "/"), (CHART, "/statistics"))
    with running_server() as server:
        for selector, path in visits:  # so that the server has loaded and compressed it all
            seconds_to(selector, browser, server.url + path)
        times = [
            [seconds_to(what, browser, server.url + path, is_slow=True) for what, path in visits]
            for _ in range(rounds)
        ]
    return map(median, zip(*times, strict=True))


def on_new_servers(browser, rounds):
    """Ours has an empty numba cache, so it compiles meanwhile."""
    bare, ours = [], []
    for _ in range(rounds):
        with TemporaryDirectory() as folder:
            Path(folder, "app.py").write_text(BARE_PAGE, encoding="utf-8")
            flags = ("--browser.gatherUsageStats=false",)
            with running_server(folder=Path(folder), flags=flags) as server:
                bare.append(seconds_to(CHART, browser, server.url))
            with patch.dict(os.environ, NUMBA_CACHE_DIR=folder), running_server() as server:
                ours.append(seconds_to(CHART, browser, f"{server.url}/statistics"))
    return median(bare), median(ours)


def main(rounds=3):
    compile_kernel()
    with running_browser() as browser:
        frame, card, chart = on_slow_4g(browser, rounds)
        bare, cold = on_new_servers(browser, rounds)
    figures = {
        "First card on slow 4G": (card, frame, 0.5),
        "First chart on slow 4G": (chart, frame, 2.5),
        "First chart on a new server": (cold, bare, 1.2),
    }
    for name, (ours, theirs, most) in figures.items():
        print(
            f"{name:28}{ours:5.2f} s against {theirs:.2f} s: {ours / theirs:.2f} (at most {most})"
        )
    return any(ours > most * theirs for ours, theirs, most in figures.values())


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
