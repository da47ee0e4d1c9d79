"""Rows and cards as people type or paste them. What fits no rule, or two, is refused.

text  = heading* (rows | cards)
rows  = four of: [label | item] caption* card+
cards = any of: [item] caption* card*,  or two or more of: [item] name card
"""

import re
from itertools import dropwhile, pairwise

from take5.core.cards import Cards, Rows
from take5.core.errors import Take5Error, quote
from take5.core.headings import FAILED_NUMBER, below_headings, columns_as_lines, filled_lines
from take5.core.rules import BASE_RULES, ROW_COUNT, Rules, check_cards, check_rows
from take5.core.tokens import GAME_NAME, Token, content, scan, split, words

_BRACKETED = r"[\[({]([^\[\](){}]*)[\])}]"
# What divides a single line into rows, strongest first. Those in one group are of equal rank.
_ROW_BREAKS = (("\t",), (";",), (",", " - ", "·"))
_UNNAMED = Token("caption", "")


def _cards(tokens: list[Token]) -> list[int]:
    """The cards, if nothing else stands between them."""
    for token in content(tokens):
        if token.kind not in ("card", "filler"):
            raise Take5Error("not_a_number", text=quote(token.text))
    return [token.number or 0 for token in tokens if token.kind == "card"]


def _row(tokens: list[Token]) -> list[int]:
    return _cards(list(dropwhile(lambda token: token.kind == "caption", content(tokens))))


def _labelled_rows(tokens: list[Token], labels: set[Token]) -> list[list[Token]]:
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
        fits = places.count(place) == 1 and 1 <= place <= ROW_COUNT
        lone_item = label.kind == "item" and len(labels) == 1  # "43 4) 58" is a slip
        if label.text and len(rows) == ROW_COUNT and (lone_item or not fits):
            raise Take5Error("row_label", text=quote(label.text))
    return [row for _, (_, row) in sorted(zip(places, rows, strict=True))]


def _rows_in_one_line(line: list[Token]) -> list[list[Token]]:
    """Four cards with the same mark between them, or else rows between the strongest marks."""
    cards = [token for token in line if token.kind == "card"]
    gaps = split(line, {card.text for card in cards})[1:-1]
    plain = (gap for gap in gaps if all(token.kind != "conjunction" for token in gap))
    marks = {frozenset("".join(token.text for token in gap)) - {" "} for gap in plain}
    if len(_row(line)) == ROW_COUNT and len(marks) <= 1:
        return [[card] for card in cards]
    for rank in _ROW_BREAKS:
        if splits := [parts for mark in rank if len(parts := split(line, {mark})) > 1]:
            return min(splits, key=lambda parts: len(parts) != ROW_COUNT)
    return [line]


def _unlabelled_rows(text: str) -> list[list[Token]]:
    groups = re.findall(_BRACKETED, text)
    card_by_card = len(groups) != ROW_COUNT and all(group.isdigit() for group in groups)
    outside = scan(re.sub(_BRACKETED, " ", text))
    stray = any(token.kind != "caption" and token.number is not None for token in outside)
    if len(groups) > 1 and not card_by_card and not stray:
        return list(map(scan, groups))
    lines = filled_lines(text)
    breaks = {"/"} if len(lines) == ROW_COUNT else {"/", "|"}  # four lines may be a table with |
    rows = [row for line in lines for row in split(scan(line.strip("/| ")), breaks)]
    return _rows_in_one_line(scan(lines[0].strip("/| \t,;"))) if len(rows) == 1 else rows


def parse_rows(text: str, rules: Rules = BASE_RULES) -> Rows:
    """Four rows from text such as "12 14 15 / 37 / 43 44 / 58 61"."""
    text = columns_as_lines(below_headings(text, above_rows=True))
    tokens = scan(text)
    for token in dropwhile(lambda token: token.kind != "card", tokens):
        if word := re.search(words("card", "filler"), token.text):
            raise Take5Error("not_a_number", text=quote(word[0]))  # a hand lies in no row
    labels = {token for token in tokens if token.kind in ("label", "item")}
    numbered = {token for token in tokens if token.kind == "caption" and token.number}
    labels = labels or (numbered if len(numbered) > 1 else set())  # "Line 1:", "Line 2:"
    rows = _labelled_rows(tokens, labels) if labels else _unlabelled_rows(text)
    return check_rows(map(_row, rows), rules)


def _check_list(tokens: list[Token]) -> None:
    """A numbered list holds all the cards, counts up from 1 and has no empty item."""
    parts = [token for token in tokens if token.kind in ("item", "card")]
    items = [index for index, token in enumerate(parts) if token.kind == "item"]
    for number, (start, end) in enumerate(pairwise([*items, len(parts)]), 1):
        if parts[start].number != number or end == start + 1 or items[0] > 0:
            raise Take5Error("list_number", text=quote(parts[start].text))


def _by_name(tokens: list[Token]) -> list[tuple[Token, list[int]]]:
    """Each caption or name with the cards that follow it."""
    groups: list[tuple[Token, list[Token]]] = [(_UNNAMED, [])]
    for token in tokens:
        name, rest = groups[-1]
        if token.kind == name.kind == "word" and rest == [Token("mark", " ")]:
            groups[-1] = (Token("word", f"{name.text} {token.text}"), [])
        elif token.kind in ("word", "caption") or (token.kind == "label" and ":" in token.text):
            groups.append((token, []))
        elif token.kind != "item":
            rest.append(token)
    return [(name, _cards(rest)) for name, rest in groups]


def _check_names(groups: list[tuple[Token, list[int]]]) -> None:
    played = [(name, cards) for name, cards in groups if cards]
    names = {name.text.casefold() for name, cards in played if name.text and len(cards) == 1}
    all_numbered = all(name.number is not None for name, _ in played)
    for name, cards in groups:
        known = re.search(f"{words('row', 'counted', 'card', 'filler')}|{GAME_NAME}", name.text)
        if name.kind == "word":
            if not cards or re.fullmatch(f"{FAILED_NUMBER}|{words('range')}", name.text):
                raise Take5Error("not_a_number", text=quote(name.text))
            if known or not len(names) == len(played) > 1:
                raise Take5Error("name_without_card", text=quote(name.text))
        elif re.search(r"\W\d", name.text) and not known and not (cards and all_numbered):
            raise Take5Error("doubtful_number", text=quote(name.text))  # "Ann: 30 Bo 9: 12"


def parse_seats(text: str, rules: Rules = BASE_RULES) -> tuple[tuple[str | None, int], ...]:
    """(name, card) in the order typed, from text such as "Ann: 30, Bo: 12" or "Ann 30, Bo 12".

    The name is None for a card that has none of its own, as in "Hand: 30 12".
    """
    text = below_headings(text, above_rows=False)
    tokens = scan(text)
    lines = filter(None, map(content, split(tokens, {"\n"})))
    top, second = ([token.kind for token in next(lines, [])] for _ in range(2))
    if top.count("card") == 1 < second.count("card") and {"filler", "word"} & set(top):
        raise Take5Error("doubtful_number", text=quote(filled_lines(text)[0]))  # "Hand 2": a title?
    _check_list(tokens)
    groups = _by_name(tokens)
    _check_names(groups)
    seats: list[tuple[str | None, int]] = []
    for name, cards in groups:
        own = name.text and len(cards) == 1 and not re.search(words("card", "filler"), name.text)
        seats += [(name.text.strip(" :\"'*") if own else None, card) for card in cards]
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
