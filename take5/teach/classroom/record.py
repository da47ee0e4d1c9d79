"""What a browser keeps about one set of questions: a pupil's answers, or a teacher's results."""

from dataclasses import dataclass

KEPT_SETS = 10


@dataclass(frozen=True)
class ClassRecord:
    """`code` names the set. `picks` are indices of options, and `handed_in` are result tokens.

    `language` is the class's, for a set that was made in this browser.
    """

    code: str
    attempt: int = 0
    picks: tuple[int, ...] = ()
    name: str = ""
    handed_in: tuple[str, ...] = ()
    language: str = ""

    def kept_in(self, records: tuple["ClassRecord", ...]) -> tuple["ClassRecord", ...]:
        """Latest first. A set that was only looked at takes no room."""
        others = tuple(record for record in records if record.code != self.code)
        if not (self.picks or self.handed_in or self.language):
            return others
        if len(others) >= KEPT_SETS:  # the oldest without results makes room, or else the oldest
            dropped = ([record for record in others if not record.handed_in] or others)[-1]
            others = tuple(record for record in others if record is not dropped)
        return (self, *others)
