"""Loading the file with all that another device remembers. web/runtime/memory.js writes it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct, field

from take5.core.errors import Take5Error, quote
from take5.core.formats import saved
from take5.core.limits import MAX_FILE_BYTES, MAX_NESTING
from take5.locales import Translator
from take5.ui.frame.actions import LoadBackup
from take5.ui.frame.address import Address
from take5.ui.storage import stored
from take5.ui.storage.merge import merged
from take5.ui.storage.migration import Record, migrated
from take5.ui.storage.salvage import as_json, is_read_whole, salvage
from take5.ui.storage.stored import Stored, read_stored, to_write

FORMAT = "take5-backup"
VERSION = 1
FOR_THE_BROWSER = {
    "format": FORMAT,
    "version": VERSION,
    "most_bytes": MAX_FILE_BYTES,
    "action": LoadBackup(),
}

_WORK_IN_PLACE = ("sandbox", "advisor")  # pages whose work the app lists nowhere


class Loaded(Struct, frozen=True):
    """What to tell the visitor, with links to the file's work on pages that have other work."""

    text: str
    places: tuple[Address, ...]


class _Typed(Struct, frozen=True):
    drafts: Mapping[str, tuple[str | bool, str | bool]] = field(default_factory=dict)


@dataclass(frozen=True)
class Merger:
    """`written` has the fields to write. `places` and `has_rivals` are what found no room."""

    written: Mapping[str, object]
    places: tuple[Address, ...]
    has_rivals: bool
    is_whole: bool

    def told(self, t: Translator) -> Loaded:
        sentences = {
            "added" if self.written else "nothing_new": True,
            "skipped": not self.is_whole,
            "rivals": self.has_rivals,
            "other_places": self.places,
        }
        text = " ".join(t(f"backup.{name}") for name, applies in sentences.items() if applies)
        return Loaded(text, self.places)


def _is_too_deep(value: object, room: int = MAX_NESTING) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return not room or any(_is_too_deep(entry, room - 1) for entry in inside)


def _check_version(holder: Record, known: int) -> None:
    version = holder.get("version")
    if type(version) is not int or version < 1:
        raise Take5Error("file_field", text="version")
    if version > known:
        raise Take5Error("file_version", text=quote(version), known=known)


def read_backup(content: bytes) -> Record:
    """The file's record, in today's format."""
    if len(content) > MAX_FILE_BYTES:
        raise Take5Error("backup_too_large")
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        is_ours = FORMAT.encode() in content
        raise Take5Error("backup_broken" if is_ours else "not_a_backup") from None
    name = document.get("format") if isinstance(document, dict) else None
    if name != FORMAT:
        raise Take5Error("backup_is_game" if name == saved.FORMAT else "not_a_backup")
    _check_version(document, VERSION)
    record = document.get("record")
    if not isinstance(record, dict) or _is_too_deep(record):
        raise Take5Error("backup_broken")
    _check_version(record, stored.VERSION)
    return migrated(record)


def load_backup(content: bytes, record: Record) -> Merger:
    """What the file adds to `record`, which loses nothing."""
    given = read_backup(content)
    mine, theirs = read_stored(record), salvage(given, Stored)
    written = to_write(record, mine, merged(mine, theirs))
    own_text, their_text = salvage(record, _Typed).drafts, salvage(given, _Typed).drafts
    if their_text.keys() - own_text.keys():
        written["drafts"] = as_json({**their_text, **own_text})
    places = tuple(
        Address(page, query)
        for page, query in theirs.places.items()
        if page in _WORK_IN_PLACE and mine.places.get(page, query) != query
    )
    has_rivals = any(own_text.get(name, text) != text for name, text in their_text.items())

    work = {
        name: value for name, value in given.items() if name not in ("version", "undo", "filed")
    }
    read = as_json(theirs) | {"drafts": as_json(their_text)}
    return Merger(written, places, has_rivals, is_read_whole(work, read))
