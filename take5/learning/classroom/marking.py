"""What the results that were handed in say about a class, and its marks as CSV."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from take5.core.errors import Take5Error, quote
from take5.core.limits import MAX_NAME_LENGTH
from take5.learning.classroom.question_set import QuestionSet
from take5.learning.classroom.result import Result, legible_name
from take5.learning.puzzles.base import Answer
from take5.locales import LANGUAGES, Translator

# Letters that Unicode does not split into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
_FORMULA_STARTS = ("=", "+", "-", "@", "#")
# What a spreadsheet in any of our languages reads as true or false, or as part of a number or date.
_TRUTHS, _NUMBER_WORDS, _MONTHS = (
    {word for lang in LANGUAGES for word in Translator(lang)(f"class.{key}").lower().split()}
    for key in ("spreadsheet.truths", "spreadsheet.number_words", "months")
)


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
    """How many handed in this set. Unlike `Marking`, it is quick: it makes no questions."""
    results = (r for r in map(_read, tokens) if r and r.questions == questions)
    return len({(result.attempt, result.picks) for result in results})


def without_pupil(tokens: Sequence[str], token: str) -> list[str]:
    """The tokens without this one, and without its copies, which would count in its place."""
    gone = _read(token)
    return [t for t in tokens if not (gone and (r := _read(t)) and gone.is_copied_by(r))]


def likeliest_set(tokens: Sequence[str]) -> QuestionSet:
    sets = Counter(result.questions for result in map(_read, tokens) if result)
    if not sets:
        raise Take5Error("damaged_result" if tokens else "no_results")
    return sets.most_common(1)[0][0]


def _caseless(name: str) -> str:
    """The same for one name, however a keyboard composed its accents."""
    return unicodedata.normalize("NFKD", name).casefold()


def _alphabetical(name: str) -> tuple[list[str], str]:
    """A sort key. Accents, capitals and punctuation only break ties, and 2 comes before 10."""
    letters = "".join(c for c in _caseless(name) if not unicodedata.combining(c))
    words = re.findall(r"\d+|[^\W\d_]+", letters.translate(_PLAIN_LETTERS))
    padded = [word.zfill(MAX_NAME_LENGTH) if word.isdigit() else word for word in words]
    return padded, _caseless(name)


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
                if _caseless(result.name) in names:
                    problems.append(Problem("same_name", number, result.name))
                names.add(_caseless(result.name))
                results.append(result)
        results.sort(key=lambda result: _alphabetical(result.name))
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
            for question, (answer, is_right) in enumerate(result.marked_answers)
            if not is_right
        )
        mistakes = (Mistake(*given, pupils) for given, pupils in wrong.items())
        return sorted(mistakes, key=lambda mistake: (-mistake.pupils, mistake.question))


def _fits_a_number(word: str) -> bool:
    """Whether the word can be part of a number or date, as in 1e5, 3 pm or Jan 2."""
    return word in _NUMBER_WORDS or (len(word) > 2 and any(m.startswith(word) for m in _MONTHS))


def _as_text(name: str) -> str:
    """With an apostrophe in front, if a spreadsheet would read a formula, number or date."""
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
    """For Excel in most of Europe, which splits on semicolons and reads a decimal comma."""
    size = marking.questions.size
    head = [t(f"class.column.{name}") for name in ("name", "right", "percent")]
    head += [f"{t('class.column.question')} {n + 1}" for n in range(size)]
    lines: list[Sequence[object]] = [head]
    for result in marking.results:
        right = sum(result.marks)
        percent = f"{100 * right / size:.1f}".replace(".", ",")
        lines.append([_as_text(result.name), right, percent, *map(int, result.marks)])
    return _file(lines, ";")
