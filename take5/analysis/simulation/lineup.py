"""The strategies at one table, as every kind of simulation takes and reports them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from tqdm import tqdm

from take5.analysis.kernel import loops
from take5.analysis.strategies.built_in import CardPicker, Strategy, find_strategy
from take5.core.errors import as_tuple, whole_number
from take5.core.rules import BASE_RULES, Rules, check_table_size

HIGHEST_NUMBER = 2**31 - 1  # what the columns `deal` and `game` can hold
_KERNEL_CHUNK = 50_000
_CORE_CHUNK = 20
_QUIET_SECONDS = 3


def check_deals(deals: object, fewest: int = 1) -> int:
    return whole_number(deals, fewest, HIGHEST_NUMBER, "deals")


def runs_in_kernel(seats: Sequence[Strategy], rules: Rules = BASE_RULES) -> bool:
    return all(seat.style is not None for seat in seats) and loops.can_play(rules)


def progress_bar(total: int, unit: str) -> "tqdm[Any]":
    """It appears only in a run that takes a while."""
    return tqdm(total=total, unit=f" {unit}", delay=_QUIET_SECONDS, mininterval=0.5)


def _is_same(one: Strategy, other: Strategy) -> bool:
    try:
        return one.pick_card is other.pick_card or bool(one.pick_card == other.pick_card)
    except ValueError:  # objects that hold arrays cannot say whether they are equal
        return False


@dataclass(frozen=True)
class Lineup:
    """`names` are by seat. Different strategies with one name, such as lambdas, are numbered."""

    seats: tuple[Strategy, ...]
    names: tuple[str, ...]
    rules: Rules = BASE_RULES

    @classmethod
    def of(cls, strategies: Iterable[str | CardPicker], rules: Rules) -> "Lineup":
        wanted = as_tuple(strategies)
        check_table_size(len(wanted), rules)
        seats = tuple(map(find_strategy, wanted))
        names: list[str] = []
        for seat in seats:
            namesakes = {n: s for n, s in zip(names, seats, strict=False) if s.name == seat.name}
            numbered = f"{seat.name} {len(namesakes) + 1}" if namesakes else seat.name
            names.append(next((n for n, s in namesakes.items() if _is_same(s, seat)), numbered))
        return cls(seats, tuple(names), rules)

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
