"""One pupil's answers, packed into the token of a result link.

The bytes are: the version, a bit for each topic, the number of questions, the seed (3), the attempt
(2), an option's index for each question (half a byte), the name, and a checksum (3). They are
written in base 32, which survives any change of letter case and needs no escaping in mail.
"""

import base64
import zlib
from dataclasses import dataclass

from take5.core.errors import Take5Error, quote
from take5.core.limits import MAX_NAME_LENGTH
from take5.teach.classroom.question_set import TOPICS, QuestionSet
from take5.teach.kinds.base import Answer

VERSION = 1
ATTEMPTS = 2**16
_HEAD, _CHECK = 8, 3  # bytes before the answers, and after the name


def clean_name(name: str) -> str:
    cleaned = " ".join(name.split())
    if not cleaned:
        raise Take5Error("no_name")
    if len(cleaned) > MAX_NAME_LENGTH:
        raise Take5Error("text_too_long", length=len(cleaned), limit=MAX_NAME_LENGTH)
    if not cleaned.replace("\u200d", "").isprintable():  # the joiner is part of many emoji
        raise Take5Error("unreadable_name", text=quote(cleaned))
    return cleaned


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)[:_CHECK]


@dataclass(frozen=True)
class Result:
    """`attempt` is a random number that tells two pupils apart, and one link from its copy."""

    questions: QuestionSet
    attempt: int
    picks: tuple[int, ...]
    name: str

    @property
    def answers(self) -> tuple[Answer, ...]:
        pairs = zip(self.questions.questions, self.picks, strict=True)
        return tuple(puzzle.options[pick] for puzzle, pick in pairs)

    @property
    def marks(self) -> tuple[bool, ...]:
        pairs = zip(self.questions.questions, self.answers, strict=True)
        return tuple(answer in puzzle.answers for puzzle, answer in pairs)

    def is_copied_by(self, other: "Result") -> bool:
        return (self.attempt, self.picks) == (other.attempt, other.picks)

    @property
    def token(self) -> str:
        chosen = self.questions
        topics = sum(1 << bit for bit, name in enumerate(TOPICS) if name in chosen.topics)
        picks = "".join(f"{pick:x}" for pick in self.picks) + "0" * (chosen.size % 2)
        head = bytes([VERSION, topics, chosen.size]) + chosen.seed.to_bytes(3)
        data = head + self.attempt.to_bytes(2) + bytes.fromhex(picks) + self.name.encode()
        return base64.b32encode(data + _checksum(data)).decode().rstrip("=").lower()

    @classmethod
    def from_token(cls, token: str) -> "Result":
        try:
            packed = base64.b32decode(token + "=" * (-len(token) % 8), casefold=True)
            data, check = packed[:-_CHECK], packed[-_CHECK:]
            if len(data) < _HEAD or check != _checksum(data):
                raise ValueError(token)
            version, topics, size = data[:3]
            name_starts = _HEAD + (size + 1) // 2
            name = data[name_starts:].decode()
        except ValueError:
            raise Take5Error("damaged_result") from None
        if version != VERSION:
            raise Take5Error("link_version", text=version)
        names = tuple(name for bit, name in enumerate(TOPICS) if topics >> bit & 1)
        chosen = QuestionSet(names, size, int.from_bytes(data[3:6]))
        picks = tuple(int(digit, 16) for digit in data[_HEAD:name_starts].hex()[:size])
        return cls(chosen, int.from_bytes(data[6:_HEAD]), picks, clean_name(name))

    @property
    def is_complete(self) -> bool:
        """Not checked on reading, since making the questions of every stray result is slow."""
        return len(self.picks) == self.questions.size and fits(self.questions, self.picks)


def fits(chosen: QuestionSet, picks: tuple[int, ...]) -> bool:
    """Whether these could be the answers to the first questions."""
    pairs = zip(chosen.questions, picks, strict=False)
    return len(picks) <= chosen.size and all(0 <= pick < len(q.options) for q, pick in pairs)
