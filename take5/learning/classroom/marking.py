"""What the results that were handed in say about a class, and its marks as CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from take5.core.errors import Take5Error, quote
from take5.learning.classroom.names import alphabetical, caseless
from take5.learning.classroom.question_set import QuestionSet
from take5.learning.classroom.result import Result, legible_name
from take5.learning.puzzles.base import Answer
from take5.locales import LANGUAGES, Translator


class Problem(NamedTuple):
    """About result `number`, from 1. `text` is a pupil's name, or else the start of the token."""

    kind: Literal["damaged", "damaged_named", "duplicate", "other_set", "same_name"]
    number: int
    text: str
    counted_as: str = ""


class Mistake(NamedTuple):
    question: int
    answer: Answer
    pupils: int


def _read(token: str) -> Result | None:
    try:
        return Result.from_token(token)
    except Take5Error:
        return None


def count_pupils(questions: QuestionSet, tokens: Sequence[str]) -> int:
    """Without making the questions, which is too slow for a list of sets."""
    results = (r for r in map(_read, tokens) if r and r.questions == questions)
    return len({(result.attempt, result.picks) for result in results})


def without_pupil(tokens: Sequence[str], token: str) -> list[str]:
    """Its copies go too, or one of those would count in its place."""
    gone = _read(token)
    return [t for t in tokens if not (gone and (r := _read(t)) and gone.is_copied_by(r))]


def likeliest_set(tokens: Sequence[str]) -> QuestionSet:
    sets = Counter(result.questions for result in map(_read, tokens) if result)
    if not sets:
        raise Take5Error("damaged_result" if tokens else "no_results")
    return sets.most_common(1)[0][0]


@dataclass(frozen=True)
class Marking:
    questions: QuestionSet
    results: tuple[Result, ...]
    problems: tuple[Problem, ...]

    @classmethod
    def of(cls, questions: QuestionSet, tokens: Sequence[str]) -> "Marking":
        """Two attempts under one name both count, since they may be two pupils."""
        results: list[Result] = []
        problems = []
        names = set()
        for number, token in enumerate(tokens, start=1):
            result = _read(token)
            if result and result.questions != questions:
                problems.append(Problem("other_set", number, result.name))
            elif result is None or not result.is_complete:
                if name := result.name if result else legible_name(token):
                    problems.append(Problem("damaged_named", number, name))
                else:
                    problems.append(Problem("damaged", number, quote(token)))
            elif first := next((r for r in results if r.is_copied_by(result)), None):
                problems.append(Problem("duplicate", number, result.name, first.name))
            else:
                if caseless(result.name) in names:
                    problems.append(Problem("same_name", number, result.name))
                names.add(caseless(result.name))
                results.append(result)
        results.sort(key=lambda result: alphabetical(result.name))
        return cls(questions, tuple(results), tuple(problems))

    @property
    def right_by_question(self) -> list[int]:
        return [sum(marks) for marks in zip(*(r.marks for r in self.results), strict=True)]

    @property
    def mistakes(self) -> list[Mistake]:
        """The most common first."""
        wrong = Counter(
            (question, answer)
            for result in self.results
            for question, (answer, right) in enumerate(
                zip(result.answers, result.marks, strict=True)
            )
            if not right
        )
        mistakes = (Mistake(*given, pupils) for given, pupils in wrong.items())
        return sorted(mistakes, key=lambda mistake: (-mistake.pupils, mistake.question))


_FORMULA_STARTS = ("=", "+", "-", "@", "#")
_TRUTHS = ("true", "false", "waar", "onwaar", "wahr", "falsch")
_NUMBER_WORDS = ("e", "am", "pm", "mrt", "mrz")


def _fits_a_number(word: str) -> bool:
    """As in 1e5, 3 pm or Jan 2."""
    months = (m for lang in LANGUAGES for m in Translator(lang)("class.months").lower().split())
    return word in _NUMBER_WORDS or (len(word) > 2 and any(m.startswith(word) for m in months))


def _as_text(name: str) -> str:
    """Quotes do not stop a spreadsheet from reading a formula, number or date. This does."""
    words = re.findall(r"[^\W\d]+", name.lower())
    is_number = any(map(str.isdigit, name)) and all(map(_fits_a_number, words))
    is_misread = is_number or name.startswith(_FORMULA_STARTS) or name.lower() in _TRUTHS
    return f"'{name}" if is_misread else name


def _file(lines: Iterable[Sequence[object]], delimiter: str) -> str:
    """With a byte-order mark, so that a spreadsheet reads accents."""
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(lines)
    return "\ufeff" + out.getvalue()


def comma_csv(marking: Marking) -> str:
    """The same in every language."""
    head = ["name", "right", *(f"q{n + 1}" for n in range(marking.questions.size))]
    lines = ([_as_text(r.name), sum(r.marks), *map(int, r.marks)] for r in marking.results)
    return _file([head, *lines], ",")


def semicolon_csv(marking: Marking, t: Translator) -> str:
    """For Dutch and German Excel, which split on semicolons and read a decimal comma."""
    size = marking.questions.size
    head = [t(f"class.column.{name}") for name in ("name", "right", "percent")]
    head += [f"{t('class.column.question')} {n + 1}" for n in range(size)]
    lines: list[Sequence[object]] = [head]
    for result in marking.results:
        right = sum(result.marks)
        percent = f"{100 * right / size:.1f}".replace(".", ",")
        lines.append([_as_text(result.name), right, percent, *map(int, result.marks)])
    return _file(lines, ";")
