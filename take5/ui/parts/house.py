"""Choosing house rules, in the Sandbox, in Play and in Statistics."""

from take5.core.cards import HEAD_SETS
from take5.core.formats import links
from take5.core.formats.links import read_house, write_house
from take5.core.rules import HOUSE_FIELDS, SIZE_RANGES, Rules, house_of
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.blocks import Choice, Group, Text
from take5.ui.parts.controls import numbers


class ChangeHouse(Action, frozen=True):
    """Each list fills in its own field, as a link would spell it."""

    row_count: str = ""
    row_length: str = ""
    hand_size: str = ""
    heads: str = ""

    def applied_to(self, house: Rules) -> Rules:
        chosen = links.versioned(**{name: getattr(self, name) for name in HOUSE_FIELDS})
        return read_house(write_house(house) | chosen)


def house_in_words(rules: Rules, t: Translator) -> str:
    """A sentence for each rule that differs from the printed game."""
    changes = write_house(house_of(rules))
    heads = changes.pop("heads", None)
    sentences = [t(f"house.says.{name}", size=size) for name, size in changes.items()]
    if heads:
        sentences.append(
            t(f"house.sets.{heads}.about" if heads in HEAD_SETS else "house.says.heads")
        )
    return " ".join(sentences)


def house_choices(house: Rules, t: Translator) -> Group:
    """A list for each house rule. Heads from a link that match no ready set get an entry too."""
    lists = []
    for name, (low, high) in SIZE_RANGES.items():
        sizes, usual = numbers(range(low, high + 1), t), str(getattr(Rules, name))
        sizes[usual] = t("house.usual", size=usual)
        lists.append(
            Choice(name, t(f"house.{name}"), sizes, str(getattr(house, name)), ChangeHouse())
        )
    heads = write_house(house).get("heads", "printed")
    sets = {name: t(f"house.sets.{name}.name") for name in HEAD_SETS}
    sets.setdefault(heads, t("house.sets.own"))
    lists.append(Choice("heads", t("house.heads"), sets, heads, ChangeHouse()))
    is_explained = heads in HEAD_SETS and heads != "printed"
    about = Text(t(f"house.sets.{heads}.about"), "small") if is_explained else None
    return Group([Group(lists, "pair"), about], key="house")
