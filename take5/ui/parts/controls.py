"""Controls that several pages share."""

import re
from collections.abc import Iterable
from typing import Any

from take5.core.errors import whole_number
from take5.core.formats import links
from take5.core.rules import MAX_PLAYERS, MIN_PLAYERS, VARIANTS
from take5.core.sandbox import Sandbox
from take5.core.view import View
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.address import address
from take5.ui.frame.blocks import Choice, Group, Link, Text
from take5.ui.storage.documents import Documents

LARGEST_SEED = 999_999_999  # short enough to read aloud to a class


def read_seed(params: links.Params) -> int:
    return whole_number(links.read_number(params, "seed", 0), 0, LARGEST_SEED, "seed")


def typed_number(text: str, low: int, high: int, code: str) -> int:
    """A whole number from an `Entry`. Spaces, commas or dots may set off its thousands."""
    digits = text.strip()
    if re.fullmatch(r"\d{1,3}(?:[\s,.']\d{3})+", digits):
        digits = re.sub(r"\D", "", digits)
    is_number = re.fullmatch(r"\d{1,19}", digits)
    return whole_number(int(digits) if is_number else text, low, high, code)


def numbers(values: Iterable[int], t: Translator) -> dict[str, str]:
    return {str(value): t.number(value) for value in values}


def numbered(labels: Iterable[str]) -> dict[str, str]:
    return {str(number): label for number, label in enumerate(labels)}


def players_choice(players: int, action: Action | None, t: Translator) -> Choice:
    options = numbers(range(MIN_PLAYERS, MAX_PLAYERS + 1), t)
    return Choice("players", t("setting.players"), options, str(players), action)


def variant_choice(variant: str, action: Action | None, t: Translator) -> Group:
    options = {name: t(f"variant.{name}.name") for name in VARIANTS}
    about = None if variant == "base" else Text(t(f"variant.{variant}.about"), "small")
    return Group([Choice("variant", t("variant.label"), options, variant, action), about])


def strategy_names(names: Iterable[str], t: Translator) -> dict[str, str]:
    return {name: t(f"strategy.{name}.name") for name in names}


def what_if(position: Sandbox | None, t: Translator) -> Link | None:
    if position is None:
        return None
    link = position.to_link() | links.versioned(names=",".join(t.names))
    return Link(t("sandbox.what_if"), address("sandbox", link), icon="sandbox")


def thousand_times(view: View, t: Translator) -> Link | None:
    """To the Sandbox, where the hand is played out. None if the others could hold no such hand."""
    if not view.hand or len(view.unseen) < len(view.hand) * (view.players - 1):
        return None
    cards = {"hand": links.write_cards(view.hand), "seen": links.write_cards(view.seen)}
    trial = links.versioned(seats=view.players, **cards, show="curve")
    to = address("sandbox", Sandbox(view.rows, view.rules).to_link() | trial)
    return Link(t("worth.link"), to, icon="charts")


def other_version(
    documents: Documents[Any], page: str, t: Translator, text: str = "", **more: str
) -> Group | None:
    """For a link that differs from the document which this browser keeps under its id."""
    if not documents.has_other_version:
        return None
    own = Link(t("app.own_version"), address(page, {"id": documents.id, **more}), primary=True)
    return Group([Text(text or t("app.other_version")), own], "box", key="other_version")
