"""The Progress page. Opening it has the coach grade the deals that wait in the history."""

from contextlib import suppress
from dataclasses import dataclass, replace

from take5.analysis.players import BOT_LEVELS
from take5.analysis.review.skill import FEWEST_DEALS, skill_over_time
from take5.charts.skill import skill_exhibit
from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.landing import find_landing
from take5.learning.lessons.course import STRATEGY_LESSONS
from take5.learning.progress.assessing import assess_deals, with_assessments
from take5.learning.progress.habits import Habit, named_habits
from take5.learning.progress.history import (
    DEALS_FOR_HABITS,
    HINT,
    TAGS,
    UNDO,
    DealLog,
    GameLog,
    Tally,
)
from take5.learning.progress.mistakes import Mistakes
from take5.learning.progress.puzzle import OwnMistake
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.address import HOME, Address, address
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Fold,
    Group,
    Heading,
    Line,
    Link,
    Text,
    Tools,
    Waiting,
)
from take5.ui.frame.page import Page, Visit
from take5.ui.frame.pictures import Banner, Diagram
from take5.ui.frame.work import compute
from take5.ui.parts.course import Progress, lesson_address, lessons_path
from take5.ui.parts.exhibits import exhibit_group
from take5.ui.parts.history import ONLY_OWN, Learner, result_in_words
from take5.ui.storage.stored import Stored

_ROW_LESSON = "undercut"
_DEALS_TO_BE_CLEAN = 10  # with fewer, finding no habit says little
_IN_SIGHT = 5  # games
_DEALS_AT_ONCE = 6  # graded per request, so that a phone that falls asleep loses little
_PICTURED_HAND = (10, 33, 55, 77, 100)


@dataclass(frozen=True)
class State:
    own: Learner
    course: Progress


def read(visit: Visit) -> State:
    links.check_link(visit.params)
    own = Learner.of(visit.stored)
    if waiting := own.history.waiting[:_DEALS_AT_ONCE]:
        found = compute(Translator(), assess_deals, waiting)
        if not isinstance(found, Waiting):
            own = Learner(*with_assessments(own.history, own.mistakes, found))
    return State(own, Progress.of(visit.stored))


class RemoveGame(Action, frozen=True):
    drops = "history"
    id: str


def update(state: State, action: RemoveGame) -> State:
    return replace(state, own=replace(state.own, history=state.own.history.without(action.id)))


def write(state: State, stored: Stored) -> tuple[links.Params, Stored]:
    return {}, state.own.kept_in(stored)


def _example(habit: Habit, mistakes: Mistakes, taken: list[OwnMistake]) -> OwnMistake | None:
    """A mistake that shows the habit; if possible, not one `taken` by another habit."""
    cases = []
    for mistake in mistakes.examples(habit.letter):
        with suppress(Take5Error):
            cases.append(OwnMistake.from_stored(mistake.position))
            if cases[-1] not in taken:
                return cases[-1]
    return next(iter(cases), None)


def _picture(example: OwnMistake, t: Translator) -> tuple[Diagram, str]:
    """The rows with the card where it was heading, and a caption."""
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


def _habit_cards(
    graded: list[DealLog], mistakes: Mistakes, course: Progress, t: Translator
) -> Blocks:
    """The count of answered puzzles gives each example a link without an answer yet."""
    cards, taken = [], list[OwnMistake]()
    for habit, tally in named_habits((deal.habits for deal in graded), course.table):
        if example := _example(habit, mistakes, taken):
            taken.append(example)
            example = replace(example, occasion=course.practice.answered + 1)
        cards.append(_card(habit, tally, example, t))
    none = "habit.none" if len(graded) >= _DEALS_TO_BE_CLEAN else "habit.none_yet"
    return cards or [Text(t(none))]


def _play_link(t: Translator, *, primary: bool) -> Link:
    return Link(t("progress.play"), Address("play"), primary, icon="" if primary else "play")


def _invitation(course: Progress, t: Translator) -> Blocks:
    words = Group([Text(t("progress.invitation"), "lead"), _play_link(t, primary=True)])
    path = Group([lessons_path(course, t), Group([])], "columns") if course.resumed(t) else None
    return [Group([Banner(_PICTURED_HAND), words], "stage"), path]


