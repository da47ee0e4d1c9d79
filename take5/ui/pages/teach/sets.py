"""How a teacher's sets are named and listed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from take5.core.errors import Take5Error
from take5.locales import Translator
from take5.teach.classroom.marking import count_pupils
from take5.teach.classroom.question_set import QuestionSet
from take5.teach.classroom.record import ClassRecord
from take5.ui.frame.address import address
from take5.ui.pages.teach.blocks import SetLink
from take5.ui.pages.teach.state import NAME, State, link_to


def title_of(record: ClassRecord, chosen: QuestionSet, t: Translator) -> str:
    return record.title or t("class.set_number", seed=chosen.seed)


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def caption(record: ClassRecord, chosen: QuestionSet, t: Translator) -> str:
    return _dotted(title_of(record, chosen, t), t.day(record.day))


def set_links(state: State, t: Translator) -> Iterator[SetLink]:
    for record in (kept for kept in state.records if kept.is_teachers):
        with suppress(Take5Error):  # a damaged code
            chosen = QuestionSet.from_code(record.code)
            there = replace(state, chosen=chosen)
            topics = (t(f"practice.levels.{name}") for name in chosen.topics)
            pupils = count_pupils(chosen, record.handed_in)
            yield SetLink(
                title_of(record, chosen, t),
                address(NAME, link_to(there, "results" if record.handed_in else "link")),
                about=_dotted(t.day(record.day), t("class.questions", count=chosen.size), *topics),
                tally=t("class.results", count=pupils) if pupils else "",
            )
