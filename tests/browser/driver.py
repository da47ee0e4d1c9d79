"""Starting the app and Chromium, and using the pages as a visitor does."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from take5.locales import Translator
from take5.ui.frame.site import BAR

ROOT = Path(__file__).parents[2]
# The headless shell is the same Chromium without its windows, and runs the tests a third faster.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUM = next(filter(None, map(shutil.which, _PROGRAMS)), None)
TIMEOUT_S = 30
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 768}}

expect.set_options(timeout=TIMEOUT_S * 1000)


@dataclass(frozen=True)
class Server:
    url: str
    log: Path
    pid: int

    def imported(self) -> set[str]:
        """The top-level packages that the server has imported so far."""
        lines = self.log.read_text(encoding="utf-8", errors="replace").splitlines()
        names = (line.split("|")[-1] for line in lines if line.startswith("import time:"))
        return {name.strip().split(".")[0] for name in names}


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running_server(
    port: int = 0, folder: Path = ROOT, base: str = "", flags: tuple[str, ...] = ()
) -> Iterator[Server]:
    """The app on a loopback port, by default a free one. It has not had a request yet."""
    if not port:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
    command = [
        *(sys.executable, "-X", "importtime", "-m", "streamlit", "run", "app.py"),
        f"--server.port={port}",
        f"--server.baseUrlPath={base}",
        "--server.address=127.0.0.1",
        "--server.headless=true",
        "--browser.serverAddress=localhost",
        *flags,
    ]
    env = os.environ | {"PYTHONPATH": str(ROOT)}  # for a folder that holds only app.py and pages/
    with TemporaryDirectory() as logs, (log := Path(logs, "server.log")).open("wb") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=env, stdout=output, stderr=subprocess.STDOUT
        )
        try:
            deadline = time.monotonic() + 2 * TIMEOUT_S
            while not _listens(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The server did not start:\n{log.read_text()[-2000:]}")
                time.sleep(0.05)
            yield Server(f"http://127.0.0.1:{port}{base}", log, process.pid)
        finally:
            process.kill()
            process.wait()


@contextmanager
def running_browser() -> Iterator[Browser]:
    flags = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    flags.append("--font-render-hinting=none")  # as on phones; hinting spaces letters unevenly
    flags.append("--process-per-site")  # a new page finds Streamlit's scripts already compiled
    # A stray request is seen by the tests, but never leaves the machine.
    flags.append("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


def slow_down(page: Page) -> None:
    """Slow 4G: 1.6 Mbit/s down, 750 kbit/s up, and 150 ms for each request."""
    line = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", {"offline": False, **line})


# Holds Streamlit's script back, so the page goes on asking over HTTP, as in its first seconds.
BEFORE_STREAMLIT = """{
    const { append } = Element.prototype;
    Element.prototype.append = function (...nodes) {
        if (nodes[0]?.src?.includes("/static/js/index.")) window.isBeforeStreamlit = true;
        else append.apply(this, nodes);
    };
}"""

SETTLED = """() => {
    const runtime = document.querySelector(".take5.runtime");
    const app = document.querySelector('[data-testid="stApp"]');
    const isIdle = runtime?.dataset.early === "false"
        && app.dataset.testScriptState === "notRunning";
    return runtime?.dataset.busy === "false" && (isIdle || window.isBeforeStreamlit)
        && document.querySelector(".footer")
        && !document.querySelector('.waiting, [data-testid="stSkeleton"]')
        && performance.now() - runtime.lastTap.timeStamp > 350;
}"""


def settle(page: Page) -> None:
    """Wait until all is answered and drawn, and a further tap would not be a double tap."""
    page.wait_for_function(SETTLED, polling=30)


def press(page: Page, label: str) -> None:
    """Click the button or link with this name, and wait for what it does."""
    button, link = (page.get_by_role(role, name=label, exact=True) for role in ("button", "link"))
    button.or_(link).click()
    settle(page)


def double_click(control: Locator) -> None:
    """Each event brings its own time, so a busy machine cannot make two single clicks of it."""
    control.hover()
    box, start = control.bounding_box(), time.time()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    mouse = control.page.context.new_cdp_session(control.page)
    for number, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
        event = {"type": kind, "clickCount": 1 + number // 2, "timestamp": start + number * 0.08}
        mouse.send("Input.dispatchMouseEvent", spot | event)
        time.sleep(0.08)


def switch_theme(page: Page, scheme: Literal["light", "dark"]) -> None:
    page.emulate_media(color_scheme=scheme)
    expect(page.locator('[data-testid="stApp"], .own-frame').last).to_have_css(
        "color-scheme", scheme
    )
    settle(page)


def open_menu(page: Page) -> None:
    page.locator(".bar .pages .top").press("Enter")


def choose_language(page: Page, lang: str) -> None:
    open_menu(page)
    page.get_by_role("button", name=Translator(lang)("language.name")).click()
    settle(page)


def use_menu(page: Page, name: str) -> None:
    """Choose a page in the bar, without waiting for it. By keyboard, so it is no double tap."""
    if name not in BAR:
        open_menu(page)
    page.locator(f'.bar [data-page="{name}"]').last.press("Enter")


def reveal(control: Locator) -> None:
    """Open the folds and tools that hold this control."""
    control.dispatch_event("take5-reveal", {"bubbles": True})


def file_input(page: Page) -> Locator:
    """The page's own, and not the footer's for a backup."""
    return page.locator("input[type=file]:not(.footer *)")


def stored(page: Page) -> dict:
    """The record in the browser's storage."""
    return page.evaluate("JSON.parse(localStorage.getItem('take5')) ?? {}")


