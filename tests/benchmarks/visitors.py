"""Visitors who speak Streamlit's websocket protocol, as a browser does."""

import json
import time
from random import Random
from urllib.parse import urlencode

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from take5.analysis.experiment import Experiment, most_deals
from take5.analysis.styles import STYLES


class Visitor:
    """Opens a page and reruns it. Subclasses do what people do there."""

    page = script = ""

    def __init__(self, socket, seed):
        self.socket, self.random = socket, Random(seed)
        self.query, self.components, self.cached, self.errors = "", {}, {}, []

    async def run(self, component=None, **tap):
        """Seconds from sending a request to the end of the run that it causes."""
        request = BackMsg()
        state = request.rerun_script
        state.page_name, state.query_string = self.page, self.query
        state.page_script_hash = self.script
        state.cached_message_hashes.extend(self.cached)
        for identity, _ in self.components.values():
            state.widget_states.widgets.add(id=identity, json_value="{}")
        if component:
            identity, data = self.components[component]
            widget = state.widget_states.widgets.add(
                id=f"$$STREAMLIT_INTERNAL_KEY_{identity}__events"
            )
            value = {**tap, "revision": data["revision"]}
            widget.json_trigger_value = json.dumps([{"event": "event", "value": value}])
        before, start = self.components.get("table"), time.perf_counter()
        await self.socket.send(request.SerializeToString())
        received = {}
        while self._receive(ForwardMsg.FromString(await self.socket.recv()), received):
            pass
        seconds, self.cached = time.perf_counter() - start, received
        if component and self.components["table"][1]["revision"] == before[1]["revision"]:
            self.errors.append(f"a tap on /{self.page} changed nothing: {tap}")
        return seconds

    def _receive(self, message, received):
        message = self.cached[message.ref_hash] if message.ref_hash else message
        if message.metadata.cacheable:
            received[message.hash] = message
        element = message.delta.new_element
        if message.HasField("page_info_changed"):
            self.query = message.page_info_changed.query_string
        elif message.HasField("navigation"):
            self.script = message.navigation.page_script_hash
        elif element.HasField("bidi_component"):
            component = element.bidi_component
            name = component.component_name.removeprefix("take5_")
            self.components[name] = component.id, json.loads(component.json)
        elif element.HasField("exception") or element.alert.format == element.alert.ERROR:
            self.errors.append(str(element))
        return not message.HasField("script_finished")

    async def act(self):
        return await self.run()


class Learner(Visitor):
    async def act(self):
        if self.components["table"][1]["has_next"]:
            return await self.run("table", kind="next")
        self.query = "step=goal"
        return await self.run()


class Tinkerer(Visitor):
    page = "sandbox"

    async def act(self):
        frame, deck = self.components["table"][1]["frames"][-1], self.components["deck"][1]
        if frame["options"]:
            return await self.run("table", kind="row", row=0, choice=frame["choice"])
        free = [int(card) for card, entry in deck["map"].items() if entry["cost"] is not None]
        if len(free) < 60:
            self.query = ""
            return await self.run()
        groups = {group["id"]: group["cards"] for group in deck["groups"]}
        return await self.run(
            "deck", kind="play", groups=groups | {"cards": self.random.sample(free, 4)}
        )


class Player(Visitor):
    """Asks for a hint before every move, with each card's risk shown."""

    page, hinted = "play", False

    async def act(self):
        scene = self.components.get("table", (None, None))[1]
        if not scene or "again" in scene["actions"]:
            seed = self.random.randrange(10**6)
            self.query = f"v=1&players=4&seed={seed}&deals=1&bots=medium&help=risk"
            return await self.run()
        frame, self.hinted = scene["frames"][-1], not self.hinted
        if self.hinted and "hint" in scene["actions"]:
            return await self.run("table", kind="hint")
        if frame["options"]:
            return await self.run(
                "table", kind="row", row=frame["options"][0], choice=frame["choice"]
            )
        return await self.run("table", kind="card", card=self.random.choice(frame["playable"]))


class Reader(Visitor):
    """Changes one setting at a time: the sample, the table's size or its strategy."""

    page, settings = "statistics", ()
    choices = (
        ("hands", (10, 100, 1000, 10000)),
        ("players", range(2, 11)),
        ("strategy", [*STYLES]),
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
        experiment = Experiment(seats, most_deals(seats), self.random.randrange(10**6))
        self.query = urlencode(experiment.to_link())
        return await self.run()
