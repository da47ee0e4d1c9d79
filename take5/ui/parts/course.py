"""What the learner has done in the walkthrough, the course and Practice, and the map of it."""

from dataclasses import dataclass, replace

from take5.analysis.lab.experiments import WHOLE_COURSE, TipExperiment
from take5.analysis.scripted.tips import UNTAUGHT
from take5.learning.lessons.course import COURSE_LESSONS, CourseLesson
from take5.learning.lessons.record import CourseRecord
from take5.learning.lessons.walkthrough import LESSONS, STEPS, Lesson
from take5.learning.puzzles.kinds import LEVELS
from take5.learning.puzzles.record import PracticeRecord
from take5.locales import Translator
from take5.ui.frame import pictures
from take5.ui.frame.address import HOME, Address, address
from take5.ui.frame.blocks import Blocks, Fold, Group, Heading, Link, Text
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


def trial_link(label: str, tip: str) -> Link:
    return Link(label, address("lab", TipExperiment(tip).to_link()), icon="lab")


def _part(title: str, stops: dict[str, Milestone], coming: Milestone, t: Translator) -> Group:
    """`stops` are by their sign on the path. Those with a number are counted."""
    path = []
    for sign, stop in stops.items():
        is_next = stop == coming
        note = t("course.map.is_done") if stop.done else t("course.map.is_next") if is_next else ""
        path.append(
            pictures.Stop(
                stop.title, stop.to, current=is_next, sign=sign, done=stop.done, note=note
            )
        )
    to_do = [stop for sign, stop in stops.items() if sign.isdigit()]
    aside = t("course.map.done", done=sum(stop.done for stop in to_do), total=len(to_do))
    return Group([Heading(title, 2, aside), Group(path, "path")])


def _numbered(stops: list[Milestone]) -> dict[str, Milestone]:
    return {str(number): stop for number, stop in enumerate(stops, 1)}


def _rules(progress: Progress, t: Translator) -> Milestone:
    return replace(progress.walkthrough(t), title=t("course.map.rules"))


def _coming(progress: Progress, t: Translator) -> Milestone:
    rules = _rules(progress, t)
    knows_rules = rules.done or any(lesson.done for lesson in progress.lessons(t))
    return progress.next_in_course(t) if knows_rules else rules


def lessons_path(progress: Progress, t: Translator) -> Group:
    stops = {"learn": _rules(progress, t)} | _numbered(progress.lessons(t))
    return _part(t("course.map.lessons"), stops, _coming(progress, t), t)


def draw_map(progress: Progress, t: Translator) -> Blocks:
    coming = _coming(progress, t)
    parts = [
        lessons_path(progress, t),
        _part(t("nav.practice"), _numbered(progress.levels(t)) | {"play": game_stop(t)}, coming, t),
    ]
    untaught = [trial_link(t(f"course.{tip}.title"), tip) for tip in UNTAUGHT]
    evidence = [
        Text(t("course.map.tested")),
        trial_link(t("course.map.test"), WHOLE_COURSE),
        Text(t("course.map.untaught")),
        Group(untaught, "row"),
    ]
    return [
        Heading(t("course.map.title")),
        Link(t("course.map.next", title=coming.title), coming.to, primary=True),
        Group(parts, "columns"),
        Fold(t("course.map.evidence"), evidence, icon="lab"),
    ]
