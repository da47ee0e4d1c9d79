"""What the learner has done in the walkthrough, the course and Practice, and the map of it."""

from dataclasses import dataclass

from msgspec.structs import replace

from take5.analysis.lab.experiments import DEALS, TABLES_COURSE, WHOLE_COURSE, TipExperiment
from take5.analysis.scripted.savings import course_at, savings_at
from take5.analysis.scripted.tips import UNTAUGHT
from take5.core.rules import USUAL_TABLE, Seating
from take5.learning.lessons.course import STRATEGY_LESSONS, CourseLesson, lessons_at
from take5.learning.lessons.record import CourseRecord
from take5.learning.lessons.walkthrough import LESSONS, STEPS, Lesson
from take5.learning.puzzles.kinds import LEVELS
from take5.learning.puzzles.record import PracticeRecord
from take5.learning.words.narration import table_in_words
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.address import HOME, Address, address
from take5.ui.frame.blocks import Blocks, Fold, Form, Group, Heading, Link, Text
from take5.ui.frame.pictures import Stop
from take5.ui.parts import controls
from take5.ui.storage.stored import Stored

STRATEGY = "strategy"  # the `step` of every address in the course
MAP = address(HOME, {"step": STRATEGY})


class ChooseTable(Action, frozen=True):
    players: int
    variant: str


def lesson_address(lesson: CourseLesson) -> Address:
    """Opens the lesson at a position that the learner has not answered."""
    return address(HOME, MAP.params | {"lesson": lesson.tip})


def _game_stop(t: Translator) -> Stop:
    """Where the path ends. It is never done."""
    return Stop(t("course.map.play"), Address("play"))


@dataclass(frozen=True)
class Progress:
    course: CourseRecord
    practice: PracticeRecord
    table: Seating

    @classmethod
    def of(cls, stored: Stored) -> "Progress":
        return cls(
            stored.course, (stored.practice or PracticeRecord()).repaired(), stored.play.table
        )

    @property
    def _step_to_resume(self) -> Lesson:
        """The furthest step opened or, after a jump to the end, the last before a skipped one."""
        furthest = LESSONS[self.course.opened[-1]]
        return LESSONS.get(self.course.walked, STEPS[0]) if furthest == STEPS[-1] else furthest

    def walkthrough(self, t: Translator) -> Stop:
        """It leads to the step to go on with, or to the first once all were opened."""
        done, step = len(self.course.opened) == len(STEPS), self._step_to_resume
        to = address(HOME, {} if done or step == STEPS[0] else {"step": step.id})
        return Stop(t("course.map.rules"), to, done=done)

    def lessons(self, t: Translator) -> list[Stop]:
        return [
            Stop(lesson.title(t), lesson_address(lesson), done=self.course.of(lesson).mastered)
            for lesson in lessons_at(self.table)
        ]

    def _level(self, level: str, t: Translator) -> Stop:
        to = address("practice", {} if level == self.practice.level else {"level": level})
        return Stop(t(f"practice.levels.{level}"), to, done=self.practice.has_finished(level))

    def levels(self, t: Translator) -> list[Stop]:
        return [self._level(level, t) for level in LEVELS]

    def _first_open(self, stops: list[Stop], t: Translator) -> Stop:
        return next((s for s in stops if not s.done), _game_stop(t))

    def _practice_stops(self, t: Translator) -> list[Stop]:
        return [self._level(self.practice.level, t), *self.levels(t)]

    def next_in_course(self, t: Translator) -> Stop:
        return self._first_open([*self.lessons(t), *self._practice_stops(t)], t)

    def resumed(self, t: Translator) -> Stop | None:
        """A half-done walkthrough, or else the furthest thing begun. None for a first visitor."""
        walkthrough = self.walkthrough(t)
        if not walkthrough.done and self._step_to_resume != STEPS[0]:
            return walkthrough
        if self.course.lessons:
            return self.next_in_course(t)
        if self.practice.answered:
            return self._first_open([*self._practice_stops(t), *self.lessons(t)], t)
        return self._first_open(self.lessons(t), t) if walkthrough.done else None


