"""Bringing a stored record of an earlier version up to date, from the browser or from a backup.

To change the format, raise `VERSION` and add a step. A step gets plain JSON, which may be damaged
anywhere, and passes on what it does not understand. A field with a default needs no step.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec import Struct, field

from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.formats.links import read_query, write_query
from take5.core.formats.real_links import link_id, read_real_game, write_real_game
from take5.learning.classroom.record import Attempt, ClassSet
from take5.learning.lessons.examples import example_deal
from take5.learning.play.match import match_id
from take5.ui.storage.salvage import as_json, is_read_whole, salvage, with_unread
from take5.ui.storage.stored import KEY, VERSION, Trail

Record = Mapping[str, Any]


@dataclass(frozen=True)
class _Class:
    """A pupil's answers to a set and a teacher's results, in one."""

    code: str
    attempt: int = 0
    picks: tuple[int, ...] = ()
    name: str = ""
    handed_in: tuple[str, ...] = ()
    language: str = ""
    title: str = ""
    day: str = ""


class _Version1(Struct):
    games: tuple[str, ...] = ()
    classes: tuple[_Class, ...] = ()
    places: Mapping[str, str] = field(default_factory=dict)
    trails: Mapping[str, Trail] = field(default_factory=dict)


def _add(documents: dict[str, str], name: str, query: str) -> None:
    while documents.setdefault(KEY + name, query) != query:
        name += "-2"


def _as_real_game(query: str) -> str:
    with suppress(Take5Error):
        game = read_real_game(read_query(query))
        is_example = any(
            each.table.start_rows == example_deal().rows for each in game.played.values()
        )
        return "" if is_example else write_query(write_real_game(game))
    return ""


def _with_documents(record: Record) -> Record:
    """Version 1 had lists of games and classes, and a real game only as the place of its page."""
    old = salvage(record, _Version1)
    new: dict[str, Any] = {name: {} for name in ("bot_games", "real_games", "attempts", "sets")}
    for query in old.games:
        _add(new["bot_games"], match_id(read_query(query)), query)
    for query in (old.places.get(page, "") for page in ("scores", "advisor", "review")):
        if game := _as_real_game(query):
            _add(new["real_games"], link_id(read_query(query)), game)
    for each in old.classes:
        if each.picks:
            attempt = Attempt(each.code, each.attempt, each.picks, each.name)
            _add(new["attempts"], str(each.attempt), write_query(attempt.to_link()))
        if each.handed_in or each.language or each.title or each.day:
            cells = ClassSet(each.code, each.language, each.title, each.handed_in).to_link()
            _add(new["sets"], each.code, write_query(cells | links.versioned(day=each.day)))
    if trail := old.trails.get("advisor"):
        steps = (tuple(filter(None, map(_as_real_game, s))) for s in (trail.before, trail.undone))
        trails = as_json({**old.trails, "advisor": Trail(_as_real_game(trail.here), *steps)})
        new["trails"] = with_unread(trails, record["trails"], Mapping[str, Trail])
    read = as_json(old)
    moved = [name for name in ("games", "classes") if is_read_whole(record.get(name), read[name])]
    rest = {name: value for name, value in record.items() if name not in moved}
    return rest | {name: value for name, value in new.items() if value}


_STEPS = {1: _with_documents}  # by the version that each reads


def migrated(record: Record) -> Record:
    """The record in today's format. One without a version is in that format already."""
    version = record.get("version")
    if type(version) is not int or not 1 <= version < VERSION:
        return record
    for earlier in range(version, VERSION):
        record = _STEPS[earlier](record)
    return {**record, "version": VERSION, "undo": []}  # an offer to undo is in the earlier format


def migration_changes(before: Record, after: Record) -> dict[str, Any]:
    """The fields that the browser must write. None removes one."""
    names = (*before, *after)
    return {name: after.get(name) for name in names if after.get(name) != before.get(name)}
