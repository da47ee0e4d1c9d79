"""The Progress page. Opening it has the coach grade the deals that wait in the history."""

from dataclasses import dataclass

from take5.analysis.review.skill import FEWEST_DEALS, skill_over_time
from take5.charts.skill import skill_exhibit
from take5.core.formats import links
from take5.locales import Translator
from take5.teach.progress.assessing import assess_deals, with_assessments
from take5.teach.progress.habits import DEALS_FOR_HABITS
from take5.teach.progress.history import DealLog
from take5.ui.frame.actions import Action
from take5.ui.frame.address import Address, address
from take5.ui.frame.blocks import Blocks, Fold, Group, Heading, Link, Text, Waiting
from take5.ui.frame.page import Page, Visit
from take5.ui.frame.pictures import Banner
from take5.ui.frame.work import compute
from take5.ui.pages.course.map import lessons_path
from take5.ui.pages.course.progress import Progress
from take5.ui.pages.progress.games import games_group
from take5.ui.pages.progress.habits import habit_blocks
from take5.ui.pages.progress.own_puzzles import ONLY_OWN, OwnPuzzles
from take5.ui.parts.exhibits import exhibit_group
from take5.ui.storage.stored import Stored

_DEALS_AT_ONCE = 6  # each reply stores its share, so a phone that falls asleep loses little
_PICTURED_HAND = (10, 33, 55, 77, 100)


@dataclass(frozen=True)
class Story:
    own: OwnPuzzles
    course: Progress


def read(visit: Visit) -> Story:
    links.check_link(visit.params)
    own = OwnPuzzles.of(visit.stored)
    if waiting := own.history.waiting[:_DEALS_AT_ONCE]:
        found = compute(Translator(), assess_deals, waiting)
        if not isinstance(found, Waiting):
            own = OwnPuzzles(*with_assessments(own.history, own.mistakes, found))
    return Story(own, Progress.of(visit.stored))


def update(story: Story, action: Action) -> Story:
    return story


def write(story: Story, stored: Stored) -> tuple[links.Params, Stored]:
    return {}, story.own.kept_in(stored)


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


def _next_steps(story: Story, t: Translator) -> Blocks:
    if not story.own.mistakes.due(story.course.practice.answered):
        return [_play_link(t, primary=True)]
    practise = Link(t("progress.practise"), address("practice", ONLY_OWN), primary=True)
    return [practise, _play_link(t, primary=False)]


def draw(story: Story, t: Translator) -> Blocks:
    history, title = story.own.history, Heading(t("progress.title"))
    if not (games := history.games):
        return [title, *_invitation(story.course, t)]
    graded = [deal for game in games for deal in game.deals if deal.losses]
    if waiting := len(history.waiting):
        share = len(graded) / (len(graded) + waiting)
        return [title, Waiting(t("progress.grading", count=waiting), share)]
    method = Text(t("habit.method", deals=DEALS_FOR_HABITS), "small")
    habits = [
        Heading(t("habit.title"), 2),
        *habit_blocks(graded, story.own.mistakes, story.course.practice.answered, t),
        Fold(t("luck.details"), [method], icon="info", key="habits"),
    ]
    parts = [
        Group([_skill(graded, t), Group(_next_steps(story, t), "row")], key="skill"),
        Group(habits, key="habits"),
        games_group(games, t),
        lessons_path(story.course, t),
    ]
    return [title, Group(parts, "second_aside")]


PAGE = Page("progress", (), read, update, write, draw)
