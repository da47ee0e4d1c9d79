"""A first visit's download, and a class arriving: python -m tests.benchmarks.download

It uses servers of its own on loopback, and fails if a page is larger than it may be.
"""

import asyncio
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, Request, build_opener

import psutil

from tests.benchmarks.visitors import Visitor, compile_kernel, socket_to
from tests.browser.driver import PHONE, running_browser, running_server

MOST_MB = {"/": 1.4, "/statistics": 3.0}
READY = {"/": ".table .card", "/statistics": ".plotly .barlayer"}
PUPILS, ARRIVING_S = 30, 10


def first_visit(browser, server, path):
    """The megabytes received, websocket included, and the files asked for."""
    sizes, files = [], []
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.responseReceived", lambda e: files.append(e["response"]))
        finished = {}
        network.on("Network.loadingFinished", lambda e: finished.update({e["requestId"]: e}))
        page.on(
            "websocket", lambda ws: ws.on("framereceived", lambda data: sizes.append(len(data)))
        )
        page.goto(server.url + path)
        page.wait_for_selector(READY[path], state="attached", timeout=120_000)
        page.wait_for_timeout(3_000)
    sizes += [event["encodedDataLength"] for event in finished.values()]
    return sum(sizes) / 1e6, [
        f["url"] for f in files if f["url"].startswith(server.url) and f["status"] == 200
    ]


async def first_page(server):
    async with socket_to(server) as socket:
        await Visitor(socket, 0).run()


def arrive(server, files, number):
    time.sleep(number * ARRIVING_S / PUPILS)
    start, opener = time.perf_counter(), build_opener(ProxyHandler({}))
    for url in files:
        with opener.open(Request(url, headers={"Accept-Encoding": "gzip, br"})) as response:
            response.read()
    asyncio.run(first_page(server))
    return time.perf_counter() - start


def class_arrives(paths):
    """On a server that has had no request yet."""
    with running_server() as server, ThreadPoolExecutor(PUPILS) as pool:
        process, files = psutil.Process(server.pid), [server.url + path for path in paths]
        before = sum(process.cpu_times()[:2])
        waits = sorted(pool.map(lambda number: arrive(server, files, number), range(PUPILS)))
        cpu = sum(process.cpu_times()[:2]) - before
    print(f"  {PUPILS} first visits in {ARRIVING_S} s: {cpu:.1f} CPU seconds;", end=" ")
    print(f"median wait {waits[PUPILS // 2]:.2f} s, longest {waits[-1]:.2f} s")


def measure(browser):
    sizes = {}
    with running_server() as server:
        for path in reversed(MOST_MB):
            sizes[path], files = first_visit(browser, server, path)
            print(f"  {path:12}{sizes[path]:5.2f} MB")
        paths = [url.removeprefix(server.url) for url in files]
    class_arrives(paths)
    return sizes


if __name__ == "__main__":
    compile_kernel()
    with running_browser() as chromium:
        megabytes = measure(chromium)
    sys.exit(any(megabytes[path] > most for path, most in MOST_MB.items()))
