"""Seconds to the first chart on a new server: python -m tests.benchmarks.first_chart

With an empty numba cache it may take twice as long as with a full one, and no more.
"""

import os
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.benchmarks.visitors import compile_kernel
from tests.browser.driver import PHONE, running_browser, running_server

ROUNDS = 3


def first_chart(browser, cache):
    with (
        patch.dict(os.environ, NUMBA_CACHE_DIR=cache),
        running_server() as server,
        browser.new_context(**PHONE) as context,
    ):
        page, start = context.new_page(), time.perf_counter()
        page.goto(f"{server.url}/statistics")
        page.wait_for_selector(".plotly .barlayer", state="attached", timeout=300_000)
        return time.perf_counter() - start


def main():
    empty, full = [], []
    with running_browser() as browser, TemporaryDirectory() as filled:
        with patch.dict(os.environ, NUMBA_CACHE_DIR=filled):
            compile_kernel()
        for _ in range(ROUNDS):
            with TemporaryDirectory() as cache:
                empty.append(first_chart(browser, cache))
            full.append(first_chart(browser, filled))
    print(f"Empty cache {median(empty):.1f} s, full cache {median(full):.1f} s")
    return median(empty) > 2 * median(full)


if __name__ == "__main__":
    sys.exit(main())
