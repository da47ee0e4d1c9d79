"""How this person likes to play. It is part of the stored record, so its fields must stay."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from take5.analysis.strategies.built_in import BOT_LEVELS
from take5.core.errors import Take5Error, quote, whole_number
from take5.core.limits import MAX_DEALS, MAX_TARGET
from take5.core.rules import BASE_RULES, VARIANTS, Rules, check_players, variant_name

LENGTHS = ("single", "fixed", "target")
HELPS = ("landing", "risk", "seen", "warning", "countdown")
PACES = {"slow": 1.0, "normal": 0.25, "fast": 0.07}  # shares of a child's time to read a caption


class PlaySettings(Struct, frozen=True):
    """`deals` counts only for the length "fixed", and `target` only for the length "target"."""

    bots: int = 3
    level: str = "easy"
    length: str = "single"
    deals: int = 3
    target: int = BASE_RULES.target
    variant: str = "base"
    helps: tuple[str, ...] = ()
    speed: str = "normal"

    def __post_init__(self) -> None:
        check_players(self.players)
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
    def rules(self) -> Rules:
        variant = VARIANTS[self.variant]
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
        )
