"""Finding result links in pasted text, and what they say about a class."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple
from urllib.parse import unquote

from take5.core.errors import Take5Error, quote
from take5.teach.classroom.question_set import QuestionSet
from take5.teach.classroom.result import Result
from take5.teach.kinds.base import Answer

MOST_RESULTS = 100
MOST_PASTED = 200_000  # characters
_LONGEST_TOKEN = 250
_FORMULA_STARTS = ("=", "+", "-", "@")
# "=3D" is how raw mail writes "=". Mail may also break a link, and quote the next line with ">".
_START = re.compile(r"result=(?:3D)?([a-z0-9]*)", re.IGNORECASE)
_NEXT_PIECE = re.compile(r"=?[ \t]*\r?\n[> \t]*([a-z0-9]+)", re.IGNORECASE)


def _is_whole(token: str) -> bool:
    try:
        Result.from_token(token)
    except Take5Error:
        return False
    return True


def _mended(text: str, start: re.Match[str]) -> str:
    token, end = start[1], start.end()
    while not _is_whole(token):
        if len(token) > _LONGEST_TOKEN or not (piece := _NEXT_PIECE.match(text, end)):
            return start[1][:_LONGEST_TOKEN]
        token, end = token + piece[1], piece.end()
    return token


def find_tokens(pasted: str) -> list[str]:
    """In the order pasted, the damaged ones too. A link and its own label count as one."""
    if len(pasted) > MOST_PASTED:
        raise Take5Error("text_too_long", length=len(pasted), limit=MOST_PASTED)
    text = unquote(unquote(pasted))  # link scanners wrap a link in one of their own
    found: dict[tuple[int, str], None] = {}
    for start in _START.finditer(text):
        found[text.rfind("\n", 0, start.start()), _mended(text, start).lower()] = None
        if len(found) > MOST_RESULTS:
            raise Take5Error("too_many_results", limit=MOST_RESULTS)
    return [token for _, token in found]


class Problem(NamedTuple):
    """About result `number`, from 1. `text` is a pupil's name, or else the start of the token."""

    kind: Literal["damaged", "duplicate", "other_set", "same_name"]
    number: int
    text: str
    counted_as: str = ""


class Mistake(NamedTuple):
    question: int
    answer: Answer
    pupils: int


def _read(tokens: Sequence[str]) -> Iterator[Result | None]:
    for token in tokens:
        yield Result.from_token(token) if _is_whole(token) else None


def likeliest_set(tokens: Sequence[str]) -> QuestionSet:
    sets = Counter(result.questions for result in _read(tokens) if result)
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
        for number, (token, result) in enumerate(zip(tokens, _read(tokens), strict=True), start=1):
            if result and result.questions != questions:
                problems.append(Problem("other_set", number, result.name))
            elif result is None or not result.is_complete:
                problems.append(Problem("damaged", number, quote(token)))
            elif first := next((r for r in results if r.is_copied_by(result)), None):
                problems.append(Problem("duplicate", number, result.name, first.name))
            else:
                if any(r.name.casefold() == result.name.casefold() for r in results):
                    problems.append(Problem("same_name", number, result.name))
                results.append(result)
        results.sort(key=lambda result: result.name.casefold())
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

    def to_csv(self) -> str:
        """With a byte-order mark, so that a spreadsheet reads accents, and no name as a formula."""
        out = io.StringIO()
        writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["name", "right", *(f"q{n + 1}" for n in range(self.questions.size))])
        for result in self.results:
            name = "'" * result.name.startswith(_FORMULA_STARTS) + result.name
            writer.writerow([name, sum(result.marks), *map(int, result.marks)])
        return "\ufeff" + out.getvalue()
