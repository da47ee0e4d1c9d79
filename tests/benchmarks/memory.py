"""The memory of a server that starts with nothing compiled: python -m tests.benchmarks.memory

Visitors open every page and keep playing, until a while after the compiler has finished.
"""

import asyncio
import os
import sys
from contextlib import suppress
from tempfile import TemporaryDirectory

import psutil

from take5.ui.frame.site import PATHS
from tests.benchmarks.visitors import CLASS, Researcher, Visitor, socket_to
from tests.browser.driver import running_server

MOST_MB = 690  # what Streamlit Community Cloud guarantees
SECONDS_AFTER = 20


async def keep_visiting(server, kind):
    async with socket_to(server) as socket:
        await (visitor := kind(socket, 1)).run()
        while True:
            await asyncio.sleep(2 if kind in (*CLASS, Researcher) else 10)
            await (visitor.run() if visitor.find("Meter") else visitor.act())


def megabytes(server):
    """Each process in full, although they share their libraries."""
    sizes = [(process := psutil.Process(server.pid)).memory_info().rss / 1e6]
    with suppress(psutil.NoSuchProcess):
        sizes += [child.memory_info().rss / 1e6 for child in process.children()]
    return sizes


async def measure(server):
    openers = [type(name, (Visitor,), {"page": name}) for name in PATHS]
    kinds = [*openers, *CLASS, Researcher]
    visits = [asyncio.create_task(keep_visiting(server, kind)) for kind in kinds]
    seen = []
    while sum(len(sizes) == 1 for sizes in seen) < 10 * SECONDS_AFTER:
        seen.append(megabytes(server))
        await asyncio.sleep(0.1)
    assert not [visit.exception() for visit in visits if visit.done()]
    return seen


if __name__ == "__main__":
    with TemporaryDirectory() as empty:
        os.environ["NUMBA_CACHE_DIR"] = empty
        with running_server() as server:
            seen = asyncio.run(measure(server))
    peak = max(seen, key=sum)
    print(f"Peak: {' + '.join(f'{size:.0f}' for size in peak)} MB; at last {seen[-1][0]:.0f} MB")
    sys.exit(sum(peak) > MOST_MB)
