"""Rows and cards as people type or paste them. Text that could mean two things is refused."""

import csv
import re
from functools import cache

from take5.core.cards import Cards, Rows
from take5.core.errors import Take5Error, check_type, quote
from take5.core.limits import MAX_TEXT_LENGTH
from take5.core.rules import BASE_RULES, ROW_COUNT, Rules, check_cards, check_rows
from take5.locales import LANGUAGES, Translator, catalogue

_INVISIBLE = re.compile("[\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060]")
_DASHES = re.compile("[‐‑‒–—−]")
_GAME_NAME = re.compile(r"\b(?:take ?5|6 ?nimmt)\b!?", re.IGNORECASE)
_DATE_OR_TIME = re.compile(r"\b(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4}|\d\d?:\d\d)\b")
_SEPARATORS = re.compile(r"""[\s,;/|()\[\]{}"'“”‘’„&+*•=>→\-]+""")
_NEGATIVE = re.compile(r"(?:^|[\s,;/|(\[{\"'])(-\d+)")
_WHOLE_NUMBER = re.compile(r"(\d{1,9})(?:\.0{0,2})?")
_LETTER = re.compile(r"[^\W\d_]")
_MISSING_VALUE = re.compile(r"#?n/?a|nan|-?inf(?:inity)?|null|none|#\w+[!?]", re.IGNORECASE)
_DIGIT = re.compile(r"\d")
_CAPTION = r"(?<!\w)[^\W\d_][^\d:/|,;\t]{0,40}\d{0,2} ?:"
_LIST_NUMBER = r"^(\d{1,2})(?: ?[:)]|\.(?=\s))"
_CELLS = re.compile(r"[\t,;|]")
_BRACKETED = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
# What divides a single line into rows, strongest first. Those in one group are of equal rank.
_ROW_BREAKS = (("\t",), (";",), (",", " - "))


@cache
def _words(kind: str) -> str:
    """A pattern for the input words of one kind, in all languages."""
    words = {word for lang in LANGUAGES for word in catalogue(lang)[f"input.{kind}"].split()}
    return f"(?i:{'|'.join(sorted(words, key=lambda word: (-len(word), word)))})"


@cache
def _conjunction() -> re.Pattern[str]:
    words = (re.escape(Translator(lang).join(["", ""]).strip()) for lang in LANGUAGES)
    return re.compile(rf"(?<!\w)(?:{'|'.join(words)})(?!\w)|&", re.IGNORECASE)


@cache
def _filler() -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){_words('filler')}(?!\w)")


@cache
def _row_label() -> re.Pattern[str]:
    word = rf"(?<![^\W\d]){_words('row')}"
    return re.compile(
        rf"{word}[ _]?#?([1-9])(?!\d|\.\d)(?: ?:|[.)])?|{_LIST_NUMBER}|{word} ?[A-Da-d]?:"
    )


def _not_a_number(text: str) -> Take5Error:
    return Take5Error("not_a_number", text=quote(text))


def _plain(text: str) -> str:
    """The text with plain spaces, dashes and line ends."""
    check_type(text, str)
    if len(text) > MAX_TEXT_LENGTH:
        raise Take5Error("text_too_long", length=len(text), limit=MAX_TEXT_LENGTH)
    text = _GAME_NAME.sub("game", _DASHES.sub("-", _INVISIBLE.sub("", text)))
    return "\n".join(re.sub(r"[^\S\t]+", " ", line).strip(" ") for line in text.splitlines())


def _lines(text: str) -> list[str]:
    """The lines that hold anything."""
    return [line for line in text.split("\n") if re.search(r"[^\s,;|\"'`()\[\]{}=_:-]", line)]


def _without_filler(text: str) -> str:
    return _conjunction().sub(" ", _filler().sub(" ", re.sub(_CAPTION, " ", text)))


def _numbers(text: str) -> list[int]:
    text = _without_filler(text)
    if negative := _NEGATIVE.search(text):
        raise _not_a_number(negative[1])
    numbers = []
    for token in filter(None, _SEPARATORS.split(text)):
        if not (match := _WHOLE_NUMBER.fullmatch(token)):
            raise _not_a_number(token)
        numbers.append(int(match[1]))
    return numbers


