"""What a pupil sees: the questions one by one, and then the result to hand in."""

from take5.learning.classroom.question_set import QuestionSet
from take5.learning.classroom.result import Result
from take5.learning.puzzles.record import answer_code
from take5.locales import Translator
from take5.ui.frame.address import Address, address
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Entry,
    Fold,
    Form,
    Group,
    Heading,
    Link,
    Share,
    Sheet,
    Table,
    Text,
    Tools,
)
from take5.ui.pages.teach import state as classroom
from take5.ui.pages.teach.state import NAME, State, link_to

MARKS = {True: "✓", False: "✗"}
_ATTEMPTS_OFFERED = 3


def _question(state: State, chosen: QuestionSet, t: Translator) -> Blocks:
    picks = state.attempt.picks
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


def _name_form(state: State, t: Translator) -> Form:
    """Each attempt has its own, or a name that is being typed would show in another pupil's tab."""
    make = Button(t("class.make_link"), classroom.HandIn(), primary=True)
    return Form([Entry("name", t("class.name"), state.attempt.name), make], key=state.attempts.id)


def _hand_in(state: State, chosen: QuestionSet, t: Translator) -> Blocks:
    record = state.attempt
    result = Result(chosen, record.number, record.picks, record.name)
    blocks: Blocks = [_name_form(state, t)]
    if record.name:
        link = address(NAME, {"result": result.token})
        blocks = [
            Text(t("class.hand_in", name=record.name)),
            Share(link, t("class.result_link"), with_code=False),
        ]
    return [
        Heading(t("class.done"), done=chosen.size, steps=chosen.size),
        Text(_score(result, t), "info"),
        *blocks,
        Text(t("class.self_reported"), "small"),
    ]


def _start_again(t: Translator) -> Button:
    return Button(t("class.again"), classroom.StartAgain(), icon="people")


def _way_out(state: State, t: Translator) -> Link:
    """The menu returns to where this page was left, so a teacher needs a way out of here."""
    return Link(
        t("class.earlier" if state.sets.queries else "nav.teach"), Address(NAME), icon="steps"
    )


def _earlier_attempts(state: State, chosen: QuestionSet, t: Translator) -> list[Button | Link]:
    """They may be someone else's, so nobody lands in them unasked."""
    offers: list[Button | Link] = []
    for name, attempt in list(state.own_attempts.items())[:_ATTEMPTS_OFFERED]:
        label = t("class.resume", done=len(attempt.picks), size=chosen.size)
        to = address(NAME, link_to(state, "") | {"pupil": name})
        offers.append(Link(t("class.result_of", name=attempt.name) if attempt.name else label, to))
    return offers


def draw_pupil(state: State, chosen: QuestionSet, t: Translator) -> Blocks:
    attempt = state.attempt
    is_done = state.answered is None and len(attempt.picks) == chosen.size
    heading, *rest = (_hand_in if is_done else _question)(state, chosen, t)
    rename = None
    if is_done and attempt.name:
        rename = Fold(t("class.change_name"), [_name_form(state, t)], icon="edit", key="name")
    tools: list[Fold | Button | Link | None] = [rename, _start_again(t) if attempt.picks else None]
    # In sight on arrival, above a table that fills a phone.
    offers = [] if attempt.picks else _earlier_attempts(state, chosen, t)
    (offers if state.kept_set and not attempt.picks else tools).append(_way_out(state, t))
    return [heading, Group(offers, "row", key="offers") if offers else None, *rest, Tools(tools)]


def _what_next(state: State, result: Result, t: Translator) -> Blocks:
    """Opening a result link hands nothing in, which a pupil has to know."""
    label = t("class.add_result" if state.kept_set else "class.add_as_teacher")
    adding = Button(label, classroom.AddResult(t.lang), primary=bool(state.kept_set))
    if state.kept_set:
        return [Group([adding], "row")]
    own = ((attempt.number, attempt.picks) for attempt in state.own_attempts.values())
    if (result.attempt, result.picks) not in own:
        return [Text(t("class.not_handed_in"), "info"), Group([adding], "row")]
    link = address(NAME, {"result": result.token})
    return [
        Text(t("class.own_result"), "info"),
        Share(link, t("class.result_link"), with_code=False),
    ]


def draw_result(state: State, result: Result, t: Translator) -> Blocks:
    given = zip(result.questions.questions, result.answers, result.marks, strict=True)
    lines = [
        (str(number), puzzle.label(answer, t), MARKS[right])
        for number, (puzzle, answer, right) in enumerate(given, start=1)
    ]
    columns = [t(f"class.column.{name}") for name in ("question", "answer", "right")]
    return [
        Heading(t("class.result_of", name=result.name)),
        Text(_score(result, t), "strong"),
        *_what_next(state, result, t),
        Sheet(t("class.result_of", name=result.name), columns, lines),
        Text(t("class.self_reported"), "small"),
        Tools([_way_out(state, t)]),
    ]
