"""Two devices' records as one. Merging the same record in again changes nothing.

Collections are joined. Progress is the furthest of the two: counts are not added, because both
records may have counted the same answers. Where only one value fits, this device's own stays.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import reduce
from typing import Any, TypeVar

from take5.core.errors import Take5Error
from take5.learning.classroom.record import ClassRecord, check_room
from take5.learning.classroom.result import MOST_RESULTS
from take5.learning.lessons.course import COURSE_LESSONS
from take5.learning.lessons.record import KEPT_ANSWERS, RIGHT_TO_MASTER, CourseRecord, LessonRecord
from take5.learning.play.match import RecentGames
from take5.learning.play.settings import PlaySettings
from take5.learning.progress.history import History
from take5.learning.progress.mistakes import Mistakes
from take5.learning.puzzles.record import PracticeRecord, level_number
from take5.ui.storage.stored import Stored

T = TypeVar("T")
Rule = Callable[[Any, Any, str], object]  # from this device's record, the other's, and the field

MOST_ENTRIES = 100  # games, and sets of questions: the record travels with every tap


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


def _earlier_answers(mine: Iterable[tuple[T, T]], theirs: Iterable[tuple[T, T]]) -> list[object]:
    """The other device's answers to questions that this one has not answered."""
    answered = dict(mine)
    return [answer for answer in theirs if answer[0] not in answered]


def _check_count(entries: int, before: int) -> None:
    if entries > max(MOST_ENTRIES, before):
        raise Take5Error("backup_no_room", limit=MOST_ENTRIES)


def _games(mine: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
    """The same game is kept once if one device played on from the other, and else twice."""
    own = RecentGames.from_queries(mine)
    other = RecentGames.from_queries(query for query in theirs if query not in mine)
    matches = list(own.matches)
    for match in other.matches:
        forms = [kept for kept in matches if kept.is_same_game(match)]
        if any(kept.moves.startswith(match.moves) for kept in forms):
            continue
        if earlier := [kept for kept in forms if match.moves.startswith(kept.moves)]:
            matches[matches.index(earlier[0])] = match
        else:
            matches.append(match)
    queries = _joined(RecentGames(tuple(matches), own.unread).queries, other.unread)
    _check_count(len(queries), len(mine))
    return queries


def _first_tries(mine: Mapping[str, str], theirs: Mapping[str, str]) -> dict[str, str]:
    """The other device's try counts if it carries on this one's. Its days count as the older."""
    further = {day: moves for day, moves in theirs.items() if moves.startswith(mine.get(day, ""))}
    return {day: moves for day, moves in further.items() if day not in mine} | {**mine, **further}


def _history(mine: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
    return History(mine).merged(History(theirs)).lines if theirs else mine


def _mistakes(mine: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
    return Mistakes.from_lines(mine).merged(Mistakes.from_lines(theirs)).lines if theirs else mine


def _classes(
    mine: tuple[ClassRecord, ...], theirs: tuple[ClassRecord, ...]
) -> tuple[ClassRecord, ...]:
    """Results beyond the limits refuse the whole file, so that the teacher chooses what goes."""
    by_code: dict[str, ClassRecord] = {}
    for record in (*mine, *theirs):
        by_code[record.code] = merged(by_code.get(record.code, record), record)
    records = tuple(by_code.values())
    if records != mine:
        _check_count(len(records), len(mine))
        check_room(records)
        if any(len(record.handed_in) > MOST_RESULTS for record in records):
            raise Take5Error("too_many_results", limit=MOST_RESULTS)
    return records


def further_attempt(mine: ClassRecord, theirs: ClassRecord) -> ClassRecord:
    """The other device's answers count if they continue this one's, or if this one has none."""
    continues = theirs.attempt == mine.attempt and theirs.picks[: len(mine.picks)] == mine.picks
    is_further = len(theirs.picks) > len(mine.picks) or bool(theirs.name and not mine.name)
    return theirs if is_further and (continues or not mine.picks) else mine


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


def _lesson_answers(
    mine: tuple[tuple[int, int], ...], theirs: tuple[tuple[int, int], ...]
) -> tuple[object, ...]:
    """Only the latest are kept, as ever, so that a lesson always has a fresh position."""
    return (*_earlier_answers(mine, theirs), *mine)[-KEPT_ANSWERS:]


def _lessons(
    mine: Mapping[str, LessonRecord], theirs: Mapping[str, LessonRecord]
) -> dict[str, LessonRecord]:
    """The joined answers may complete a run that neither device had."""
    records: dict[str, LessonRecord] = _by_name(merged)(mine, theirs)
    for tip, lesson in COURSE_LESSONS.items():
        if tip in records and records[tip].streak(lesson) == RIGHT_TO_MASTER:
            records[tip] = replace(records[tip], mastered=True)
    return records


# A record that is not listed here, such as a `Trail`, is taken whole from one device.
RULES: dict[type, dict[str, Rule]] = {
    Stored: {
        "language": _values(_own),
        "places": _values(_by_name(_own)),
        "trails": _values(_by_name(_own)),
        "practice": _values(_practice),
        "play": _values(lambda mine, theirs: theirs if mine == PlaySettings() else mine),
        "games": _values(_games),
        "dailies": _values(_first_tries),
        "classes": _values(_classes),
        "course": _values(merged),
        "history": _values(_history),
        "mistakes": _values(_mistakes),
    },
    ClassRecord: {
        "code": _values(_own),
        "attempt": _records(further_attempt),
        "picks": _records(further_attempt),
        "name": _records(further_attempt),
        "handed_in": _values(_joined),
        "language": _values(_own),
        "title": _values(_own),
        "day": _values(lambda *days: min(filter(None, days), default="")),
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
    LessonRecord: {"answers": _values(_lesson_answers), "mastered": _values(_own)},
}
