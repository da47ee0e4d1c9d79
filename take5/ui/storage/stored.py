"""The one record in the browser's storage: what is this person's, and in no link."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct, field

from take5.core.formats.links import read_query, versioned, write_query
from take5.core.rules import Seating
from take5.learning.lessons.record import CourseRecord
from take5.learning.play.settings import PlaySettings
from take5.learning.puzzles.record import PracticeRecord
from take5.ui.storage.salvage import as_json, salvage, with_unread

VERSION = 2
KEY = "#"  # before a document's id: JavaScript would sort the ids that look like numbers
_DEPTH = 30
_MOST_CHARACTERS = 300_000  # of a trail, so a very long game has fewer steps
_CHARTS = "statistics"


class Trail(Struct, frozen=True):
    """Queries: the present one, those before it and those that were undone, nearest last."""

    here: str = ""
    before: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()

    def at(self, query: str) -> "Trail":
        """This trail if it leads to `query`, and else a new one."""
        return self if query == self.here else Trail(query)

    def visiting(self, query: str) -> "Trail":
        """At a link, or another tab's position. Undo leads back to all of this trail."""
        if query == self.here or not (self.before or self.undone):
            return self.at(query)
        earlier = dict.fromkeys((self.here, *self.undone[::-1], *self.before[::-1]))
        return Trail(query, tuple(step for step in earlier if step != query)[:_DEPTH][::-1])

    def kept_in(self, trails: Mapping[str, "Trail"], page: str) -> Mapping[str, "Trail"]:
        """Only looking at another link does not cost the visitor their stored trail."""
        return {**trails, page: self} if self.before or self.undone else trails

    def to(self, query: str) -> "Trail":
        depth = min(_DEPTH, _MOST_CHARACTERS // (len(query) + 1) + 1)
        return self if query == self.here else Trail(query, (*self.before, self.here)[-depth:])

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


class Stored(Struct, frozen=True):
    """`places` has the query at which each page was left. documents.py reads the documents.

    The record also holds its `version`, and the browser's own `drafts`, `undo`, `filed` and
    `voice`. A new field, at any depth, needs a default and a rule in merge.py.
    """

    language: str = ""
    places: Mapping[str, str] = field(default_factory=dict)
    trails: Mapping[str, Trail] = field(default_factory=dict)
    practice: PracticeRecord | None = None
    play: PlaySettings = field(default_factory=PlaySettings)
    dailies: Mapping[str, str] = field(default_factory=dict)  # see pages/play/daily.py
    course: CourseRecord = field(default_factory=CourseRecord)
    history: tuple[str, ...] = ()  # lines, as learning/progress/ reads them
    mistakes: tuple[str, ...] = ()
    bot_games: Mapping[str, str] = field(default_factory=dict)
    real_games: Mapping[str, str] = field(default_factory=dict)
    attempts: Mapping[str, str] = field(default_factory=dict)
    sets: Mapping[str, str] = field(default_factory=dict)

    def at_table(self, table: Seating) -> "Stored":
        """Only for a table that the visitor has chosen, never for that of a link.

        The charts, which the bar opens where they were left, move to it.
        """
        if table == self.play.table:
            return self
        places = dict(self.places)
        if left := places.get(_CHARTS):
            moved = read_query(left) | {**table._asdict(), "guess": ""}
            places[_CHARTS] = write_query(versioned(**moved))
        return msgspec.structs.replace(self, play=self.play.at(table), places=places)


_FIELDS = msgspec.structs.fields(Stored)


def read_stored(record: Mapping[str, Any]) -> Stored:
    """An entry that cannot be read is left out, and all others are kept."""
    return salvage(record, Stored)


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
