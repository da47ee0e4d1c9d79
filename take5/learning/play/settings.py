"""How this person likes to play. It is part of the stored record, so its fields must stay."""

from dataclasses import replace
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from take5.analysis.players import BOT_LEVELS, STRATEGIES
from take5.core.errors import Take5Error, quote, whole_number
from take5.core.formats.links import read_house, read_query, write_house, write_query
from take5.core.limits import MAX_DEALS, MAX_TARGET
from take5.core.rules import (
    BASE_RULES,
    VARIANTS,
    Rules,
    Seating,
    check_players,
    house_of,
    variant_name,
)

FIRST_IDEA = Rules(row_length=6)  # what to offer before the visitor has chosen


HOUSE = "house"  # in the list of variants
LENGTHS = ("single", "fixed", "target")
HELPS = ("landing", "risk", "seen", "warning", "countdown")
PACES = {"slow": 1.0, "normal": 0.25, "fast": 0.07}  # shares of a child's time to read a caption


def levels_under(rules: Rules) -> list[str]:
    """Only scripted bots can follow house rules."""
    bots = {level: STRATEGIES[name] for level, name in BOT_LEVELS.items()}
    return [level for level, bot in bots.items() if not (bot.imagines_hands and rules.house_rules)]


class PlaySettings(Struct, frozen=True):
    """`deals` counts only for the length "fixed", and `target` only for the length "target".

    `bots` and `variant` are the visitor's own `table`, which other pages start from too.
    `house` has the house rules as a link's query. They count only `with_house`.
    """

    bots: int = 3
    level: str = "easy"
    length: str = "single"
    deals: int = 3
    target: int = BASE_RULES.target
    variant: str = "base"
    helps: tuple[str, ...] = ()
    speed: str = "normal"
    with_house: bool = False
    house: str = write_query(write_house(FIRST_IDEA))

    def __post_init__(self) -> None:
        check_players(self.players)
        read_house(read_query(self.house))
        whole_number(self.deals, 2, MAX_DEALS, "deals")
        whole_number(self.target, 1, MAX_TARGET, "target")
        for name, known in (
            (self.level, BOT_LEVELS),
            (self.length, LENGTHS),
            (self.variant, VARIANTS),
            (self.speed, PACES),
            *((name, HELPS) for name in self.helps),
        ):
            if name not in known:
                raise Take5Error("setting", text=quote(name))

    @property
    def players(self) -> int:
        return self.bots + 1

    @property
    def table(self) -> Seating:
        return Seating(self.players, self.variant)

    def at(self, table: Seating) -> "PlaySettings":
        return self.changed(bots=table.players - 1, variant=table.variant)

    @property
    def house_rules(self) -> Rules:
        return read_house(read_query(self.house)) if self.with_house else BASE_RULES

    @property
    def levels(self) -> list[str]:
        return levels_under(self.house_rules)

    @property
    def offered_level(self) -> str:
        """The chosen level, or the strongest that can play these rules."""
        return self.level if self.level in self.levels else self.levels[-1]

    @property
    def rules(self) -> Rules:
        variant = replace(VARIANTS[self.variant], house=self.house_rules)
        if self.length == "target":
            return variant.rules(self.players, self.target)
        return variant.rules(self.players, deals=self.deals if self.length == "fixed" else 1)

    def changed(self, **values: Any) -> "PlaySettings":
        """A checked copy. A value of None leaves its field as it is."""
        given = {name: value for name, value in values.items() if value is not None}
        return PlaySettings(**asdict(self) | given)

    def for_table(self, players: int, rules: Rules) -> "PlaySettings":
        """The settings that start a game of this size, length and variant."""
        length = "target" if rules.deals is None else "single" if rules.deals == 1 else "fixed"
        return self.changed(
            bots=players - 1,
            length=length,
            deals=rules.deals if length == "fixed" else None,
            target=rules.target if length == "target" else None,
            variant=variant_name(rules),
            with_house=bool(rules.house_rules),
            house=write_query(write_house(house_of(rules))) or None,
        )
