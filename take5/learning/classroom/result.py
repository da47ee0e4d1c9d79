"""A pupil's answers as the token of a result link, and how tokens are found in pasted mail.

The bytes are: the set's edition, a bit for each topic, the number of questions, the seed (3), the
attempt (2), an option's index for each question (half a byte), the name, and a checksum (3). They
are written in base 32, which survives any change of letter case and needs no escaping in mail.
"""

import base64
import codecs
import math
import re
import zlib
from collections import Counter
from dataclasses import dataclass
from itertools import count
from urllib.parse import unquote

from take5.core.errors import Take5Error, can_be_shown
from take5.core.formats.names import check_name
from take5.core.formats.tokens import LETTER
from take5.core.limits import MAX_NAME_LENGTH
from take5.learning.classroom.question_set import TOPICS, QuestionSet
from take5.learning.puzzles.base import Answer
from take5.locales import LANGUAGES

ATTEMPTS = 2**16
_HEAD, _CHECK = 8, 3  # bytes before the answers, and after the name
# How every token begins, since its first four bytes are small numbers.
TOKEN_START = "a[ei][a-z2-7][abqr][a-z2-7]a[a-z2-7]{4}"
_LEGIBLE = re.compile(rf"(?![ .'\u2019-])(?:{LETTER}|[\d_ .'\u2019-]){{1,{MAX_NAME_LENGTH}}}")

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


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)[:_CHECK]


def _name_starts(size: int) -> int:
    return _HEAD + (size + 1) // 2


def _leading_bytes(text: str) -> bytes:
    """The text decoded, up to the first character that is not base 32."""
    letters = re.split("[^a-z2-7]", text, maxsplit=1)[0]
    return base64.b32decode(letters + "a" * (-len(letters) % 8), True)[: len(letters) * 5 // 8]


def _whole_start(text: str) -> str:
    """The token with which the text starts, or "". Its checksum shows where it ends."""
    data = _leading_bytes(text)
    for end in range(_HEAD, len(data) - _CHECK + 1):
        if data.startswith(_checksum(data[:end]), end):
            return text[: math.ceil((end + _CHECK) * 8 / 5)]
    return ""


def legible_name(token: str) -> str:
    """The name in a damaged token as far as it can be read, or ""."""
    data = _leading_bytes(token)
    if len(data) <= _HEAD or not re.match(TOKEN_START, token):
        return ""
    start, size = _name_starts(data[2]), len(data)
    cut_in_checksum = [
        (end, "") for end in (size - 2, size - 1) if _checksum(data[:end]).startswith(data[end:])
    ]
    for end, ending in (*cut_in_checksum, (size, "…"), (size - _CHECK, "")):
        # This decoder leaves out a last letter of which only a part is there.
        name = codecs.getincrementaldecoder("utf-8")("replace").decode(data[start:end])
        if _LEGIBLE.fullmatch(name) and can_be_shown(name):
            return name.rstrip() + ending
    return ""


@dataclass(frozen=True)
class Result:
    """`attempt` is a random number that tells two pupils apart, and one link from its copy."""

    questions: QuestionSet
    attempt: int
    picks: tuple[int, ...]
    name: str

    @property
    def marked_answers(self) -> list[tuple[Answer, bool]]:
        """For each question the pupil's answer, and whether it is right."""
        return [options[pick] for options, pick in zip(self.questions.key, self.picks, strict=True)]

    @property
    def answers(self) -> tuple[Answer, ...]:
        return tuple(answer for answer, _ in self.marked_answers)

    @property
    def marks(self) -> tuple[bool, ...]:
        return tuple(is_right for _, is_right in self.marked_answers)

    def is_copied_by(self, other: "Result") -> bool:
        is_same = (self.attempt, self.picks) == (other.attempt, other.picks)
        return is_same and self.questions == other.questions

    @property
    def token(self) -> str:
        chosen = self.questions
        topics = sum(1 << bit for bit, name in enumerate(TOPICS) if name in chosen.topics)
        picks = "".join(f"{pick:x}" for pick in self.picks) + "0" * (chosen.size % 2)
        head = bytes([chosen.edition, topics, chosen.size]) + chosen.seed.to_bytes(3)
        data = head + self.attempt.to_bytes(2) + bytes.fromhex(picks) + self.name.encode()
        return base64.b32encode(data + _checksum(data)).decode().rstrip("=").lower()

    @classmethod
    def from_token(cls, token: str) -> "Result":
        try:
            packed = base64.b32decode(token + "=" * (-len(token) % 8), casefold=True)
            data, check = packed[:-_CHECK], packed[-_CHECK:]
            if len(data) < _HEAD or check != _checksum(data):
                raise ValueError(token)
            edition, topics, size = data[:3]
            name_starts = _name_starts(size)
            name = " ".join(data[name_starts:].decode().split())
            if not name:
                raise ValueError(token)
        except ValueError:
            raise Take5Error("damaged_result") from None
        names = tuple(name for bit, name in enumerate(TOPICS) if topics >> bit & 1)
        chosen = QuestionSet(names, size, int.from_bytes(data[3:6]), edition)
        picks = tuple(int(digit, 16) for digit in data[_HEAD:name_starts].hex()[:size])
        return cls(chosen, int.from_bytes(data[6:_HEAD]), picks, check_name(name))

    @property
    def is_complete(self) -> bool:
        """Whether each question has an answer. It makes the questions, so reading skips it."""
        return len(self.picks) == self.questions.size and fits(self.questions, self.picks)


def fits(chosen: QuestionSet, picks: tuple[int, ...]) -> bool:
    """Whether these could be the answers to the first questions."""
    pairs = zip(chosen.key, picks, strict=False)
    return len(picks) <= chosen.size and all(0 <= pick < len(options) for options, pick in pairs)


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
    if whole := _whole_start(joined):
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
