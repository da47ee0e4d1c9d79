"""A lab experiment: who sits where, how many deals, which seed. Loads no numba."""

from dataclasses import dataclass

from take5.analysis.strategies.built_in import STRATEGIES, find_strategy
from take5.core.chance import check_seed
from take5.core.errors import Take5Error, whole_number
from take5.core.formats import links
from take5.core.rules import VARIANTS, Rules, check_players

FEWEST_DEALS = 50
_BUDGET = 5_000_000  # microseconds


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
