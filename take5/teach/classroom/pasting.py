"""Finding result links in pasted text, whatever mail and chat programs have done to them."""

import re
from collections import Counter
from itertools import count
from urllib.parse import unquote

from take5.core.errors import Take5Error
from take5.locales import LANGUAGES
from take5.teach.classroom.result import TOKEN_START, legible_name, whole_start

MOST_RESULTS = 100
MOST_PASTED = 200_000  # characters
_LONGEST_TOKEN = 250
_MOST_STARTS = 20 * MOST_RESULTS  # bounds the work on text that only looks like results
_UNSEEN = re.compile("[\u00ad\u200b\u2060]|<wbr ?/?>")  # marks where a long word may be broken
# Mail may break a link anywhere, end the line with "=", and quote the next one with ">".
_BREAK = r"(?:=?[ \t]*+(?:\r?\n[> \t]*+){1,2})"
_GAP = f"{_BREAK}?"
# Raw mail writes "=" as "=3D", and some link scanners as "-3D".
_LABEL = rf"{_GAP.join('result')}{_GAP}(?:[=%-]{_GAP}3{_GAP}D|=)"
_START = re.compile(rf"(?P<label>{_LABEL})|(?={TOKEN_START})", re.IGNORECASE | re.ASCII)
_PIECE = re.compile(rf"{_GAP}([a-z0-9]{{1,{_LONGEST_TOKEN}}})", re.IGNORECASE | re.ASCII)
_LANGUAGE = re.compile(rf"lang(?:[=-]3D|=)({'|'.join(LANGUAGES)})(?![a-z])", re.IGNORECASE)


def _plain(pasted: str) -> str:
    if len(pasted) > MOST_PASTED:
        raise Take5Error("text_too_long", length=len(pasted), limit=MOST_PASTED)
    return _UNSEEN.sub("", unquote(unquote(pasted)))  # scanners wrap a link in one of their own


def _token_at(text: str, start: re.Match[str]) -> tuple[str | None, int]:
    """The token, and where it ends. One without its label counts only if it is whole."""
    joined, first, end = "", "", start.end()
    ends: list[int] = []  # in the text, of each letter of `joined`
    while len(joined) < _LONGEST_TOKEN and (piece := _PIECE.match(text, end)):
        joined, end = joined + piece[1].lower(), piece.end()
        first = first or joined
        ends += range(piece.start(1) + 1, end + 1)
    if whole := whole_start(joined):
        return whole, ends[len(whole) - 1]
    if not start["label"]:
        return None, start.end() + 1
    is_wrapped = legible_name(joined) and not legible_name(first)
    return (joined if is_wrapped else first)[:_LONGEST_TOKEN], start.end()


def find_tokens(pasted: str) -> list[str]:
    """In the order pasted, the damaged ones too. A link and its own label count as one."""
    text, end = _plain(pasted), 0
    found: dict[tuple[int, str], None] = {}
    for starts in count():
        if len(found) > MOST_RESULTS or starts > _MOST_STARTS:
            raise Take5Error("too_many_results", limit=MOST_RESULTS)
        if not (start := _START.search(text, end)):
            break
        token, end = _token_at(text, start)
        if token is not None:
            found[text.rfind("\n", 0, start.start()), token] = None
    return [token for _, token in found]


def likeliest_language(pasted: str) -> str:
    """The language that most of the links name, or "" if none does."""
    named = Counter(lang.lower() for lang in _LANGUAGE.findall(_plain(pasted)))
    return max(named, key=named.__getitem__, default="")
