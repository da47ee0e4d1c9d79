"""What a teacher sees of the results that were handed in."""

from take5.core.limits import MAX_NAME_LENGTH
from take5.locales import Translator
from take5.teach.classroom.marking import MOST_PASTED, MOST_RESULTS, Marking
from take5.teach.classroom.question_set import QuestionSet
from take5.ui.blocks import (
    Blocks,
    Button,
    Download,
    Entry,
    Fold,
    Form,
    Heading,
    Listing,
    Sheet,
    Text,
)
from take5.ui.classroom.pupil import MARKS
from take5.ui.classroom.state import PasteResults

_MISTAKES_SHOWN = 5


def paste_form(tokens: tuple[str, ...], key: str, t: Translator) -> Form:
    """Filled with the results so far, so that more can be added and any can be removed."""
    limits = {"results": MOST_RESULTS, "pasted": t.number(MOST_PASTED), "name": MAX_NAME_LENGTH}
    kept = "".join(f"{number}. result={token}\n" for number, token in enumerate(tokens, start=1))
    fields = [
        Entry("pasted", t("class.paste"), kept, lines=6),
        Button(t("class.mark"), PasteResults(), primary=True),
        Text(t("class.result_limits", **limits), "small"),
    ]
    return Form(fields, key=key)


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


def _mistakes(marking: Marking, t: Translator) -> Listing | Text:
    items = []
    for question, answer, pupils in marking.mistakes[:_MISTAKES_SHOWN]:
        puzzle = marking.questions.questions[question]
        lead = t("class.mistake", number=question + 1, count=pupils, answer=puzzle.label(answer, t))
        why = puzzle.explanation(answer, t).frames[0].text
        items.append(Text(f"{why} {t('class.solution', answer=puzzle.solution(t))}", lead=lead))
    return Listing(items) if items else Text(t("class.no_mistakes"))


def draw_results(chosen: QuestionSet, tokens: tuple[str, ...], t: Translator) -> Blocks:
    marking, form = Marking.of(chosen, tokens), paste_form(tokens, chosen.code, t)
    notes = [
        Text(t(f"class.problem.{kind}", number=number, text=text), "info")
        for kind, number, text in marking.problems
    ]
    honesty = Text(t("class.self_reported"), "small")
    if not marking.results:
        return [*notes, form, honesty]
    return [
        Text(t("class.counted", count=len(marking.results)), "strong"),
        *notes,
        Fold(t("class.more_results"), [form]),
        Heading(t("class.common_mistakes"), 2),
        _mistakes(marking, t),
        Heading(t("class.by_pupil"), 2),
        _by_pupil(marking, t),
        Download(
            t("chart.download"), f"take5-class-{chosen.seed}.csv", "text/csv", marking.to_csv()
        ),
        Heading(t("class.by_question"), 2),
        _by_question(marking, t),
        honesty,
    ]
