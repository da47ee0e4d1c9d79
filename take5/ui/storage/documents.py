"""What a person makes over time: a game, a pupil's attempt, a teacher's set.

A document has an id and lives in the record, as the query of its link. The address names it, and
carries a copy for others. A tap changes the stored document, so a stale tab overwrites nothing.
A link with another version shows what it says, and changing that makes a new document.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct, structs

from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.formats.links import Params, read_query, write_query
from take5.ui.storage.stored import KEY, Stored

D = TypeVar("D")

_SETTINGS = ("help", "speed", "go", "beat")  # of one tab: they are no work, and make no version
_GROWING = re.compile(r"moves|picks|turns\d+")  # each tap adds to the end
_HEADS = re.compile(r"heads\d+")  # a cell for each seat
_EMPTY = ("", "x")


class Change(Struct, frozen=True):
    """One entry of a field of the record, before and after a tap. An empty text is no entry.

    In a list of lines, `key` is the line's place.
    """

    field: str
    key: str
    before: str
    after: str

    @property
    def drops(self) -> bool:
        return bool(self.before) and not (self.after and holds_all(self.after, self.before))


def holds_all(query: str, other: str) -> bool:
    """Whether a document has all the work that is in the `other`."""
    cells = read_query(query)

    def holds(name: str, value: str) -> bool:
        own = cells.get(name, "")
        if _GROWING.fullmatch(name):
            return own.startswith(value)
        parts = zip_longest(re.split("[-,]", value), re.split("[-,]", own), fillvalue="")
        return name in (*_SETTINGS, "day") or all(was in (now, *_EMPTY) for was, now in parts)

    return all(holds(name, value) for name, value in read_query(other).items())


def _value_before(now: str, before: str, after: str) -> str:
    if before != after != now != before:
        raise Take5Error("undo_too_late")
    return now if before == after else before


def _query_before(now: str, change: Change) -> str:
    """Only the cells that the change wrote go back. If one was written again since, none does."""
    if now == change.after or not (now and change.after):
        return _value_before(now, change.before, change.after)
    versions, cells = [read_query(query) for query in (now, change.before, change.after)], {}
    for name in versions[1] | versions[0]:
        values = [version.get(name, "") for version in versions]
        if _HEADS.fullmatch(name) and all(values):
            seats = zip_longest(*(value.split("-") for value in values), fillvalue="x")
            cells[name] = "-".join(_value_before(*seat) for seat in seats)
        else:
            cells[name] = values[0] if name in _SETTINGS else _value_before(*values)
    return write_query({name: value for name, value in cells.items() if value})


def taken_back(stored: Stored, changes: Iterable[Change], kinds: "Iterable[Kind[Any]]") -> Stored:
    """The record without these changes, and with all that came after them."""
    by_field = {kind.field: kind for kind in kinds}
    for change in changes:
        entries = getattr(stored, change.field)
        if isinstance(entries, tuple):
            lines = [line for line in entries if line not in (change.before, change.after)]
            lines[int(change.key) : int(change.key)] = filter(None, [change.before])
            entries = tuple(lines)
        else:
            entries = {**entries, change.key: _query_before(entries.get(change.key, ""), change)}
        stored = structs.replace(stored, **{change.field: entries})
        kind = by_field.get(change.field)
        if kind and kind.of(stored).get(change.key.removeprefix(KEY)) is None:
            raise Take5Error("undo_too_late")  # what came later does not fit what was there before
    return stored


def changed_lines(before: Stored, after: Stored) -> Iterator[Change]:
    for field in ("history", "mistakes"):
        old, new = getattr(before, field), getattr(after, field)
        yield from (Change(field, "0", "", line) for line in new if line not in old)
        yield from (
            Change(field, str(n), line, "") for n, line in enumerate(old) if line not in new
        )


@dataclass(frozen=True)
class Kind(Generic[D]):
    """`field` is where the record keeps these. `link_id` is for a link that names no document.

    Beyond the `most`, the oldest of those with the least `worth` makes room. One that is worth 0
    goes without an offer to undo that. `shorten` gives the part that an address has room for.
    """

    field: str
    read: Callable[[Params], D]
    write: Callable[[D], Params]
    most: int
    worth: Callable[[D], int]
    link_id: Callable[[Params], str] = lambda params: ""
    shorten: Callable[[Params], Params] = lambda params: params

    def of(self, stored: Stored, dice: int = 0, day: str = "") -> "Documents[D]":
        return Documents(self, getattr(stored, self.field), f"{dice % 16**8:x}", day)


@dataclass(frozen=True)
class Documents(Generic[D]):
    """Those of one kind, latest first, and the one that is `open`, which `was` so at first.

    It `is_kept` unless it came from a link. `changes` are what Undo would have to take back.
    """

    kind: Kind[D]
    queries: Mapping[str, str]
    spare_id: str
    today: str
    id: str = ""
    open: D | None = None
    was: D | None = None
    is_kept: bool = False
    changes: tuple[Change, ...] = ()

    def cells(self, name: str) -> dict[str, str]:
        return read_query(self.queries.get(KEY + name, ""))

    def get(self, name: str) -> D | None:
        """One that cannot be read stays as it is: another release may be able to."""
        with suppress(Take5Error):
            return self.kind.read(cells) if (cells := self.cells(name)) else None
        return None

    def all(self) -> dict[str, D]:
        found = {name: self.get(name) for name in (key.removeprefix(KEY) for key in self.queries)}
        return {name: document for name, document in found.items() if document is not None}

    @property
    def has_other_version(self) -> bool:
        return not self.is_kept and KEY + self.id in self.queries

    def _copy_of(self, document: D) -> dict[str, str]:
        return dict(self.kind.shorten(self.kind.write(document)))

    def _work_in(self, document: D) -> dict[str, str]:
        return {k: text for k, text in self._copy_of(document).items() if k not in _SETTINGS}

    def opening(self, params: Params, *, follows: bool) -> Self:
        """The document of an address. A tab that `follows` it gets it as it is now."""
        links.check_link(params)
        name = links.read_field(params, "id", r"[\w.-]{1,60}", self.kind.link_id(params))
        has_copy = "id" not in params or "v" in params  # a link within the app needs none
        cells = {k: v for k, v in self.cells(name).items() if not (has_copy and k in _SETTINGS)}
        kept = None
        with suppress(Take5Error):
            kept = self.kind.read(cells | {key: params[key] for key in _SETTINGS if key in params})
        if kept is None and not has_copy:
            raise Take5Error("no_longer_kept")
        is_live = kept is not None and (not has_copy or (follows and "copy" not in params))
        shown = kept if kept and is_live else self.kind.read(params)
        is_kept = is_live or (kept is not None and self._work_in(kept) == self._work_in(shown))
        shown = kept if kept and is_kept else shown  # the copy may be shortened
        return replace(self, id=name, open=shown, was=shown, is_kept=is_kept)

    def showing(self, document: D) -> Self:
        """As if by its link. One that is too long for a link is kept."""
        link = self.kind.write(document)
        if self.kind.shorten(link) == link:
            return self.opening(link, follows=False)
        same = next((n for n, kept in self.all().items() if self.kind.write(kept) == link), None)
        return self.opening({"id": same}, follows=True) if same else self.started(document)

    def closed(self) -> Self:
        return replace(self, id="", open=None, was=None, is_kept=False)

    def changed(self, document: D) -> Self:
        """The open document after a tap."""
        assert self.open is not None
        if document == self.open:
            return self
        if not self.is_kept and self._work_in(document) == self._work_in(self.open):
            return replace(self, open=document)
        # The new id still shows its origin, for the entries that were on their way.
        name = f"{self.id.partition('.')[0]}.{self.spare_id}" if self.has_other_version else self.id
        after = self.keeping(name, document)
        day = {"day": day} if (day := after.cells(name).get("day")) else {}
        before = write_query({**self.kind.write(self.open), **day})
        change = Change(self.kind.field, KEY + name, before, after.queries[KEY + name])
        return replace(after, changes=(*after.changes, change))

    def started(self, document: D, name: str = "") -> Self:
        """A new one, under that id if it is free."""
        is_free = name and KEY + name not in self.queries
        return replace(self, was=None).keeping(name if is_free else self.spare_id, document)

    def keeping(self, name: str, document: D) -> Self:
        key, cells, others = KEY + name, self.kind.write(document), self
        if key not in self.queries and len(self.queries) >= self.kind.most:
            worth = {other: self.kind.worth(kept) for other, kept in self.all().items()}
            others = self.without(least := min(reversed(worth), key=worth.__getitem__, default=""))
            others = others if worth.get(least) else replace(others, changes=self.changes)
        day = self.cells(name).get("day") if key in self.queries else self.today
        query = write_query({**cells, "day": day} if day else cells)
        queries = {key: query} | {k: kept for k, kept in others.queries.items() if k != key}
        return replace(others, queries=queries, id=name, open=document, is_kept=True)

    def without(self, name: str) -> Self:
        queries = dict(self.queries)
        change = Change(self.kind.field, KEY + name, queries.pop(KEY + name, ""), "")
        rest = replace(self, queries=queries, changes=(*self.changes, change))
        return rest.closed() if name == self.id and self.is_kept else rest

    @property
    def link(self) -> dict[str, str]:
        """The address of the open document, with its copy."""
        if self.open is None:
            return {}
        link = self._copy_of(self.open)
        name = None if self.id == self.kind.link_id(link) else self.id
        return link | links.versioned(id=name, copy=1 if self.has_other_version else None)

    def reference(self, **more: str) -> dict[str, str]:
        """For a link within the app, which must lead to the document as it is by then."""
        more.pop("v", None)
        return ({"id": self.id} if self.is_kept else self.link) | more

    def kept_in(self, stored: Stored) -> Stored:
        return structs.replace(stored, **{self.kind.field: self.queries})
