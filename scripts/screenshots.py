"""Remake the pictures in docs/images: `python scripts/screenshots.py`.

Needs the `test` extra, and Chromium on PATH.
"""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.browser import driver  # noqa: E402


def main() -> None:
    if not driver.CHROMIUM:
        sys.exit("Chromium is not on PATH.")
    with driver.running_server() as server, driver.running_browser() as browser:
        page = browser.new_page(**driver.DESKTOP, locale="en-GB", reduced_motion="reduce")
        page.goto(f"{server.url}/?step=overflow")
        driver.settle(page)
        table = driver.Table(page)
        while not table.board.locator(".sixth .card").count():
            table.forward()
        page.mouse.move(0, 0)
        page.screenshot(path=ROOT / "docs/images/walkthrough.png")


if __name__ == "__main__":
    main()
