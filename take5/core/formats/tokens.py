"""Typed text as tokens. Every character is in one, so that a reader cannot overlook any."""

import re
from collections.abc import Container
from functools import cache
from typing import NamedTuple

from take5.locales import LANGUAGES, catalogue

LETTER = r"[^\W\d_]"
GAME_NAME = r"\b(?i:take ?5|6 ?nimmt)\b!?"
DASH = "[-‐‑‒–—−]"
ORDINAL = r"(?:\.|e|st|nd|rd|th|ste|de)"
_MARK = rf"""(?:[\s,;/|()\[\]{{}}"'“”‘’„+*•·=>→&]|{DASH})"""
_END = rf"(?={_MARK}|$)"


class Token(NamedTuple):
    kind: str
    text: str

    @property
    def number(self) -> int | None:
        return int(digits[0]) if (digits := re.search(r"\d{1,9}", self.text)) else None


@cache
def words(*kinds: str) -> str:
    """A pattern for the input words of these kinds, in all languages."""
    lists = (catalogue(lang)[f"input.{kind}"] for lang in LANGUAGES for kind in kinds)
    return rf"(?<!{LETTER})(?i:{'|'.join(' '.join(lists).split())})(?!{LETTER})"


def _list_numbers(text: str) -> str:
    """A pattern for list numbers. Most forms are one only if the text as a whole is a list."""
    forms = r"\d\d? ?:|^\d\d? ?\)"
    if re.search(r"(?<![\d.])1\.\s|^\d\d?\. .*\n+\d\d?\. ", text, re.M):
        forms += r"|\d\d?\.(?=[ \t])|^\d\d?\.$"  # not "9. 3. 68", which phones make of two spaces
    if text.count(")") > text.count("(") and re.search(r"\d ?\)", re.sub(r"\([^()]*\)", "_", text)):
        forms += r"|\d\d? ?\)"  # not "(9, 3)"
    if re.search(r"\(1\)[ \t]*\w|\(\d\d?\)[ \t]*\d", text):
        forms += r"|\(\d\d?\)"  # not "(9) (3)"
    return forms


@cache
def _scanner(list_numbers: str) -> re.Pattern[str]:
    # "1. Reihe: 12", but not "1. Row 1 12"
    ordinal = rf"(?P<nth>[1-9]){ORDINAL} ?{words('row')}(?: ?:|(?=[ \t](?!(?P=nth)\b)\d)|$)"
    kinds = {  # the first that fits is taken
        "label": rf"{ordinal}|{words('row')}(?:[ _]?#?[1-9](?!\d|\.\d)(?: ?:|[.)])?| ?[A-Da-d]?:)",
        "item": list_numbers,
        "conjunction": rf"&|{words('conjunction')}{_END}",
        "caption": rf"(?:{GAME_NAME}|{LETTER}[^\d:/|,;\t\n]{{0,40}}\d{{0,2}}) ?:",
        "game": GAME_NAME,
        "filler": words("card", "filler") + _END,
        "word": rf"{LETTER}+(?:['’-]{LETTER}+)*\.?{_END}",
        "card": rf"\d{{1,9}}(?:\.0{{0,2}})?{_END}",
        "negative": rf"""(?<![^\s,;/|:(\[{{"']){DASH}\d+""",
        "mark": rf" {DASH} |^[`=_:| -]+$|{_MARK}",
        "unknown": rf".+?{_END}",
    }
    return re.compile("|".join(f"(?P<{kind}>{form})" for kind, form in kinds.items()), re.M)


def scan(text: str) -> list[Token]:
    matches = _scanner(_list_numbers(text)).finditer(text)
    return [Token(str(match.lastgroup), match[0]) for match in matches]


def content(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.kind not in ("mark", "conjunction")]


def split(tokens: list[Token], marks: Container[str]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if re.sub(DASH, "-", token.text) in marks:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts
