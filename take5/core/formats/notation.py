"""Rows and cards as people type or paste them. What fits no rule, or two, is refused.

text  = heading* (rows | cards)
rows  = for each row: [label | item] caption* card+
cards = a list: any of [item] caption* card*,  or seats: each a name and a card (one may be unnamed)
"""

import csv
import re
from itertools import dropwhile, pairwise, zip_longest

from take5.core.cards import Cards, Rows
from take5.core.errors import Take5Error, check_type, quote
from take5.core.formats.remarks import FAILED_NUMBER, below_headings, without_remarks
from take5.core.formats.tokens import (
    COMMAS,
    LETTER,
    Token,
    content,
    filled_lines,
    scan,
    split,
    words,
)
from take5.core.rules import BASE_RULES, Rules, check_cards, check_rows

_BRACKETED = r"[\[({]([^\[\](){}]*)[\])}]"
# What divides a single line into rows, strongest first. Those in one group are of equal rank.
_ROW_BREAKS = (("\t",), (";",), (*COMMAS, " - ", "·"))
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_UNNAMED = Token("caption", "")

Seats = list[tuple[str | None, int]]


def _cards(tokens: list[Token]) -> list[int]:
    """The cards, if nothing else stands between them."""
    for token in content(tokens):
        if token.kind not in ("card", "filler"):
            raise Take5Error("not_a_number", text=quote(token.text))
    return [token.number or 0 for token in tokens if token.kind == "card"]


def _row(tokens: list[Token]) -> list[int]:
    return _cards(list(dropwhile(lambda token: token.kind == "caption", content(tokens))))


def _labelled_rows(tokens: list[Token], labels: set[Token], count: int) -> list[list[Token]]:
    """Rows in the order of their labels. A row without a label counts as where it stands."""
    broken = [t for token in tokens for t in [Token("mark", "\n")] * (token in labels) + [token]]
    rows: list[tuple[Token, list[Token]]] = []
    for part in filter(None, map(content, split(broken, {"\n", "/"}))):
        if part[0] in labels:
            rows.append((part[0], part[1:]))
        elif rows and not rows[-1][1]:
            rows[-1][1].extend(part)
        elif rows or _row(part):
            rows.append((_UNNAMED, part))
    places = [n if label.number is None else label.number for n, (label, _) in enumerate(rows, 1)]
    for (label, _), place in zip(rows, places, strict=True):
        fits = places.count(place) == 1 and 1 <= place <= count
        lone_item = label.kind == "item" and len(labels) == 1  # "43 4) 58" is a slip
        if label.text and len(rows) == count and (lone_item or not fits):
            raise Take5Error("row_label", text=quote(label.text), rows=count)
    return [row for _, (_, row) in sorted(zip(places, rows, strict=True))]


def _rows_in_one_line(line: list[Token], count: int) -> list[list[Token]]:
    """A card for each row with the same mark between, or else rows between the strongest marks."""
    cards = [token for token in line if token.kind == "card"]
    gaps = split(line, {card.text for card in cards})[1:-1]
    plain = (gap for gap in gaps if all(token.kind != "conjunction" for token in gap))
    marks = {frozenset("".join(token.text for token in gap)) - {" "} for gap in plain}
    if len(_row(line)) == count and len(marks) <= 1:
        return [[card] for card in cards]
    for rank in _ROW_BREAKS:
        if splits := [parts for mark in rank if len(parts := split(line, {mark})) > 1]:
            return min(splits, key=lambda parts: len(parts) != count)
    return [line]


def _unlabelled_rows(text: str, count: int) -> list[list[Token]]:
    groups = re.findall(_BRACKETED, text)
    card_by_card = len(groups) != count and all(group.isdigit() for group in groups)
    outside = scan(re.sub(_BRACKETED, " ", text))
    stray = any(token.kind != "caption" and token.number is not None for token in outside)
    if len(groups) > 1 and not card_by_card and not stray:
        return list(map(scan, groups))
    lines = filled_lines(text)
    breaks = {"/"} if len(lines) == count else {"/", "|"}  # or the lines may be a table with |
    rows = [row for line in lines for row in split(scan(line.strip("/| ")), breaks)]
    return _rows_in_one_line(scan(lines[0].strip("/| \t,;")), count) if len(rows) == 1 else rows


