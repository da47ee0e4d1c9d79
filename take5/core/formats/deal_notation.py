"""The turns of a whole deal as people type or paste them.

text = heading* (ten of: [turn's number] cards note*  |  for each player: [name] ten cards) footer*
"""

import csv
import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from take5.core.cards import Cards
from take5.core.errors import Take5Error, quote
from take5.core.formats.names import names_on_a_line, players_caption
from take5.core.formats.notation import format_cards, parse_seats
from take5.core.formats.remarks import is_heading
from take5.core.formats.tokens import (
    DASH,
    GAME_NAME,
    LETTER,
    ORDINAL,
    filled_lines,
    plain_lines,
    turn_title,
    words,
)
from take5.core.real_deal import RowsByTurn, in_turn
from take5.core.rules import HAND_SIZE, ROW_COUNT, Rules
from take5.core.seats import NamedCards, Names, cards_by_seat, check_names
from take5.locales import Translator

_NO_NAME = "?"
_TURN_NUMBERS = list(range(1, HAND_SIZE + 1))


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


def _turn_mark() -> str:
    """A pattern for "Turn 6", "6. Zug", "T6:", "#6" or "6)" at the start of a line."""
    number = r"(\d\d?)"
    short = rf"[RTZrtz]{number}[:.]|#{number}\b[:.)]?|{number}(?:[:)]|\.(?=[\s,;|\"]))"
    return rf"\W*?(?:(?:{turn_title()})[:.)]?|{short})"


def row_note() -> str:
    """A pattern for "row 2", "Ann takes row 2", "nimmt die 2. Reihe" or "rij 2 gepakt"."""
    verb = rf"(?:\b{LETTER}+ )?{words('takes', 'picks')} (?:{LETTER}{{2,3}} )?"
    row = rf"\b\d{ORDINAL} ?{words('row')}(?! ?\d)|{words('row')} ?\d{{1,3}}\b"
    verb_last = rf" (?:{LETTER}{{2,3}} )?{words('takes', 'picks')}(?= ?(?:[)\].,]|$))"
    return rf"(?:{verb})?(?:{row})(?:{verb_last})?"


def _turn_column() -> str:
    """A pattern for the first cell of a header such as "Round,Ann,Bo"."""
    return rf"\W*?(?:{words('turn', 'index')}|#(?! {LETTER}))\.?\"? *[\t,;| ](?! ?\d)"


def _numbers(line: str) -> list[int]:
    return [int(number) for number in re.findall(r"(?<![\w.])\d{1,3}(?!\d)", line)]


def _blocks_as_lines(lines: list[str]) -> list[str]:
    """Where "Turn 1" has a line to itself, its cards are on the lines below."""
    alone = [line for line in lines if re.fullmatch(rf"{_turn_mark()}\W*", line)]
    if len(alone) <= HAND_SIZE // 2:
        return lines
    starts = [index for index, line in enumerate(lines) if line in alone]
    ends = [*starts[1:], starts[-1] + mode(b - a for a, b in pairwise(starts))]
    blocks = (
        f"{lines[start]} {', '.join(lines[start + 1 : end])}"
        for start, end in zip(starts, ends, strict=True)
    )
    return [*lines[: starts[0]], *blocks, *lines[ends[-1] :]]


def _holds_cards(line: str, text: str) -> bool:
    mark = re.match(_turn_mark(), line)
    rest = line[mark.end() :] if mark else line
    numbers = _numbers(rest)
    beside = rf"\W*{words('total', 'heads', 'rows', 'start', 'note')}|{players_caption()}"
    if re.match(f"{beside}|{_turn_column()}", line) or is_heading(line, above_rows=False):
        return False
    title = re.match(rf"\D*?{words('title')}", rest)
    is_name = title and HAND_SIZE in (len(numbers), text.count(title[0]))
    if title and not is_name and not mark:
        return False
    has_words = re.search(f"{LETTER}{{2}}", rest)
    return len(numbers) > bool(has_words) and numbers != _TURN_NUMBERS


def _sections(text: str) -> tuple[list[str], list[str], list[str]]:
    """The lines above the turns, the turns, and the lines below them."""
    lines = _blocks_as_lines(filled_lines("\n".join(plain_lines(text))))
    turns = [index for index, line in enumerate(lines) if _holds_cards(line, text)]
    start, end = (turns[0], turns[-1] + 1) if turns else (0, len(lines))
    return lines[:start], lines[start:end], lines[end:]


def _row_in(cell: str, heading: str) -> str:
    """What a cell beside the cards says about a row, as a note that the line can hold."""
    if re.search(words("row"), heading) and re.fullmatch(r"\d(?:\.0)?", cell):
        return f" (takes row {cell[0]})"
    note = re.search(row_note(), cell)
    is_plain = note and (note[0] == cell.strip("(). ") or re.search(words("takes"), note[0]))
    return f" ({note[0]})" if note and is_plain else ""


