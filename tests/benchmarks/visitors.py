"""Visitors who speak Streamlit's websocket protocol and our own, as a browser does."""

import asyncio
import json
import subprocess
import sys
import time
from random import Random
from urllib.parse import urlencode

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from take5.analysis.lab.experiments import Experiment, largest_run
from take5.analysis.players import IN_KERNEL
from take5.ui.frame.site import PATHS, release
from take5.ui.pages.statistics.page import TOPICS

GIVE_UP_S = 120
POLL_S = 0.3  # as in web/blocks/blocks.js


def compile_kernel():
    """Or the server would answer with a progress bar at first."""
    subprocess.run(
        [sys.executable, "-m", "take5.analysis.precompile"], check=True, capture_output=True
    )


def socket_to(server):
    address = server.url.replace("http", "ws") + "/_stcore/stream"
    options = {"max_size": None, "proxy": None, "ping_interval": None, "open_timeout": GIVE_UP_S}
    return connect(address, subprotocols=["streamlit"], **options)


def walk(blocks):
    for block in filter(None, blocks):
        yield block
        for part in ("blocks", "buttons", "items"):
            yield from walk(block.get(part, ()))


class Visitor:
    """Opens a page and reruns it. Subclasses do what people do there."""

    page = "learn"

    def __init__(self, socket, seed):
        self.socket, self.random = socket, Random(seed)
        self.script = self.query = self.runtime = ""
        self.stored, self.cached, self.blocks, self.errors = {}, {}, [], []

    async def run(self, action=None, **fields):
        """Seconds from sending a request until all that it asks for has arrived."""
        start = time.perf_counter()
        await self._exchange(action and action | fields)
        while self.find("Waiting"):
            await asyncio.sleep(POLL_S)
            await self._exchange(None)
        return time.perf_counter() - start

    async def _exchange(self, action):
        message = BackMsg()
        state = message.rerun_script
        state.page_name, state.page_script_hash = PATHS[self.page], self.script
        state.cached_message_hashes.extend(self.cached)
        if self.runtime:
            dice = self.random.getrandbits(52)
            request = {"id": str(dice), "dice": dice, "page": self.page, "query": self.query}
            request |= {"stored": self.stored, "action": action, "release": release()}
            value = json.dumps({"request": request})
            state.widget_states.widgets.add(id=self.runtime, json_value=value)
        await self.socket.send(message.SerializeToString())
        self.blocks, received = [], {}
        while self._receive(ForwardMsg.FromString(await self.socket.recv()), received):
            pass
        self.cached = received

    def _receive(self, message, received):
        message = self.cached[message.ref_hash] if message.ref_hash else message
        if message.metadata.cacheable:
            received[message.hash] = message
        element = message.delta.new_element
        if message.HasField("navigation"):
            self.script = message.navigation.page_script_hash
        elif element.bidi_component.component_name == "take5":
            self.runtime = element.bidi_component.id
        elif element.bidi_component.bytes:
            reply = json.loads(element.bidi_component.bytes)["reply"]
            self.query, self.stored = reply["to"]["query"], self.stored | reply["stored"]
            self.blocks += walk(reply["blocks"])
            self.errors += [reply["refusal"]] if reply["refusal"] else []
            self.errors += [b["text"] for b in walk(reply["blocks"]) if b.get("tone") == "error"]
        elif element.HasField("exception"):
            self.errors.append(str(element))
        return not message.HasField("script_finished")

    def find(self, kind, **fields):
        found = (block for block in self.blocks if block["type"] == kind)
        return next((block for block in found if fields.items() <= block.items()), None)

    async def act(self):
        return await self.run()


class Learner(Visitor):
    """Asks the server for every step, as a browser does that has not been sent it ahead."""

    async def act(self):
        self.query = self.find("Table").get("next", {"query": ""})["query"]
        return await self.run()


class Tinkerer(Visitor):
    """Lays out a card or plays those that wait."""

    page = "sandbox"

    async def act(self):
        table = self.find("Table")
        frame, editor = table["scene"]["frames"][-1], table["editor"]
        if frame["options"]:
            return await self.run(table["on_row"], row=0, choice=frame["choice"])
        if len(editor["seats"]["cards"]) >= 4:
            return await self.run({"do": "Play"})
        used = {*editor["gone"], *editor["seats"]["cards"]}.union(*frame["rows"])
        free = [card for card in range(1, editor["highest"] + 1) if card not in used]
        if len(free) < 60:
            return await self.run({"do": "Randomise"})
        return await self.run(editor["on_move"], card=self.random.choice(free), to="cards")


class Player(Visitor):
    """Asks for a hint before every move, with each card's risk shown."""

    page, hinted = "play", False

    async def act(self):
        table = self.find("Table")
        if not table or self.find("Button", label="See the result"):
            seed = self.random.randrange(10**6)
            self.query = f"v=1&players=4&seed={seed}&deals=1&bots=medium&help=risk"
            return await self.run()
        frame, self.hinted = table["scene"]["frames"][-1], not self.hinted
        if self.hinted and (hint := self.find("Button", label="Hint")):
            return await self.run(hint["action"])
        if frame["options"]:
            return await self.run(table["on_row"], row=frame["options"][0])
        return await self.run(table["on_card"], card=self.random.choice(frame["playable"]))


class Reader(Visitor):
    """Changes one thing at a time: the question, the sample, the table's size or its strategy."""

    page, settings = "statistics", ()
    choices = (
        ("topic", TOPICS),
        ("hands", (10, 100, 1000, 10000)),
        ("players", range(2, 11)),
        ("strategy", [*IN_KERNEL]),
    )

    async def act(self):
        name, values = self.random.choice(self.choices)
        self.settings = dict(self.settings) | {name: self.random.choice(values)}
        self.query = urlencode(self.settings)
        return await self.run()


class Researcher(Visitor):
    """Runs the largest experiment over and over, with a new seed each time."""

    page = "lab"

    async def act(self):
        seats = ("random",) * 10
        experiment = Experiment(seats, largest_run(seats), self.random.randrange(10**6))
        self.query = urlencode(experiment.to_link())
        return await self.run()


CLASS = (Learner, Tinkerer, Player, Reader)
