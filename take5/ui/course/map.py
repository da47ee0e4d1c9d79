"""The map: the strategy lessons, with the walkthrough before them and Practice after."""

from take5.analysis.tips import UNTAUGHT
from take5.analysis.trial import WHOLE_COURSE, Trial
from take5.locales import Translator
from take5.teach.lessons import STEPS
from take5.ui.address import address
from take5.ui.blocks import Blocks, Fold, Group, Heading, Link, Text
from take5.ui.course.progress import Progress, Stop


def trial_link(label: str, tip: str) -> Link:
    return Link(label, address("lab", Trial(tip).to_link()))


def _part(title: str, done: int, total: int, links: list[Link], t: Translator) -> Group:
    aside = t("course.map.done", done=done, total=total)
    return Group([Heading(title, 2, aside, done, total), Group(links, "row")])


def _numbered(title: str, stops: list[Stop], coming: Stop, t: Translator) -> Group:
    links = [
        Link(f"{'✓' if stop.done else f'{number}.'} {stop.title}", stop.to, current=stop == coming)
        for number, stop in enumerate(stops, 1)
    ]
    return _part(title, sum(stop.done for stop in stops), len(stops), links, t)


def draw_map(progress: Progress, t: Translator) -> Blocks:
    coming, walk = progress.next_in_course(t), progress.walkthrough(t)
    label = t("course.map.again") if walk.done else walk.title
    parts = [
        _part(t("nav.learn"), progress.steps_reached, len(STEPS), [Link(label, walk.to)], t),
        _numbered(t("course.map.lessons"), progress.lessons(t), coming, t),
        _numbered(t("nav.practice"), progress.levels(t), coming, t),
    ]
    untaught = [trial_link(t(f"course.{tip}.title"), tip) for tip in UNTAUGHT]
    evidence = [
        Text(t("course.map.tested")),
        trial_link(t("course.map.test"), WHOLE_COURSE),
        Text(t("course.map.untaught")),
        Group(untaught, "row"),
    ]
    return [
        Heading(t("course.map.title")),
        Link(t("course.map.next", title=coming.title), coming.to, primary=True),
        Group(parts, "columns"),
        Fold(t("course.map.evidence"), evidence),
    ]
