"""The turns of a whole deal as people type or paste them, one turn a line.

text = title* [header] ten of: [turn's number] cards [picked row]*
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from take5.core.cards import Cards
from take5.core.errors import Take5Error, quote
from take5.core.headings import CELL_BREAK, filled_lines, is_heading, plain_lines
from take5.core.notation import format_cards, parse_seats
from take5.core.real_deal import in_turn
from take5.core.rules import HAND_SIZE, ROW_COUNT, Rules
from take5.core.seats import NamedCards, Names, cards_by_seat, check_names
from take5.core.tokens import words
from take5.locales import Translator


class TypedTurns(NamedTuple):
    names: Names
    turns: list[Cards]
    choices: list[tuple[int, ...]]


def _header_cells(line: str) -> list[str]:
    """Words without a separator are a title, unless each has a capital as names do."""
    if re.search(CELL_BREAK, line):
        return [cell.strip(' "') for cell in re.split(CELL_BREAK, line.strip("| "))]
    return line.split() if all(word[0].isupper() for word in line.split()) else []


def _without_turn_numbers(lines: list[str], has_column: bool) -> list[str]:
    """`has_column` says that the header announces them. Bare, they could be a player's cards."""
    marked = rf"\W*(?:{words('turn')} ?(\d\d?)\b[:.)]?|(\d\d?)(?:[:)]|\.\s))"
    bare = rf'[|" ]*(\d\d?)(?:\.0)?"?(?=\s|{CELL_BREAK})'
    counts_up = [(m := re.match(bare, line)) and int(m[1]) for line in lines] == [
        *range(1, len(lines) + 1)
    ]
    if counts_up and not has_column and len(lines) == HAND_SIZE:
        raise Take5Error("turn_column")
    stripped = []
    for index, line in enumerate(lines):
        mark = re.match(marked, line) or (re.match(bare, line) if has_column else None)
        if mark and int(next(filter(None, mark.groups()))) != index + 1:
            raise Take5Error("turn_number", text=quote(mark[0]), turn=index + 1)
        stripped.append(line[mark.end() :] if mark else line)
    return stripped


def _picked_rows(line: str) -> tuple[str, tuple[int, ...]]:
    """The line without notes such as "(row 2)", and the rows that they name."""
    note = rf"\(? ?{words('row')} ?(\d{{1,3}})\b ?\)?"
    for match in re.finditer(note, line):
        if not 1 <= int(match[1]) <= ROW_COUNT:
            raise Take5Error("no_such_row", row=int(match[1]))
    return re.sub(note, " ", line), tuple(int(row) - 1 for row in re.findall(note, line))


def _names(header: list[str], typed: list[NamedCards]) -> Names:
    """From the header if it lists the players, or else from the first line that names them all."""
    orders = [[name or "" for name, _ in line] for line in typed if all(name for name, _ in line)]
    lines_agree = not orders or sorted(map(str.casefold, orders[0])) == sorted(
        map(str.casefold, header)
    )
    if typed and len(header) == len(typed[0]) and lines_agree:
        return check_names(header, len(header))
    if len(orders) < len(typed) and any(order != orders[0] for order in orders):
        raise Take5Error("names_everywhere")  # which order do the lines without names have?
    return check_names(orders[0], len(orders[0])) if orders else ()


def parse_turns(text: str, rules: Rules) -> TypedTurns:
    lines, header = filled_lines("\n".join(plain_lines(text))), []
    while lines and is_heading(lines[0], above_rows=False):
        header = _header_cells(lines.pop(0))
    has_column = bool(header and re.fullmatch(f"{words('turn')}|#|", header[0]))
    typed: list[NamedCards] = []
    turns, choices = [], []
    for index, line in enumerate(_without_turn_numbers(lines, has_column)):
        with in_turn(index):
            cards, rows = _picked_rows(line)
            typed.append(parse_seats(cards, rules))
            choices.append(rows)
    names = _names([cell for cell in header[has_column:] if cell], typed)
    for index, seats in enumerate(typed):
        with in_turn(index):
            if not names and (name := next((name for name, _ in seats if name), None)):
                raise Take5Error("name_without_card", text=quote(name))
            turns.append(cards_by_seat(seats, names))
    return TypedTurns(names, turns, choices)


def format_turns(
    names: Names, turns: Sequence[Cards], choices: Sequence[tuple[int, ...]], t: Translator
) -> str:
    """Text that `parse_turns` reads back."""
    lines = [
        " ".join([f"{n}.", format_cards(cards), *(f"({t('unit.row', row=r + 1)})" for r in rows)])
        for n, (cards, rows) in enumerate(zip(turns, choices, strict=True), start=1)
    ]
    return "\n".join([", ".join(names), *lines] if all(names) and names else lines)
