"""The one record in the browser's storage: what is this person's, and in no link."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from msgspec import Struct, field

from take5.learning.classroom.record import ClassRecord
from take5.learning.lessons.record import CourseRecord
from take5.learning.play.settings import PlaySettings
from take5.learning.puzzles.record import PracticeRecord
from take5.ui.storage.salvage import as_json, salvage, with_unread

Record = Mapping[str, Any]

# To change the format, add a step: the first turns version 1 into 2, and so on. A step gets plain
# JSON, which may be damaged anywhere, and must pass on what it does not understand. A field with a
# default can be added without one.
STEPS: list[Callable[[Record], Record]] = []


def current_version() -> int:
    return len(STEPS) + 1


def migrated(record: Record) -> Record:
    """The record in today's format. One without a version is in that format already."""
    version = record.get("version")
    if type(version) is not int or not 1 <= version < current_version():
        return record
    for step in STEPS[version - 1 :]:
        record = step(record)
    # An offer to undo holds fields in the earlier format.
    return {**record, "version": current_version(), "undo": []}


def migration_changes(before: Record, after: Record) -> dict[str, Any]:
    """The fields that the browser must write. None removes one."""
    names = (*before, *after)
    return {name: after.get(name) for name in names if after.get(name) != before.get(name)}


_DEPTH = 30


class Trail(Struct, frozen=True):
    """Queries: the present one, those before it and those that were undone, nearest last."""

    here: str = ""
    before: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()

    def at(self, query: str) -> "Trail":
        """This trail if it leads to `query`. Someone who opens another link starts a new one."""
        return self if query == self.here else Trail(query)

    def kept_in(self, trails: Mapping[str, "Trail"], page: str) -> Mapping[str, "Trail"]:
        """Only looking at another link does not cost the visitor their stored trail."""
        return {**trails, page: self} if self.before or self.undone else trails

    def to(self, query: str) -> "Trail":
        return self if query == self.here else Trail(query, (*self.before, self.here)[-_DEPTH:])

    def undo(self, otherwise: str) -> "Trail":
        """`otherwise` is where to go when the trail is empty, as it is for a shared link."""
        target = self.before[-1] if self.before else otherwise
        if target == self.here:
            return self
        return Trail(target, self.before[:-1], (*self.undone, self.here))

    def redo(self) -> "Trail":
        if not self.undone:
            return self
        return Trail(self.undone[-1], (*self.before, self.here), self.undone[:-1])


VERSION = current_version()


class Stored(Struct, frozen=True):
    """`places` has the query at which each page was left. `games` has Play queries, latest first.

    The record also holds its `version`, and the browser's own `drafts` and `undo`. A new field, at
    any depth, needs a default and a rule in merge.py.
    """

    language: str = ""
    places: Mapping[str, str] = field(default_factory=dict)
    trails: Mapping[str, Trail] = field(default_factory=dict)
    practice: PracticeRecord | None = None
    play: PlaySettings = field(default_factory=PlaySettings)
    games: tuple[str, ...] = ()
    dailies: Mapping[str, str] = field(default_factory=dict)  # see pages/play/daily.py
    classes: tuple[ClassRecord, ...] = ()
    course: CourseRecord = field(default_factory=CourseRecord)
    history: tuple[str, ...] = ()  # lines, as learning/progress/ reads them
    mistakes: tuple[str, ...] = ()


_FIELDS = msgspec.structs.fields(Stored)


def read_stored(record: Mapping[str, Any]) -> Stored:
    """An entry that cannot be read is left out, and all others are kept."""
    return salvage(migrated(record), Stored)


def changes(before: Stored, after: Stored) -> dict[str, object]:
    """Only these fields are written, so that one tab leaves another tab's work alone."""
    pairs = ((part.name, getattr(after, part.name)) for part in _FIELDS)
    return {name: value for name, value in pairs if value != getattr(before, name)}


def to_write(record: Mapping[str, Any], before: Stored, after: Stored) -> dict[str, object]:
    """The changed fields as JSON, each still with what could not be read of it in `record`."""
    changed = changes(before, after)
    return {
        part.name: with_unread(as_json(changed[part.name]), record.get(part.name), part.type)
        for part in _FIELDS
        if part.name in changed
    }
