"""Endless puzzles in rising levels. The puzzle is in the address, and its answer in the record."""

from dataclasses import dataclass, replace

import msgspec

from take5.core.chance import derive_seed
from take5.core.formats import links
from take5.core.rules import Seating
from take5.learning.progress.mistakes import KIND as OWN
from take5.learning.puzzles.base import Puzzle
from take5.learning.puzzles.chance import Chance
from take5.learning.puzzles.evidence import SAMPLED_TURNS
from take5.learning.puzzles.kinds import LEVELS, names_a_puzzle, read_puzzle
from take5.learning.puzzles.record import (
    ALL_TOPICS,
    RIGHT_TO_RISE,
    PracticeRecord,
    answer_code,
    answer_with_code,
    level_number,
)
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.address import address
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Choice,
    Fold,
    Group,
    Heading,
    Link,
    MarkedDeck,
    Meter,
    ReadAloud,
    Samples,
    Table,
    Text,
    Tools,
)
from take5.ui.frame.page import Page, Visit
from take5.ui.parts.controls import what_if
from take5.ui.parts.history import ONLY_OWN, Learner, read_own
from take5.ui.storage.stored import Stored

_NAME = "practice"
_SHORTEST_STREAK = 2


class AnswerRow(Action, frozen=True):
    row: int = 0


class AnswerCard(Action, frozen=True):
    card: int = 0


class AnswerButton(Action, frozen=True):
    code: str


class ChooseLevel(Action, frozen=True):
    level: str = ""


class Sample(Action, frozen=True):
    run: int


@dataclass(frozen=True)
class Practice:
    """`visiting` is a level that the address asks for. `run` counts the times sampled.

    With `only_own`, the learner's own mistakes follow each other.
    """

    record: PracticeRecord
    puzzle: Puzzle
    own: Learner
    table: Seating
    visiting: str = ""
    run: int = 0
    only_own: bool = False

    @property
    def level_params(self) -> dict[str, str]:
        if self.only_own:
            return ONLY_OWN
        return {"level": self.visiting} if self.visiting else {}

    @property
    def level(self) -> str:
        """The puzzle's own level. A quiz has none, and is shown at the learner's."""
        return self.puzzle.kind if self.puzzle.kind in LEVELS else self.record.level

    def answering(self, code: str) -> "Practice":
        answer = answer_with_code(self.puzzle, code)
        if answer is None or self.record.answer_to(self.puzzle) is not None:
            return self
        record = self.record.after(self.puzzle, answer)
        own = self.own.after(self.puzzle, answer, record.answered)
        return replace(self, record=record, own=own)


def read(visit: Visit) -> Practice:
    record = (visit.stored.practice or PracticeRecord(visit.dice)).repaired()
    params, table = visit.params, visit.stored.play.table
    level = links.read_option(params, "level", LEVELS, "")
    own, puzzle, only_own = Learner.of(visit.stored), None, ONLY_OWN.items() <= params.items()
    if names_a_puzzle(params):
        puzzle = read_own(params) or read_puzzle(params)
    elif only_own or (not level and record.is_time_for_own_mistake):
        own, puzzle = own.next(record.answered)
    puzzle = puzzle or (record.puzzle_from(level, table) if level else record.next_puzzle(table))
    visiting = "" if level == record.level else level
    return Practice(record, puzzle, own, table, visiting, only_own=only_own and puzzle.kind == OWN)


def update(state: Practice, action: Action) -> Practice:
    match action:
        case AnswerRow(number) | AnswerCard(number):
            return state.answering(answer_code(number))
        case AnswerButton(code):
            return state.answering(code)
        case Sample(run):
            return replace(state, run=run)
        case ChooseLevel(level) if level in LEVELS:
            record = state.record.at_level(level)
            return Practice(record, record.puzzle_from(level, state.table), state.own, state.table)
    return state


def write(state: Practice, stored: Stored) -> tuple[links.Params, Stored]:
    params = state.puzzle.to_link() | state.level_params
    return params, msgspec.structs.replace(state.own.kept_in(stored), practice=state.record)


