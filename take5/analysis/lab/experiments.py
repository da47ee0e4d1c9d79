"""What the Lab can try: strategies at one table, or a tip with and without. Loads no numba."""

from dataclasses import dataclass
from itertools import cycle, islice

from take5.analysis.players import STRATEGIES, find_strategy
from take5.analysis.scripted.savings import course_at, savings_at
from take5.analysis.scripted.tips import COURSE, TIPS, tips_before
from take5.core.chance import check_seed
from take5.core.errors import Take5Error, whole_number
from take5.core.formats import links
from take5.core.rules import VARIANTS, Rules, Seating, check_players

FEWEST_DEALS = 50
_BUDGET = 5_000_000  # microseconds of work in one run

# For a tip
DEALS = 100_000
WHOLE_COURSE = "course"  # on trial against greedy and careful
TABLES_COURSE = "table"  # likewise, with the tips that are taught at the experiment's table
SUBJECTS = (*COURSE, WHOLE_COURSE, TABLES_COURSE, *(name for name in TIPS if name not in COURSE))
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
    """The tip is added to those in `after`, or else to those before it in the course."""

    tip: str
    players: int = 4
    others: str = "mixed"
    seed: int = 0
    variant: str = "base"
    after: tuple[str, ...] = ()

    @classmethod
    def at(cls, table: Seating, tip: str) -> "TipExperiment":
        """The experiment whose result a lesson shows."""
        after = tuple(savings_at(table)[tip].after) if tip in COURSE else ()
        return cls(tip, table.players, variant=table.variant, after=after)

    @property
    def table(self) -> Seating:
        return Seating(self.players, self.variant)

    @property
    def is_course(self) -> bool:
        return self.tip in (WHOLE_COURSE, TABLES_COURSE)

    @property
    def opponents(self) -> tuple[str, ...]:
        return tuple(islice(cycle(OPPONENTS[self.others]), self.players - 1))

    @property
    def followed(self) -> tuple[str, ...]:
        if self.tip == TABLES_COURSE:
            return course_at(self.table)
        if self.tip == WHOLE_COURSE:
            return tuple(COURSE)
        return (*(self.after or tips_before(self.tip)), self.tip)

    def to_link(self) -> dict[str, str]:
        variant = None if self.variant == TipExperiment.variant else self.variant
        table = {"players": self.players, "others": self.others, "seed": self.seed}
        return links.versioned(tip=self.tip, **table, variant=variant, after="-".join(self.after))

    @classmethod
    def from_link(cls, params: links.Params) -> "TipExperiment":
        links.check_link(params)
        tip = links.read_option(params, "tip", SUBJECTS, None)
        after = tuple(filter(None, params.get("after", "").split("-")))
        known = tuple(other for other in COURSE if other in after and other != tip)
        if after and (after != known or "gap" not in after):  # the others add to its points
            raise links.damaged("after", params["after"])
        return cls(
            tip,
            check_players(links.read_number(params, "players", cls.players)),
            links.read_option(params, "others", OPPONENTS, cls.others),
            check_seed(links.read_number(params, "seed", cls.seed)),
            links.read_option(params, "variant", VARIANTS, cls.variant),
            after,
        )