def _columns_as_lines(text: str, row_count: int) -> str:
    """Cells under the headings "Row 1" to "Row 4", as labelled lines. Other text stays as it is."""
    lines = filled_lines(text)
    if len(lines) < 2 or not (delimiter := re.search(r"[\t,;|]", lines[0])):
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


def parse_rows(text: str, rules: Rules = BASE_RULES) -> Rows:
    """The rows from text such as "12 14 15 / 37 / 43 44 / 58 61"."""
    check_type(rules, Rules)
    count, text = rules.row_count, below_headings(text, above_rows=True)
    text = without_remarks(_columns_as_lines(text, count), rules)
    for number, ordinal in enumerate(_ORDINALS, start=1):
        text = re.sub(rf"{words(ordinal)} {words('row')}:?", f"Row {number}:", text)
    tokens = scan(text)
    for token in dropwhile(lambda token: token.kind != "card", tokens):
        if word := re.search(words("card", "filler"), token.text):
            raise Take5Error("not_a_number", text=quote(word[0]))  # a hand lies in no row
    labels = {token for token in tokens if token.kind in ("label", "item")}
    numbered = {token for token in tokens if token.kind == "caption" and token.number}
    labels = labels or (numbered if len(numbered) > 1 else set())  # "Line 1:", "Line 2:"
    rows = _labelled_rows(tokens, labels, count) if labels else _unlabelled_rows(text, count)
    return check_rows(map(_row, rows), rules)


def _check_list(tokens: list[Token]) -> None:
    """A numbered list holds all the cards, counts up from 1 and has no empty item."""
    parts = [token for token in tokens if token.kind in ("item", "card")]
    items = [index for index, token in enumerate(parts) if token.kind == "item"]
    for number, (start, end) in enumerate(pairwise([*items, len(parts)]), 1):
        if parts[start].number != number or end == start + 1 or items[0] > 0:
            raise Take5Error("list_number", text=quote(parts[start].text))


def _names_first(text: str) -> str:
    """Turns "30 Ann, 12 (Bo)" around."""
    named = rf"(\d+)(?: | ?\()({LETTER}+(?:[ '’-]{LETTER}+)*)\)?"
    parts = [part.strip() for part in re.split(r"[,;\t\n]|(?<=\)) ", text) if part.strip()]
    found = [re.fullmatch(named, part) for part in parts]
    others = [part for part, match in zip(parts, found, strict=True) if not match]
    if len(parts) - len(others) < 2 or len(others) > 1 or not all(map(str.isdigit, others)):
        return text
    return ", ".join(re.sub(named, r"\2 \1", part) for part in parts)


def _by_name(tokens: list[Token]) -> list[tuple[Token, list[Token]]]:
    """Each caption or name with what follows it. A word such as "Hand" may start a line as one."""
    groups: list[tuple[Token, list[Token]]] = [(_UNNAMED, [])]
    for before, token in pairwise([Token("mark", "\n"), *tokens]):
        name, rest = groups[-1]
        is_label = token.kind == "label" and ":" in token.text
        if token.kind == name.kind == "word" and rest == [Token("mark", " ")]:
            groups[-1] = (Token("word", f"{name.text} {token.text}"), [])
        elif token.kind == "word":
            groups.append((token, []))
        elif token.kind == "caption" or is_label or (token.kind, before.text) == ("filler", "\n"):
            groups.append((Token("caption", token.text.strip(" :\"'*")), []))
        elif token.kind != "item":
            rest.append(token)
    return groups


def _check_name(name: Token, cards: list[int]) -> None:
    """A name has one card, and is neither a word of the game nor a mistyped number."""
    is_slip = re.fullmatch(f"{FAILED_NUMBER}|{words('range')}", name.text)
    if name.kind == "word":
        if (is_slip and name.text not in ("I", "Nan")) or (not cards and name.text.islower()):
            raise Take5Error("not_a_number", text=quote(name.text))
        if len(cards) != 1 or re.search(words("row", "counted"), name.text):
            raise Take5Error("name_without_card", text=quote(name.text))
    figure = words("amount", "heads", "turn", "players", "card", "filler")
    if re.fullmatch(figure, name.text) or len(cards) != 1:
        raise Take5Error("doubtful_number", text=quote(f"{name.text}: {cards[0]}"))


