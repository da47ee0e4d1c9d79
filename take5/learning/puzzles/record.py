"""How the learner is doing, and which puzzle comes next."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from itertools import count
from urllib.parse import urlencode

from take5.core.chance import derive_seed
from take5.core.rules import USUAL_TABLE, Seating
from take5.learning.puzzles.base import Answer, Puzzle
from take5.learning.puzzles.kinds import DRILLS, LEVELS, make_puzzle
from take5.learning.puzzles.quiz import Quiz

ALL_TOPICS = (*(drill for drill, kind in DRILLS.items() if kind.kind in LEVELS), Quiz.kind)
RIGHT_TO_RISE = 4
KEPT_ANSWERS = 100  # more than a browser's Back button reaches
_QUIZ_EVERY = 4
_FIRST_LEVEL = next(iter(LEVELS))


def level_number(level: str) -> int:
    return list(LEVELS).index(level) + 1


def _fingerprint(puzzle: Puzzle) -> str:
    return blake2b(urlencode(puzzle.to_link()).encode(), digest_size=6).hexdigest()


def answer_code(answer: Answer) -> str:
    """An answer as it is stored, and as a button sends it."""
    return json.dumps(answer, separators=(",", ":"))


def answer_with_code(puzzle: Puzzle, code: str) -> Answer | None:
    return next((option for option in puzzle.options if answer_code(option) == code), None)


@dataclass(frozen=True)
class PracticeRecord:
    """What the browser stores. Only an answer or a choice of level changes it.

    `tally` has (right, tried) by topic, and `missed` the drills to come back to. `recent` has
    (a puzzle's fingerprint, the answer's code), latest last. `raised_by` is the fingerprint of the
    puzzle that led to this level. `right_elsewhere` keeps `right_at_level` for each level that was
    left unfinished.
    """

    seed: int = 0
    level: str = _FIRST_LEVEL
    right_at_level: int = 0
    streak: int = 0
    answered: int = 0
    tally: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    missed: tuple[str, ...] = ()
    recent: tuple[tuple[str, str], ...] = ()
    raised_by: str = ""
    right_elsewhere: Mapping[str, int] = field(default_factory=dict)

    def repaired(self) -> "PracticeRecord":
        """The record with impossible values, from damaged storage, corrected or left out."""
        return replace(
            self,
            level=self.level if self.level in LEVELS else _FIRST_LEVEL,
            right_at_level=min(max(self.right_at_level, 0), RIGHT_TO_RISE - 1),
            streak=max(self.streak, 0),
            answered=max(self.answered, 0),
            tally={topic: n for topic, n in self.tally.items() if 0 <= n[0] <= n[1] and n[1]},
            missed=tuple(drill for drill in self.missed if drill in DRILLS),
            right_elsewhere={
                level: right
                for level, right in self.right_elsewhere.items()
                if level in LEVELS and 0 < right < RIGHT_TO_RISE
            },
        )

    @property
    def next_level(self) -> str | None:
        return next(iter(list(LEVELS)[level_number(self.level) :]), None)

    def right_in(self, level: str) -> int:
        """All right answers to that level's puzzles, also while at another level."""
        drills = LEVELS[level].drills
        return sum(right for topic, (right, _) in self.tally.items() if topic in drills)

    def has_finished(self, level: str) -> bool:
        return self.right_in(level) >= RIGHT_TO_RISE

    def at_level(self, level: str) -> "PracticeRecord":
        if level == self.level:
            return self
        kept = dict(self.right_elsewhere)
        if 0 < self.right_at_level < RIGHT_TO_RISE:
            kept[self.level] = self.right_at_level
        right = max(kept.pop(level, 0), 0 if self.has_finished(level) else self.right_in(level))
        return replace(self, level=level, right_at_level=right, raised_by="", right_elsewhere=kept)

    def answer_to(self, puzzle: Puzzle) -> Answer | None:
        return answer_with_code(puzzle, dict(self.recent).get(_fingerprint(puzzle), ""))

    def was_raised_by(self, puzzle: Puzzle) -> bool:
        return self.raised_by == _fingerprint(puzzle)

    def after(self, puzzle: Puzzle, answer: Answer) -> "PracticeRecord":
        """Only the first answer to a puzzle counts."""
        if self.answer_to(puzzle) is not None:
            return self
        right = answer in puzzle.answers
        drill, topic = puzzle.drill_after(answer), puzzle.topic_after(answer)
        had, tried = self.tally.get(topic, (0, 0))
        climbs = right and puzzle.kind == self.level and self.next_level is not None
        record = replace(
            self,
            right_at_level=self.right_at_level + climbs,
            streak=self.streak + 1 if right else 0,
            answered=self.answered + 1,
            tally={**self.tally, topic: (had + right, tried + 1)},
            missed=tuple(m for m in self.missed if m != drill) + (() if right else (drill,)),
            recent=(*self.recent, (_fingerprint(puzzle), answer_code(answer)))[-KEPT_ANSWERS:],
        )
        if self.next_level and record.right_at_level >= RIGHT_TO_RISE:
            return replace(record.at_level(self.next_level), raised_by=_fingerprint(puzzle))
        return record

    def puzzle_from(self, level: str, table: Seating = USUAL_TABLE) -> Puzzle:
        """Each right answer at a level moves on to its next drill."""
        drills = LEVELS[level].drills
        right = self.right_at_level if level == self.level else self.right_in(level)
        return self._make(drills[right % len(drills)], table)

    @property
    def _just_raised(self) -> bool:
        return bool(self.recent) and self.recent[-1][0] == self.raised_by

    @property
    def is_time_for_own_mistake(self) -> bool:
        """A mistake from the learner's own games is asked halfway between two quizzes."""
        return self.answered % _QUIZ_EVERY == 1 and not self._just_raised

    def next_puzzle(self, table: Seating = USUAL_TABLE) -> Puzzle:
        """Every fourth is a quiz, and every second repeats a missed drill. A new level goes first.

        What was missed just now waits, because its answer is still fresh in mind.
        """
        just_missed = () if self.streak else self.missed[-1:]
        due = [drill for drill in self.missed if drill not in just_missed]
        if not self._just_raised and self.answered % _QUIZ_EVERY == _QUIZ_EVERY - 1:
            number = self.seed + self.answered // _QUIZ_EVERY
            quizzes = (Quiz.drills[n % len(Quiz.drills)] for n in count(number))
            return self._make(next(quiz for quiz in quizzes if quiz not in just_missed), table)
        if not self._just_raised and due and self.answered % 2 == 0:
            return self._make(due[0], table)
        return self.puzzle_from(self.level, table)

    def _make(self, drill: str, table: Seating) -> Puzzle:
        return make_puzzle(drill, derive_seed(self.seed, "puzzle", self.answered), table)
