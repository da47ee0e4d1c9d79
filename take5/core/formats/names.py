"""What a name may be, wherever one is typed, and lists of names."""

import re
from itertools import pairwise

from take5.core.errors import Take5Error, can_be_shown, quote
from take5.core.formats.tokens import COMMAS, LETTER, plain_lines, words
from take5.core.limits import MAX_NAME_LENGTH

_LIST_MARK = r"(?:\d\d?[.):]|[-*•·–])\s*(?=\S)"
_AND_ELSEWHERE = "et|y|e|i|og|och|ve|и|και|و"  # in languages that the app does not speak


def check_name(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH:
        raise Take5Error("long_name", text=quote(name), limit=MAX_NAME_LENGTH)
    if not can_be_shown(name):
        raise Take5Error("unreadable_name", text=quote(name))
    return name


def _tidy(text: str) -> str:
    return " ".join(text.split())


def clean_name(typed: str) -> str:
    """One name as typed, but for spare spaces and invisible characters."""
    if not (name := _tidy(" ".join(plain_lines(typed)))):
        raise Take5Error("no_name")
    return check_name(name)


def players_caption() -> str:
    return rf"\W*{words('players')} ?[:\t,;=]+ *(?=.*[^\d\s,;])"


def names_on_a_line(line: str) -> list[str]:
    """Split at commas and the like, and at "and". Not in "Li En Tan" or "Jan v/d Berg"."""
    conjunction = rf"(?=[a-z]+ ){words('conjunction')}|{words('versus')}\.?|{_AND_ELSEWHERE}|[/&+]"
    parts = re.split(rf",? (?:{conjunction}) |[\t;|{COMMAS}]", line)
    split = (re.split("[/&+]", part) if " " not in part.strip() else [part] for part in parts)
    return [_tidy(name) for names in split for name in names]


def _by_spaces(line: str) -> list[str]:
    """Refused if a word may be the link between two others, as in "Jan van Dijk"."""
    names = line.split()
    has_link = any(a.islower() and b.istitle() for a, b in pairwise(names))
    has_sign = not all(re.search(rf"\d|{LETTER}", name) for name in names)
    if has_link or has_sign or re.search(f"[/&+]| {words('conjunction')} ", line):
        raise Take5Error("doubtful_names", text=quote(line))
    return names


def split_names(text: str) -> list[str]:
    """A line is a name. Only a single line is split, and nothing between two commas is no name."""
    text = re.sub(f"(?s)^{players_caption()}", "", "\n".join(plain_lines(text)))
    lines = [line for line in text.split("\n") if line.strip()]
    if all(re.match(_LIST_MARK, line) for line in lines):
        lines = [re.sub(f"^{_LIST_MARK}", "", line) for line in lines]
    if len(lines) != 1:
        return [_tidy(line).strip(", ") for line in lines]
    names = names_on_a_line(lines[0])
    return names if len(names) > 1 else _by_spaces(lines[0])


def names_by_seat(text: str, players: int) -> list[str]:
    """For renaming: with a line for each seat, any name can be given, and an empty line is none."""
    lines = [_tidy(line) for line in plain_lines(f"{text}\n")]
    is_by_seat = len(lines) >= players and not any(lines[players:]) and "," not in text
    return lines[:players] if is_by_seat else split_names(text)
