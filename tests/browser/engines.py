"""Starting WebKit and Firefox, and using a page in them.

Playwright drives only its own builds of these two, so Selenium drives the system's. It is always
given the driver's path, and then does not run Selenium Manager, which downloads and reports.
"""

import os
import shutil
import socket
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driver import DESKTOP, SETTLED, TIMEOUT_S

PROGRAMS = {"webkit": ("WebKitWebDriver", "Xvfb"), "firefox": ("geckodriver", "firefox")}
PATIENCE_S = 3 * TIMEOUT_S  # on a busy machine, WebKit's first page is slow


@contextmanager
def _dead_end() -> Iterator[Proxy]:
    """A proxy that refuses every connection, so that no request leaves the machine."""
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        at = f"127.0.0.1:{deaf.getsockname()[1]}"
        yield Proxy({"httpProxy": at, "sslProxy": at, "noProxy": ["127.0.0.1"]})


@contextmanager
def _display() -> Iterator[str]:
    """A screen in memory, since WebKit has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def _webkit(home: Path, proxy: Proxy) -> Iterator[webdriver.Remote]:
    options = webdriver.WebKitGTKOptions()
    options.proxy = proxy
    with _display() as display:
        # With no desktop's settings to name a folder, downloads go to the home folder.
        env = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # slow without a graphics card
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


def _firefox(home: Path, proxy: Proxy) -> webdriver.Remote:
    options = webdriver.FirefoxOptions()
    options.proxy = proxy
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.allow_bypass", False)
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("browser.download.folderList", 2)  # the folder named next
    options.set_preference("browser.download.dir", str(home))
    env = {"PATH": os.environ["PATH"], "HOME": str(home)}
    return webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"), env=env)
    )


class Tab:
    """A browser's one tab. What it downloads arrives in `home`."""

    def __init__(self, browser: webdriver.Remote, home: Path) -> None:
        self.browser = browser
        self.home = home
        self.run = browser.execute_script

    def wait(self, condition: Callable, what: str):
        """The first true value of `condition()`."""
        waiting = WebDriverWait(self.browser, PATIENCE_S, 0.05, [StaleElementReferenceException])
        return waiting.until(lambda _: condition(), f"Waited in vain for {what}")

    def settle(self) -> None:
        self.wait(lambda: self.run(f"return !!({SETTLED})()"), "the page to settle")

    def find(self, selector: str) -> WebElement:
        return self.wait(lambda: self.browser.find_element(By.CSS_SELECTOR, selector), selector)

    def text(self, selector: str) -> str | None:
        return self.run("return document.querySelector(arguments[0])?.textContent", selector)

    def cards(self, selector: str) -> tuple[int, ...]:
        script = "return [...document.querySelectorAll(arguments[0])].map(n => +n.dataset.card)"
        return tuple(self.run(script, f"{selector} .card"))

    def press(self, label: str) -> None:
        """Click the button or link with this text, and wait for what it does."""
        path = f'(//button | //a)[normalize-space()="{label}"]'
        self.wait(lambda: self.browser.find_element(By.XPATH, path), label).click()
        self.settle()

    @contextmanager
    def answered(self) -> Iterator[None]:
        """Do something that goes to the server, and wait for the new scene."""
        script = "return document.querySelector('.take5.runtime').dataset.reply"
        self.settle()
        reply = self.run(script)
        yield
        self.wait(lambda: self.run(script) != reply, "a reply")
        self.settle()


@contextmanager
def running_engine(name: str, home: Path) -> Iterator[Tab]:
    start = {"webkit": _webkit, "firefox": _firefox}[name]
    with _dead_end() as proxy, start(home, proxy) as browser:
        browser.set_window_size(**DESKTOP["viewport"])
        browser.set_page_load_timeout(PATIENCE_S)
        yield Tab(browser, home)
