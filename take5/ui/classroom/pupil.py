"""What a pupil sees: the questions one by one, and then the result to hand in."""

from take5.locales import Translator
from take5.teach.classroom.question_set import QuestionSet
from take5.teach.classroom.result import Result
from take5.teach.practice import answer_code
from take5.ui.address import address
from take5.ui.blocks import (
    Blocks,
    Button,
    Entry,
    Fold,
    Form,
    Heading,
    Share,
    Sheet,
    Table,
    Text,
    Tools,
)
from take5.ui.classroom import state as classroom
from take5.ui.classroom.state import NAME, State

MARKS = {True: "✓", False: "✗"}


def _question(state: State, chosen: QuestionSet, t: Translator) -> Blocks:
    picks = state.record.picks
    number = len(picks) if state.answered is None else state.answered
    puzzle = chosen.questions[number]
    if state.answered is None:
        tap = classroom.Answer(number)
        buttons = [
            Button(label, classroom.Answer(number, answer_code(option)))
            for option, label in puzzle.buttons(t).items()
        ]
        table = Table(puzzle.question(t), buttons, on_card=tap, on_row=tap)
    else:
        label = t("class.finish" if len(picks) == chosen.size else "class.next")
        onward = Button(label, classroom.NextQuestion(), primary=True)
        table = Table(puzzle.explanation(puzzle.options[picks[number]], t), [onward], True)
    title = t("class.question", number=number + 1, size=chosen.size)
    return [Heading(title, done=len(picks), steps=chosen.size), table]


def _score(result: Result, t: Translator) -> str:
    return t("class.score", right=sum(result.marks), size=result.questions.size)


def _hand_in(state: State, chosen: QuestionSet, t: Translator) -> Blocks:
    record = state.record
    result = Result(chosen, record.attempt, record.picks, record.name)
    name = [
        Entry("name", t("class.name"), record.name),
        Button(t("class.make_link"), classroom.HandIn(), primary=True),
    ]
    blocks: Blocks = [Form(name, key="name")]
    rename = None
    if record.name:
        rename = Fold(t("class.change_name"), blocks, icon="edit", key="name")
        link = address(NAME, {"result": result.token})
        blocks = [
            Text(t("class.hand_in", name=record.name)),
            Share(link, t("class.result_link"), with_code=False),
        ]
    again = [Text(t("class.again_warning")), Button(t("class.again"), classroom.StartAgain())]
    return [
        Heading(t("class.done"), done=chosen.size, steps=chosen.size),
        Text(_score(result, t), "info"),
        *blocks,
        Text(t("class.self_reported"), "small"),
        Tools([rename, Fold(t("class.someone_else"), again, icon="people", key="again")]),
    ]


def draw_pupil(state: State, chosen: QuestionSet, t: Translator) -> Blocks:
    is_done = state.answered is None and len(state.record.picks) == chosen.size
    return (_hand_in if is_done else _question)(state, chosen, t)


def draw_result(result: Result, t: Translator) -> Blocks:
    given = zip(result.questions.questions, result.answers, result.marks, strict=True)
    lines = [
        (str(number), puzzle.label(answer, t), MARKS[right])
        for number, (puzzle, answer, right) in enumerate(given, start=1)
    ]
    columns = [t(f"class.column.{name}") for name in ("question", "answer", "right")]
    return [
        Heading(t("class.result_of", name=result.name)),
        Text(_score(result, t), "strong"),
        Button(t("class.add_result"), classroom.AddResult(), primary=True),
        Sheet(t("class.result_of", name=result.name), columns, lines),
        Text(t("class.self_reported"), "small"),
    ]
