"""Rows and cards as people type or paste them. What fits no rule, or two, is refused.

text  = heading* (rows | cards)
rows  = for each row: [label | item] caption* card+
cards = any of: [item] caption* card*,  or two or more of: [item] name card (one may be unnamed)
"""

import re
from itertools import dropwhile, pairwise

from take5.core.cards import Cards, Rows
from take5.core.errors import Take5Error, check_type, quote
from take5.core.formats.headings import (
    FAILED_NUMBER,
    below_headings,
    columns_as_lines,
    filled_lines,
)
from take5.core.formats.remarks import without_remarks
from take5.core.formats.tokens import GAME_NAME, LETTER, Token, content, scan, split, words
from take5.core.rules import BASE_RULES, Rules, check_cards, check_rows

_BRACKETED = r"[\[({]([^\[\](){}]*)[\])}]"
# What divides a single line into rows, strongest first. Those in one group are of equal rank.
_ROW_BREAKS = (("\t",), (";",), (",", " - ", "·"))
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_AROUND_A_NAME = " :\"'*"
_UNNAMED = Token("caption", "")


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


def parse_rows(text: str, rules: Rules = BASE_RULES) -> Rows:
    """The rows from text such as "12 14 15 / 37 / 43 44 / 58 61"."""
    check_type(rules, Rules)
    count, text = rules.row_count, below_headings(text, above_rows=True)
    text = without_remarks(columns_as_lines(text, count), rules)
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
    """Each caption or name with what follows it."""
    groups: list[tuple[Token, list[Token]]] = [(_UNNAMED, [])]
    for token in tokens:
        name, rest = groups[-1]
        if token.kind == name.kind == "word" and rest == [Token("mark", " ")]:
            groups[-1] = (Token("word", f"{name.text} {token.text}"), [])
        elif token.kind in ("word", "caption") or (token.kind == "label" and ":" in token.text):
            groups.append((token, []))
        elif token.kind != "item":
            rest.append(token)
    return groups


def _with_unnamed_card(groups: list[tuple[Token, list[Token]]]) -> list[tuple[str | None, int]]:
    """The seats of "Bo 12, 30, Cy 9": one card stands apart, and each other has a name."""
    seats: list[tuple[str | None, int]] = []
    for name, rest in groups:
        breaks = {token.text for token in rest if token.kind == "conjunction"} | set(",;/|\t\n")
        first, *others = map(_cards, split(rest, breaks))
        if len(first) != bool(name.text) and (name.text or len(first) > 1):
            return []
        if not name.text and first and not others:  # "30 Bo 12" may be Bo's 30
            return []
        seats += [(name.text.strip(_AROUND_A_NAME) or None, card) for card in first]
        seats += [(None, card) for cards in others for card in cards]
    names = [name for name, _ in seats if name]
    if len(seats) != len(names) + 1 or any(map(_is_no_name, names)):
        return []
    # One word alone may be any word, or the caption of both cards.
    is_name = len(names) == 1 and names[0].istitle() and groups[1][0].kind == "word"
    return seats if is_name or len(set(map(str.casefold, names))) == len(names) > 1 else []


def _is_known(text: str) -> bool:
    return bool(re.search(f"{words('row', 'counted', 'card', 'filler')}|{GAME_NAME}", text))


def _is_no_name(text: str) -> bool:
    is_player = re.fullmatch(rf"{words('player')} ?\d\d?", text)
    return bool(re.search(r"\d", text) or _is_known(text)) and not is_player


def _check_words(groups: list[tuple[Token, list[int]]]) -> None:
    """A word without a colon is a name only if it has a card and cannot be part of a number."""
    typed = [(name.text, cards) for name, cards in groups if name.kind == "word"]
    is_range = any(re.fullmatch(words("range_end"), word) for word, _ in typed)  # "from 3 to 9"
    for word, cards in typed:
        failed = re.fullmatch(FAILED_NUMBER, word) and not re.fullmatch("I|Nan", word)
        if not cards and not failed and word.istitle() and any(cards for _, cards in typed):
            raise Take5Error("name_without_card", text=quote(word))
        if not cards or failed or (is_range and re.fullmatch(words("range", "range_end"), word)):
            raise Take5Error("not_a_number", text=quote(word))


def _check_names(groups: list[tuple[Token, list[int]]]) -> None:
    played = [(name, cards) for name, cards in groups if cards]
    names = {name.text.casefold() for name, cards in played if name.text and len(cards) == 1}
    all_numbered = all(name.number is not None for name, _ in played)
    for name, cards in groups:
        known = _is_known(name.text)
        if name.kind == "word":
            if known or not len(names) == len(played) > 1:
                raise Take5Error("name_without_card", text=quote(name.text))
        elif re.search(r"\W\d", name.text) and not known and not (cards and all_numbered):
            raise Take5Error("doubtful_number", text=quote(name.text))  # "Ann: 30 Bo 9: 12"


def _seats(groups: list[tuple[Token, list[int]]]) -> list[tuple[str | None, int]]:
    _check_names(groups)
    seats: list[tuple[str | None, int]] = []
    for name, cards in groups:
        own = name.text and len(cards) == 1 and not re.search(words("card", "filler"), name.text)
        seats += [(name.text.strip(_AROUND_A_NAME) if own else None, card) for card in cards]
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
    if top.count("card") == 1 < second.count("card") and {"filler", "word"} & set(top):
        raise Take5Error("doubtful_number", text=quote(filled_lines(text)[0]))  # "Hand 2": a title?
    _check_list(tokens)
    parts = _by_name(tokens)
    groups = [(name, _cards(rest)) for name, rest in parts]
    _check_words(groups)
    seats = _with_unnamed_card(parts) or _seats(groups)
    check_cards([card for _, card in seats], rules)
    return tuple(seats)


def parse_cards(text: str, rules: Rules = BASE_RULES) -> Cards:
    """Cards from text such as "3, 9, 68, 83", in the order given."""
    return tuple(card for _, card in parse_seats(text, rules))


def parse_scores(text: str) -> tuple[int, ...]:
    """Whole numbers by seat, such as "10, 40, 0"."""
    return tuple(_cards(scan(below_headings(text, above_rows=False))))


def format_cards(cards: Cards) -> str:
    return " ".join(map(str, cards))


def format_rows(rows: Rows) -> str:
    return "\n".join(map(format_cards, rows))
