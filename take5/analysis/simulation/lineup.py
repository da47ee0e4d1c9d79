"""The strategies at one table, as every kind of simulation takes and reports them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from tqdm import tqdm

from take5.analysis.kernel import loops
from take5.analysis.strategies.built_in import Strategy
from take5.analysis.strategies.seating import Seating, named_strategies
from take5.core.errors import whole_number
from take5.core.rules import BASE_RULES, Rules, check_table_size

HIGHEST_NUMBER = 2**31 - 1  # what the columns `deal` and `game` can hold
_KERNEL_CHUNK = 50_000
_CORE_CHUNK = 20
_QUIET_SECONDS = 3


def check_deals(deals: object, fewest: int = 1) -> int:
    return whole_number(deals, fewest, HIGHEST_NUMBER, "deals")


def check_games(games: object, fewest: int = 1) -> int:
    return whole_number(games, fewest, HIGHEST_NUMBER, "games")


def runs_in_kernel(seats: Sequence[Strategy], rules: Rules = BASE_RULES) -> bool:
    return all(seat.style is not None for seat in seats) and loops.can_play(rules)


def progress_bar(total: int, unit: str) -> "tqdm[Any]":
    """It appears only in a run that takes a while."""
    return tqdm(total=total, unit=f" {unit}", delay=_QUIET_SECONDS, mininterval=0.5)


@dataclass(frozen=True)
class Lineup:
    """`names` are by seat. Seats with one name have the same strategy."""

    seats: tuple[Strategy, ...]
    names: tuple[str, ...]
    rules: Rules = BASE_RULES

    @classmethod
    def of(cls, strategies: Seating, rules: Rules) -> "Lineup":
        seats = named_strategies(strategies)
        check_table_size(len(seats), rules)
        seats = tuple(seat.under(rules) for seat in seats)
        return cls(seats, tuple(seat.name for seat in seats), rules)

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def chunk_size(self) -> int:
        return _KERNEL_CHUNK if runs_in_kernel(self.seats, self.rules) else _CORE_CHUNK

    def in_chunks(self, deals: int) -> Iterator[range]:
        """The deals' numbers, a bounded piece at a time, with progress shown."""
        with progress_bar(deals, "deals") as bar:
            for start in range(0, deals, self.chunk_size):
                yield (numbers := range(start, min(start + self.chunk_size, deals)))
                bar.update(len(numbers))

    def columns(self, times: int) -> dict[str, Any]:
        """The columns seat and strategy, for all seats so many times over."""
        categories = list(dict.fromkeys(self.names))
        codes = np.tile(np.array([categories.index(name) for name in self.names], np.int8), times)
        return {
            "seat": np.tile(np.arange(self.players, dtype=np.int8), times),
            "strategy": pd.Categorical.from_codes(codes, pd.Index(categories), validate=False),
        }
