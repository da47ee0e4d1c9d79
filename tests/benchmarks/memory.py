"""The memory of a server that starts with nothing compiled: python -m tests.benchmarks.memory

Visitors open every page and a class of 32 keeps playing, until the compiler is done. Linux only.
"""

import asyncio
import math
import os
import sys
import time
from collections import Counter
from contextlib import suppress
from tempfile import TemporaryDirectory

import psutil

from take5.ui.frame.site import PATHS
from tests.benchmarks.visitors import CLASS, Researcher, Visitor, socket_to
from tests.browser.driver import running_server

MOST_MB = 690  # what Streamlit Community Cloud guarantees
SECONDS_AFTER = 20


async def keep_visiting(server, kind, seed):
    async with socket_to(server) as socket:
        await (visitor := kind(socket, seed)).run()
        while True:
            await asyncio.sleep(2 if kind in (*CLASS, Researcher) else 10)
            await (visitor.run() if visitor.find("Meter") else visitor.act())


def megabytes(processes):
    """With a library that both have loaded counted once, as a container does, and counted twice."""
    own, libraries, twice = 0, Counter(), 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            parts = process.memory_maps()
            own += sum(part.anonymous for part in parts)
            libraries |= Counter({part.path: part.rss - part.anonymous for part in parts})
            twice += sum(part.rss for part in parts)
    return (own + libraries.total()) / 1e6, twice / 1e6


async def measure(server):
    openers = [type(name, (Visitor,), {"page": name}) for name in PATHS]
    kinds = [*openers, *CLASS * 8, Researcher]
    visits = [asyncio.create_task(keep_visiting(server, k, i)) for i, k in enumerate(kinds)]
    process, seen, end = psutil.Process(server.pid), [], math.inf
    while time.monotonic() < end:
        if children := process.children():
            end = time.monotonic() + SECONDS_AFTER
        seen.append(megabytes([process, *children]))
        await asyncio.sleep(0.5)
    assert not [visit.exception() for visit in visits if visit.done()]
    return map(max, zip(*seen, strict=True))


if __name__ == "__main__":
    with TemporaryDirectory() as empty:
        os.environ["NUMBA_CACHE_DIR"] = empty
        with running_server() as server:
            peak, twice = asyncio.run(measure(server))
    print(f"Peak: {peak:.0f} MB, or {twice:.0f} MB with shared libraries counted twice")
    sys.exit(peak > MOST_MB)
