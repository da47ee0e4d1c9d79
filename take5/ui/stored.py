"""The one record in the browser's storage: what is this person's, and in no link."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct, field

from take5.teach.classroom.record import ClassRecord
from take5.teach.course.record import CourseRecord
from take5.teach.practice import PracticeRecord
from take5.ui.play.settings import PlaySettings
from take5.ui.trail import Trail

VERSION = 1


class Stored(Struct, frozen=True):
    """`places` has the query at which each page was left. `games` has Play queries, latest first.

    The record also holds `version`, and unsent text as `drafts`. Only the browser reads those.
    """

    language: str = ""
    places: Mapping[str, str] = field(default_factory=dict)
    trails: Mapping[str, Trail] = field(default_factory=dict)
    practice: PracticeRecord | None = None
    play: PlaySettings = field(default_factory=PlaySettings)
    games: tuple[str, ...] = ()
    classes: tuple[ClassRecord, ...] = ()
    course: CourseRecord = field(default_factory=CourseRecord)


_FIELDS = msgspec.structs.fields(Stored)


def read_stored(record: Mapping[str, Any]) -> Stored:
    """A damaged field gets its default, and the others are kept."""
    sound = {}
    for part in _FIELDS:
        with suppress(KeyError, msgspec.DecodeError):
            # By way of JSON, which also refuses half a character: no reply could carry that.
            sound[part.name] = msgspec.json.decode(json.dumps(record[part.name]), type=part.type)
    return Stored(**sound)


def changes(before: Stored, after: Stored) -> dict[str, object]:
    """Only these fields are written, so that one tab leaves another tab's work alone."""
    pairs = ((part.name, getattr(after, part.name)) for part in _FIELDS)
    return {name: value for name, value in pairs if value != getattr(before, name)}
