"""A class on one link: python -m tests.benchmarks.load [VISITORS] [SECONDS]

Starts its own server on loopback and stops by itself. It fails on an error, on memory that is too
large or keeps growing, and if the light pages are slow beside a bare Streamlit page with as many
visitors.
"""

import argparse
import asyncio
import sys
import time
from collections import defaultdict
from itertools import cycle, islice

import numpy as np
import psutil

from tests.benchmarks.action_cost import bare_server
from tests.benchmarks.visitors import (
    CLASS,
    GIVE_UP_S,
    Learner,
    Researcher,
    Tinkerer,
    Visitor,
    compile_kernel,
    socket_to,
)
from tests.browser.driver import running_server

PAUSE_S = 2
MOST_MB = 600
MOST_GROWTH = 1.03  # from the middle fifth of the run, when the caches are full, to the last
MOST_TIMES_BARE = 4  # the 95th percentile of the walkthrough and the Sandbox
BARE_SECONDS = 30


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


def bare_tail(visitors, seconds):
    """The 95th percentile in ms of a nearly empty page, with as many visitors."""
    with bare_server() as server:
        asyncio.run(measure(server, [Visitor], 2))
        times, errors, _ = asyncio.run(measure(server, [Visitor] * visitors, seconds))
    assert not errors, errors
    return 1000 * np.percentile(times[Visitor.__name__], 95)


def holds_up(visitors, seconds):
    """Prints the medians and 95th percentiles, and says whether all checks passed."""
    bare = bare_tail(visitors, min(seconds, BARE_SECONDS))
    with running_server() as server:
        asyncio.run(measure(server, CLASS, 6))  # loads and compiles
        kinds = [*islice(cycle(CLASS), visitors), Researcher]
        times, errors, memory = asyncio.run(measure(server, kinds, seconds))

    figures = {name: 1000 * np.percentile(times[name], [50, 95]) for name in sorted(times)}
    print(f"{visitors} visitors")
    print(f"{'':12}{'actions':>8}{'p50 ms':>9}{'p95 ms':>9}{'× bare':>8}")
    for name, (median, tail) in figures.items():
        print(f"{name:12}{len(times[name]):8}{median:9.0f}{tail:9.0f}{tail / bare:8.1f}")
    print(f"A bare page's p95: {bare:.0f} ms")
    fifths = [round(np.median(part)) for part in np.array_split(memory, 5)]
    print(f"Memory: peak {max(memory):.0f} MB; median of each fifth of the run {fifths}")
    print(f"Errors: {len(errors)}", *errors[:5], sep="\n")
    slowest = max(figures[kind.__name__][1] for kind in (Learner, Tinkerer))
    checks = {
        "errors": not errors,
        "peak memory": max(memory) < MOST_MB,
        "memory growth": fifths[-1] <= MOST_GROWTH * fifths[2],
        "latency": slowest <= MOST_TIMES_BARE * bare,
    }
    failed = [name for name, holds in checks.items() if not holds]
    print(f"Failed checks: {', '.join(failed) or 'none'}\n", flush=True)
    return not failed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default, allowed in (
        ("visitors", 60, range(4, 301)),
        ("seconds", 60, range(10, 601)),
    ):
        parser.add_argument(
            name, type=int, nargs="?", default=default, choices=allowed, metavar=name
        )
    options = parser.parse_args()
    return not holds_up(options.visitors, options.seconds)


if __name__ == "__main__":
    compile_kernel()
    sys.exit(main())
