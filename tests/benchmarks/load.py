"""A class on one link: python -m tests.benchmarks.load [VISITORS] [SECONDS]

Starts its own servers on loopback, stops by itself, and fails if a requirement is missed.
"""

import argparse
import asyncio
import shutil
import sys
import time
from collections import defaultdict
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil
from websockets.asyncio.client import connect

from tests.benchmarks.visitors import Learner, Player, Reader, Researcher, Tinkerer, Visitor
from tests.browser.driver import ROOT, running_server

PAUSE_S = 2
GIVE_UP_S = 120
MOST_MB = 600
MOST_GROWTH = 1.03  # from the middle fifth of the run, when the caches are full, to the last
CLASS = (Learner, Tinkerer, Player, Reader)
BARE_PAGE = 'import streamlit as st\n\nst.title("Bare")\nst.button("Tap")\n'


def socket_to(server):
    address = server.url.replace("http", "ws") + "/_stcore/stream"
    return connect(
        address,
        subprotocols=["streamlit"],
        max_size=None,
        proxy=None,
        ping_interval=None,
        open_timeout=GIVE_UP_S,
    )


async def visit(server, kind, seed, seconds, times, errors):
    await asyncio.sleep(seed * 0.618 % 1 * PAUSE_S)  # spread the arrivals
    end = time.monotonic() + seconds
    try:
        async with socket_to(server) as socket:
            visitor = kind(socket, seed)
            await asyncio.wait_for(visitor.run(), GIVE_UP_S)
            took = 0
            while time.monotonic() < end:
                await asyncio.sleep(max(PAUSE_S * visitor.random.uniform(0.5, 1.5) - took, 0))
                took = await asyncio.wait_for(visitor.act(), GIVE_UP_S)
                times[kind.__name__].append(took)
            errors.extend(visitor.errors)
    except Exception as error:
        errors.append(f"{kind.__name__}: {error!r}")


async def measure(server, kinds, seconds):
    times, errors, memory = defaultdict(list), [], []
    visits = asyncio.gather(
        *(visit(server, k, i, seconds, times, errors) for i, k in enumerate(kinds))
    )
    process = psutil.Process(server.pid)
    while not visits.done():
        memory.append(process.memory_info().rss / 1e6)
        await asyncio.wait([visits], timeout=1)
    return times, errors, memory


def bare_page(visitors, seconds):
    """The same number of visitors on a nearly empty page, with the app's configuration."""
    with TemporaryDirectory() as folder:
        shutil.copytree(ROOT / ".streamlit", Path(folder, ".streamlit"))
        Path(folder, "app.py").write_text(BARE_PAGE)
        with running_server(folder=Path(folder)) as server:
            return asyncio.run(measure(server, [Visitor] * visitors, seconds))[0]["Visitor"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "visitors", type=int, nargs="?", default=30, choices=range(4, 301), metavar="4..300"
    )
    parser.add_argument(
        "seconds", type=int, nargs="?", default=60, choices=range(10, 601), metavar="10..600"
    )
    options = parser.parse_args()
    bare = bare_page(options.visitors, min(options.seconds, 30))
    with running_server() as server:
        asyncio.run(measure(server, CLASS, 6))  # loads and compiles
        kinds = [*islice(cycle(CLASS), options.visitors), Researcher]
        times, errors, memory = asyncio.run(measure(server, kinds, options.seconds))

    limit = 4 * np.percentile(bare, 95)
    print(f"{'':12}{'actions':>8}{'p50 ms':>9}{'p95 ms':>9}{'× bare':>8}")
    for name, seconds in {"Bare page": bare, **dict(sorted(times.items()))}.items():
        median, tail = np.percentile(seconds, [50, 95])
        print(
            f"{name:12}{len(seconds):8}{median * 1e3:9.0f}{tail * 1e3:9.0f}{4 * tail / limit:8.1f}"
        )
    fifths = [round(np.median(part)) for part in np.array_split(memory, 5)]
    print(f"Memory: peak {max(memory):.0f} MB; median of each fifth of the run {fifths}")
    print(f"Errors: {len(errors)}", *errors[:5], sep="\n")
    slow = any(np.percentile(times[kind.__name__], 95) > limit for kind in (Learner, Tinkerer))
    growing = fifths[-1] > MOST_GROWTH * fifths[2]
    return bool(errors) or slow or growing or max(memory) >= MOST_MB


if __name__ == "__main__":
    sys.exit(main())
