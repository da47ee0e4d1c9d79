"""The turns of a whole deal as people type or paste them.

text = heading* (ten of: [turn's number] cards note*  |  for each player: [name] ten cards) footer*
"""

import re
from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple

from take5.core.cards import Cards
from take5.core.errors import Take5Error, quote
from take5.core.formats.deal_names import NO_NAME, find_names, has_turn_column, players_caption
from take5.core.formats.deal_sheet import (
    blocks_as_lines,
    players_as_turns,
    rejoined,
    row_note,
    turn_column_first,
    turn_mark,
    without_side_columns,
)
from take5.core.formats.headings import CELL_BREAK, filled_lines, is_heading, plain_lines
from take5.core.formats.notation import format_cards, parse_seats
from take5.core.formats.tokens import LETTER, words
from take5.core.real_deal import RowsByTurn, in_turn
from take5.core.rules import HAND_SIZE, ROW_COUNT, Rules
from take5.core.seats import NamedCards, Names, cards_by_seat, check_names
from take5.locales import Translator


class TypedTurns(NamedTuple):
    names: Names
    turns: list[Cards]
    choices: list[tuple[int, ...]]


class TypedDeal(NamedTuple):
    """`taken` has the rows noted as taken, picked or not. `skipped` quotes what was not used."""

    names: Names
    turns: list[Cards]
    choices: list[tuple[int, ...]]
    taken: RowsByTurn
    skipped: list[str]


class _Line(NamedTuple):
    seats: NamedCards
    picked: tuple[int, ...]
    taken: tuple[int, ...]
    comments: list[str]


def _noted_row(note: str) -> int:
    row = int(re.findall(r"\d+", note)[-1])
    if not 1 <= row <= ROW_COUNT:
        raise Take5Error("no_such_row", row=row)
    return row - 1


def _read_line(line: str, rules: Rules) -> _Line:
    notes = re.findall(row_note(), line)
    taken = [note for note in notes if re.search(words("takes"), note)]
    picked = [note for note in notes if note not in taken]
    # The heads that a row cost are not those of a card on this line.
    cost = rf"(?:[ ,:(]*\+?\d\d? {words('heads')}\)?)?"
    line = re.sub(rf"[(\[](?:{LETTER}| )*{row_note()}[^()\[\]]*[)\]]|{row_note()}{cost}", " ", line)
    comments = re.findall(rf"\( *{LETTER}[^()]*\)|(?<= )(?:#|//) ?{LETTER}.*", line)
    if len(comments) != 1:  # several are names: "30 (Ann), 12 (Bo)"
        comments = []
    seats = parse_seats(line.replace(comments[0], " ") if comments else line, rules)
    return _Line(seats, tuple(map(_noted_row, picked)), tuple(map(_noted_row, taken)), comments)


def _numbers(line: str) -> list[int]:
    return [int(number) for number in re.findall(r"(?<![\d.])\d{1,9}", line)]


def _is_beside_the_turns(line: str, are_enough: bool, rules: Rules) -> bool:
    """For a first or last line. If there `are_enough` without it, it is no mistyped turn."""
    if is_heading(line, above_rows=False) or re.match(players_caption(), line):
        return True
    if re.match(rf"\W*{words('total', 'heads', 'rows', 'start', 'note')}", line):
        return True
    if _numbers(line) == [*range(1, HAND_SIZE + 1)] or has_turn_column(line):
        return True
    if mark := re.match(turn_mark(), line):
        rest = line[mark.end() :]
        if not filled_lines(rest):
            return True
        if len(_numbers(rest)) > 1 or not (are_enough or re.search(words("title"), rest)):
            return False
    if not re.search(f"{LETTER}{{2}}", line) or len(_numbers(line)) >= HAND_SIZE:
        return False
    try:
        return bool(mark) or len(_read_line(line, rules).seats) < 2
    except Take5Error:
        return are_enough or bool(re.search(words("title", "players"), line))


