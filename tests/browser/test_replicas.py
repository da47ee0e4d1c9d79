"""`take5 --replicas 2`, with the real HAProxy."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from dataclasses import dataclass
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from take5.learning.play.match import Match, read_match
from tests.browser.conftest import missing
from tests.browser.driver import DESKTOP, ROOT, Table, address
from tests.games import after_turns

GAME = f"/play?{Match(after_turns(4), speed='fast').query}"


@dataclass
class Replicas:
    url: str
    pids: dict[str, int]


@pytest.fixture
def replicas(browser):
    if not (shutil.which("haproxy") or shutil.which("haproxy", path="/usr/sbin")):
        missing("HAProxy is not installed (on Debian: apt-get install haproxy)")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [
        *(sys.executable, "-c", "from take5.cli import main; main()", "--replicas=2"),
        *(f"--server.port={port}", "--server.address=127.0.0.1", "--server.baseUrlPath=take5"),
        "--browser.serverAddress=localhost",
    ]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            while "Take 5! is at" not in said:
                said += (line := process.stdout.readline())
                assert line, said
            pids = {name: int(pid) for name, pid in re.findall(r"(\w+) as process (\d+)", said)}
            yield Replicas(f"http://127.0.0.1:{port}/take5", pids)
        finally:
            process.terminate()
        said += process.stdout.read()
    assert process.returncode == 0
    for pid in re.findall(r"as process (\d+)", said):
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)


def replica_of(page):
    return next(c["value"] for c in page.context.cookies() if c["name"] == "take5_replica")


@pytest.mark.cuts_the_line
def test_one_address_is_spread_and_a_killed_replicas_visitor_plays_on(visit, replicas):
    longest = f"&x={'%C3%A9' * 1600}"
    pages = [  # another locale is another browser, with its own cookies
        visit(GAME + longest, server=replicas),
        visit(GAME, server=replicas, locale="en-US", device=DESKTOP),
    ]
    assert sorted(map(replica_of, pages)) == ["1", "2"]
    table, lost = Table(page := pages[0]), replica_of(pages[0])
    with table.answered():
        table.card(64).tap()
    expect(table.board).to_have_attribute("data-at-end", "true")
    before = read_match(address(page)).game.deal.turns
    with table.answered():
        os.kill(replicas.pids[lost], signal.SIGKILL)
        table.card(80).tap()
    *kept, last = read_match(address(page)).game.deal.turns
    assert (tuple(kept), last.cards[0]) == (before, 80)
    assert urlsplit(page.url).path == "/take5/play"
    expect(page.locator('[role="dialog"], .refusal')).to_have_count(0)
