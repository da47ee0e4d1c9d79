"""Server CPU for one action, beside a bare Streamlit page: python -m tests.benchmarks.action_cost

One visitor at a time, on servers of its own on loopback. Fails if a page costs more than it may.
"""

import asyncio
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import numpy as np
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
BARE_PAGE = 'import streamlit as st\n\nst.title("Bare")\nst.button("Tap")\n'


class StatisticsMiss(Visitor):
    """Every tap asks about a new table with a new seed, so nothing has been computed for it."""

    page = "statistics"

    def __init__(self, socket, seed):
        super().__init__(socket, seed)
        self.taps = Random(seed)  # `self.random` also moves on while the visitor waits

    async def act(self):
        settings = {name: self.taps.choice(values) for name, values in Reader.choices}
        self.query = urlencode(settings | {"seed": self.taps.randrange(10**6)})
        return await self.run()


class StatisticsHit(StatisticsMiss):
    """Comes next with the same taps, so all has been computed."""


MOST_TIMES_BARE = {Learner: 2, Tinkerer: 3, Player: 4, StatisticsMiss: 32, StatisticsHit: 3}


@contextmanager
def bare_server():
    """A nearly empty page, with the app's configuration."""
    with TemporaryDirectory() as folder:
        shutil.copytree(ROOT / ".streamlit", Path(folder, ".streamlit"))
        Path(folder, "app.py").write_text(BARE_PAGE)
        with running_server(folder=Path(folder)) as server:
            yield server


def cpu_seconds(server):
    return sum(psutil.Process(server.pid).cpu_times()[:2])


async def costs(server, bare, kind, seed):
    """CPU seconds of both servers. They take turns, because a machine's speed drifts."""
    async with socket_to(server) as socket, socket_to(bare) as bare_socket:
        visitors = kind(socket, seed), Visitor(bare_socket, seed)
        for visitor in visitors:
            await visitor.run()
        before = np.array([cpu_seconds(server), cpu_seconds(bare)])
        for visitor in visitors * ACTIONS:
            await visitor.act()
        assert not visitors[0].errors, visitors[0].errors
        return np.array([cpu_seconds(server), cpu_seconds(bare)]) - before


def main():
    with bare_server() as bare, running_server() as server:
        # Round 0 loads the code. Later ones have new seeds, so they still meet new positions.
        _, *rounds = (
            [asyncio.run(costs(server, bare, kind, seed)) for kind in MOST_TIMES_BARE]
            for seed in range(ROUNDS + 1)
        )
    ours, bares = 1000 * np.mean(rounds, axis=0).T / ACTIONS
    for kind, cost, bare_cost in zip(MOST_TIMES_BARE, ours, bares, strict=True):
        print(f"{kind.__name__:15}{cost:7.1f} ms{cost / bare_cost:6.1f} × {bare_cost:.1f} ms")
    return bool((ours > bares * [*MOST_TIMES_BARE.values()]).any())


if __name__ == "__main__":
    compile_kernel()
    sys.exit(main())
