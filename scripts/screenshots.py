"""Remake the README's picture: `python scripts/screenshots.py`.

Needs the `test` extra, and Chromium on PATH.
"""

import sys
from base64 import b64encode
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.browser import driver  # noqa: E402

SCREENS = (
    "/?step=overflow",
    "/sandbox?v=1&rows=12-14-15-21-26_37_43-44_58-61&cards=30-3",
    "/statistics",
)
PHONE = driver.PHONE | {"viewport": {"width": 380, "height": 780}, "device_scale_factor": 1.5}
STYLE = """
body { display: flex; gap: 32px; width: max-content; margin: 0; padding: 32px; background: #1d5c47 }
img { width: 380px; border: 6px solid #14181b; border-radius: 24px; box-shadow: 0 8px 24px #0006 }
"""


def main() -> None:
    if not driver.CHROMIUM:
        sys.exit("Chromium is not on PATH.")
    with driver.running_server() as server, driver.running_browser() as browser:
        page, images = browser.new_page(**PHONE, locale="en-GB", reduced_motion="reduce"), []
        for path in SCREENS:
            page.goto(server.url + path)
            driver.settle(page)
            while "step=" in path and not page.locator(".sixth .card").count():
                driver.Table(page).forward()
            page.evaluate("document.activeElement.blur()")
            picture = b64encode(page.screenshot()).decode()
            images.append(f'<img src="data:image/png;base64,{picture}">')
        sheet = browser.new_page(device_scale_factor=1.5)
        sheet.set_content(f"<!doctype html><style>{STYLE}</style>{''.join(images)}")
        sheet.locator("body").screenshot(path=ROOT / "docs/images/app.png")


if __name__ == "__main__":
    main()