def _skill(graded: list[DealLog], t: Translator) -> Group:
    """Deals with hints or Undo are left out: they would not show how the learner chooses."""
    unaided = [deal.losses for deal in graded if not deal.helps]
    if len(unaided) >= FEWEST_DEALS:
        return exhibit_group(skill_exhibit(skill_over_time(unaided), t), t)
    needed = FEWEST_DEALS - len(unaided)
    title = Heading(t("progress.skill.unknown"), 2, done=len(unaided), steps=FEWEST_DEALS)
    return Group([title, Text(t("progress.skill.needed", count=needed))])


def _helps(game: GameLog, t: Translator) -> list[str]:
    """In a game of more deals, it says in which."""
    words = []
    for letter, name in ((HINT, "hints"), (UNDO, "undo")):
        numbers = [number for number, deal in enumerate(game.deals, 1) if letter in deal.helps]
        if numbers and len(game.deals) > 1:
            words.append(t(f"progress.{name}_in", count=len(numbers), deals=t.join(numbers)))
        elif numbers:
            words.append(t(f"progress.{name}"))
    return words


def _line(game: GameLog, t: Translator) -> Line:
    label = t("progress.people", players=game.players)
    if game.opponents in BOT_LEVELS:
        label = t("play.against", count=game.players - 1, level=t(f"play.levels.{game.opponents}"))
    heads = t.heads(sum(deal.heads or 0 for deal in game.deals))
    if len(game.deals) > 1:
        heads = t("progress.heads_in", heads=heads, count=len(game.finished))
    tags = [t(key) for letter, key in TAGS.items() if letter in game.tags]
    note = " · ".join(filter(None, [t.day(game.day), heads, *tags, *_helps(game, t)]))
    result = result_in_words(game.rank, game.is_shared, game.players, t)
    remove = Button(t("app.remove", name=f"{label}, {note}"), RemoveGame(game.id))
    return Line(label, note, result, remove=remove)


def _games(games: list[GameLog], t: Translator) -> Group:
    lines = [_line(game, t) for game in reversed(games)]
    ended = [game for game in games if game.rank]
    wins = t("progress.wins", won=sum(game.rank == 1 for game in ended), games=len(ended))
    earlier = Fold(t("play.earlier"), [Group(lines[_IN_SIGHT:], "tight")], icon="history")
    blocks: Blocks = [
        Heading(t("progress.games"), 2, wins if ended else ""),
        Group(lines[:_IN_SIGHT], "tight"),
        earlier if lines[_IN_SIGHT:] else None,
    ]
    return Group(blocks, key="games")


def _next_steps(state: State, t: Translator) -> Blocks:
    if not state.own.mistakes.due(state.course.practice.answered):
        return [_play_link(t, primary=True)]
    practise = Link(t("progress.practise"), address("practice", ONLY_OWN), primary=True)
    return [practise, _play_link(t, primary=False)]


def draw(state: State, t: Translator) -> Blocks:
    history, title = state.own.history, Heading(t("progress.title"))
    if not (games := history.games):
        return [title, *_invitation(state.course, t)]
    graded = [deal for game in games for deal in game.deals if deal.losses]
    if waiting := len(history.waiting):
        share = len(graded) / (len(graded) + waiting)
        return [title, Waiting(t("progress.grading", count=waiting), share)]
    method = Text(t("habit.method", deals=DEALS_FOR_HABITS), "small")
    habits = [
        Heading(t("habit.title"), 2),
        *_habit_cards(graded, state.own.mistakes, state.course, t),
        Fold(t("luck.details"), [method], icon="info", key="habits"),
    ]
    parts = [
        Group([_skill(graded, t), Group(_next_steps(state, t), "row")], key="skill"),
        Group(habits, key="habits"),
        _games(games, t),
        lessons_path(state.course, t),
    ]
    return [title, Group(parts, "second_aside")]


PAGE = Page("progress", (RemoveGame,), read, update, write, draw)
