"""The course's map and lessons. The position is in the address, and its answer in the record."""

from dataclasses import dataclass, replace

import msgspec

from take5.analysis.scripted.savings import course_at
from take5.core.formats import links
from take5.core.rules import VARIANTS, Seating, check_players
from take5.learning.lessons.course import COURSE_LESSONS, STRATEGY_LESSONS, CourseLesson
from take5.learning.lessons.record import RIGHT_TO_MASTER, LessonRecord
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.blocks import Blocks, Heading, Link, Listing, Table, Text, Tools
from take5.ui.frame.page import Visit
from take5.ui.parts.controls import what_if
from take5.ui.parts.course import (
    MAP,
    ChooseTable,
    Progress,
    draw_map,
    lesson_address,
    saving_in_words,
    trial_link,
)
from take5.ui.storage.stored import Stored


class PickCard(Action, frozen=True):
    card: int = 0


class PickRow(Action, frozen=True):
    row: int = 0


@dataclass(frozen=True)
class Course:
    """Without a `lesson`, the map shows. `number` counts the lesson's positions from 1."""

    progress: Progress
    lesson: CourseLesson | None = None
    number: int = 0


def read(visit: Visit) -> Course:
    params, progress = visit.params, Progress.of(visit.stored)
    links.check_link(params)
    if not (tip := links.read_option(params, "lesson", COURSE_LESSONS, "")):
        return Course(progress)
    lesson = COURSE_LESSONS[tip]
    fresh = progress.course.of(lesson).fresh_position(lesson)
    number = links.read_number(params, "position", fresh)
    if not 1 <= number <= len(lesson.positions):
        raise links.damaged("position", params["position"])
    return Course(progress, lesson, number)


def update(state: Course, action: PickCard | PickRow | ChooseTable) -> Course:
    lesson, progress = state.lesson, state.progress
    if isinstance(action, ChooseTable):
        variant = links.read_option({"variant": action.variant}, "variant", VARIANTS, None)
        table = Seating(check_players(action.players), variant)
        return replace(state, progress=replace(progress, table=table))
    tapped = action.card if isinstance(action, PickCard) else action.row + 1
    if lesson is None or tapped not in lesson.positions[state.number - 1].options:
        return state
    record = progress.course.after(lesson, state.number, tapped)
    return replace(state, progress=replace(progress, course=record))


def write(state: Course, stored: Stored) -> tuple[links.Params, Stored]:
    if state.lesson is None:
        return MAP.params, stored.at_table(state.progress.table)
    params = lesson_address(state.lesson).params | {"position": str(state.number)}
    return params, msgspec.structs.replace(stored, course=state.progress.course)


def _heading(lesson: CourseLesson, record: LessonRecord, t: Translator) -> Heading:
    right = RIGHT_TO_MASTER if record.mastered else record.streak(lesson)
    aside = "✓" if record.mastered else f"{right}/{RIGHT_TO_MASTER}"
    return Heading(lesson.title(t), aside=aside, done=right, steps=RIGHT_TO_MASTER)


def _onward(state: Course, lesson: CourseLesson, t: Translator) -> Link:
    if not state.progress.course.of(lesson).mastered:
        return Link(t("course.another"), lesson_address(lesson), primary=True)
    if all(stop.done for stop in state.progress.lessons(t)):
        return Link(t("course.finished"), MAP, primary=True)
    return Link(t("course.onward"), state.progress.next_in_course(t).to, primary=True)


def _answered(state: Course, lesson: CourseLesson, tapped: int, t: Translator) -> Table:
    record, position = state.progress.course.of(lesson), lesson.positions[state.number - 1]
    scene = position.answered(tapped, t)
    if record.mastered and position.accepts(tapped):
        *frames, last = scene.frames
        scene = replace(scene, frames=[*frames, replace(last, verdict=t("course.mastered"))])
    return Table(scene, [_onward(state, lesson, t)])


def draw(state: Course, t: Translator) -> Blocks:
    lesson = state.lesson
    if lesson is None:
        return draw_map(state.progress, t)
    record, position = state.progress.course.of(lesson), lesson.positions[state.number - 1]
    tapped = record.answer_to(state.number)
    ways = [Link(t("course.all"), MAP, icon="course")]
    warning = measured = None
    if lesson.tip in STRATEGY_LESSONS:
        own = state.progress.table
        ways.append(trial_link(t("course.test"), lesson.tip, own))
        saving = saving_in_words(lesson.tip, own, t)
        if lesson.tip not in course_at(own):
            warning = Text(saving, "info", t("course.saving.elsewhere"))
        elif record.answers:
            measured = Text(saving, "small")
    if tapped is None:
        table, facts = Table(position.question(t), on_card=PickCard(), on_row=PickRow()), None
    else:
        table = _answered(state, lesson, tapped, t)
        facts = Listing([Text(text, lead=f"{name}:") for name, text in position.facts(t).items()])
        ways += filter(None, [what_if(position.sandbox(tapped), t)])
        if record.mastered:
            ways.insert(0, Link(t("course.another"), lesson_address(lesson), icon="puzzle"))
    return [
        _heading(lesson, record, t),
        warning,
        table,
        Text(lesson.idea(t), "info", t("course.tip")) if record.answers else None,
        measured,
        facts,
        None if record.mastered else Text(t("course.goal", needed=RIGHT_TO_MASTER), "small"),
        Tools(ways),
    ]