def _without_side_columns(header: str, lines: list[str]) -> tuple[str, list[str], list[str]]:
    """The header and the lines without columns such as "Notes", and those columns' headings."""
    delimiter = next((mark for mark in "\t;|," if mark in header), " ")
    if 2 * sum(delimiter in line for line in lines) <= len(lines):
        return header, lines, []
    table = [next(csv.reader([line], delimiter=delimiter)) for line in (header, *lines)]
    headings = [cell.strip() for cell in table[0]]
    side = []
    for index, heading in enumerate(headings):
        column = " ".join(cells[index] for cells in table[1:] if index < len(cells))
        numbers = _numbers(column)
        is_words = re.search(LETTER, column) and not numbers and delimiter != " "
        is_aside = re.fullmatch(rf"(?:\w+ )?{words('note', 'total', 'heads', 'row')}\W*", heading)
        is_player = len(set(numbers)) == len(numbers) >= HAND_SIZE  # who is called R, or Som
        counts_turns = re.fullmatch(words("turn"), heading) and numbers == _TURN_NUMBERS
        if (is_aside and not is_player) or ((is_words or counts_turns) and any(headings[:index])):
            side.append(index)
    if not side or len(list(filter(None, headings))) - len(side) < 2:
        return header, lines, []
    end = side[-1] if side[-1] == len(headings) - 1 else None  # a last note may hold the delimiter
    header, *lines = (
        delimiter.join(cell for i, cell in enumerate(cells[:end]) if i not in side)
        + "".join(_row_in(cells[i].strip(), headings[i]) for i in side if i < len(cells))
        for cells in table
    )
    skipped = [headings[i] for i in side if not re.search(f"^$|{words('row')}", headings[i])]
    return header, lines, skipped


def _player_line(line: str) -> tuple[str, list[str]]:
    """The name that starts a line, and each card after it with its notes."""
    numbered = rf"{LETTER}[^\d:\t,;|]*\d\d?(?=\"?[:\t;|]|\"?,\S)|{words('player')} ?\d\d?\b"
    name = re.match(rf"\W*({numbered}|{LETTER}[^\d:\t,;|\"]*):?", line)
    rest = line[name.end() :] if name else line
    piece = r"[^\s,;|/·\"(\[]+|(?:\([^()]*\)|\[[^][]*\])"
    cells: list[str] = []
    for found in re.findall(f"{row_note()}|{piece}", re.sub(rf"(?<=\d) ?{DASH} ?", " ", rest)):
        if cells and not found[0].isdigit():
            cells[-1] += f" {found}"
        elif re.search(r"\w", found):
            cells.append(found)
    return name[1].strip(" *=-–") if name else "", cells


def _players_as_turns(lines: list[str]) -> tuple[list[str], list[str]] | None:
    """The names and the turns, if there is a line for each player."""
    if not 1 < len(lines) <= HAND_SIZE or re.match(_turn_mark(), lines[0]):
        return None
    names, hands = zip(*map(_player_line, lines), strict=True)
    # Ten players' turns are as long as a player's line, but do not each start with another name.
    are_named = len(set(names)) == len(names) and not any(
        re.search(rf"^\S+ {LETTER}", cell) and not re.search(row_note(), cell) for cell in hands[0]
    )
    is_few = not any(names) and len(lines) <= HAND_SIZE // 2
    if HAND_SIZE not in map(len, hands) or not (are_named or is_few):
        return None
    for line, hand in zip(lines, hands, strict=True):
        if len(hand) != HAND_SIZE:
            raise Take5Error("player_line", text=quote(line), cards=len(hand))
    if all(hand == sorted(hand, key=lambda cell: cell.zfill(3)) for hand in hands):
        raise Take5Error("sorted_hands")
    return list(names), [", ".join(cells) for cells in zip(*hands, strict=True)]


def _without_turn_numbers(lines: list[str], header: str) -> list[str]:
    """Bare numbers could be a player's cards, so something else must show that they are not."""
    bare = r'[^\w#]*(\d\d?)(?:\.0)?"?(?=[\s,;|])'
    has_column = bool(re.match(_turn_column(), header))
    starts = [(start := re.match(bare, line)) and int(start[1]) for line in lines]
    if starts == _TURN_NUMBERS and not has_column:
        names = [cell for cell in re.split(r"[\s,;|]", header) if re.search(LETTER, cell)]
        are_named = all(re.match(rf"{bare}\W*{LETTER}", line) for line in lines)
        has_column = are_named or len(names) == mode(len(_numbers(line)) for line in lines) - 1 > 1
        if not has_column:
            raise Take5Error("turn_column")
    stripped = []
    for number, line in enumerate(lines, start=1):
        mark = re.match(_turn_mark(), line) or (re.match(bare, line) if has_column else None)
        if mark and int(next(filter(None, mark.groups()))) != number:
            raise Take5Error("turn_number", text=quote(mark[0]), turn=number)
        stripped.append(line[mark.end() :] if mark else line)
    return stripped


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


