"""Two devices' records as one. Merging the same record in again changes nothing.

Collections are joined. Progress is the furthest of the two: counts are not added, because both
records may have counted the same answers. Where only one value fits, this device's own stays.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import reduce
from typing import Any, TypeVar
from zlib import crc32

from take5.core.errors import Take5Error
from take5.core.formats.links import read_query, write_query
from take5.learning.classroom.record import check_room
from take5.learning.lessons.course import COURSE_LESSONS, CourseLesson
from take5.learning.lessons.record import KEPT_ANSWERS, RIGHT_TO_MASTER, CourseRecord, LessonRecord
from take5.learning.play.settings import PlaySettings
from take5.learning.progress.history import History
from take5.learning.progress.mistakes import Mistakes
from take5.learning.puzzles.record import PracticeRecord, level_number
from take5.ui.storage.documents import holds_all
from take5.ui.storage.kinds import SETS
from take5.ui.storage.stored import Stored

T = TypeVar("T")
Rule = Callable[[Any, Any, str], object]  # from this device's record, the other's, and the field

MOST_ENTRIES = 100  # documents of one kind: the record travels with every tap


def merged(mine: T, theirs: T) -> T:
    rules = RULES[type(mine)]
    return type(mine)(**{name: rule(mine, theirs, name) for name, rule in rules.items()})


def _values(combine: Callable[[Any, Any], object]) -> Rule:
    """A rule that looks at the field alone."""
    return lambda mine, theirs, name: combine(getattr(mine, name), getattr(theirs, name))


def _records(combine: Callable[[Any, Any], object]) -> Rule:
    """A rule for fields that belong together: `combine` gives a record that has them right."""
    return lambda mine, theirs, name: getattr(combine(mine, theirs), name)


def _own(mine: T, theirs: T) -> T:
    return mine or theirs


def _joined(first: Iterable[T], second: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*first, *second)))


def _by_name(combine: Callable[[T, T], T]) -> Callable[..., dict[str, T]]:
    def join(mine: Mapping[str, T], theirs: Mapping[str, T]) -> dict[str, T]:
        both = {name: combine(mine[name], theirs[name]) for name in mine if name in theirs}
        return {**mine, **theirs, **both}

    return join


def _earlier_answers(
    mine: Iterable[tuple[T, T]], theirs: Iterable[tuple[T, T]]
) -> list[tuple[T, T]]:
    """The other device's answers to questions that this one has not answered."""
    answered = dict(mine)
    return [answer for answer in theirs if answer[0] not in answered]


def _documents(mine: Mapping[str, str], theirs: Mapping[str, str]) -> dict[str, str]:
    """One that a device carried on is kept at its furthest. Otherwise both versions are."""
    both = dict(mine)
    for key, query in theirs.items():
        if holds_all(own := both.setdefault(key, query), query):
            continue
        if holds_all(query, own):
            both[key] = query
        else:
            both.setdefault(f"{key}-{crc32(query.encode()):x}", query)
    if len(both) > max(MOST_ENTRIES, len(mine)):
        raise Take5Error("backup_no_room", limit=MOST_ENTRIES)
    return both


def _sets(mine: Mapping[str, str], theirs: Mapping[str, str]) -> dict[str, str]:
    """Each has the results of both. Too many refuse the file, so that the teacher chooses."""
    joined = dict(theirs)
    for key in mine.keys() & theirs.keys():
        own, other = read_query(mine[key]), read_query(theirs[key])
        joined[key] = write_query(own | {name: other[name] for name in other if not own.get(name)})
    both = _documents(mine, joined)
    if both != mine:
        check_room(SETS.of(Stored(sets=both)).all().values())
    return both


def _first_tries(mine: Mapping[str, str], theirs: Mapping[str, str]) -> dict[str, str]:
    """The other device's try counts if it carries on this one's. Its days count as the older."""
    further = {day: moves for day, moves in theirs.items() if moves.startswith(mine.get(day, ""))}
    return {day: moves for day, moves in further.items() if day not in mine} | {**mine, **further}