def _named_seats(groups: list[tuple[Token, list[Token]]]) -> Seats:
    """The seats of "Bo 12, 30, Cy 9": each card has a name of its own, but one may stand apart."""
    seats: Seats = []
    first, after_first = next(group for group in groups if group[0].text)
    for name, rest in groups:
        breaks = {t.text for t in rest if t.kind == "conjunction"} | {*COMMAS, *";/|\t\n"}
        parts = [*map(_cards, split(rest, breaks))]
        if name.text:
            _check_name(name, next(filter(None, parts), []))
        elif parts[-1]:  # "30 Bo 12" may be Bo's 30
            raise Take5Error("name_without_card", text=quote(first.text))
        seats += zip_longest([name.text or None], _cards(rest))
    names = [name.casefold() for name, _ in seats if name]
    unnamed = len(seats) - len(names)
    if first.kind == "caption" and unnamed > 1:  # "Left: 3" above a list
        raise Take5Error("doubtful_number", text=quote(f"{first.text}: {_cards(after_first)[0]}"))
    is_any_word = first.kind == "word" and len(names) == 1 and (first.text.islower() or not unnamed)
    if unnamed > 1 or len(set(names)) < len(names) or is_any_word:
        raise Take5Error("name_without_card", text=quote(first.text))
    return seats


def _seats(tokens: list[Token]) -> Seats:
    """A number that has a caption to itself may be a count, so it must pass as a player's card."""
    parts = _by_name(tokens)
    groups = [(name, rest) for name, rest in parts if _cards(rest) or name.kind == "word"]
    captions = {re.sub(r"\d", "", name.text).casefold() for name, _ in groups}
    are_alike = len(captions) == 1 < len(groups)  # "Team 1:", "Team 2:"
    all_numbered = all(name.number is not None for name, _ in groups)
    known = f"{words('row', 'counted', 'turn', 'player', 'card', 'filler')}|(?i:take 5)"
    for name, rest in parts:
        is_meant = re.search(known, name.text) or (all_numbered and _cards(rest))
        if re.search(r"\W\d", name.text) and not is_meant:  # "Ann: 30 Bo 9: 12"
            raise Take5Error("doubtful_number", text=quote(f"{name.text}:"))
    seats: Seats = []
    for name, rest in groups:
        cards, on_its_line = _cards(rest), _cards(split(rest, {"\n"})[0])
        is_lone = name.text and 1 in (len(cards), len(on_its_line))
        is_beside_others = len(groups) > 1 or len(cards) > 1
        if name.kind == "word" or (is_lone and is_beside_others and not are_alike):
            return _named_seats(groups)
        seats += [(name.text if name.text and len(cards) == 1 else None, card) for card in cards]
    return seats


def parse_seats(text: str, rules: Rules = BASE_RULES) -> tuple[tuple[str | None, int], ...]:
    """(name, card) in the order typed, from text such as "Ann: 30, Bo: 12" or "Ann 30, Bo 12".

    The name is None for a card that has none of its own, as in "Hand: 30 12".
    """
    check_type(rules, Rules)
    text = _names_first(without_remarks(below_headings(text, above_rows=False), rules))
    tokens = scan(text)
    lines = filter(None, map(content, split(tokens, {"\n"})))
    top, second = ([token.kind for token in next(lines, [])] for _ in range(2))
    if "word" in top and top.count("card") == 1 < second.count("card"):  # "Friday 3": a title?
        raise Take5Error("doubtful_number", text=quote(filled_lines(text)[0]))
    _check_list(tokens)
    seats = _seats(tokens)
    check_cards([card for _, card in seats], rules)
    no_name = words("card", "filler")  # "Card 1: 30"
    return tuple((None if re.search(no_name, name or "") else name, card) for name, card in seats)


def parse_cards(text: str, rules: Rules = BASE_RULES) -> Cards:
    """Cards from text such as "3, 9, 68, 83", in the order given."""
    return tuple(card for _, card in parse_seats(text, rules))


def format_cards(cards: Cards) -> str:
    return " ".join(map(str, cards))


def format_rows(rows: Rows) -> str:
    return "\n".join(map(format_cards, rows))
