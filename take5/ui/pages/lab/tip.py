"""The Lab's experiment on one tip of the strategy course."""

import pandas as pd

from take5.analysis.lab.experiments import DEALS, OPPONENTS, SUBJECTS, WHOLE_COURSE, TipExperiment
from take5.analysis.lab.results import Savings, run_trial
from take5.analysis.scripted.tips import COURSE, N
from take5.charts.bars import ranked
from take5.charts.exhibit import Exhibit
from take5.charts.findings import MEAN, decimals_apart
from take5.learning.lessons.course import STRATEGY_LESSONS
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.address import Address
from take5.ui.frame.blocks import (
    Blocks,
    Choice,
    Fold,
    Form,
    Group,
    Heading,
    Link,
    Listing,
    Text,
    Tools,
    Waiting,
)
from take5.ui.frame.work import compute
from take5.ui.parts import controls
from take5.ui.parts.course import MAP, lesson_address
from take5.ui.parts.exhibits import exhibit_group

_WORTH_LEARNING = 0.1  # heads a deal


class SetTrial(Action, frozen=True):
    tip: str = ""
    players: str = ""
    others: str = ""


def changed(trial: TipExperiment, action: SetTrial) -> TipExperiment:
    chosen = {"tip": action.tip, "players": action.players, "others": action.others}
    return TipExperiment.from_link(trial.to_link() | chosen)


def _name(player: str, trial: TipExperiment, t: Translator) -> str:
    if player == "with" and trial.tip == WHOLE_COURSE:
        return t("course.course.title")
    return t(f"trial.{player}" if player in ("with", "without") else f"strategy.{player}.name")


def _conclusion(savings: Savings, rival: str, t: Translator) -> str:
    mean, margin = savings.saved[rival]
    effect = "even" if abs(mean) <= margin else "saves" if mean > 0 else "costs"
    heads = t.number(abs(mean), max(decimals_apart(mean), 2))
    if rival != "without":
        return t(f"trial.course.{effect}", heads=heads, rival=t(f"strategy.{rival}.name"))
    is_slight = effect == "saves" and mean < _WORTH_LEARNING
    return t(f"trial.tip.{'slight' if is_slight else effect}", heads=heads)


def trial_exhibit(savings: Savings, trial: TipExperiment, t: Translator) -> Exhibit:
    lines = [(_name(name, trial, t), *heads) for name, heads in savings.taken.items()]
    table = pd.DataFrame(lines, columns=["player", "mean", "margin"])
    seats = controls.strategy_names(trial.opponents, t)
    others = t.join(f"{label} ×{trial.opponents.count(name)}" for name, label in seats.items())
    leads = (
        t("trial.lead", rival=_name(rival, trial, t), heads=t.estimate(*saved))
        for rival, saved in savings.saved.items()
    )
    method = t("trial.method", deals=t.number(DEALS), seed=trial.seed, others=others)
    finding = " ".join(_conclusion(savings, rival, t) for rival in savings.saved)
    figure = ranked(table, "player", MEAN, t, "mean", [_name("with", trial, t)], decimals=2)
    detail = " ".join([*leads, method])
    return Exhibit("trial.chart", table, figure, finding, [MEAN], "mean", detail=detail)


def _settings(trial: TipExperiment, t: Translator) -> Form:
    tips = {tip: t(f"course.{tip}.title") for tip in SUBJECTS}
    others = {"mixed": t("trial.mixed"), **controls.strategy_names(list(OPPONENTS)[1:], t)}
    table = [
        controls.players_choice(trial.players, SetTrial(), t),
        Choice("others", t("trial.others"), others, trial.others, SetTrial()),
    ]
    tip = Choice("tip", t("trial.tip_label"), tips, trial.tip, SetTrial())
    return Form([tip, Group(table, "pair")])


def draw_trial(trial: TipExperiment, t: Translator) -> Blocks:
    savings = compute(t, run_trial, trial)
    points = [Text(t(f"course.{tip}.points", **N._asdict())) for tip in trial.followed]
    back = lesson_address(STRATEGY_LESSONS[trial.tip]) if trial.tip in COURSE else MAP
    how = [Text(t("trial.how"), "strong"), Text(t("trial.points")), Listing(points, numbered=True)]
    tools: list[Fold | Link] = [
        Fold(t("trial.method_label"), how, icon="info"),
        Link(t("trial.to_lesson" if trial.tip in COURSE else "course.all"), back, icon="course"),
        Link(t("trial.to_lab"), Address("lab"), icon="lab"),
    ]
    if isinstance(savings, Waiting):
        results: Waiting | Group = savings
    else:
        results = exhibit_group(trial_exhibit(savings, trial, t), t)
    return [
        Heading(t("trial.title", tip=t(f"course.{trial.tip}.title"))),
        Group([results, _settings(trial, t)], "columns"),
        Tools(tools),
    ]
