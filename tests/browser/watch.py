"""What fails every browser test: a card with the wrong heads, an uncaught or a logged error."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import ConsoleMessage, Page

from take5.core.drawing import _FACES
from take5.core.formats.links import read_rules
from take5.core.rules import BASE_RULES, MOST_HEADS, Rules
from take5.locales import Translator

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
# On a deep link, Streamlit first looks for its server under the page's own path.
_PROBE = re.compile(r"404 .*/_stcore/(health|host-config)$")
# Without a connection the browser complains, and so does Streamlit's script, in many wordings.
_NO_CONNECTION = re.compile(r"net::ERR_|WebSocket|/static/js/[\w.-]+$")


def rules_in_force(address: str) -> Rules:
    """As far as they change the cards. The score pad's `heads` are scores."""
    parts = urlsplit(address)
    heads = dict(parse_qsl(parts.query)).get("heads")
    return read_rules({"heads": heads}) if heads and parts.path.endswith("/play") else BASE_RULES


def _is_right(seen: dict, heads: int, t: Translator) -> bool:
    def name(count: int) -> str:
        return t("table.card", card=seen["card"], heads=t.heads(count))

    is_key = seen["paper"] is None  # of the deck: it has no colour, and its button has the label
    wrong_names = (name(count) for count in range(MOST_HEADS + 1) if count != heads)
    return (
        (seen["number"], seen["bulls"]) == (str(seen["card"]), heads)
        and (is_key or (seen["paper"], seen["label"]) == (_FACES[heads][0], name(heads)))
        and not any(wrong in seen["around"] for wrong in wrong_names)
    )


class Watch:
    """Collects `faults`. Failed connections are none in a test that `cuts_the_line` itself."""

    def __init__(self, cuts_the_line: bool = False) -> None:
        self.cuts_the_line = cuts_the_line
        self.faults: list[str] = []
        self.cards_seen = 0

    def follow(self, page: Page) -> None:
        def on_console(message: ConsoleMessage) -> None:
            place = f" {message.location['url']}" if message.type == "error" else ""
            self.read(message.type, message.text + place)

        page.add_init_script(SCRIPT)
        page.on("console", on_console)
        page.on("pageerror", lambda error: self.read("uncaught", error.stack or error.message))

    def read(self, kind: str, text: str) -> None:
        """One line of the browser's console."""
        if kind == "debug" and text.startswith("cards "):
            self._check_cards(**json.loads(text.removeprefix("cards ")))
        elif kind == "uncaught" or (kind == "error" and not self._is_expected(text)):
            self.faults.append(f"{kind}: {text}")

    def _is_expected(self, error: str) -> bool:
        return bool(_PROBE.search(error) or (self.cuts_the_line and _NO_CONNECTION.search(error)))

    def _check_cards(self, address: str, lang: str, cards: list[dict]) -> None:
        rules, t = rules_in_force(address), Translator(lang)
        self.cards_seen += len(cards)
        for seen in cards:
            if not _is_right(seen, heads := rules.heads_of(seen["card"]), t):
                self.faults.append(f"card {seen['card']} has {heads} heads, not {seen}: {address}")
