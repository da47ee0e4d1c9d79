"""What a browser keeps about one set of questions: a pupil's answers, or a teacher's results."""

from collections.abc import Sequence
from dataclasses import dataclass

from take5.core.errors import Take5Error

# The record travels with every tap. These limits keep an ordinary full one to about 60 kB.
KEPT_SETS = 40
MOST_SETS_WITH_RESULTS = 30
MOST_KEPT_RESULTS = 1000


@dataclass(frozen=True)
class ClassRecord:
    """`code` names the set. `picks` are indices of options, and `handed_in` are result tokens.

    `attempt`, `picks` and `name` are a pupil's. The rest is a teacher's: `language` is the class's,
    `title` is what the teacher calls the set, and `day` is when it was first kept, as 2026-12-26.
    """

    code: str
    attempt: int = 0
    picks: tuple[int, ...] = ()
    name: str = ""
    handed_in: tuple[str, ...] = ()
    language: str = ""
    title: str = ""
    day: str = ""

    @property
    def is_teachers(self) -> bool:
        return bool(self.handed_in or self.language or self.title or self.day)

    def kept_in(self, records: tuple["ClassRecord", ...]) -> tuple["ClassRecord", ...]:
        """Latest first. A set that was only looked at takes no room.

        Results never make room. Of the other sets the oldest does: one that was only made goes
        first, and unfinished answers, which have no `name` yet, go last.
        """
        others = [record for record in records if record.code != self.code]
        if not (self.picks or self.is_teachers):
            return tuple(others)
        spare = [record for record in reversed(others) if not record.handed_in]
        if len(others) >= KEPT_SETS and len(others) == len(records) and spare:
            others.remove(min(spare, key=_worth))
        return (self, *others)


def _worth(record: ClassRecord) -> tuple[bool, bool]:
    return bool(record.picks and not record.name), bool(record.picks or record.title)


def check_room(records: Sequence[ClassRecord]) -> None:
    """Results beyond the limits are refused, so that the teacher chooses what goes."""
    counts = [len(record.handed_in) for record in records if record.handed_in]
    if len(counts) > MOST_SETS_WITH_RESULTS or sum(counts) > MOST_KEPT_RESULTS:
        raise Take5Error(
            "no_room_for_results", sets=MOST_SETS_WITH_RESULTS, results=MOST_KEPT_RESULTS
        )
