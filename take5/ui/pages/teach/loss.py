"""Which of a teacher's or a pupil's work an action dropped, by its text under [lost]."""

from take5.teach.classroom.record import ClassRecord
from take5.ui.pages.teach.state import State


def lost(before: State, after: State) -> str:
    kept = {record.code: record for record in after.records}
    open_code = before.chosen.code if before.chosen else None
    for old in before.records:
        new = kept.get(old.code, ClassRecord(old.code))
        if old.code != open_code:
            if old.code not in kept:
                return "class_oldest"
        elif old.is_teachers and after.chosen is None:
            return "class_set"
        elif len(new.handed_in) < len(old.handed_in):
            return "class_result"
        elif len(new.picks) < len(old.picks):
            return "class_answers"
    return ""
