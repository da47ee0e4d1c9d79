"""Keeping a curve: a link holds the table that made it, and the curve is simulated again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from take5.analysis.players import IN_KERNEL
from take5.charts.curves import MOST_CURVES
from take5.core.cards import HEAD_SETS
from take5.core.formats import links
from take5.core.formats.links import read_house, write_house
from take5.core.rules import BASE_RULES, HOUSE_FIELDS, VARIANTS, Rules, check_table_size
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.blocks import Blocks, Button, Group, Text

MOST_KEPT = MOST_CURVES - 1  # the next one is laid over them
_PARAMS = [f"kept{number}" for number in range(1, MOST_KEPT + 1)]
_TABLE = rf"\d{{1,2}}-(?:{'|'.join(IN_KERNEL)})-(?:{'|'.join(VARIANTS)})"
_PATTERN = rf"{_TABLE}(?:-(?:{'|'.join(HOUSE_FIELDS)})\.\w+)*"


@dataclass(frozen=True)
class Setup:
    """A table at which all play alike. A link spells it as "4-random-base-row_length.6"."""

    players: int
    strategy: str
    variant: str
    house: Rules = BASE_RULES

    @property
    def rules(self) -> Rules:
        rules = replace(VARIANTS[self.variant], house=self.house).rules(self.players)
        check_table_size(self.players, rules)
        return rules

    def __str__(self) -> str:
        house = (f"{name}.{value}" for name, value in write_house(self.house).items())
        return "-".join([str(self.players), self.strategy, self.variant, *house])

    @classmethod
    def from_link(cls, params: links.Params, name: str) -> "Setup":
        players, strategy, variant, *house = links.read_field(params, name, _PATTERN).split("-")
        fields = {field: value for field, _, value in (each.partition(".") for each in house)}
        setup = cls(int(players), strategy, variant, read_house(fields))
        _ = setup.rules  # refuses a table that cannot be played
        return setup

    def seats_name(self, t: Translator) -> str:
        strategy = t(f"strategy.{self.strategy}.name")
        return t("statistics.table", players=self.players, strategy=strategy)

    def rules_name(self, t: Translator) -> str:
        names = [] if self.variant == "base" else [t(f"variant.{self.variant}.name")]
        for name, value in write_house(self.house).items():
            if name == "heads":
                own = value not in HEAD_SETS
                heads = t("house.sets.own" if own else f"house.sets.{value}.name")
                names.append(t("kept.heads", heads=heads))
            else:
                names.append(t(f"kept.{name}", size=value))
        return ", ".join(names) or t("what_if.usual")


Kept = tuple[Setup, ...]


class KeepCurve(Action, frozen=True):
    curve: str


class DropCurve(Action, frozen=True):
    curve: str


def to_link(kept: Kept) -> dict[str, str]:
    return dict(zip(_PARAMS, map(str, kept), strict=False))


def from_link(params: links.Params) -> Kept:
    return tuple(dict.fromkeys(Setup.from_link(params, name) for name in _PARAMS if name in params))


def after(kept: Kept, action: KeepCurve | DropCurve) -> Kept:
    curve = Setup.from_link({"curve": action.curve}, "curve")
    if isinstance(action, DropCurve):
        return tuple(each for each in kept if each != curve)
    return tuple(dict.fromkeys([*kept, curve]))[:MOST_KEPT]


def labelled(setups: Sequence[Setup], t: Translator) -> dict[Setup, str]:
    """The first few that differ, each named by what sets it apart from the others."""
    shown = list(dict.fromkeys(setups))[:MOST_CURVES]
    parts = [
        (t("kept.players", players=s.players), t(f"strategy.{s.strategy}.name"), s.rules_name(t))
        for s in shown
    ]
    differing = [part for part in zip(*parts, strict=True) if len(set(part)) > 1]
    names = list(map(", ".join, zip(*differing, strict=True))) or [", ".join(p[:2]) for p in parts]
    if len(set(names)) < len(names):  # heads from a link have no name
        names = [f"{name} ({number})" for number, name in enumerate(names, 1)]
    return dict(zip(shown, names, strict=True))


def keeping(
    current: Setup, kept: Kept, names: dict[Setup, str], next_step: Blocks, t: Translator
) -> Blocks:
    """A button to keep the `current` curve, and one to remove each that is kept."""
    can_keep = current not in kept and len(kept) < MOST_KEPT
    keep = Button(t("kept.keep"), KeepCurve(str(current)), enabled=can_keep, icon="compare")
    drops = [
        Button(t("app.remove", name=names[each]), DropCurve(str(each)), icon="close", key=str(each))
        for each in kept
    ]
    hint = "next" if current in kept else "" if can_keep else "full"
    return [
        Group([keep, *drops], "row", key="kept"),
        Text(t(f"kept.{hint}"), "small", key="hint") if hint else None,
        *(next_step if kept else ()),
    ]
