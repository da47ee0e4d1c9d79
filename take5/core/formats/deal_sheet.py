"""A typed deal's layout: spreadsheet columns, a block for each turn, or a line for each player.

Each function here gives the lines back with one turn on each.
"""

import csv
import re
from itertools import pairwise
from statistics import mode

from take5.core.cards import DECK
from take5.core.errors import Take5Error, quote
from take5.core.formats.tokens import DASH, LETTER, ORDINAL, words
from take5.core.rules import HAND_SIZE

_CARDS = set(map(str, DECK))


def turn_mark() -> str:
    """A pattern for "Turn 6", "6. Zug", "T6:", "#6" or "6)" at the start of a line."""
    turn, number = words("turn"), r"(\d\d?)"
    forms = (
        rf"{turn}[ .#]*{number}\b[:.)]?",
        rf"{number}{ORDINAL} ?{turn}:?",
        rf"[RTZrtz]{number}[:.]",
        rf"#{number}\b[:.)]?",
        rf"{number}(?:[:)]|\.(?=[\s,;|\"]))",
    )
    return rf"\W*?(?:{'|'.join(forms)})"


def row_note() -> str:
    """A pattern for "row 2", "Ann takes row 2", "nimmt die 2. Reihe" or "rij 2 gepakt"."""
    verb = rf"(?:\b{LETTER}+ )?{words('takes', 'picks')} (?:{LETTER}{{2,3}} )?"
    row = rf"\b\d{ORDINAL} ?{words('row')}(?! ?\d)|{words('row')} ?\d{{1,3}}\b"
    verb_last = rf" (?:{LETTER}{{2,3}} )?{words('takes', 'picks')}(?= ?(?:[)\].,]|$))"
    return rf"(?:{verb})?(?:{row})(?:{verb_last})?"


def rejoined(lines: list[str]) -> list[str]:
    """Splits ten turns on one line, and joins a name, "Total" or a row's note to its numbers."""
    if len(lines) == 1 and len(parts := re.split(r"[;/|]", lines[0].strip(";/| "))) == HAND_SIZE:
        return [part.strip() for part in parts]
    text, label = "\n".join(lines), rf"{LETTER}[^\d\n]*"
    text = re.sub(rf"(?m)^({words('total')}:?)\n(?=\d)", r"\1 ", text)
    text = re.sub(rf"(?m)(?<=\d)\n(\(?{row_note()}\)?)\.?$", r" \1", text)
    player = rf"(?m)^({label})\n(?=(?:\d+(?:[ \t,;]+|$)){{{HAND_SIZE}}}$)"
    if len(re.findall(player, text)) > 1:
        text = re.sub(player, r"\1 ", text)
    return text.splitlines()


def blocks_as_lines(lines: list[str]) -> list[str]:
    """Where "Turn 1" has a line to itself, its cards are on the lines below."""
    alone = [line for line in lines if re.fullmatch(rf"{turn_mark()}\W*", line)]
    if len(alone) <= HAND_SIZE // 2:
        return lines
    starts = [index for index, line in enumerate(lines) if line in alone]
    ends = [*starts[1:], starts[-1] + mode(b - a for a, b in pairwise(starts))]
    blocks = (
        f"{lines[start]} {', '.join(lines[start + 1 : end])}"
        for start, end in zip(starts, ends, strict=True)
    )
    return [*lines[: starts[0]], *blocks, *lines[ends[-1] :]]


def _delimiter(header: str) -> str:
    return next((mark for mark in "\t;|," if mark in header), " ")


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return re.split(r"(?<![.):]) ", line)
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]


def turn_column_first(header: str, lines: list[str]) -> tuple[str, list[str]]:
    """Moves a column "Round" to the front, where it cannot pass for a player."""
    delimiter = _delimiter(header)
    headings = _cells(header, delimiter)
    at = next((i for i, cell in enumerate(headings) if re.fullmatch(words("turn"), cell)), 0)
    table = [_cells(line, delimiter) for line in lines]
    if not any(headings[:at]) or not all("".join(cells[at : at + 1]).isdigit() for cells in table):
        return header, lines
    header, *lines = (delimiter.join([c[at], *c[:at], *c[at + 1 :]]) for c in (headings, *table))
    return header, lines


def _row_in(cell: str, heading: str) -> str:
    """What a cell beside the cards says about a row, as a note that the line can hold."""
    if re.search(words("row"), heading) and (number := re.fullmatch(r"(\d)(?:\.0)?", cell)):
        return f"(takes row {number[1]})"
    note = re.search(row_note(), cell)
    is_plain = note and (note[0] == cell.strip("(). ") or re.search(words("takes"), note[0]))
    return f"({note[0]})" if note and is_plain else ""


def without_side_columns(header: str, lines: list[str]) -> tuple[str, list[str], list[str]]:
    """The header and the lines without columns such as "Notes", and those columns' headings."""
    delimiter = _delimiter(header)
    if 2 * sum(delimiter in line for line in lines) <= len(lines):
        return header, lines, []
    headings, table = _cells(header, delimiter), [_cells(line, delimiter) for line in lines]
    side = []
    for index, heading in enumerate(headings):
        column = "".join(cells[index] for cells in table if index < len(cells))
        is_words = re.search(LETTER, column) and not re.search(r"\d", column) and delimiter != " "
        is_named = re.fullmatch(rf"(?:\w+ )?{words('note', 'total', 'heads', 'row')}\W*", heading)
        cards = {cells[index] for cells in table if index < len(cells)} & _CARDS
        is_player = len(cards) >= HAND_SIZE  # who is called R, or Som
        if (is_named and not is_player) or (is_words and any(headings[:index])):
            side.append(index)
    if not side or len(list(filter(None, headings))) - len(side) < 2:
        return header, lines, []
    last = len(headings) - 1
    if last in side:  # a last note may hold the delimiter
        table = [[*cells[:last], " ".join(cells[last:])] for cells in table]

    def kept(cells: list[str]) -> str:
        rows = (_row_in(cells[i], headings[i]) for i in side if i < len(cells))
        others = delimiter.join(cell for i, cell in enumerate(cells) if i not in side)
        return " ".join([others, *filter(None, rows)])

    skipped = [headings[i] for i in side if not re.search(words("row"), headings[i])]
    return kept(headings), list(map(kept, table)), list(filter(None, skipped))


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


def players_as_turns(lines: list[str]) -> tuple[list[str], list[str]] | None:
    """The names and the turns, if there is a line for each player."""
    if not 1 < len(lines) <= HAND_SIZE or re.match(turn_mark(), lines[0]):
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
