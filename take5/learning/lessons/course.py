"""The strategy lessons, one record each. Their texts are under `course.<tip>` in the locales."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from take5.analysis.scripted.savings import course_at
from take5.analysis.scripted.tips import N, Spot, deciding_tip
from take5.core.formats import links
from take5.core.rules import BASE_RULES, Seating, variant_name
from take5.core.view import View
from take5.learning.lessons.last_turn import LastTurn
from take5.learning.lessons.position import REASONS, Position
from take5.locales import Translator

POSITIONS_FILE = Path(__file__).with_name("positions.toml")


def _stored_positions(tip: str) -> list[dict[str, str]]:
    """Made by scripts/find_positions.py. Links name them by number, so only add to them."""
    lines: list[dict[str, str]] = tomllib.loads(POSITIONS_FILE.read_text("utf-8")).get(tip, [])
    return lines


@dataclass(frozen=True)
class _Titled:
    tip: str

    def title(self, t: Translator) -> str:
        return t(f"course.{self.tip}.title")

    def idea(self, t: Translator) -> str:
        return t(f"course.{self.tip}.idea", end=BASE_RULES.target, **N._asdict())


@dataclass(frozen=True)
class StrategyLesson(_Titled):
    """`shows(good, bad)` says whether choosing between two cards is an example of the idea.

    `misleads(good, bad)` says whether someone who follows only its words might choose `bad`.
    """

    shows: Callable[[Spot, Spot], bool]
    misleads: Callable[[Spot, Spot], bool]

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        return tuple(
            Position(
                self.tip,
                links.read_rows(line),
                links.read_cards(line, "hand"),
                tuple(REASONS[name] for name in line.get("why", "").split()),
            )
            for line in _stored_positions(self.tip)
        )

    def points_to_answer(self, position: Position) -> bool:
        """Whether the lesson's words alone lead to the right card."""
        view, answer = position.view, position.answer
        others = (Spot.of(view, card) for card in position.other_cards)
        return not any(self.misleads(Spot.of(view, answer), other) for other in others)

    @cached_property
    def offered(self) -> tuple[int, ...]:
        """The positions that the lesson asks, from 1. The others are kept for older links."""
        numbered = enumerate(self.positions, 1)
        return tuple(n for n, p in numbered if self.points_to_answer(p) and p.shows_its_tip)


@dataclass(frozen=True)
class WinningLesson(_Titled):
    """A lesson on playing to the scores. The other lessons are about saving heads.

    `ideas` are the coach's reasons that it teaches, as `contrasts.Idea` names them.
    """

    ideas: tuple[str, ...]

    @cached_property
    def positions(self) -> tuple[LastTurn, ...]:
        return tuple(
            LastTurn(
                self.tip, links.read_rows(at), links.read_cards(at, "cards"), links.read_scores(at)
            )
            for at in _stored_positions(self.tip)
        )

    @property
    def offered(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.positions) + 1))


CourseLesson = StrategyLesson | WinningLesson

_LESSONS = (
    StrategyLesson(
        "gap",
        shows=lambda good, bad: good.fits and bad.fits and not bad.is_sixth,
        misleads=lambda good, bad: bad.gap <= good.gap,
    ),
    StrategyLesson(
        "full",
        shows=lambda good, bad: bad.is_sixth and good.has_room,
        misleads=lambda good, bad: bad.fits and bad.free > good.free,
    ),
    StrategyLesson(
        "count",
        shows=lambda good, bad: good.fits and good.free > 1 and bad.free == 1,
        misleads=lambda good, bad: bad.fits and bad.free > good.free,
    ),
    StrategyLesson(
        "high",
        shows=lambda good, bad: good.card >= N.high_from and good.has_room,
        misleads=lambda good, bad: good.is_last or (bad.card > good.card and bad.has_room),
    ),
    StrategyLesson(
        "cheap",
        shows=lambda good, bad: not good.fits and good.heads <= 2 and bad.can_be_sixth,
        misleads=lambda good, bad: not bad.is_risky or bad.heads <= good.heads,
    ),
    StrategyLesson(
        "heads",
        shows=lambda good, bad: (
            good.can_be_sixth and bad.can_be_sixth and good.heads + 2 < bad.heads
        ),
        misleads=lambda good, bad: (
            bad.heads < good.heads or (good.is_risky and bad.fits and not bad.is_risky)
        ),
    ),
    StrategyLesson(
        "slip",
        shows=lambda good, bad: good.is_sixth and good.gap > N.wide_gap,
        misleads=lambda good, bad: bad.has_room or bad.gap > N.wide_gap,
    ),
    StrategyLesson(
        "keep",
        shows=lambda good, bad: (
            good.has_room and not good.is_in_lower_half and bad.is_in_lower_half
        ),
        misleads=lambda good, bad: bad.has_room and not bad.is_in_lower_half,
    ),
    StrategyLesson(
        "edges",
        shows=lambda good, bad: good.is_edge_with_room and not bad.is_edge_with_room,
        misleads=lambda good, bad: bad.is_edge_with_room,
    ),
)
STRATEGY_LESSONS = {lesson.tip: lesson for lesson in _LESSONS}
WINNING_LESSONS = (WinningLesson("rival", ("hurt",)), WinningLesson("ending", ("end", "go_on")))
COURSE_LESSONS: dict[str, CourseLesson] = {each.tip: each for each in (*_LESSONS, *WINNING_LESSONS)}


def lessons_at(table: Seating) -> list[CourseLesson]:
    return [*(STRATEGY_LESSONS[tip] for tip in course_at(table)), *WINNING_LESSONS]


def lesson_for(view: View, better: int, worse: int) -> StrategyLesson | None:
    """The lesson that explains why one card is better than another, if one holds at this table."""
    course = course_at(Seating(view.players, variant_name(view.rules)))
    tip = deciding_tip(view, better, worse, course)
    if view.rules.both_ends and tip != "edges":  # the other lessons show the base game
        return None
    if tip and STRATEGY_LESSONS[tip].shows(Spot.of(view, better), Spot.of(view, worse)):
        return STRATEGY_LESSONS[tip]
    return None
