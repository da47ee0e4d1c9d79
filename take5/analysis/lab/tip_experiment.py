"""A tip on trial: the same deals, seat and opponents, with and without it. Loads no numba."""

from dataclasses import dataclass
from itertools import cycle, islice

from take5.analysis.strategies.tips import COURSE, TIPS, tips_before
from take5.core.chance import check_seed
from take5.core.formats import links
from take5.core.rules import check_players

DEALS = 100_000
WHOLE_COURSE = "course"  # on trial against greedy and careful
SUBJECTS = (*COURSE, WHOLE_COURSE, *(name for name in TIPS if name not in COURSE))
OPPONENTS = {
    "mixed": ("greedy", "careful", "random"),
    **{name: (name,) for name in ("random", "greedy", "careful")},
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
