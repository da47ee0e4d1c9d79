"""How far the learner is in the walkthrough and the strategy lessons, as the browser stores it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile

from take5.learning.lessons.course import CourseLesson
from take5.learning.lessons.walkthrough import STEPS, TRAP_STEPS

RIGHT_TO_MASTER = 3
KEPT_ANSWERS = 40  # fewer than a lesson offers positions, so that one is always fresh
_STEP_IDS = [step.id for step in STEPS]


@dataclass(frozen=True)
class LessonRecord:
    """`answers` has (a position's number from 1, the card or row tapped), latest last."""

    answers: tuple[tuple[int, int], ...] = ()
    mastered: bool = False

    def answer_to(self, number: int) -> int | None:
        return dict(self.answers).get(number)

    def streak(self, lesson: CourseLesson) -> int:
        positions = lesson.positions

        def is_right(answer: tuple[int, int]) -> bool:
            number, card = answer
            return 1 <= number <= len(positions) and positions[number - 1].accepts(card)

        return len(list(takewhile(is_right, reversed(self.answers[-RIGHT_TO_MASTER:]))))

    def fresh_position(self, lesson: CourseLesson) -> int:
        """The next position without an answer, counting on from the one answered last."""
        latest = self.answers[-1][0] if self.answers else 0
        numbers = sorted(lesson.offered, key=lambda number: number <= latest)
        return next((number for number in numbers if self.answer_to(number) is None), numbers[0])

    def after(self, lesson: CourseLesson, number: int, card: int) -> "LessonRecord":
        """Only the first answer to a position counts, and a mastered lesson stays so."""
        if self.answer_to(number) is not None:
            return self
        record = replace(self, answers=(*self.answers, (number, card))[-KEPT_ANSWERS:])
        return replace(record, mastered=self.mastered or record.streak(lesson) == RIGHT_TO_MASTER)


@dataclass(frozen=True)
class CourseRecord:
    """Every step of the walkthrough up to `walked` was opened, and so were those in `ahead`.

    `lessons` are by tip.
    """

    walked: str = ""
    lessons: Mapping[str, LessonRecord] = field(default_factory=dict)
    ahead: tuple[str, ...] = ()

    @property
    def opened(self) -> list[str]:
        """The steps, in order. Every visitor opens the first, so it needs no record."""
        # In a released record, the traps came after the end.
        last = "end" if any(self.walked == trap.id for trap in TRAP_STEPS) else self.walked
        walked = _STEP_IDS.index(last) if last in _STEP_IDS else 0
        return [step for n, step in enumerate(_STEP_IDS) if n <= walked or step in self.ahead]

    def opening(self, step: str) -> "CourseRecord":
        if step not in _STEP_IDS or step in self.opened:
            return self
        opened = {*self.opened, step}
        _, *in_a_row = takewhile(opened.__contains__, _STEP_IDS)
        ahead = tuple(later for later in _STEP_IDS[len(in_a_row) + 1 :] if later in opened)
        return replace(self, walked=in_a_row[-1] if in_a_row else "", ahead=ahead)

    def of(self, lesson: CourseLesson) -> LessonRecord:
        return self.lessons.get(lesson.tip, LessonRecord())

    def after(self, lesson: CourseLesson, number: int, card: int) -> "CourseRecord":
        answered = self.of(lesson).after(lesson, number, card)
        return replace(self, lessons={**self.lessons, lesson.tip: answered})
