"""What the learner has done in the walkthrough, the course and Practice, and what comes next."""

from dataclasses import dataclass

from take5.locales import Translator
from take5.teach.course.lessons import COURSE_LESSONS, CourseLesson
from take5.teach.course.record import CourseRecord
from take5.teach.lessons import LESSONS, STEPS, Lesson
from take5.teach.practice import PracticeRecord
from take5.teach.puzzles import LEVELS
from take5.ui.frame.address import HOME, Address, address
from take5.ui.storage.stored import Stored

STRATEGY = "strategy"  # the `step` of every address in the course
MAP = address(HOME, {"step": STRATEGY})


def lesson_address(lesson: CourseLesson) -> Address:
    """It opens a position that the learner has not answered."""
    return address(HOME, MAP.params | {"lesson": lesson.tip})


@dataclass(frozen=True)
class Milestone:
    """A place on the map."""

    title: str
    to: Address
    done: bool = False


def game_stop(t: Translator) -> Milestone:
    """Where the path ends. It is never done."""
    return Milestone(t("course.map.play"), Address("play"))


@dataclass(frozen=True)
class Progress:
    course: CourseRecord
    practice: PracticeRecord

    @classmethod
    def of(cls, stored: Stored) -> "Progress":
        return cls(stored.course, (stored.practice or PracticeRecord()).repaired())

    @property
    def _step_to_resume(self) -> Lesson:
        """The furthest step opened. If that is the last, the one before the first that was not."""
        furthest = LESSONS[self.course.opened[-1]]
        return LESSONS.get(self.course.walked, STEPS[0]) if furthest == STEPS[-1] else furthest

    def walkthrough(self, t: Translator) -> Milestone:
        """Where to go on with it; once every step was opened, its first."""
        done, step = len(self.course.opened) == len(STEPS), self._step_to_resume
        if done or step == STEPS[0]:
            return Milestone(STEPS[0].title(t), Address(HOME), done)
        return Milestone(step.title(t), address(HOME, {"step": step.id}))

    def lessons(self, t: Translator) -> list[Milestone]:
        return [
            Milestone(lesson.title(t), lesson_address(lesson), self.course.of(lesson).mastered)
            for lesson in COURSE_LESSONS.values()
        ]

    def _level(self, level: str, t: Translator) -> Milestone:
        to = address("practice", {} if level == self.practice.level else {"level": level})
        return Milestone(t(f"practice.levels.{level}"), to, self.practice.has_finished(level))

    def levels(self, t: Translator) -> list[Milestone]:
        return [self._level(level, t) for level in LEVELS]

    def _first_open(self, stops: list[Milestone], t: Translator) -> Milestone:
        return next((s for s in stops if not s.done), game_stop(t))

    def _practice_stops(self, t: Translator) -> list[Milestone]:
        return [self._level(self.practice.level, t), *self.levels(t)]

    def next_in_course(self, t: Translator) -> Milestone:
        return self._first_open([*self.lessons(t), *self._practice_stops(t)], t)

    def resumed(self, t: Translator) -> Milestone | None:
        """A half-done walkthrough, or else the furthest thing begun. None for a first visitor."""
        walkthrough = self.walkthrough(t)
        if not walkthrough.done and self._step_to_resume != STEPS[0]:
            return walkthrough
        if self.course.lessons:
            return self.next_in_course(t)
        if self.practice.answered:
            return self._first_open([*self._practice_stops(t), *self.lessons(t)], t)
        return self._first_open(self.lessons(t), t) if walkthrough.done else None
