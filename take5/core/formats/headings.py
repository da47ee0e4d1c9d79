"""The titles and column headings above typed rows and cards."""

import csv
import re
import unicodedata

from take5.core.errors import Take5Error, check_type, quote
from take5.core.formats.tokens import DASH, GAME_NAME, LETTER, content, scan, words
from take5.core.limits import MAX_TEXT_LENGTH
from take5.core.rules import MAX_PLAYERS, ROW_COUNT

# What stands where a number should: a spreadsheet's error, or letters that look like digits.
FAILED_NUMBER = r"(?i:#?n/?a|nan|-?inf(?:inity)?|null|none|#\w+[!?])|[lIoO\d]+"
_INVISIBLE = "[\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060]"
_DATE = r"\b(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4})\b|(?<=\S )\d\d?(?::\d\d)+\b"
CELL_BREAK = r"[\t,;|]"


def filled_lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if content(scan(line))]


def is_heading(line: str, above_rows: bool) -> bool:
    kinds = [token.kind for token in content(scan(line))]
    if re.fullmatch(FAILED_NUMBER, line.strip('\t,;" ')) or kinds[0] in ("label", "item"):
        return False
    if kinds == ["caption"]:  # above cards, "Ann:" is a name
        return above_rows or bool(re.search(words("card", "filler"), line))
    rest = re.sub(f"{_DATE}|{GAME_NAME}", " ", re.sub(DASH, "-", line))
    cells = [cell.strip(' "') for cell in re.split(CELL_BREAK, rest) if re.search(r"\d", cell)]
    if len(cells) > 1 and re.fullmatch(rf"{LETTER}\D*1\D*", cells[0]):
        counted = [cells[0].replace("1", str(n + 1)).lower() for n in range(len(cells))]
        if [cell.lower() for cell in cells] == counted:
            return True  # "Card 1, Card 2"
    if not above_rows:
        return not cells
    # Four rows must follow, so a title may hold numbers ("Turn 3"), though not a run of them.
    title = " ".join(t.text for t in content(scan(rest)) if t.kind not in ("caption", "filler"))
    has_word = re.match(rf"[\W_]*+{LETTER}.*?(?<={LETTER}{{2}})", title)
    return not re.search(r"\d", title) or bool(has_word and not re.search(r"\d\W++\d", title))


def _first_column_as_list(heading: str, text: str, any_order: bool) -> str:
    """Under a heading such as "Row Cards", lines start with their own number, not with a card."""
    lines = filled_lines(text)
    beside = rf"{words('card')}(?:[ \d\"]*{CELL_BREAK}\W*| ){words('row', 'counted')}(?! ?\d)"
    if re.search(beside, heading) and re.search(r"\d[^\w\n]+\d", text):  # "Card,Seat"
        raise Take5Error("doubtful_column", text=quote(heading))
    starts = (re.match(r'\W*(\d\d?)(?:\.0+)?"?(?:[ \t,;|]|$)(.*)', line) for line in lines)
    column = [start for start in starts if start and int(start[1]) <= MAX_PLAYERS]
    if 2 * len(column) <= len(lines) or not any(content(scan(start[2])) for start in column):
        return text
    numbers = [int(start[1]) for start in column]
    complete = sorted(numbers) == list(range(1, len(lines) + 1))
    named = rf"\W*(?:#|{words('row', 'counted')})\D*?(?:{CELL_BREAK}\W*\w| {words('card')})"
    blank = re.match(r'(?:""|\| *)?[\t,;|]\W*\w', heading) and re.match(r'[| "]*\d', lines[0])
    if re.match(named, heading) or blank:
        in_order = numbers == sorted(numbers) and all(content(scan(start[2])) for start in column)
        if complete and (any_order or in_order):
            return "\n".join(f"{start[1]}: {start[2]}" for start in column)
        raise Take5Error("doubtful_column", text=quote(heading))
    has_columns = re.search(rf"\w\W*?{CELL_BREAK}\W*\w|{words('row', 'card')}", heading)
    if (
        complete
        and len(lines) > 1
        and has_columns
        and not re.match(rf"\W*{words('card')}", heading)
    ):
        raise Take5Error("doubtful_column", text=quote(heading))
    return text


def plain_lines(text: str) -> list[str]:
    """The lines, with plain spaces and without invisible characters."""
    check_type(text, str)
    if len(text) > MAX_TEXT_LENGTH:
        raise Take5Error("text_too_long", length=len(text), limit=MAX_TEXT_LENGTH)
    visible = re.sub(_INVISIBLE, "", unicodedata.normalize("NFC", text)).splitlines()
    return [re.sub(r"[^\S\t]+", " ", line).strip(" ") for line in visible]


def below_headings(text: str, *, above_rows: bool) -> str:
    lines = plain_lines(text)
    heading, start = "", 0
    for index in [i for i, line in enumerate(lines) if content(scan(line))][:-1]:
        if not is_heading(lines[index], above_rows):
            break
        heading, start = lines[index], index + 1
        if not above_rows and re.search(rf'{CELL_BREAK}[ "]*{words("card")}', heading):
            break  # under "Name,Card", a line without a card is a slip
    return _first_column_as_list(heading, "\n".join(lines[start:]), any_order=above_rows)


def columns_as_lines(text: str, row_count: int = ROW_COUNT) -> str:
    """Cells under the headings "Row 1" to "Row 4", as labelled lines. Other text stays as it is."""
    lines = filled_lines(text)
    if len(lines) < 2 or not (delimiter := re.search(CELL_BREAK, lines[0])):
        return text
    table = [next(csv.reader([line], delimiter=delimiter[0])) for line in lines]
    kinds = [[token.kind for token in content(scan(cell))] for cell in table[0]]
    columns = [i for i, kind in enumerate(kinds) if kind]
    if len(columns) < 2 or any(kinds[i] not in (["label"], ["item"]) for i in columns):
        return text
    used = {i for cells in table for i, cell in enumerate(cells) if cell.strip()}
    if len(used) > len(columns):
        raise Take5Error("row_count", count=len(used), rows=row_count)
    return "\n".join("\t".join(cells[i] for cells in table if i < len(cells)) for i in columns)
