"""The walkthrough and the lessons on the variants. `step=strategy` opens the strategy course."""

from dataclasses import dataclass, replace
from functools import lru_cache

import msgspec

from take5.core.formats import links
from take5.learning.lessons.walkthrough import LESSONS, STEPS, Lesson, Onward
from take5.learning.scenes.frames import Scene
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.address import HOME, Address, address
from take5.ui.frame.blocks import Blocks, Heading, Link, Menu, ReadAloud, Table, Text, Tools
from take5.ui.frame.page import Page, Visit
from take5.ui.pages.learn import course as strategy
from take5.ui.pages.learn.course import PickCard, PickRow
from take5.ui.parts.controls import what_if
from take5.ui.parts.course import STRATEGY, ChooseTable, Progress
from take5.ui.storage.stored import Stored


@dataclass(frozen=True)
class Place:
    """`row` and `card` are the learner's picks. Without a `frame`, the scene says where to start.

    `full` shows all of a lesson that has a brief. The address counts the brief's frames as `at`,
    so there a `frame` always means the full lesson.
    `progress` is there for a visitor who opened the bare address, and may want to continue.
    """

    lesson: Lesson
    row: int | None = None
    card: int | None = None
    frame: int | None = None
    full: bool = False
    progress: Progress | None = None

    def scene(self, t: Translator) -> Scene:
        scene = self.lesson.scene(t, self.row, self.card, full=self.full)
        return scene if self.frame is None else replace(scene, start=self.frame)

    @property
    def is_brief(self) -> bool:
        return self.lesson.brief is not None and not self.full

    @property
    def frame_param(self) -> str:
        return "at" if self.is_brief else "frame"

    @property
    def params(self) -> dict[str, str]:
        params = {} if self.lesson == STEPS[0] else {"step": self.lesson.id}
        params |= {"card": str(self.card)} if self.card else {}
        frame = self.scene(Translator()).start if self.full else self.frame
        counted = {"row": self.row, self.frame_param: frame}
        return params | {name: str(n + 1) for name, n in counted.items() if n is not None}

    @property
    def address(self) -> Address:
        return address(HOME, self.params)

    @property
    def last_frame(self) -> int:
        return len(self.scene(Translator()).frames) - 1

    def picking(self, row: int) -> "Place":
        """The result of picking `row`, if the lesson offers it."""
        is_offered = any(row in frame.options for frame in self.scene(Translator()).frames)
        return Place(self.lesson, row, self.card, full=self.full) if is_offered else self

    def playing(self, card: int) -> "Place":
        is_offered = card in self.scene(Translator()).frames[0].playable
        return Place(self.lesson, card=card) if is_offered else self


def read(visit: Visit) -> Place | strategy.Course:
    params = visit.params
    if params.get("step") == STRATEGY:
        return strategy.read(visit)
    if not params.keys() & {"step", "frame"}:
        return Place(STEPS[0], progress=Progress.of(visit.stored))
    lesson = LESSONS[links.read_option(params, "step", LESSONS, STEPS[0].id)]
    place = Place(lesson, full=lesson.brief is not None and "frame" in params)
    place = place.playing(links.read_number(params, "card", 0))
    if row := links.read_field(params, "row", "[1-4]", ""):
        place = place.picking(int(row) - 1)
    if place.frame_param in params:
        frame = links.read_number(params, place.frame_param) - 1
        place = replace(place, frame=min(max(frame, 0), place.last_frame))
    return place


def update(place: Place | strategy.Course, action: Action) -> Place | strategy.Course:
    match place, action:
        case Place(), PickRow(row):
            return place.picking(row)
        case Place(), PickCard(card):
            return place.playing(card)
        case strategy.Course(), PickCard() | PickRow() | ChooseTable():
            return strategy.update(place, action)
    return place


def write(place: Place | strategy.Course, stored: Stored) -> tuple[links.Params, Stored]:
    if isinstance(place, strategy.Course):
        return strategy.write(place, stored)
    record = stored.course.opening(place.lesson.id)
    return place.params, msgspec.structs.replace(stored, course=record)


def _link(onward: Onward, t: Translator, *, primary: bool = False) -> Link:
    return Link(t(onward.label), Address(onward.page, onward.query), primary, icon=onward.icon)


def _table(place: Place, t: Translator, *, looks_ahead: bool) -> Table:
    lesson, course = place.lesson, place.lesson.course
    scene, number = place.scene(t), course.index(lesson)
    before = Place(course[number - 1]) if number else None
    awaits_pick = scene.frames[-1].playable or scene.frames[-1].options
    after = None if awaits_pick or lesson == course[-1] else Place(course[number + 1])
    buttons = [_link(onward, t, primary=not n) for n, onward in enumerate(lesson.leads_to)]
    if resumed := place.progress and place.progress.resumed(t):
        buttons = [Link(t("course.resume"), resumed.to, primary=True)]
    return Table(
        scene,
        buttons=buttons,
        buttons_early=bool(resumed),
        on_card=PickCard(),
        on_row=PickRow(),
        previous=replace(before, frame=before.last_frame).address if before else None,
        next=after.address if after else None,
        next_page=_step(after, t, looks_ahead=False) if after and looks_ahead else (),
        frame_param=place.frame_param,
        names_first_frame=place.full,
    )


def _step(place: Place, t: Translator, *, looks_ahead: bool) -> Blocks:
    """With `looks_ahead` the next step is sent along, so that Next shows it at once."""
    lesson = place.lesson
    step, steps = lesson.course.index(lesson) + 1, len(lesson.course)
    progress = t("learn.progress", step=step, steps=steps)
    contents = [
        Link(other.title(t), Place(other).address, current=other == lesson)
        for other in LESSONS.values()
    ]
    asides = [_link(onward, t) for onward in lesson.asides]
    other_length = Link(
        t("learn.in_brief" if place.full else "learn.in_full"),
        Place(lesson, full=not place.full).address,
        icon="info",
    )
    tools = [
        ReadAloud(),
        other_length if lesson.brief else None,
        *([Menu(t("learn.more"), asides, icon="course")] if len(asides) > 1 else asides),
        what_if(lesson.content.position, t),
        Menu(t("learn.all_steps"), contents, key="steps", icon="steps"),
    ]
    return [
        Heading(lesson.title(t), aside=progress, done=step, steps=steps),
        _table(place, t, looks_ahead=looks_ahead),
        Tools(tools),
        Text(t(lesson.footnote), "small") if lesson.footnote and not place.is_brief else None,
    ]


_same_for_all = lru_cache(maxsize=512)(_step)  # for a place without a visitor's progress


def draw(place: Place | strategy.Course, t: Translator) -> Blocks:
    if isinstance(place, strategy.Course):
        return strategy.draw(place, t)
    return (_step if place.progress else _same_for_all)(place, t, looks_ahead=True)


PAGE = Page(HOME, (PickRow, PickCard, ChooseTable), read, update, write, draw)
