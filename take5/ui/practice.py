"""Endless puzzles in rising levels. The puzzle is in the address, and its answer in the record."""

from dataclasses import dataclass, replace

import msgspec

from take5.core import links
from take5.locales import Translator
from take5.teach.kinds.base import Puzzle
from take5.teach.practice import (
    ALL_TOPICS,
    RIGHT_TO_RISE,
    PracticeRecord,
    answer_code,
    answer_with_code,
    level_number,
)
from take5.teach.puzzles import LEVELS, names_a_puzzle, read_puzzle
from take5.ui.actions import Action
from take5.ui.address import Address
from take5.ui.blocks import Blocks, Button, Choice, Heading, Link, Meter, Table, Text
from take5.ui.controls import what_if
from take5.ui.page import Page, Visit
from take5.ui.stored import Stored

_NAME = "practice"


class AnswerRow(Action, frozen=True):
    row: int = 0


class AnswerCard(Action, frozen=True):
    card: int = 0


class AnswerButton(Action, frozen=True):
    code: str


class ChooseLevel(Action, frozen=True):
    level: str = ""


@dataclass(frozen=True)
class Practice:
    record: PracticeRecord
    puzzle: Puzzle

    @property
    def level(self) -> str:
        """The puzzle's own level. A quiz has none, and is shown at the learner's."""
        return self.puzzle.kind if self.puzzle.kind in LEVELS else self.record.level

    def answering(self, code: str) -> "Practice":
        answer = answer_with_code(self.puzzle, code)
        if answer is None:
            return self
        return replace(self, record=self.record.after(self.puzzle, answer))


def read(visit: Visit) -> Practice:
    record = (visit.stored.practice or PracticeRecord(visit.dice)).repaired()
    params = visit.params
    return Practice(record, read_puzzle(params) if names_a_puzzle(params) else record.next_puzzle())


def update(state: Practice, action: Action) -> Practice:
    match action:
        case AnswerRow(number) | AnswerCard(number):
            return state.answering(answer_code(number))
        case AnswerButton(code):
            return state.answering(code)
        case ChooseLevel(level) if level in LEVELS:
            record = state.record.at_level(level)
            return Practice(record, record.puzzle_at_level())
    return state


def write(state: Practice, stored: Stored) -> tuple[links.Params, Stored]:
    return state.puzzle.to_link(), msgspec.structs.replace(stored, practice=state.record)


def _heading(state: Practice, t: Translator) -> Heading:
    """The bar fills with the right answers that lead to the next level."""
    record, title = state.record, t(f"practice.levels.{state.puzzle.kind}")
    level = level_number(state.level)
    if record.was_raised_by(state.puzzle):
        right = RIGHT_TO_RISE
    elif state.level == record.level and record.next_level:
        right = record.right_at_level
    else:
        return Heading(title, aside=t("practice.level_number", level=level))
    aside = t("practice.level_progress", level=level, right=right, needed=RIGHT_TO_RISE)
    return Heading(title, aside=aside, done=right, steps=RIGHT_TO_RISE)


def _table(state: Practice, t: Translator) -> Table:
    record, puzzle = state.record, state.puzzle
    answer = record.answer_to(puzzle)
    if answer is None:
        labels = puzzle.buttons(t).items()
        buttons = [Button(label, AnswerButton(answer_code(option))) for option, label in labels]
        return Table(puzzle.question(t), buttons, on_card=AnswerCard(), on_row=AnswerRow())
    scene = puzzle.explanation(answer, t)
    if record.was_raised_by(puzzle):
        praise = t("practice.raised", level=level_number(record.level))
        scene = replace(scene, frames=[replace(frame, prompt=praise) for frame in scene.frames])
    # A link to the bare page, so that Back returns to this puzzle and its answer.
    onward = Link(t("practice.next"), Address(_NAME), primary=True)
    return Table(scene, [onward], buttons_early=True)


def _standing(state: Practice, t: Translator) -> str:
    record, own = state.record, level_number(state.record.level)
    if state.level != record.level and not record.was_raised_by(state.puzzle):
        return t("practice.other_level", level=level_number(state.level), own=own)
    if record.next_level is None:
        return t("practice.top_level")
    return t("practice.to_rise", count=RIGHT_TO_RISE - record.right_at_level, level=own + 1)


def _meter(topic: str, right: int, tried: int, t: Translator) -> Meter:
    name = t(f"practice.topics.{topic}")
    return Meter(t("practice.tally", topic=name, right=right, tried=tried), right / tried)


def draw(state: Practice, t: Translator) -> Blocks:
    tally, answer = state.record.tally, state.record.answer_to(state.puzzle)
    levels = {level: f"{level_number(level)}. {t(f'practice.levels.{level}')}" for level in LEVELS}
    return [
        _heading(state, t),
        _table(state, t),
        # Not before the answer, which the Sandbox would give away.
        None if answer is None else what_if(state.puzzle.position(answer), t),
        Text(_standing(state, t), lead=t("practice.streak", streak=state.record.streak)),
        Choice("level", t("practice.level"), levels, state.level, ChooseLevel(), "pills"),
        *(_meter(topic, *tally[topic], t) for topic in ALL_TOPICS if topic in tally),
    ]


PAGE = Page(_NAME, (AnswerRow, AnswerCard, AnswerButton, ChooseLevel), read, update, write, draw)
