"""What a teacher sees of the results that were handed in."""

from take5.core.limits import MAX_NAME_LENGTH
from take5.learning.classroom.marking import Marking, comma_csv, semicolon_csv
from take5.learning.classroom.question_set import QuestionSet
from take5.learning.classroom.result import MOST_PASTED, MOST_RESULTS
from take5.locales import Translator
from take5.ui.frame.blocks import (
    Block,
    Blocks,
    Button,
    Choice,
    Download,
    Entry,
    Fold,
    Form,
    Group,
    Heading,
    Print,
    SaveResults,
    Sheet,
    Text,
    Tools,
)
from take5.ui.pages.teach.paper import exercise
from take5.ui.pages.teach.pupil import MARKS
from take5.ui.pages.teach.state import PasteResults, RemoveResult, RemoveUncounted

_MISTAKES_SHOWN = 5
_UNCOUNTED = ("damaged", "damaged_named", "other_set")


def paste_form(t: Translator) -> Form:
    limits = {"results": MOST_RESULTS, "pasted": t.number(MOST_PASTED), "name": MAX_NAME_LENGTH}
    fields = [
        Entry("pasted", t("class.paste"), lines=6),
        Button(t("class.mark"), PasteResults(), primary=True),
        Text(t("class.result_limits", **limits), "small"),
    ]
    return Form(fields, key="results")


def _removal(marking: Marking, t: Translator) -> Form:
    """Nobody is chosen at first or afterwards, so a second press removes no one else."""
    pupils = {r.token: f"{r.name} ({sum(r.marks)}/{len(r.marks)})" for r in marking.results}
    which = Choice("token", t("class.column.name"), {"": t("class.choose_pupil")} | pupils, "")
    return Form([Group([which, Button(t("class.remove"), RemoveResult())], "row")], key="remove")


def _tools(marking: Marking, t: Translator) -> Tools:
    name = f"take5-class-{marking.questions.seed}"
    tools: list[Fold | Print | Download] = [
        Fold(t("class.more_results"), [paste_form(t)], icon="check", key="more"),
        Fold(t("class.fewer_results"), [_removal(marking, t)], icon="people", key="fewer"),
        Print(t("class.print")),
        Download(t("class.csv_excel"), f"{name}-excel.csv", "text/csv", semicolon_csv(marking, t)),
        Download(t("class.csv_commas"), f"{name}.csv", "text/csv", comma_csv(marking)),
    ]
    return Tools(tools, key="results")


def _by_pupil(marking: Marking, t: Translator) -> Sheet:
    numbers = [str(number + 1) for number in range(marking.questions.size)]
    lines = [
        [result.name, str(sum(result.marks)), *(MARKS[mark] for mark in result.marks)]
        for result in marking.results
    ]
    return Sheet(
        t("class.by_pupil"), [t("class.column.name"), t("class.column.right"), *numbers], lines
    )


def _by_question(marking: Marking, t: Translator) -> Sheet:
    pairs = zip(marking.questions.questions, marking.right_by_question, strict=True)
    lines = [
        (f"{number}. {t(f'practice.levels.{puzzle.kind}')}", f"{right}/{len(marking.results)}")
        for number, (puzzle, right) in enumerate(pairs, start=1)
    ]
    return Sheet(
        t("class.by_question"), [t("class.column.question"), t("class.column.right")], lines
    )


def _mistakes(marking: Marking, t: Translator) -> Blocks:
    folds: list[Block] = []
    for question, answer, pupils in marking.mistakes[:_MISTAKES_SHOWN]:
        puzzle = marking.questions.questions[question]
        what = t("class.mistake", number=question + 1, count=pupils, answer=puzzle.label(answer, t))
        shown = Group([exercise(question + 1, puzzle, t, solved=True)], "paper")
        folds.append(Fold(what, [shown], open=not folds))
    return folds or [Text(t("class.no_mistakes"))]


def draw_results(chosen: QuestionSet, tokens: tuple[str, ...], t: Translator) -> Blocks:
    marking = Marking.of(chosen, tokens)
    notes: list[Block] = [
        Text(
            t(f"class.problem.{p.kind}", **p._asdict()), "error" if p.kind in _UNCOUNTED else "info"
        )
        for p in marking.problems
    ]
    if len(marking.results) < len(tokens):
        notes.append(Button(t("class.remove_uncounted"), RemoveUncounted()))
    honesty = Text(t("class.self_reported"), "small")
    if not marking.results:
        return [*notes, paste_form(t), honesty]
    by_question = [
        Group([Heading(t("class.common_mistakes"), 2), *_mistakes(marking, t)]),
        Group([Heading(t("class.by_question"), 2), _by_question(marking, t)]),
    ]
    return [
        Text(t("class.counted", count=len(marking.results)), "strong"),
        *notes,
        SaveResults(),
        _tools(marking, t),
        Heading(t("class.by_pupil"), 2),
        _by_pupil(marking, t),
        Group(by_question, "columns"),
        honesty,
    ]
