"""Seat strategies at one table and see which does best."""

from dataclasses import dataclass, replace
from functools import lru_cache

from take5.analysis.lab.experiments import (
    FEWEST_DEALS,
    READY,
    WHOLE_COURSE,
    Experiment,
    TipExperiment,
    largest_run,
)
from take5.analysis.lab.results import Results, run_experiment
from take5.analysis.players import STRATEGIES
from take5.charts.lab import advice_conclusion, conclusion, lab_exhibits
from take5.core.formats import links
from take5.core.rules import MAX_PLAYERS, VARIANTS, check_players
from take5.learning.words.narration import titled
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.address import address
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Choice,
    Entry,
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
from take5.ui.frame.page import Page, Visit
from take5.ui.frame.work import compute
from take5.ui.pages.lab.tip import SetTrial, changed, draw_trial
from take5.ui.parts import controls
from take5.ui.parts.exhibits import exhibit_group, in_pairs
from take5.ui.storage.stored import Stored


@dataclass(frozen=True)
class Lab:
    """`planned` has the seats and rules that were chosen since `shown` was run."""

    shown: Experiment
    planned: Experiment | None = None

    @property
    def in_form(self) -> Experiment:
        return self.planned or self.shown


class SetPlayers(Action, frozen=True):
    players: int = 0


class SetSeat(Action, frozen=True):
    seat: int
    strategy: str = ""


class SetVariant(Action, frozen=True):
    variant: str = ""


class Run(Action, frozen=True):
    deals: str = ""
    seed: str = ""


def _plan(shown: Experiment, seats: tuple[str, ...], variant: str) -> Lab:
    """Offers as many deals as were last run, or the most that these seats allow."""
    variant = links.read_option({"variant": variant}, "variant", VARIANTS, None)
    smallest = Experiment(seats, FEWEST_DEALS, shown.seed, variant)  # refuses impossible seats
    return Lab(shown, replace(smallest, deals=min(shown.deals, largest_run(seats))))


def read(visit: Visit) -> Lab | TipExperiment:
    params = visit.params
    controls.read_seed(params)
    if "tip" in params:
        return TipExperiment.from_link(params)
    named = params.keys() & {"v", "seats", "deals", "seed"}
    shown = Experiment.from_link(params) if named else READY["highest"]
    if "next_seats" not in params:
        return Lab(shown)
    seats = tuple(links.read_field(params, "next_seats", ".+").split("-"))
    return _plan(shown, seats, links.read_option(params, "next_variant", VARIANTS, shown.variant))


def update(lab: Lab | TipExperiment, action: Action) -> Lab | TipExperiment:
    if isinstance(lab, TipExperiment):
        return changed(lab, action) if isinstance(action, SetTrial) else lab
    seats, variant = lab.in_form.seats, lab.in_form.variant
    match action:
        case SetPlayers(players):
            seats = (*seats, *["random"] * MAX_PLAYERS)[: check_players(players)]
        case SetSeat(seat, strategy):
            seats = tuple(strategy if place == seat else name for place, name in enumerate(seats))
        case SetVariant():
            variant = action.variant
        case Run():
            deals = controls.typed_number(
                action.deals, FEWEST_DEALS, largest_run(seats), "run_size"
            )
            seed = controls.typed_number(action.seed, 0, controls.LARGEST_SEED, "seed")
            return Lab(Experiment(seats, deals, seed, variant))
    return _plan(lab.shown, seats, variant)


def write(lab: Lab | TipExperiment, stored: Stored) -> tuple[links.Params, Stored]:
    if isinstance(lab, TipExperiment):
        return lab.to_link(), stored
    params = lab.shown.to_link()
    if lab.planned:
        params |= {"next_seats": "-".join(lab.planned.seats), "next_variant": lab.planned.variant}
    return params, stored


def _form(lab: Lab, t: Translator) -> Fold:
    own, names = lab.in_form, controls.strategy_names(STRATEGIES, t)
    seats = [
        Choice("strategy", t.player(seat), names, name, SetSeat(seat))
        for seat, name in enumerate(own.seats)
    ]
    entries = [
        Entry("deals", t("setting.deals"), t.number(own.deals), numeric=True),
        Entry("seed", t("setting.seed"), str(own.seed), numeric=True),
    ]
    limit = Text(t("lab.limit", limit=t.number(largest_run(own.seats))), "small")
    blocks = [
        controls.players_choice(len(own.seats), SetPlayers(), t),
        Group(seats, "row"),
        controls.variant_choice(own.variant, SetVariant(), t),
        Form([Group(entries, "row"), limit, Button(t("lab.run"), Run(), primary=True)], key="own"),
    ]
    return Fold(t("lab.own"), blocks, open=lab.planned is not None, icon="settings", key="own")


@lru_cache(maxsize=8)
def _results(outcome: Results, t: Translator) -> Blocks:
    experiment = outcome.experiment
    is_advice = experiment in READY.values()
    lead = advice_conclusion(outcome, experiment.seats[0], t) if is_advice else ""
    groups = [exhibit_group(shown, t) for shown in lab_exhibits(outcome, t)]
    return Text("" if lead else conclusion(outcome, t), "info", lead), *in_pairs(groups)


def _line_up(experiment: Experiment, t: Translator) -> Fold:
    seats = [
        Text(t(f"strategy.{name}.about"), lead=f"{label} ×{experiment.seats.count(name)}:")
        for name, label in controls.strategy_names(experiment.seats, t).items()
    ]
    return Fold(t("lab.who"), [Listing(seats)], icon="info", key="who")


def draw(lab: Lab | TipExperiment, t: Translator) -> Blocks:
    if isinstance(lab, TipExperiment):
        return draw_trial(lab, t)
    shown = lab.shown
    ready = [
        Link(t(f"lab.tab.{name}"), address("lab", one.to_link()), current=one == shown)
        for name, one in READY.items()
    ]
    outcome = compute(t, run_experiment, shown, long=shown.is_long)
    on_test = [name for name, one in READY.items() if one == shown]
    is_stale = lab.in_form != shown
    tips = Link(t("lab.tips"), address("lab", TipExperiment(WHOLE_COURSE).to_link()), icon="lab")
    return [
        Heading(titled(t("nav.lab"), shown.rules, t)),
        Group(ready, "tabs"),
        *(Text(t("lab.intro", tip=t(f"lab.experiment.{name}")), "lead") for name in on_test),
        Tools([_form(lab, t), _line_up(shown, t), tips]),
        Text(t("lab.not_run"), "small") if is_stale else None,
        *([outcome] if isinstance(outcome, Waiting) else _results(outcome, t)),
    ]


PAGE = Page("lab", (SetPlayers, SetSeat, SetVariant, Run, SetTrial), read, update, write, draw)
