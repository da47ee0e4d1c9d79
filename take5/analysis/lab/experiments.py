"""What the Lab can try: strategies at one table, or a tip with and without. Loads no numba."""

from dataclasses import dataclass
from itertools import cycle, islice

from take5.analysis.players import STRATEGIES, find_strategy
from take5.analysis.scripted.tips import COURSE, TIPS, tips_before
from take5.core.chance import check_seed
from take5.core.errors import Take5Error, whole_number
from take5.core.formats import links
from take5.core.rules import VARIANTS, Rules, check_players

FEWEST_DEALS = 50
_BUDGET = 5_000_000  # microseconds of work in one run

# For a tip
DEALS = 100_000
WHOLE_COURSE = "course"  # on trial against greedy and careful
SUBJECTS = (*COURSE, WHOLE_COURSE, *(name for name in TIPS if name not in COURSE))
OPPONENTS = {
    "mixed": ("greedy", "careful", "random"),
    **{name: (name,) for name in ("random", "greedy", "careful")},
}


def largest_run(seats: tuple[str, ...]) -> int:
    """How many deals these seats play in some seconds, rounded down to one digit."""
    seated = [STRATEGIES[name] for name in seats]
    cost = sum(seat.cost * (len(seats) if seat.imagines_hands else 1) for seat in seated)
    deals = str(int(_BUDGET / cost))
    return int(deals[0].ljust(len(deals), "0"))


@dataclass(frozen=True)
class Experiment:
    seats: tuple[str, ...]
    deals: int = 100_000
    seed: int = 0
    variant: str = "base"

    def __post_init__(self) -> None:
        check_players(len(self.seats))
        for seat in self.seats:
            find_strategy(seat)
        if largest_run(self.seats) < FEWEST_DEALS:
            raise Take5Error("too_many_coaches")
        whole_number(self.deals, FEWEST_DEALS, largest_run(self.seats), "run_size")
        check_seed(self.seed)

    @property
    def rules(self) -> Rules:
        return VARIANTS[self.variant].rules(len(self.seats))

    @property
    def is_long(self) -> bool:
        return self.deals * 10 > largest_run(self.seats)

    def to_link(self) -> dict[str, str]:
        variant = None if self.variant == Experiment.variant else self.variant
        seats = "-".join(self.seats)
        return links.versioned(seats=seats, deals=self.deals, seed=self.seed, variant=variant)

    @classmethod
    def from_link(cls, params: links.Params) -> "Experiment":
        links.check_link(params)
        seats = tuple(links.read_field(params, "seats", ".+").split("-"))
        deals, seed = links.read_number(params, "deals"), links.read_number(params, "seed", 0)
        return cls(seats, deals, seed, links.read_option(params, "variant", VARIANTS, cls.variant))


# Pieces of folk advice; the first seat follows it.
READY = {
    "highest": Experiment(("highest", "lowest", "random", "random")),
    "middle": Experiment(("middle", "random", "random", "random")),
    "greedy": Experiment(("greedy", "highest", "middle", "random")),
}


@dataclass(frozen=True)
class TipExperiment:
    tip: str
    players: int = 4
    others: str = "mixed"
    seed: int = 0

    @property
    def opponents(self) -> tuple[str, ...]:
        return tuple(islice(cycle(OPPONENTS[self.others]), self.players - 1))

    @property
    def followed(self) -> tuple[str, ...]:
        return tuple(COURSE) if self.tip == WHOLE_COURSE else (*tips_before(self.tip), self.tip)

    def to_link(self) -> dict[str, str]:
        return links.versioned(
            tip=self.tip, players=self.players, others=self.others, seed=self.seed
        )

    @classmethod
    def from_link(cls, params: links.Params) -> "TipExperiment":
        links.check_link(params)
        return cls(
            links.read_option(params, "tip", SUBJECTS, None),
            check_players(links.read_number(params, "players", cls.players)),
            links.read_option(params, "others", OPPONENTS, cls.others),
            check_seed(links.read_number(params, "seed", cls.seed)),
        )