def _cells(line: str) -> list[str]:
    return [cell.strip(' "') for cell in _CELLS.split(line.strip("|"))]


def _counts_up(numbers: list[str]) -> bool:
    return numbers == [str(number) for number in range(1, len(numbers) + 1)]


def _is_heading(line: str) -> bool:
    """A line without a card: words, a date, or numbered columns such as "Card 1, Card 2"."""
    if _MISSING_VALUE.fullmatch(line):
        return False
    line = _DATE_OR_TIME.sub(" ", line)
    numbered = [cell for cell in _cells(line) if _DIGIT.search(cell)]
    return not numbered or (
        len(numbered) > 1
        and all(map(_LETTER.match, numbered))
        and _counts_up(re.findall(r"\d+", line))
    )


def _is_title(line: str) -> bool:
    """A line above the rows. It may hold a number ("Turn 3"), but not a run of them."""
    if _row_label().match(line.lstrip("\"'|*•- \t,;")):
        return False
    if _is_heading(line):
        return True
    rest = _without_filler(_DATE_OR_TIME.sub(" ", line))
    if not _DIGIT.search(rest):
        return True
    return bool(re.match(r"[\W_]*+[^\W\d_]", rest)) and not re.search(r"\d\W++\d", rest)


def _rows_in_brackets(text: str) -> list[str] | None:
    """A list of lists, however it is spread over lines."""
    groups: list[str] = _BRACKETED.findall(text)
    if len(groups) < 2 or _DIGIT.search(_BRACKETED.sub("", text)):
        return None
    card_by_card = all(group.isdigit() for group in groups) and len(groups) != ROW_COUNT
    return None if card_by_card else groups


def _columns_as_lines(lines: list[str]) -> list[str]:
    """Cells under the headings "Row 1" to "Row 4", as labelled lines. Other lines stay as is."""
    delimiter = _CELLS.search(lines[0])
    if delimiter is None or len(lines) == 1:
        return lines
    headings, *body = (
        [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter[0]))]
        for line in lines
    )
    columns = [i for i, heading in enumerate(headings) if _row_label().fullmatch(heading)]
    if len(columns) < 2 or any(cell for i, cell in enumerate(headings) if i not in columns):
        return lines
    for cells in body:
        if stray := [cell for i, cell in enumerate(cells) if cell and i not in columns]:
            raise Take5Error("row_count", count=len(columns) + len(stray))
    return [
        " ".join([headings[i], *(cells[i] for cells in body if i < len(cells))]) for i in columns
    ]


def _labelled_rows(lines: list[str]) -> list[str] | None:
    """Rows that each start with a label, in the order of their numbers."""
    labels: list[re.Match[str]] = []
    texts = [""]
    for line in lines:
        position = 0
        for label in _row_label().finditer(line):
            texts[-1] += "\n" + line[position : label.start()]
            labels.append(label)
            texts.append("")
            position = label.end()
        texts[-1] += "\n" + line[position:]
    if not labels:
        return None
    # Numbers before the first label, or after a row has ended, are rows without a label.
    rows: list[str] = []
    numbers: list[int] = []
    for own, text in zip([None, *labels], texts, strict=True):
        parts = [part for part in re.split(r"[\n/]", text) if re.search(r"\w", part)]
        if own is None:
            parts = [part for part in parts if _numbers(part)]
        for index, part in enumerate(parts or [""] * bool(own)):
            rows.append(part)
            numbers.append(int(own[1] or own[2] or len(rows)) if own and not index else len(rows))
    if len(rows) != ROW_COUNT:
        return rows
    for label in labels:
        number = label[1] or label[2]
        if number and not (1 <= int(number) <= ROW_COUNT and numbers.count(int(number)) == 1):
            raise _not_a_number(label[0])  # "row 7 9" may well mean the cards 7 and 9
    return [row for _, row in sorted(zip(numbers, rows, strict=True))]


