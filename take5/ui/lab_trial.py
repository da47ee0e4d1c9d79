"""The Lab's experiment on one tip of the strategy course."""

from take5.analysis.savings import Savings, run_trial
from take5.analysis.tips import COURSE, N
from take5.analysis.trial import DEALS, OPPONENTS, SUBJECTS, WHOLE_COURSE, Trial
from take5.locales import Translator
from take5.teach.course.lessons import STRATEGY_LESSONS
from take5.ui import controls
from take5.ui.actions import Action
from take5.ui.address import Address
from take5.ui.blocks import (
    Blocks,
    Choice,
    Fold,
    Form,
    Group,
    Heading,
    Link,
    Listing,
    Sheet,
    Text,
    Waiting,
)
from take5.ui.course.progress import MAP, lesson_address
from take5.ui.work import compute

_WORTH_LEARNING = 0.1  # heads a deal


class SetTrial(Action, frozen=True):
    tip: str = ""
    players: str = ""
    others: str = ""


def changed(trial: Trial, action: SetTrial) -> Trial:
    chosen = {"tip": action.tip, "players": action.players, "others": action.others}
    return Trial.from_link(trial.to_link() | chosen)


def _name(player: str, trial: Trial, t: Translator) -> str:
    if player == "with" and trial.tip == WHOLE_COURSE:
        return t("course.course.title")
    return t(f"trial.{player}" if player in ("with", "without") else f"strategy.{player}.name")


def _verdict(savings: Savings, rival: str, t: Translator) -> str:
    mean, margin = savings.saved[rival]
    effect = "even" if abs(mean) <= margin else "saves" if mean > 0 else "costs"
    heads = t.estimate(abs(mean), margin)
    if rival != "without":
        return t(f"trial.course.{effect}", heads=heads, rival=t(f"strategy.{rival}.name"))
    is_slight = effect == "saves" and mean < _WORTH_LEARNING
    return t(f"trial.tip.{'slight' if is_slight else effect}", heads=heads)


def _results(savings: Savings, trial: Trial, t: Translator) -> Blocks:
    lines = [(_name(name, trial, t), t.estimate(*heads)) for name, heads in savings.taken.items()]
    title, seats = t("lab.means.title"), controls.strategy_names(trial.opponents, t)
    others = t.join(f"{label} ×{trial.opponents.count(name)}" for name, label in seats.items())
    return [
        Text(" ".join(_verdict(savings, rival, t) for rival in savings.saved), "info"),
        Sheet(title, [t("column.strategy"), title], lines),
        Text(t("trial.method", deals=t.number(DEALS), seed=trial.seed, others=others), "small"),
    ]


def _settings(trial: Trial, t: Translator) -> Form:
    tips = {tip: t(f"course.{tip}.title") for tip in SUBJECTS}
    others = {"mixed": t("trial.mixed"), **controls.strategy_names(list(OPPONENTS)[1:], t)}
    choices = [
        Choice("tip", t("trial.tip_label"), tips, trial.tip, SetTrial()),
        controls.players_choice(trial.players, SetTrial(), t),
        Choice("others", t("trial.others"), others, trial.others, SetTrial()),
    ]
    return Form([Group(choices, "row")])


def draw_trial(trial: Trial, t: Translator) -> Blocks:
    savings = compute(t, run_trial, trial)
    points = [Text(t(f"course.{tip}.points", **N._asdict())) for tip in trial.followed]
    back = lesson_address(STRATEGY_LESSONS[trial.tip]) if trial.tip in COURSE else MAP
    ways = [
        Link(t("trial.to_lesson" if trial.tip in COURSE else "course.all"), back),
        Link(t("trial.to_lab"), Address("lab")),
    ]
    return [
        Heading(t("trial.title", tip=t(f"course.{trial.tip}.title"))),
        Group([savings] if isinstance(savings, Waiting) else _results(savings, trial, t)),
        _settings(trial, t),
        Fold(t("trial.how"), [Text(t("trial.points")), Listing(points, numbered=True)]),
        Group(ways, "row"),
    ]
