"""What a browser keeps about a set of questions: a pupil's answers, or a teacher's results."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.learning.classroom.result import MOST_RESULTS

# The record travels with every tap. These limits keep an ordinary full one to about 60 kB.
KEPT_SETS = 40
KEPT_ATTEMPTS = 40
MOST_SETS_WITH_RESULTS = 30
MOST_KEPT_RESULTS = 1000
RESULT = "result."  # before a token, as the name of its cell. web/runtime/memory.js knows it too.


@dataclass(frozen=True)
class Attempt:
    """One pupil's go at the set with this `code`. `picks` are indices of options.

    `number` goes into the result, to tell it from a copy of someone else's.
    """

    code: str
    number: int = 0
    picks: tuple[int, ...] = ()
    name: str = ""

    def to_link(self) -> dict[str, str]:
        picks = links.write_cards(self.picks)
        return links.versioned(code=self.code, number=self.number, name=self.name, picks=picks)

    @classmethod
    def from_link(cls, params: links.Params) -> "Attempt":
        code, number = (
            links.read_field(params, "code", ".+"),
            links.read_number(params, "number", 0),
        )
        return cls(code, number, links.read_cards(params, "picks"), params.get("name", ""))


@dataclass(frozen=True)
class ClassSet:
    """A teacher's set. `language` is the class's, and `handed_in` are result tokens."""

    code: str
    language: str = ""
    title: str = ""
    handed_in: tuple[str, ...] = ()

    def to_link(self) -> dict[str, str]:
        """Each result has a cell of its own, with the number of its copies."""
        results = {RESULT + token: copies for token, copies in Counter(self.handed_in).items()}
        return links.versioned(title=self.title, language=self.language, code=self.code, **results)

    @classmethod
    def from_link(cls, params: links.Params) -> "ClassSet":
        handed_in = (
            name.removeprefix(RESULT)
            for name, copies in params.items()
            if name.startswith(RESULT)
            for _ in range(1 if copies == "1" else 2)
        )
        code = links.read_field(params, "code", ".+")
        return cls(code, params.get("language", ""), params.get("title", ""), tuple(handed_in))


def check_room(sets: Iterable[ClassSet]) -> None:
    """Results beyond the limits are refused, so that the teacher chooses what goes."""
    counts = [len(each.handed_in) for each in sets if each.handed_in]
    if max(counts, default=0) > MOST_RESULTS:
        raise Take5Error("too_many_results", limit=MOST_RESULTS)
    if len(counts) > MOST_SETS_WITH_RESULTS or sum(counts) > MOST_KEPT_RESULTS:
        raise Take5Error(
            "no_room_for_results", sets=MOST_SETS_WITH_RESULTS, results=MOST_KEPT_RESULTS
        )