def _split_line(line: str) -> list[str]:
    """One line without / or |: rows between the strongest marks in it, or four bare numbers."""
    line = line.strip(" \t,;")
    numbers = _numbers(line)
    between = re.findall(r"(?<=\d)[^\d.]+(?=\d)", line)
    marks = {frozenset(mark) - {" "} for mark in between if not _conjunction().search(mark)}
    if len(numbers) == ROW_COUNT and len(marks) <= 1:
        return list(map(str, numbers))
    for breaks in _ROW_BREAKS:
        if splits := [line.split(mark) for mark in breaks if mark in line]:
            return min(splits, key=lambda parts: len(parts) != ROW_COUNT)
    return [line]


def _plain_rows(lines: list[str]) -> list[str]:
    # Four lines may be a table with | between its cells.
    breaks = "/" if len(lines) == ROW_COUNT else "[/|]"
    rows = [row for line in lines for row in re.split(breaks, line.strip("/| "))]
    return _split_line(rows[0]) if len(rows) == 1 else rows


def _refuse_other_cards(lines: list[str]) -> None:
    """A word such as "hand" after the first card announces cards that lie in no row."""
    text = _conjunction().sub(" ", "\n".join(_row_label().sub(" ", line) for line in lines))
    if (first := _DIGIT.search(text)) and (word := _filler().search(text, first.end())):
        raise _not_a_number(word[0])


def _row(text: str) -> list[int]:
    for caption in re.finditer(_CAPTION, text):
        if re.search(r"\d\W*$", text[max(0, caption.start() - 20) : caption.start()]):
            raise _not_a_number(caption[0])  # "58 Ann: 61" is not one row
    return _numbers(text)


def parse_rows(text: str, rules: Rules = BASE_RULES) -> Rows:
    """Four rows from text such as "12 14 15 / 37 / 43 44 / 58 61"."""
    text = _plain(text)
    lines = _lines(text)
    numbered = False
    while len(lines) > 1 and _is_title(lines[0]):
        first, *others = _cells(lines.pop(0))
        numbered = any(others) and bool(re.fullmatch(rf"{_words('row')}|(?i:nr?o?)\.?|#|", first))
    if not lines:
        raise Take5Error("row_count", count=0)
    _refuse_other_cards(lines)
    lines = _columns_as_lines(lines)
    parts = _labelled_rows(lines) or _rows_in_brackets(text) or _plain_rows(lines)
    rows = list(map(_row, parts))
    if numbered and sorted(row[:1] for row in rows) == [[n + 1] for n in range(len(rows))]:
        rows = [row[1:] for row in sorted(rows)]  # a spreadsheet's column of row numbers
    elif numbered and sum(row[:1] == [n] for n, row in enumerate(rows, 1)) == ROW_COUNT - 1:
        raise _not_a_number(first or "#")  # that column, with one number wrong or missing
    return check_rows(rows, rules)


def parse_cards(text: str, rules: Rules = BASE_RULES) -> Cards:
    """Cards from text such as "3, 9, 68, 83", in the order given."""
    lines = _lines(_plain(text))
    columns = 0
    while len(lines) > 1 and _is_heading(lines[0]):
        columns = sum(map(bool, _cells(lines.pop(0))))
    marks = [re.match(_LIST_NUMBER, line) for line in lines]
    if _counts_up([mark[1] if mark else "" for mark in marks]):
        lines = [re.sub(_LIST_NUMBER, "", line) for line in lines]  # a numbered list
    cards = list(map(_numbers, lines))
    if len(cards) > 1:
        if len(cards[0]) == 1 < len(cards[1]) and _filler().search(re.sub(_CAPTION, "", lines[0])):
            raise _not_a_number(lines[0])  # "Hand 2" above the cards: a title or a card?
        if columns == 2 and _counts_up([str(line[0]) if len(line) == 2 else "" for line in cards]):
            cards = [line[1:] for line in cards]  # a spreadsheet's column of seats
    return check_cards([card for line in cards for card in line], rules)


def format_cards(cards: Cards) -> str:
    return " ".join(map(str, cards))


def format_rows(rows: Rows) -> str:
    return "\n".join(map(format_cards, rows))
