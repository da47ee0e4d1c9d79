"""The Lab's experiment on one tip of the strategy course."""

from dataclasses import replace

import pandas as pd
from msgspec.structs import asdict

from take5.analysis.lab.experiments import DEALS, OPPONENTS, SUBJECTS, TipExperiment
from take5.analysis.lab.results import Savings, run_trial
from take5.analysis.scripted.savings import Saving
from take5.analysis.scripted.tips import N
from take5.charts.bars import ranked
from take5.charts.exhibit import Exhibit
from take5.charts.findings import MEAN, decimals_apart
from take5.core.formats import links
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


class SetTrial(Action, frozen=True):
    tip: str = ""
    players: str = ""
    others: str = ""
    variant: str = ""


def changed(trial: TipExperiment, action: SetTrial) -> TipExperiment:
    chosen = TipExperiment.from_link(
        replace(trial, after=()).to_link() | links.versioned(**asdict(action))
    )
    return replace(chosen, after=TipExperiment.at(chosen.table, chosen.tip).after)  # as its lesson


def _name(player: str, trial: TipExperiment, t: Translator) -> str:
    if player == "with" and trial.is_course:
        return t(f"course.{trial.tip}.title")
    return t(f"trial.{player}" if player in ("with", "without") else f"strategy.{player}.name")


def _conclusion(savings: Savings, rival: str, t: Translator) -> str:
    saving = Saving(*savings.saved[rival])
    heads = t.number(abs(saving.mean), max(decimals_apart(saving.mean), 2))
    if rival == "without":
        return t(f"trial.tip.{saving.effect}", heads=heads)
    effect = "saves" if saving.effect == "slight" else saving.effect
    return t(f"trial.course.{effect}", heads=heads, rival=t(f"strategy.{rival}.name"))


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
    return Form([tip, Group(table, "pair"), controls.variant_choice(trial.variant, SetTrial(), t)])


def draw_trial(trial: TipExperiment, t: Translator) -> Blocks:
    savings = compute(t, run_trial, trial)
    points = [Text(t(f"course.{tip}.points", **N._asdict())) for tip in trial.followed]
    lesson = STRATEGY_LESSONS.get(trial.tip)
    back = lesson_address(lesson) if lesson else MAP
    how = [Text(t("trial.how"), "strong"), Text(t("trial.points")), Listing(points, numbered=True)]
    tools: list[Fold | Link] = [
        Fold(t("trial.method_label"), how, icon="info"),
        Link(t("trial.to_lesson" if lesson else "course.all"), back, icon="course"),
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
