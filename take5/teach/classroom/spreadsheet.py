"""A class's marks as CSV, in two forms."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from take5.locales import LANGUAGES, Translator
from take5.teach.classroom.marking import Marking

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
