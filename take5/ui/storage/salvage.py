"""Reading JSON that is partly damaged, or partly from another release, and writing it back.

A shape is a type made of records, mappings and tuples. Reading leaves out only the entries that do
not fit it. Writing puts those entries back, so that no release destroys what another can read.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import msgspec
from msgspec import inspect

T = TypeVar("T")

_UNFIT = (msgspec.DecodeError, ValueError)
_NUMBERS = tuple[int, ...]  # a number means something by its place, so no entry can be left out


def as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)


def _decode(raw: object, shape: Any) -> Any:
    """By way of JSON, which also refuses half a character: no reply could carry that."""
    return _decoder(shape).decode(json.dumps(raw))


def _fits(raw: object, shape: Any = Any) -> bool:
    try:
        _decode(raw, shape)
    except _UNFIT:
        return False
    return True


@cache
def _record(shape: Any) -> tuple[dict[str, Any], tuple[str, ...]]:
    """A record's fields with their shapes, and those without a default. Others have neither."""
    for option in get_args(shape) if type(None) in get_args(shape) else (shape,):
        info = inspect.type_info(option)
        if isinstance(info, inspect.StructType | inspect.DataclassType):
            hints = get_type_hints(option)
            required = tuple(part.name for part in info.fields if part.required)
            return {part.name: hints[part.name] for part in info.fields}, required
    return {}, ()


def _entry_shape(shape: Any) -> Any:
    """The shape of the entries of a mapping, or of a tuple of any length. Others have None."""
    if get_origin(shape) in (Mapping, dict):
        return get_args(shape)[1]
    return get_args(shape)[0] if get_args(shape)[1:] == (...,) else None


def _sound(raw: Any, shape: Any) -> Any:
    """`raw` without what does not fit. If it cannot be made to fit, that is an error."""
    if _fits(raw, shape):
        return raw
    (fields, required), inner = _record(shape), _entry_shape(shape)
    kept: Any = raw
    if isinstance(raw, dict) and (fields or inner):
        kept = {}
        for name, value in raw.items():
            with suppress(*_UNFIT):
                if _fits(name) and (inner or name in fields):
                    kept[name] = _sound(value, inner or fields[name])
        if fields and not _fits(kept, shape):
            kept = _accepted(kept, shape, required)
    elif isinstance(raw, list) and inner:
        kept = []
        for entry in raw:
            try:
                kept.append(_sound(entry, inner))
            except _UNFIT:
                if shape == _NUMBERS:
                    break
    _decode(kept, shape)
    return kept


def _accepted(fields: dict[str, Any], shape: Any, required: tuple[str, ...]) -> dict[str, Any]:
    """Without the values that have the right type, but that the record's own check refuses."""
    base = {name: fields[name] for name in required if name in fields}
    kept = {}
    for name, value in fields.items():
        if _fits(base | {name: value}, shape):
            kept[name] = value
        elif isinstance(value, list):
            kept[name] = [entry for entry in value if _fits(base | {name: [entry]}, shape)]
    return kept


def salvage(raw: Mapping[str, Any], shape: type[T]) -> T:
    """The record, without the entries that cannot be read. All its fields must have a default."""
    read: T
    try:
        read = _decode(raw, shape)
    except _UNFIT:
        read = _decode(_sound(dict(raw), shape), shape)
    return read


def _read(raw: object, shape: Any) -> Any:
    """What this release makes of `raw`, as JSON; None if nothing."""
    with suppress(*_UNFIT):
        return as_json(_decode(_sound(raw, shape), shape))
    return None


def with_unread(new: Any, raw: Any, shape: Any) -> Any:
    """The JSON `new`, to be written in place of `raw`, with all that was not read in `raw`."""
    read = _read(raw, shape)
    if read is None or read == raw:
        return new
    if read == new and _fits(raw):
        return raw
    (fields, _), inner = _record(shape), _entry_shape(shape)
    if isinstance(new, dict):
        unread = {name: raw[name] for name in raw if name not in read and _fits([name, raw[name]])}
        return unread | {
            name: _field_with_unread(value, raw, read, name, inner or fields[name])
            for name, value in new.items()
        }
    if isinstance(new, list) and inner and shape != _NUMBERS:
        return _list_with_unread(new, raw, inner)
    return new


def _field_with_unread(new: Any, raw: Any, read: Any, name: str, shape: Any) -> Any:
    """A field that was unreadable has its default, which is no reason to write over it."""
    if name not in raw or name not in read:
        return new
    if new == read[name] and _fits(raw[name]):
        return raw[name]
    return with_unread(new, raw[name], shape)


def _list_with_unread(new: list[Any], raw: list[Any], shape: Any) -> list[Any]:
    """A record in a list is known by the fields that it cannot do without."""
    _, required = _record(shape)

    def name(entry: Any) -> str:
        return json.dumps([entry[part] for part in required] if required else entry)

    reads = [_read(entry, shape) for entry in raw]
    was = {name(read): entry for entry, read in zip(raw, reads, strict=True) if read is not None}
    entries = [with_unread(entry, was.get(name(entry)), shape) for entry in new]
    for place, (entry, read) in enumerate(zip(raw, reads, strict=True)):
        if read is None and _fits(entry):
            entries.insert(place, entry)
    return entries


def is_read_whole(raw: Any, read: Any) -> bool:
    """Whether the JSON `read` has everything in `raw`. Defaults may have been added."""
    if isinstance(raw, dict) and isinstance(read, dict):
        return all(name in read and is_read_whole(raw[name], read[name]) for name in raw)
    if isinstance(raw, list) and isinstance(read, list):
        return len(raw) == len(read) and all(map(is_read_whole, raw, read))
    return bool(raw == read)
