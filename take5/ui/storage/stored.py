"""The one record in the browser's storage: what is this person's, and in no link."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct, field

from take5.teach.classroom.record import ClassRecord
from take5.teach.course.record import CourseRecord
from take5.teach.practice import PracticeRecord
from take5.ui.pages.play.settings import PlaySettings
from take5.ui.storage.migration import current_version, migrated
from take5.ui.storage.salvage import as_json, salvage, with_unread
from take5.ui.storage.trail import Trail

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
    history: tuple[str, ...] = ()  # lines, as teach/progress/ reads them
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