def _heading(state: Practice, t: Translator) -> Heading:
    """The bar fills with the right answers that lead to the next level."""
    record, title = state.record, t(f"practice.levels.{state.puzzle.kind}")
    level = level_number(state.level)
    if state.puzzle.kind == OWN:
        return Heading(title, aside=t("progress.to_solve", count=len(state.own.mistakes.unsolved)))
    if record.was_raised_by(state.puzzle):
        right = RIGHT_TO_RISE
    elif record.has_finished(state.level):
        aside = t("practice.level_finished", level=level)
        return Heading(title, aside=aside, done=RIGHT_TO_RISE, steps=RIGHT_TO_RISE)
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
    # A link to the page without a puzzle, so that Back returns to this puzzle and its answer.
    onward = Link(t("practice.next"), address(_NAME, state.level_params), primary=True)
    if state.only_own and not state.own.mistakes.due(record.answered):
        onward = Link(t("course.finished"), address("progress"), primary=True)
    return Table(scene, [onward], buttons_early=True)


def _evidence(state: Practice, t: Translator) -> Group | None:
    """Below a chance puzzle: its answer counted on the deck, and tried with random turns."""
    puzzle, record = state.puzzle, state.record
    if not isinstance(puzzle, Chance):
        return None
    samples = None
    if state.run:
        seed = derive_seed(record.seed, "samples", record.answered, state.run)
        samples = Samples(puzzle.experiment(seed, t), [t.percent(share) for share in (1, 0.5, 0)])
    title = t("chance.deck.title")
    label = t("chance.try.again" if state.run else "chance.try.start", turns=SAMPLED_TURNS)
    counted = [Heading(title, 2), MarkedDeck(title, puzzle.deck(t))]
    tried = [
        Heading(t("chance.try.title"), 2),
        Text(puzzle.assumption(t), "small"),
        Button(label, Sample(state.run + 1)),
        samples,
    ]
    return Group([Group(counted), Group(tried)], "columns")


def _standing(state: Practice, t: Translator) -> str:
    record, own = state.record, level_number(state.record.level)
    if state.level != record.level and not record.was_raised_by(state.puzzle):
        return t("practice.other_level", level=level_number(state.level), own=own)
    if record.next_level is None:
        return t("practice.top_level")
    if state.puzzle.kind not in LEVELS:
        return t("practice.extra")
    rise = "practice.to_rise_again" if record.has_finished(record.level) else "practice.to_rise"
    return t(rise, count=RIGHT_TO_RISE - record.right_at_level, level=own + 1)


def _meter(topic: str, right: int, tried: int, t: Translator) -> Meter:
    name = t(f"practice.topics.{topic}")
    return Meter(t("practice.tally", topic=name, right=right, tried=tried), right / tried)


def draw(state: Practice, t: Translator) -> Blocks:
    tally, answer = state.record.tally, state.record.answer_to(state.puzzle)
    levels = {level: f"{level_number(level)}. {t(f'practice.levels.{level}')}" for level in LEVELS}
    level = Choice("level", t("practice.level"), levels, state.level, ChooseLevel(), "rows")
    streak = state.record.streak
    run = t("practice.streak", streak=streak) if streak >= _SHORTEST_STREAK else ""
    standing = Text(_standing(state, t), "small", lead=run)
    meters = [_meter(topic, *tally[topic], t) for topic in ALL_TOPICS if topic in tally]
    # Not before the answer, which the deck and the Sandbox would give away.
    sandbox = None if answer is None else what_if(state.puzzle.position(answer), t)
    tools = [
        ReadAloud(),
        Fold(t("practice.level"), [level], icon="steps", key="level"),
        Fold(t("tool.progress"), meters, icon="scores", key="progress") if meters else None,
        sandbox,
    ]
    evidence = None if answer is None else _evidence(state, t)
    return [_heading(state, t), _table(state, t), evidence, standing, Tools(tools)]


_ACTIONS = (AnswerRow, AnswerCard, AnswerButton, ChooseLevel, Sample)
PAGE = Page(_NAME, _ACTIONS, read, update, write, draw)