def _sections(text: str, rules: Rules) -> tuple[list[str], list[str], list[str]]:
    """The lines above the turns, the turns, and the other lines between or below them."""
    lines = blocks_as_lines(rejoined(filled_lines("\n".join(plain_lines(text)))))
    above: list[str] = []
    below: list[str] = []

    def are_enough() -> bool:
        return sum(len(_numbers(line)) > 1 for line in lines[1:-1]) >= HAND_SIZE - 1

    # Lines that are surely no turns go first, so that they do not count towards the ten.
    for is_sure in (True, False):
        while lines and _is_beside_the_turns(lines[0], not is_sure and are_enough(), rules):
            above.append(lines.pop(0))
        while lines and _is_beside_the_turns(lines[-1], not is_sure and are_enough(), rules):
            below.insert(0, lines.pop())
    asides = [line for line in lines if not re.search(r"\d", line)]
    if len(lines) - len(asides) == HAND_SIZE:
        return above, [line for line in lines if line not in asides], [*asides, *below]
    return above, lines, below


def _without_turn_numbers(lines: list[str], header: str) -> list[str]:
    """Bare numbers could be a player's cards, so something else must show that they are not."""
    bare = rf'[^\w#]*(\d\d?)(?:\.0)?"?(?=\s|{CELL_BREAK})'
    starts = [(m := re.match(bare, line)) and int(m[1]) for line in lines]
    first = 0 if starts[:2] == [0, 1] else 1  # as pandas numbers its lines
    has_column = has_turn_column(header)
    if len(lines) == HAND_SIZE and starts == [*range(first, first + HAND_SIZE)] and not has_column:
        cells = [cell for cell in re.split(f"{CELL_BREAK}| ", header) if re.search(r"\w", cell)]
        has_column = (
            first == 0
            or len(cells) == mode(len(_numbers(line)) for line in lines) - 1 > 1
            or all(re.match(rf"{bare}\W*{LETTER}", line) for line in lines)
            or bool(re.match(r'(?:""|\| *)?[\t,;|]', header) and re.match(r'[| "]*\d', lines[0]))
        )
        if not has_column:
            raise Take5Error("turn_column")
    stripped = []
    for index, line in enumerate(lines):
        mark = re.match(turn_mark(), line) or (re.match(bare, line) if has_column else None)
        if mark and int(next(filter(None, mark.groups()))) != index + first:
            raise Take5Error("turn_number", text=quote(mark[0]), turn=index + 1)
        stripped.append(line[mark.end() :] if mark else line)
    return stripped


def _read_lines(lines: list[str], rules: Rules) -> list[_Line]:
    read = []
    for index, line in enumerate(lines):
        try:
            with in_turn(index):
                read.append(_read_line(line, rules))
        except Take5Error:
            if index < HAND_SIZE:
                raise
            raise Take5Error("turn_count", turns=len(lines), needed=HAND_SIZE) from None
    return read


def _by_seat(read: list[_Line], names: Names) -> list[Cards]:
    turns = []
    for index, line in enumerate(read):
        with in_turn(index):
            if not names and (name := next((name for name, _ in line.seats if name), None)):
                raise Take5Error("name_without_card", text=quote(name))
            turns.append(cards_by_seat(line.seats, names))
    return turns


def parse_deal(text: str, rules: Rules) -> TypedDeal:
    above, lines, below = _sections(text, rules)
    columns: list[str] = []
    if above and not re.match(rf"{words('players')}:", above[-1]):
        above[-1], lines, columns = without_side_columns(*turn_column_first(above[-1], lines))
    if by_player := players_as_turns(lines):
        read = _read_lines(by_player[1], rules)
        names = check_names(by_player[0], len(lines))
    else:
        read = _read_lines(_without_turn_numbers(lines, above[-1] if above else ""), rules)
        names, above = find_names(above, [line.seats for line in read])
    unused = [*above, *columns, *(comment for line in read for comment in line.comments), *below]
    return TypedDeal(
        names,
        _by_seat(read, names),
        [line.picked for line in read],
        tuple(line.taken for line in read),
        [quote(re.sub(r'[\s,;|"]*[\t;|"][\s,;|"]*', " ", part).strip(", ")) for part in unused],
    )


def parse_turns(text: str, rules: Rules) -> TypedTurns:
    deal = parse_deal(text, rules)
    return TypedTurns(deal.names, deal.turns, deal.choices)


def format_turns(
    names: Names, turns: Sequence[Cards], choices: Sequence[tuple[int, ...]], t: Translator
) -> str:
    """Text that `parse_deal` reads back."""
    lines = [
        " ".join([f"{n}.", format_cards(cards), *(f"({t('unit.row', row=r + 1)})" for r in rows)])
        for n, (cards, rows) in enumerate(zip(turns, choices, strict=True), start=1)
    ]
    header = t("real.players", names=", ".join(name or NO_NAME for name in names))
    return "\n".join([header, *lines] if names else lines)
