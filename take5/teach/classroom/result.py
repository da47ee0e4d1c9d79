"""One pupil's answers, packed into the token of a result link.

The bytes are: the set's edition, a bit for each topic, the number of questions, the seed (3), the
attempt (2), an option's index for each question (half a byte), the name, and a checksum (3). They
are written in base 32, which survives any change of letter case and needs no escaping in mail.
"""

import base64
import codecs
import math
import re
import zlib
from dataclasses import dataclass

from take5.core.errors import Take5Error, can_be_shown
from take5.core.formats.names import check_name
from take5.core.formats.tokens import LETTER
from take5.core.limits import MAX_NAME_LENGTH
from take5.teach.classroom.question_set import TOPICS, QuestionSet
from take5.teach.kinds.base import Answer

ATTEMPTS = 2**16
_HEAD, _CHECK = 8, 3  # bytes before the answers, and after the name
# How every token begins, since its first four bytes are small numbers.
TOKEN_START = "a[ei][a-z2-7][abqr][a-z2-7]a[a-z2-7]{4}"
_LEGIBLE = re.compile(rf"(?![ .'\u2019-])(?:{LETTER}|[\d_ .'\u2019-]){{1,{MAX_NAME_LENGTH}}}")


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)[:_CHECK]


def _name_starts(size: int) -> int:
    return _HEAD + (size + 1) // 2


def _leading_bytes(text: str) -> bytes:
    """As far as the text is base 32."""
    letters = re.split("[^a-z2-7]", text, maxsplit=1)[0]
    return base64.b32decode(letters + "a" * (-len(letters) % 8), True)[: len(letters) * 5 // 8]


def whole_start(text: str) -> str:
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
    def answers(self) -> tuple[Answer, ...]:
        pairs = zip(self.questions.key, self.picks, strict=True)
        return tuple(options[pick][0] for options, pick in pairs)

    @property
    def marks(self) -> tuple[bool, ...]:
        pairs = zip(self.questions.key, self.picks, strict=True)
        return tuple(options[pick][1] for options, pick in pairs)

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
        """Not checked on reading, since making the questions of every stray result is slow."""
        return len(self.picks) == self.questions.size and fits(self.questions, self.picks)


def fits(chosen: QuestionSet, picks: tuple[int, ...]) -> bool:
    """Whether these could be the answers to the first questions."""
    pairs = zip(chosen.key, picks, strict=False)
    return len(picks) <= chosen.size and all(0 <= pick < len(options) for options, pick in pairs)