def _history(mine: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
    return History(mine).merged(History(theirs)).lines if theirs else mine


def _mistakes(mine: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
    return Mistakes.from_lines(mine).merged(Mistakes.from_lines(theirs)).lines if theirs else mine


def _practice(mine: PracticeRecord | None, theirs: PracticeRecord | None) -> PracticeRecord | None:
    return merged(mine.repaired(), theirs.repaired()) if mine and theirs else mine or theirs


def _higher(mine: PracticeRecord, theirs: PracticeRecord) -> PracticeRecord:
    return max(mine, theirs, key=lambda record: level_number(record.level))


def _fuller_bars(mine: PracticeRecord, theirs: PracticeRecord) -> PracticeRecord:
    bars = ({**each.right_elsewhere, each.level: each.right_at_level} for each in (mine, theirs))
    fullest: dict[str, int] = _by_name(max)(*bars)
    fullest = {level: right for level, right in fullest.items() if right}
    right = fullest.pop(_higher(mine, theirs).level, 0)
    return PracticeRecord(right_at_level=right, right_elsewhere=fullest)


def _busier(mine: PracticeRecord, theirs: PracticeRecord) -> PracticeRecord:
    return max(mine, theirs, key=lambda record: record.answered)


def _more_tried(mine: tuple[int, int], theirs: tuple[int, int]) -> tuple[int, int]:
    return max(mine, theirs, key=lambda counts: counts[::-1])


def _opened_on_either(mine: CourseRecord, theirs: CourseRecord) -> CourseRecord:
    return reduce(CourseRecord.opening, theirs.opened, mine)


def _with_longer_run(
    lesson: CourseLesson, mine: LessonRecord, theirs: LessonRecord
) -> LessonRecord:
    """The answers that end in the longer run of right ones come last, so that the run goes on."""
    first, last = sorted((theirs, mine), key=lambda record: record.streak(lesson))
    answers = (*_earlier_answers(last.answers, first.answers), *last.answers)
    record = LessonRecord(answers[-KEPT_ANSWERS:])
    is_mastered = mine.mastered or theirs.mastered or record.streak(lesson) == RIGHT_TO_MASTER
    return replace(record, mastered=is_mastered)


def _lessons(
    mine: Mapping[str, LessonRecord], theirs: Mapping[str, LessonRecord]
) -> dict[str, LessonRecord]:
    records = {**theirs, **mine}
    for tip in mine.keys() & theirs.keys() & COURSE_LESSONS.keys():
        records[tip] = _with_longer_run(COURSE_LESSONS[tip], mine[tip], theirs[tip])
    return records


# A record that is not listed here, such as a `Trail`, is taken whole, or has a rule of its own.
RULES: dict[type, dict[str, Rule]] = {
    Stored: {
        "language": _values(_own),
        "places": _values(_by_name(_own)),
        "trails": _values(_by_name(_own)),
        "practice": _values(_practice),
        "play": _values(lambda mine, theirs: theirs if mine == PlaySettings() else mine),
        "dailies": _values(_first_tries),
        "course": _values(merged),
        "history": _values(_history),
        "mistakes": _values(_mistakes),
        **dict.fromkeys(("bot_games", "real_games", "attempts"), _values(_documents)),
        "sets": _values(_sets),
    },
    PracticeRecord: {
        "seed": _values(_own),
        "level": _records(_higher),
        "raised_by": _records(_higher),
        "right_at_level": _records(_fuller_bars),
        "right_elsewhere": _records(_fuller_bars),
        "streak": _records(_busier),
        "answered": _records(_busier),
        "tally": _values(_by_name(_more_tried)),
        "missed": _values(lambda mine, theirs: _joined(mine[::-1], theirs[::-1])[::-1]),
        "recent": _values(lambda mine, theirs: (*_earlier_answers(mine, theirs), *mine)),
    },
    CourseRecord: {
        "walked": _records(_opened_on_either),
        "ahead": _records(_opened_on_either),
        "lessons": _values(_lessons),
    },
}
