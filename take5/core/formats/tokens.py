"""Typed text as lines and tokens. Every character is in a token, so no reader can overlook it."""

import re
import unicodedata
from collections.abc import Container
from functools import cache
from typing import NamedTuple

from take5.core.errors import Take5Error, check_type
from take5.core.limits import MAX_TEXT_LENGTH
from take5.locales import LANGUAGES, catalogue


def _any_of(*kinds: str) -> str:
    lists = (catalogue(lang)[f"input.{kind}"] for lang in LANGUAGES for kind in kinds)
    return "|".join(" ".join(lists).split())


COMMAS = ",、،\uff0c"
CELL_BREAK = r"[\t,;|]"
# What a word or a name is made of: all but digits, spaces and signs. So accents and emoji count.
LETTER = rf"[^\d\s\0-@\[-`{{-¿×÷\u2010-\u22ff\u2460-\u25ff\u3000-\u3004\uff00-\uff20\ufffd{COMMAS}]"
GAME_NAME = rf"\b(?i:{_any_of('game')})\b(?: ?!)?"
DASH = "[-‐‑‒–—−]"
ORDINAL = f"(?:{_any_of('ordinal')})"
_MARK = rf"""(?:[\s{COMMAS};/|()\[\]{{}}"'“”‘’„«»+*•·=>→&]|{DASH})"""
_END = rf"(?={_MARK}|$)"
# The two joiners stay where they may shape a letter or an emoji.
_INVISIBLE = (
    r"[\ufeff\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]|(?<![^\0-~])[\u200c\u200d]+"
)


class Token(NamedTuple):
    kind: str
    text: str

    @property
    def number(self) -> int | None:
        return int(digits[0]) if (digits := re.search(r"\d{1,9}", self.text)) else None


@cache
def words(*kinds: str) -> str:
    """A pattern for the input words of these kinds, in all languages."""
    return rf"(?<![^\W\d_])(?i:{_any_of(*kinds)})(?![^\W\d_])"


def turn_title() -> str:
    """A pattern for "Turn 6", "Turn 6 of 10" or "6. Zug". One of its groups has the number."""
    out_of = rf"(?:(?: ?/ ?| {words('of')} )\d\d?(?= ?:|$))?"
    return rf"{words('turn')}[ .#]*(\d\d?)\b{out_of}|(\d\d?){ORDINAL} ?{words('turn')}"


def plain_lines(text: str) -> list[str]:
    """The lines, with plain spaces and without invisible characters."""
    check_type(text, str)
    if len(text) > MAX_TEXT_LENGTH:
        raise Take5Error("text_too_long", length=len(text), limit=MAX_TEXT_LENGTH)
    visible = re.sub(_INVISIBLE, "", unicodedata.normalize("NFC", text)).splitlines()
    lines = (re.sub(r"[^\S\t]+", " ", line).strip(" ") for line in visible)
    return [re.sub(r"(?<=\w) :(?=[\s\d]|$)", ":", line) for line in lines]  # French has "Léa : 30"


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
    numbered = rf"{words('row')}(?:[ _]?#?[1-9](?!\d|\.\d)(?: ?:|[.)])?| ?[A-Da-d]?:)"
    phrase = rf"{LETTER}(?:[^\d:/|,;\t\n]|\b/(?={LETTER})){{0,40}}\d{{0,2}}"
    kinds = {  # the first that fits is taken
        "label": rf"{ordinal}|[1-9] {words('row')} ?:|{numbered}",
        "item": list_numbers,
        "conjunction": rf"&|{words('conjunction')}{_END}",
        "caption": rf"(?:{GAME_NAME}|{turn_title()}|{phrase}) ?:",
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


def filled_lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if content(scan(line))]


def split(tokens: list[Token], marks: Container[str]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if re.sub(DASH, "-", token.text) in marks:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts
