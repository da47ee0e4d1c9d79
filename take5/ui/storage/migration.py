"""Bringing a stored record of an earlier version up to date, from the browser or from a backup."""

from collections.abc import Callable, Mapping
from typing import Any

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