def _read_lines(lines: list[str], rules: Rules) -> list[_Line]:
    if lines and len(lines) != HAND_SIZE:
        raise Take5Error("turn_lines", lines=len(lines), needed=HAND_SIZE)
    read = []
    for index, line in enumerate(lines):
        with in_turn(index):
            read.append(_read_line(line, rules))
    return read


def _names_in(heading: str, players: int) -> list[str]:
    """The names in this line. A title has none, and a list of another length is refused."""
    caption = re.match(f"{players_caption()}|{_turn_column()}", heading)
    lead = rf"^[^\t,;|]*?(?:{words('with', 'players')}(?: {DASH})?|\d {DASH}|:) |^#+ "
    text = heading[caption.end() :] if caption else re.sub(lead, "", heading)
    if not caption and re.search(rf"{words('title', 'card')}|{GAME_NAME}|\d\d", text):
        return []
    cells = re.split("," if re.match(players_caption(), heading) else r"[\t;|]", text)
    between = rf" (?:{DASH}|·) "
    listed = names_on_a_line((text if "," in text else re.sub(between, ",", text)).rstrip(".:!"))
    spaced = re.split(r" (?!\d)", listed[0]) if len(listed) == 1 and "!" not in text else []
    for parts in (cells, listed, spaced):
        names = [name for part in parts if (name := part.strip(' "*'))]
        if len(names) == players > 1:
            return ["" if name == _NO_NAME else name for name in names]
    if caption or (len(listed) > 1 and text == heading and all(map(str.istitle, listed))):
        count = len([*filter(None, spaced or listed)])
        raise Take5Error("names_line", text=quote(heading), names=count, players=players)
    return []


def _names_in_turns(typed: list[NamedCards]) -> list[str]:
    """The names that most lines agree on. One player may go without."""
    lines = ([name or "" for name, _ in line] for line in typed)
    orders = [tuple(names) for names in lines if any(names) and names.count("") <= 1]
    if not orders:
        return []
    folded = [tuple(map(str.casefold, order)) for order in orders]
    players = mode(map(frozenset, folded))
    agreed = [order for order in folded if frozenset(order) == players]
    if len(set(agreed)) > 1 and any(not any(name for name, _ in line) for line in typed):
        raise Take5Error("names_everywhere")  # which order do the lines without names have?
    return list(orders[folded.index(agreed[0])])


def _find_names(headings: list[str], typed: list[NamedCards]) -> tuple[Names, list[str]]:
    """The names by seat, and the headings that are only titles."""
    if not typed:
        return (), headings
    used = {name.casefold() for line in typed for name, _ in line if name}
    players = mode(map(len, typed))
    # "Ann, Bo, Cy" goes before three words that may be a title, wherever it stands.
    lists = [heading for heading in headings if len(names_on_a_line(heading)) == players]
    for heading in reversed([*headings, *lists]):
        if used and not any(name in heading.casefold() for name in used):
            continue
        if names := _names_in(heading, players):
            return check_names(names, len(names)), [h for h in headings if h != heading]
    names = _names_in_turns(typed)
    return check_names(names, len(names)), headings


def _by_seat(read: list[_Line], names: Names) -> list[Cards]:
    turns = []
    for index, line in enumerate(read):
        with in_turn(index):
            if not names and (name := next((name for name, _ in line.seats if name), None)):
                raise Take5Error("name_without_card", text=quote(name))
            turns.append(cards_by_seat(line.seats, names))
    if _TURN_NUMBERS in map(sorted, zip(*turns, strict=False)):
        raise Take5Error("turn_column")
    return turns


def parse_deal(text: str, rules: Rules) -> TypedDeal:
    above, lines, below = _sections(text)
    columns: list[str] = []
    if above and not re.match(rf"{words('players')}:", above[-1]):
        above[-1], lines, columns = _without_side_columns(above[-1], lines)
    if by_player := _players_as_turns(lines):
        read = _read_lines(by_player[1], rules)
        names = check_names(by_player[0], len(lines))
    else:
        read = _read_lines(_without_turn_numbers(lines, above[-1] if above else ""), rules)
        names, above = _find_names(above, [line.seats for line in read])
    unused = [*above, *columns, *(comment for line in read for comment in line.comments), *below]
    return TypedDeal(
        names,
        _by_seat(read, names),
        [line.picked for line in read],
        tuple(line.taken for line in read),
        [quote(re.sub(r'[\s,;|"]*[\t;|"][\s,;|"]*', " ", part).strip(", ")) for part in unused],
    )


def format_turns(
    names: Names, turns: Sequence[Cards], choices: Sequence[tuple[int, ...]], t: Translator
) -> str:
    """Text that `parse_deal` reads back."""
    lines = [
        " ".join([f"{n}.", format_cards(cards), *(f"({t('unit.row', row=r + 1)})" for r in rows)])
        for n, (cards, rows) in enumerate(zip(turns, choices, strict=True), start=1)
    ]
    header = t("real.players", names=", ".join(name or _NO_NAME for name in names))
    return "\n".join([header, *lines] if names else lines)
