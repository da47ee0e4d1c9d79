"""What each lesson's tip saves at each table, and so which tips are taught there. Loads no NumPy.

scripts/measure_tips.py stores the results of the Lab's experiments, so that no lesson waits.
"""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from take5.analysis.scripted.tips import COURSE, INSTEAD_OF_HIGH
from take5.core.rules import Seating

SAVINGS_FILE = Path(__file__).with_name("savings.toml")
WORTH_LEARNING = 0.1  # heads a deal
_WORTH_REPLACING = 0.3  # a smaller lead can turn round against other opponents


class Saving(NamedTuple):
    """Heads a deal, with half of a 95% interval. `after` is as in the Lab's `TipExperiment`."""

    mean: float
    margin: float
    after: Sequence[str] = ()

    @property
    def effect(self) -> Literal["saves", "slight", "even", "costs"]:
        if abs(self.mean) <= self.margin:
            return "even"
        return "costs" if self.mean < 0 else "slight" if self.mean < WORTH_LEARNING else "saves"


@cache
def savings_at(table: Seating) -> dict[str, Saving]:
    measured = tomllib.loads(SAVINGS_FILE.read_text("utf-8"))[table.variant][str(table.players)]
    return {tip: Saving(*figures) for tip, figures in measured.items()}


@cache
def course_at(table: Seating) -> tuple[str, ...]:
    """The tips that hold here, and always `gap`, which the others build on.

    Of `high` and the tips that can take its place, only one is taught: `high`, unless another
    saves clearly more.
    """
    savings, rivals = savings_at(table), ("high", *INSTEAD_OF_HIGH)
    best = max(INSTEAD_OF_HIGH, key=lambda tip: savings[tip].mean)
    high = savings["high"]
    if high.effect == "saves" and savings[best].mean < high.mean + _WORTH_REPLACING:
        best = "high"
    tips = (tip for tip in COURSE | INSTEAD_OF_HIGH if tip == best or tip not in rivals)
    return tuple(tip for tip in tips if tip == "gap" or savings[tip].effect == "saves")