def trial_link(label: str, tip: str, table: Seating) -> Link:
    return Link(label, address("lab", TipExperiment.at(table, tip).to_link()), icon="lab")


def saving_in_words(tip: str, table: Seating, t: Translator) -> str:
    """What the tip is measured to do at this table, and against whom."""
    saving, trial = savings_at(table)[tip], TipExperiment.at(table, tip)
    effect = t(
        f"course.saving.{saving.effect}",
        table=table_in_words(table, t),
        heads=t.estimate(abs(saving.mean), saving.margin, decimals=2),
    )
    others = t.join(controls.strategy_names(trial.opponents, t).values())
    is_only_a_base = tip in course_at(table) and saving.effect != "saves"
    is_outdone = tip not in course_at(table) and saving.effect == "saves"
    parts = [
        effect,
        t("course.saving.base") if is_only_a_base else "",
        t("course.saving.outdone") if is_outdone else "",
        t("course.saving.method", deals=t.number(DEALS), others=others),
    ]
    return " ".join(filter(None, parts))


def _part(title: str, stops: dict[str, Stop], coming: Stop, t: Translator) -> Group:
    """`stops` are by their sign on the path. Those with a number are counted."""
    path = []
    for sign, stop in stops.items():
        is_next = stop == coming
        note = t("course.map.is_done") if stop.done else t("course.map.is_next") if is_next else ""
        path.append(replace(stop, current=is_next, sign=sign, note=note))
    to_do = [stop for sign, stop in stops.items() if sign.isdigit()]
    aside = t("course.map.done", done=sum(stop.done for stop in to_do), total=len(to_do))
    return Group([Heading(title, 2, aside), Group(path, "path")])


def _numbered(stops: list[Stop]) -> dict[str, Stop]:
    return {str(number): stop for number, stop in enumerate(stops, 1)}


def _coming(progress: Progress, t: Translator) -> Stop:
    """The stop that the map marks as next."""
    rules = progress.walkthrough(t)
    knows_rules = rules.done or any(lesson.done for lesson in progress.lessons(t))
    return progress.next_in_course(t) if knows_rules else rules


def lessons_path(progress: Progress, t: Translator) -> Group:
    stops = {"learn": progress.walkthrough(t)} | _numbered(progress.lessons(t))
    return _part(t("course.map.lessons"), stops, _coming(progress, t), t)


def _table_choice(table: Seating, t: Translator) -> Fold:
    choose = ChooseTable(*table)
    choices = [
        controls.players_choice(table.players, choose, t),
        controls.variant_choice(table.variant, choose, t),
    ]
    inside = [Text(t("course.map.table_about")), Form(choices)]
    label = t("course.map.table", table=table_in_words(table, t))
    return Fold(label, inside, icon="settings", key="table")


def _evidence(table: Seating, t: Translator) -> Fold:
    left_out = [tip for tip in STRATEGY_LESSONS if tip not in course_at(table)]
    whole = WHOLE_COURSE if table == USUAL_TABLE else TABLES_COURSE
    lessons = [
        Link(t(f"course.{tip}.title"), lesson_address(STRATEGY_LESSONS[tip])) for tip in left_out
    ]
    evidence = [
        Text(t("course.map.tested", table=table_in_words(table, t))),
        trial_link(t("course.map.test"), whole, table),
        Text(t("course.map.elsewhere")),
        Group(lessons, "row"),
        Text(t("course.map.untaught")),
        Group([trial_link(t(f"course.{tip}.title"), tip, table) for tip in UNTAUGHT], "row"),
    ]
    return Fold(t("course.map.evidence"), evidence, icon="lab", key="evidence")


def draw_map(progress: Progress, t: Translator) -> Blocks:
    coming = _coming(progress, t)
    parts = [
        lessons_path(progress, t),
        _part(
            t("nav.practice"), _numbered(progress.levels(t)) | {"play": _game_stop(t)}, coming, t
        ),
    ]
    return [
        Heading(t("course.map.title")),
        Link(t("course.map.next", title=coming.label), coming.to, primary=True),
        Group(parts, "columns"),
        _table_choice(progress.table, t),
        _evidence(progress.table, t),
    ]
