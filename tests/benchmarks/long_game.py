"""A tap late in a long game, beside an early one: python -m tests.benchmarks.long_game

One visitor plays a game of ten players through a server of its own on loopback. Fails if the
server's memory or the CPU time of a late tap is more than it may be.
"""

import asyncio
import sys

import psutil

from tests.benchmarks.action_cost import cpu_seconds
from tests.benchmarks.visitors import Visitor, compile_kernel, socket_to
from tests.browser.driver import running_server

GAME = "players=10&seed=1&deals=48"
LATE_DEAL = 40
MOST_MB = 450
MOST_TIMES_FIRST = 3
ROUNDS = 12  # a process's CPU time comes in steps of 10 ms, so one deal is too little


class LongPlayer(Visitor):
    """Plays any card, and takes the first row."""

    page = "play"

    async def open(self, query):
        self.query, self.stored = query, {}
        await self.run()

    async def play_deal(self):
        """The number of taps, up to and including the one for the next deal."""
        taps = 1
        while not (onward := self.find("Button", label="Next deal")):
            table = self.find("Table")
            frame = table["scene"]["frames"][-1]
            if frame["options"]:
                await self.run(table["on_row"], row=frame["options"][0])
            else:
                await self.run(table["on_card"], card=self.random.choice(frame["playable"]))
            assert not self.errors, self.errors
            taps += 1
        await self.run(onward["action"])
        return taps


async def measure(server):
    """The peak memory in MB, and the CPU ms of a tap in the first deal and in the late one."""
    process, memory = psutil.Process(server.pid), []
    async with socket_to(server) as socket:
        player = LongPlayer(socket, 0)
        await player.run()
        await player.open(GAME)
        for _ in range(LATE_DEAL - 1):
            await player.play_deal()
            memory.append(process.memory_info().rss / 1e6)
        starts = (GAME, player.query)
        seconds, taps = dict.fromkeys(starts, 0), dict.fromkeys(starts, 0)
        # They take turns, because a machine's speed drifts. Each round has other moves.
        for start in starts * ROUNDS:
            await player.open(start)
            before = cpu_seconds(server)
            taps[start] += await player.play_deal()
            seconds[start] += cpu_seconds(server) - before
            memory.append(process.memory_info().rss / 1e6)
    return max(memory), *(1000 * seconds[start] / taps[start] for start in starts)


def main():
    with running_server() as server:
        peak, first, late = asyncio.run(measure(server))
    print(f"A tap in deal 1: {first:.1f} ms of CPU")
    print(f"A tap in deal {LATE_DEAL}: {late:.1f} ms, {late / first:.2f} times as much")
    print(f"Memory: peak {peak:.0f} MB")
    return peak >= MOST_MB or late > MOST_TIMES_FIRST * first


if __name__ == "__main__":
    compile_kernel()
    sys.exit(main())
