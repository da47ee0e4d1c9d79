"""Server CPU for one action, beside a bare Streamlit page: python -m tests.benchmarks.action_cost

One visitor at a time, on servers of its own on loopback. Fails if a page costs more than it may.
"""

import asyncio
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from tests.benchmarks.visitors import (
    Learner,
    Player,
    Reader,
    Tinkerer,
    Visitor,
    compile_kernel,
    socket_to,
)
from tests.browser.driver import ROOT, running_server

ACTIONS = 100
ROUNDS = 3
MOST_TIMES_BARE = {Learner: 2, Tinkerer: 3, Player: 4, Reader: 8}
BARE_PAGE = 'import streamlit as st\n\nst.title("Bare")\nst.button("Tap")\n'


class FirstReader(Reader):
    """Goes just before a `Reader` with the same taps, and so pays for the simulations."""


@contextmanager
def bare_server():
    """A nearly empty page, with the app's configuration."""
    with TemporaryDirectory() as folder:
        shutil.copytree(ROOT / ".streamlit", Path(folder, ".streamlit"))
        Path(folder, "app.py").write_text(BARE_PAGE)
        with running_server(folder=Path(folder)) as server:
            yield server


async def milliseconds(server, kind, seed):
    process = psutil.Process(server.pid)
    async with socket_to(server) as socket:
        visitor = kind(socket, seed)
        await visitor.run()
        before = sum(process.cpu_times()[:2])
        for _ in range(ACTIONS):
            await visitor.act()
        assert not visitor.errors, visitor.errors
        return 1000 * (sum(process.cpu_times()[:2]) - before) / ACTIONS


def main():
    with bare_server() as bare, running_server() as server:
        sides = {Visitor: bare} | dict.fromkeys((FirstReader, *MOST_TIMES_BARE), server)
        # Round 0 loads and compiles. Later ones have new seeds, so they still meet new positions.
        _, *rounds = (
            {kind: asyncio.run(milliseconds(side, kind, seed)) for kind, side in sides.items()}
            for seed in range(ROUNDS + 1)
        )
    costs = {kind: median(costs[kind] for costs in rounds) for kind in sides}
    for kind, cost in costs.items():
        print(f"{kind.__name__:12}{cost:7.1f} ms{cost / costs[Visitor]:6.1f} ×")
    return any(costs[kind] > most * costs[Visitor] for kind, most in MOST_TIMES_BARE.items())


if __name__ == "__main__":
    compile_kernel()
    sys.exit(main())
