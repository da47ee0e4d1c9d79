"""The learner's costliest habits, each with one of their own positions and its lesson."""

from contextlib import suppress
from dataclasses import replace

from take5.core.errors import Take5Error
from take5.core.landing import find_landing
from take5.locales import Translator
from take5.teach.course.lessons import STRATEGY_LESSONS
from take5.teach.progress.habits import Habit, Tally, named_habits
from take5.teach.progress.history import DealLog
from take5.teach.progress.mistakes import Mistakes
from take5.teach.progress.puzzle import OwnMistake
from take5.ui.frame.address import HOME, address
from take5.ui.frame.blocks import Blocks, Group, Heading, Link, Text, Tools
from take5.ui.frame.pictures import Diagram
from take5.ui.pages.course.progress import lesson_address

_ROW_LESSON = "undercut"
_DEALS_TO_BE_CLEAN = 10  # with fewer, finding no habit says little


def _example(habit: Habit, mistakes: Mistakes, taken: list[OwnMistake]) -> OwnMistake | None:
    """If it can be, not the position that another habit shows."""
    cases = []
    for mistake in mistakes.examples(habit.letter):
        with suppress(Take5Error):
            cases.append(OwnMistake.from_stored(mistake.position))
            if cases[-1] not in taken:
                return cases[-1]
    return next(iter(cases), None)


def _picture(example: OwnMistake, t: Translator) -> tuple[Diagram, str]:
    """A card lies where it was heading when it was played."""
    view = example.tracker.view
    if view.pending:
        landing, row = view.pending.landing, example.played
        words = t("habit.example.row", row=row + 1, heads=t.heads(landing.cost(row)))
    else:
        landing = find_landing(view.rows, example.played, view.rules)
        row = landing.cheapest
        words = t("habit.example.card", card=landing.card)
    rows = (*view.rows[:row], landing.joined(row), *view.rows[row + 1 :])
    return Diagram(rows, landing.card, landing.taken(row)), words


def _lesson(habit: Habit, t: Translator) -> Link:
    if habit.is_about_rows:
        title, to = t(f"learn.{_ROW_LESSON}.title"), address(HOME, {"step": _ROW_LESSON})
    else:
        lesson = STRATEGY_LESSONS[habit.tip]
        title, to = lesson.title(t), lesson_address(lesson)
    return Link(t("course.for_mistake", title=title), to, icon="course")


def _evidence(tally: Tally, t: Translator) -> str:
    loss = t.number(tally.loss / tally.times, 1)
    return t("habit.evidence", times=tally.times, chances=tally.chances, heads=loss)


def _card(habit: Habit, tally: Tally, example: OwnMistake | None, t: Translator) -> Group:
    words: Blocks = [Text(_evidence(tally, t), "small")]
    ways = [_lesson(habit, t)]
    if example:
        diagram, caption = _picture(example, t)
        words = [Group([diagram, Group([Text(caption), *words])], "pair")]
        to = address("practice", example.to_link())
        ways.insert(0, Link(t("habit.try"), to, icon="puzzle"))
    title = Heading(t(f"habit.{habit.name}"), 3)
    return Group([title, *words, Tools(ways)], "box", key=habit.name)


def habit_blocks(graded: list[DealLog], mistakes: Mistakes, answered: int, t: Translator) -> Blocks:
    """`answered` is the learner's count of puzzles, which makes each example a fresh asking."""
    cards, taken = [], list[OwnMistake]()
    for habit, tally in named_habits(deal.habits for deal in graded):
        if example := _example(habit, mistakes, taken):
            taken.append(example)
            example = replace(example, occasion=answered + 1)
        cards.append(_card(habit, tally, example, t))
    if not cards:
        return [Text(t("habit.none" if len(graded) >= _DEALS_TO_BE_CLEAN else "habit.none_yet"))]
    return cards