def address(page: Page) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).query))


class Table:
    """The card table on a page."""

    def __init__(self, page: Page, number: int = 0) -> None:
        """`number` picks one table on a page that has more."""
        self.page = page
        self.board = page.locator(".table").nth(number)
        self.text = self.board.locator(".caption .text")
        self.prompt = self.board.locator(".caption .prompt")
        self.next = self.board.locator(".next")
        self.back = self.board.locator(".back")

    def row(self, number: int):
        """The row with this number on the screen, counted from 1."""
        return self.board.locator(f'.row[data-row="{number - 1}"]')

    def card(self, number: int):
        """The button of a card in the hand."""
        return self.board.locator(f'.hand button:has([data-card="{number}"])')

    def action(self, label: str):
        return self.board.locator(".actions").get_by_text(label, exact=True)

    @property
    def hand(self) -> tuple[int, ...]:
        cards = self.board.locator(".hand .card")
        return tuple(cards.evaluate_all("cards => cards.map(card => Number(card.dataset.card))"))

    @property
    def frame(self) -> int:
        return int(self.board.get_attribute("data-frame"))

    @property
    def at_end(self) -> bool:
        return self.board.get_attribute("data-at-end") == "true"

    @property
    def rows(self) -> str:
        """The rows as drawn, such as "12 14 / 37 / 43 / 58"."""
        return self.board.locator(".row").evaluate_all(
            """rows => rows.map(row =>
                [...row.querySelectorAll(".card")].map(card => card.dataset.card).join(" ")
            ).join(" / ")"""
        )

    @property
    def piles(self) -> list[int]:
        return [int(text) for text in self.board.locator(".pile").all_text_contents()]

    @contextmanager
    def answered(self) -> Iterator[None]:
        """Do something that goes to the server, and wait for the new scene."""
        settle(self.page)
        runtime = self.page.locator(".take5.runtime")
        reply = runtime.get_attribute("data-reply")
        yield
        expect(runtime).not_to_have_attribute("data-reply", reply)
        settle(self.page)

    def forward(self, frames: int = 1) -> None:
        """By keyboard, since quick taps on one spot count as one."""
        for _ in range(frames):
            self.next.press("Enter")

    def to_end(self) -> None:
        """Skip to the last frame. Keys do nothing past it, unless another step follows."""
        while not self.at_end:
            self.board.dispatch_event("keydown", {"key": "ArrowRight"})
