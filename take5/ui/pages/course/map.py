"""The map: the strategy lessons, with the walkthrough before them and Practice after."""

from dataclasses import replace

from take5.analysis.lab.tip_experiment import WHOLE_COURSE, TipExperiment
from take5.analysis.strategies.tips import UNTAUGHT
from take5.locales import Translator
from take5.ui.frame import pictures
from take5.ui.frame.address import address
from take5.ui.frame.blocks import Blocks, Fold, Group, Heading, Link, Text
from take5.ui.pages.course.progress import Milestone, Progress, game_stop


def trial_link(label: str, tip: str) -> Link:
    return Link(label, address("lab", TipExperiment(tip).to_link()), icon="lab")


def _part(title: str, stops: dict[str, Milestone], coming: Milestone, t: Translator) -> Group:
    """`stops` are by their sign on the path. Those with a number are counted."""
    path = []
    for sign, stop in stops.items():
        is_next = stop == coming
        note = t("course.map.is_done") if stop.done else t("course.map.is_next") if is_next else ""
        path.append(
            pictures.Stop(
                stop.title, stop.to, current=is_next, sign=sign, done=stop.done, note=note
            )
        )
    to_do = [stop for sign, stop in stops.items() if sign.isdigit()]
    aside = t("course.map.done", done=sum(stop.done for stop in to_do), total=len(to_do))
    return Group([Heading(title, 2, aside), Group(path, "path")])


def _numbered(stops: list[Milestone]) -> dict[str, Milestone]:
    return {str(number): stop for number, stop in enumerate(stops, 1)}


def _rules(progress: Progress, t: Translator) -> Milestone:
    return replace(progress.walkthrough(t), title=t("course.map.rules"))


def _coming(progress: Progress, t: Translator) -> Milestone:
    rules = _rules(progress, t)
    knows_rules = rules.done or any(lesson.done for lesson in progress.lessons(t))
    return progress.next_in_course(t) if knows_rules else rules


def lessons_path(progress: Progress, t: Translator) -> Group:
    stops = {"learn": _rules(progress, t)} | _numbered(progress.lessons(t))
    return _part(t("course.map.lessons"), stops, _coming(progress, t), t)


def draw_map(progress: Progress, t: Translator) -> Blocks:
    coming = _coming(progress, t)
    parts = [
        lessons_path(progress, t),
        _part(t("nav.practice"), _numbered(progress.levels(t)) | {"play": game_stop(t)}, coming, t),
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
        Fold(t("course.map.evidence"), evidence, icon="lab"),
    ]
