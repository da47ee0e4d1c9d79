"""How the learner's own mistakes come back in Practice."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import msgspec

from take5.analysis.kernel.warm_up import NotReadyError
from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.teach.kinds.base import Answer, Puzzle
from take5.teach.progress.history import History, size_of
from take5.teach.progress.mistakes import KIND, Mistakes
from take5.ui.storage.stored import Stored

if TYPE_CHECKING:
    from take5.teach.progress.puzzle import OwnMistake

ONLY_OWN = {"own": "1"}  # in an address: ask these for as long as any is due
_MOST_CHARACTERS = 19_900  # of history and mistakes together, which travel with every tap


def _puzzle_class() -> "type[OwnMistake]":
    from take5.teach.progress.puzzle import OwnMistake  # other puzzles need not wait for numba

    return OwnMistake


def read_own(params: links.Params) -> Puzzle | None:
    return _puzzle_class().from_link(params) if params.get("kind") == KIND else None


@dataclass(frozen=True)
class OwnPuzzles:
    history: History
    mistakes: Mistakes

    @classmethod
    def of(cls, stored: Stored) -> "OwnPuzzles":
        return cls(History(stored.history), Mistakes.from_lines(stored.mistakes))

    def kept_in(self, stored: Stored) -> Stored:
        mistakes = self.mistakes.within(_MOST_CHARACTERS - size_of(self.history.lines))
        return msgspec.structs.replace(stored, history=self.history.lines, mistakes=mistakes.lines)

    def _refilled(self) -> "OwnPuzzles":
        """With the latest deal graded, for a learner who never opens their progress."""
        from take5.teach.progress.assessing import assess_deals, with_assessments

        found = assess_deals(self.history.waiting[-1:])
        return OwnPuzzles(*with_assessments(self.history, self.mistakes, found))

    def next(self, answered: int) -> "tuple[OwnPuzzles, Puzzle | None]":
        """The puzzle that is due, if any. Practice goes on without while the kernel compiles."""
        own = self
        with suppress(NotReadyError):
            if not own.mistakes.due(answered) and own.history.waiting:
                own = own._refilled()
            while due := own.mistakes.due(answered):
                with suppress(Take5Error):
                    puzzle = _puzzle_class().from_stored(due.position, answered + 1)
                    if puzzle.played not in puzzle.answers:
                        return own, puzzle
                # It is damaged, or today's coach no longer faults it.
                own = replace(own, mistakes=own.mistakes.without([due.position]))
        return own, None

    def after(self, puzzle: Puzzle, answer: Answer, answered: int) -> "OwnPuzzles":
        if puzzle.kind != KIND or not isinstance(puzzle, _puzzle_class()):
            return self
        mistakes = self.mistakes.after_answer(puzzle.stored, answer in puzzle.answers, answered)
        return replace(self, mistakes=mistakes)
