"""The walkthrough, and the lessons on the variants. The whole place is in the address."""

from dataclasses import dataclass, replace

from take5.core import links
from take5.locales import Translator
from take5.teach.lessons import LESSONS, STEPS, Lesson, Onward
from take5.ui.actions import Action
from take5.ui.address import HOME, Address, address
from take5.ui.blocks import Blocks, Group, Heading, Link, Menu, Table, Text
from take5.ui.controls import what_if
from take5.ui.page import Page, Visit
from take5.ui.stored import Stored


class PickRow(Action, frozen=True):
    row: int = 0


@dataclass(frozen=True)
class Place:
    """`row` is the learner's pick. Without a `frame`, the scene says where to start."""

    lesson: Lesson
    row: int | None = None
    frame: int | None = None

    @property
    def params(self) -> dict[str, str]:
        params = {} if self.lesson == STEPS[0] else {"step": self.lesson.id}
        counted = {"row": self.row, "frame": self.frame}
        return params | {name: str(n + 1) for name, n in counted.items() if n is not None}

    @property
    def address(self) -> Address:
        return address(HOME, self.params)

    @property
    def last_frame(self) -> int:
        return len(self.lesson.scene(Translator(), self.row).frames) - 1

    def picking(self, row: int) -> "Place":
        """The result of picking `row`, if the lesson offers it."""
        return Place(self.lesson, row) if row in self.lesson.content.learner_options else self


def read(visit: Visit) -> Place:
    params = visit.params
    place = Place(LESSONS[links.read_option(params, "step", LESSONS, STEPS[0].id)])
    if row := links.read_field(params, "row", "[1-4]", ""):
        place = place.picking(int(row) - 1)
    if "frame" in params:
        frame = links.read_number(params, "frame") - 1
        place = replace(place, frame=min(max(frame, 0), place.last_frame))
    return place


def update(place: Place, action: PickRow) -> Place:
    return place.picking(action.row)


def write(place: Place, stored: Stored) -> tuple[links.Params, Stored]:
    return place.params, stored


def _link(onward: Onward, t: Translator, *, primary: bool = False) -> Link:
    to = Place(LESSONS[onward.lesson]).address if onward.lesson else Address(onward.page)
    return Link(t(onward.label), to, primary)


def _table(place: Place, t: Translator) -> Table:
    lesson, course = place.lesson, place.lesson.course
    scene, number = lesson.scene(t, place.row), course.index(lesson)
    before = Place(course[number - 1]) if number else None
    return Table(
        scene if place.frame is None else replace(scene, start=place.frame),
        buttons=[_link(onward, t, primary=True) for onward in lesson.leads_to[:1]],
        on_row=PickRow(),
        previous=replace(before, frame=before.last_frame).address if before else None,
        next=Place(course[number + 1]).address if lesson != course[-1] else None,
        frame_param="frame",
    )


def draw(place: Place, t: Translator) -> Blocks:
    lesson = place.lesson
    step, steps = lesson.course.index(lesson) + 1, len(lesson.course)
    progress = t("learn.progress", step=step, steps=steps)
    contents = [
        Link(other.title(t), Place(other).address, current=other == lesson)
        for other in LESSONS.values()
    ]
    sandbox = what_if(lesson.position, t)
    other_ways = [_link(onward, t) for onward in lesson.leads_to[1:]]
    return [
        Heading(lesson.title(t), aside=progress, done=step, steps=steps),
        _table(place, t),
        Group([*other_ways, sandbox, Menu(t("learn.all_steps"), contents, key="steps")], "row"),
        Text(t(lesson.footnote), "small") if lesson.footnote else None,
    ]


PAGE = Page(HOME, (PickRow,), read, update, write, draw)
