"""What a browser keeps about one set of questions: a pupil's answers, or a teacher's results."""

from dataclasses import dataclass

KEPT_SETS = 10


@dataclass(frozen=True)
class ClassRecord:
    """`code` names the set. `picks` are indices of options, and `handed_in` are result tokens."""

    code: str
    attempt: int = 0
    picks: tuple[int, ...] = ()
    name: str = ""
    handed_in: tuple[str, ...] = ()

    def kept_in(self, records: tuple["ClassRecord", ...]) -> tuple["ClassRecord", ...]:
        """Latest first. A set that was only looked at takes no room."""
        others = tuple(record for record in records if record.code != self.code)
        return (self, *others)[:KEPT_SETS] if self.picks or self.handed_in else others
