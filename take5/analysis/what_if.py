"""One table under two sets of rules: what a deal costs, and how long a game lasts."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from take5.analysis.estimates import Estimate, ProgressCallback, estimate, no_progress
from take5.analysis.kernel.loops import can_play
from take5.analysis.simulation.deals import heads_taken
from take5.analysis.statistics import DEALS, GAMES, play_games, table_mean
from take5.analysis.strategies.built_in import STRATEGIES
from take5.core.rules import Rules

LONGEST = 100  # deals; a game that takes more at the mean pace is not played out
SLIGHT = 0.05  # a change by less than this share is small, however clear it is
_CARDS_IN_CORE = 24_000  # a second or two, where the kernel cannot play the rules
_FEWEST_GAMES = 30


@dataclass(frozen=True)
class Figures:
    """`heads` is for a player and a deal. `length` is in deals, and None beyond LONGEST."""

    heads: Estimate
    deals: int
    length: Estimate | None
    games: int


class Change(NamedTuple):
    before: Estimate
    after: Estimate

    @property
    def way(self) -> str:
        """Either "fewer" or "more", or "unclear" if the two intervals overlap."""
        gap = self.after.mean - self.before.mean
        if abs(gap) <= self.before.margin + self.after.margin:
            return "unclear"
        return "more" if gap > 0 else "fewer"

    @property
    def is_slight(self) -> bool:
        return abs(self.after.mean - self.before.mean) <= SLIGHT * self.before.mean

    def grade(self, guess: str) -> str:
        """A slight change makes both its way and "same" right. What is unclear is not wrong."""
        if guess == self.way or (guess == "same" and self.is_slight):
            return "right"
        return "undecided" if self.way == "unclear" else "wrong"


@dataclass(frozen=True)
class WhatIf:
    usual: Figures
    changed: Figures

    @property
    def heads(self) -> Change:
        return Change(self.usual.heads, self.changed.heads)


@lru_cache(maxsize=256)
def _figures(players: int, strategy: str, seed: int, rules: Rules) -> Figures:
    deals = DEALS if can_play(rules) else _CARDS_IN_CORE // (players * rules.hand_size)
    heads = table_mean(heads_taken([STRATEGIES[strategy]] * players, range(deals), seed, rules))
    if heads.mean * LONGEST < rules.target:
        return Figures(heads, deals, None, 0)
    games = GAMES if can_play(rules) else max(int(deals * heads.mean / rules.target), _FEWEST_GAMES)
    lengths, _ = play_games([strategy] * players, games, seed, rules)
    return Figures(heads, deals, estimate(lengths), games)


def what_if(
    players: int,
    strategy: str,
    seed: int,
    usual: Rules,
    changed: Rules,
    progress: ProgressCallback = no_progress,
) -> WhatIf:
    before = _figures(players, strategy, seed, usual)
    progress(0.3)
    return WhatIf(before, _figures(players, strategy, seed, changed))
