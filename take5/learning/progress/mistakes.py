"""The learner's own mistakes as the browser stores them, each on one line of text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf

from take5.core.cards import Rows
from take5.core.formats.links import write_rows
from take5.learning.progress.history import size_of

KIND = "own"  # of their puzzles
KEPT_MISTAKES = 24
_LINE = re.compile(r"1\|([a-z]{0,12})\|(solved|\d{1,9})\|([\w=&.~-]{1,9000})", re.ASCII)


@dataclass(frozen=True)
class Mistake:
    """`position` is its puzzle's query, and `habits` has the letters of what it is a case of.

    `missed_at` is how many puzzles the learner had answered after last missing this one.
    """

    position: str
    habits: str = ""
    missed_at: int = 0
    is_solved: bool = False

    @property
    def line(self) -> str:
        return f"1|{self.habits}|{'solved' if self.is_solved else self.missed_at}|{self.position}"


@dataclass(frozen=True)
class Mistakes:
    """Latest last. `unread` are lines of another release, which stay as they are."""

    kept: tuple[Mistake, ...] = ()
    unread: tuple[str, ...] = ()

    @classmethod
    def from_lines(cls, lines: Iterable[str]) -> "Mistakes":
        kept, unread = [], []
        for line in lines:
            if found := _LINE.fullmatch(line):
                habits, state, position = found.groups()
                is_solved = state == "solved"
                kept.append(Mistake(position, habits, 0 if is_solved else int(state), is_solved))
            else:
                unread.append(line)
        return cls(tuple(kept), tuple(unread))

    @property
    def lines(self) -> tuple[str, ...]:
        return (*self.unread, *(mistake.line for mistake in self.kept))

    @property
    def unsolved(self) -> list[Mistake]:
        return [mistake for mistake in self.kept if not mistake.is_solved]

    def examples(self, letter: str) -> list[Mistake]:
        """The cases of that habit, latest first."""
        return [mistake for mistake in reversed(self.kept) if letter in mistake.habits]

    def due(self, answered: int) -> Mistake | None:
        """The one that has waited longest since a miss. What was missed just now waits its turn."""
        ready = (m for m in reversed(self.unsolved) if not m.missed_at or m.missed_at != answered)
        return min(ready, key=lambda mistake: mistake.missed_at, default=None)

    def after_answer(self, position: str, is_right: bool, answered: int) -> "Mistakes":
        def updated(mistake: Mistake) -> Mistake:
            if mistake.position != position or mistake.is_solved:
                return mistake
            return replace(mistake, missed_at=0 if is_right else answered, is_solved=is_right)

        return replace(self, kept=tuple(map(updated, self.kept)))

    def without(self, positions: Iterable[str]) -> "Mistakes":
        gone = set(positions)
        return replace(self, kept=tuple(m for m in self.kept if m.position not in gone))

    def without_deal(self, start_rows: Rows) -> "Mistakes":
        start = f"rows={write_rows(start_rows)}&"
        return self.without(m.position for m in self.kept if m.position.startswith(start))

    def adding(self, new: Iterable[Mistake]) -> "Mistakes":
        known = {mistake.position for mistake in self.kept}
        added = {mistake.position: mistake for mistake in new if mistake.position not in known}
        return replace(self, kept=(*self.kept, *added.values()))

    def merged(self, other: "Mistakes") -> "Mistakes":
        """What is solved on either device is solved."""
        solved = {m.position for m in other.kept if m.is_solved}
        own = {m.position: m for m in self.kept}
        own |= {name: replace(own[name], is_solved=True) for name in solved & own.keys()}
        others = (mistake for mistake in other.kept if mistake.position not in own)
        unread = tuple(dict.fromkeys((*self.unread, *other.unread)))[:KEPT_MISTAKES]
        return Mistakes((*others, *own.values()), unread).within(room=inf)

    def within(self, room: float) -> "Mistakes":
        """As many as fit so many characters. Each habit's latest case stays longest.

        Of the rest, the solved go first, then the oldest.
        """
        examples = {letter: mistake for mistake in self.kept for letter in mistake.habits}.values()
        worth = sorted(self.kept, key=lambda mistake: (mistake in examples, not mistake.is_solved))
        while worth and (len(worth) > KEPT_MISTAKES or size_of(m.line for m in worth) > room):
            del worth[0]
        return replace(self, kept=tuple(mistake for mistake in self.kept if mistake in worth))
