"""The strategy lessons, one record each. Their texts are under `course.<tip>` in the locales."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from take5.analysis.tips import N, Spot, deciding_tip
from take5.core import links
from take5.core.view import View
from take5.locales import Translator
from take5.teach.course.position import Position

POSITIONS_FILE = Path(__file__).with_name("positions.toml")


@dataclass(frozen=True)
class StrategyLesson:
    """`shows(good, bad)` says whether choosing between two cards is an example of the idea."""

    tip: str
    shows: Callable[[Spot, Spot], bool]

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """Made by scripts/find_positions.py. Links name them by number, so only add to them."""
        lines = tomllib.loads(POSITIONS_FILE.read_text(encoding="utf-8"))[self.tip]
        return tuple(
            Position(self.tip, links.read_rows(line), links.read_cards(line, "hand"))
            for line in lines
        )

    def title(self, t: Translator) -> str:
        return t(f"course.{self.tip}.title")

    def idea(self, t: Translator) -> str:
        return t(f"course.{self.tip}.idea", **N._asdict())


_LESSONS = (
    StrategyLesson("gap", lambda good, bad: good.fits and bad.fits and not bad.is_sixth),
    StrategyLesson("full", lambda good, bad: bad.is_sixth and good.fits and not good.is_sixth),
    StrategyLesson("count", lambda good, bad: good.fits and good.free > 1 and bad.free == 1),
    StrategyLesson(
        "high", lambda good, bad: good.card >= N.high_from and good.fits and good.free > 0
    ),
    StrategyLesson(
        "cheap", lambda good, bad: not good.fits and good.heads <= 2 and bad.can_be_sixth
    ),
    StrategyLesson(
        "heads",
        lambda good, bad: good.can_be_sixth and bad.can_be_sixth and good.heads + 2 < bad.heads,
    ),
    StrategyLesson("slip", lambda good, bad: good.is_sixth and good.gap > N.wide_gap),
)
STRATEGY_LESSONS = {lesson.tip: lesson for lesson in _LESSONS}


def lesson_for(view: View, better: int, worse: int) -> StrategyLesson | None:
    """The lesson that explains why one card is better than another, if there is one."""
    tip = None if view.rules.both_ends else deciding_tip(view, better, worse)
    if tip and STRATEGY_LESSONS[tip].shows(Spot.of(view, better), Spot.of(view, worse)):
        return STRATEGY_LESSONS[tip]
    return None
