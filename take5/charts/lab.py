"""An experiment's verdict and charts."""

from collections.abc import Iterator

from take5.analysis.lab.experiments import largest_run
from take5.analysis.lab.results import Results
from take5.charts.bars import ranked
from take5.charts.exhibit import FEWEST_FOR_A_SHAPE, Exhibit, named_lines, with_strategy_names
from take5.charts.findings import (
    MEAN,
    WINS,
    decimals_of_lead,
    most_wins,
    ranking_finding,
    usual_range,
)
from take5.charts.marks import Series, rounded
from take5.charts.spreads import spread_chart
from take5.locales import Translator


def verdict(outcome: Results, t: Translator) -> str:
    best, *others = with_strategy_names(outcome.summary, t)["strategy"]
    if outcome.lead is None:
        return t("lab.same", best=best)
    if outcome.rivals:
        names = t.join([best, *(t(f"strategy.{name}.name") for name in outcome.rivals)])
        at_cap = outcome.experiment.deals == largest_run(outcome.experiment.seats)
        return t("lab.close_at_cap" if at_cap else "lab.close", names=names)
    return t("lab.clear", best=best, second=others[0], lead=rounded(outcome.lead.mean, t))


def advice_verdict(outcome: Results, follower: str, t: Translator) -> str:
    """Whether `follower` beats random play. Empty if their intervals overlap."""
    rows = outcome.summary.set_index("strategy").to_dict("index")
    own, random = rows[follower], rows["random"]
    lead = random["mean"] - own["mean"]
    if abs(lead) <= own["margin"] + random["margin"]:
        return ""
    return t("lab.advice.good" if lead > 0 else "lab.advice.bad", heads=rounded(abs(lead), t))


def _means(outcome: Results, t: Translator) -> Exhibit:
    key, table = "lab.means", outcome.summary
    best, *others = named_lines(table, t)
    level = [best["strategy"], *(t(f"strategy.{name}.name") for name in outcome.rivals)]
    decimals = decimals_of_lead(table["mean"], len(level))
    finding, detail = ranking_finding(level, len(table), best["mean"], t, decimals), ""
    if outcome.lead:
        lead = t.estimate(*outcome.lead)
        detail = t(f"{key}.lead", best=best["strategy"], second=others[0]["strategy"], lead=lead)
    detail = f"{detail} {_method(outcome, t)}".strip()
    named = with_strategy_names(table, t)
    figure = ranked(named, "strategy", MEAN, t, "mean", level, decimals=decimals)
    return Exhibit(key, table, figure, finding, [MEAN], "mean", detail=detail, is_flat=not others)


def _method(outcome: Results, t: Translator) -> str:
    return t("lab.method", deals=t.number(outcome.experiment.deals), seed=outcome.experiment.seed)


def _wins(outcome: Results, caution: str, t: Translator) -> Exhibit:
    key, table = "lab.wins", outcome.summary
    finding, figure, _ = most_wins(key, table, len(outcome.experiment.seats), t)
    return Exhibit(key, table, figure, finding, [WINS], "wins", caution, _method(outcome, t))


def _spread(outcome: Results, caution: str, t: Translator) -> Exhibit:
    key, best = "lab.spread", named_lines(outcome.summary, t)[0]
    labels = {name: t(f"strategy.{name}.name") for name in outcome.summary["strategy"]}
    finding, usual = usual_range(key, outcome.spread, next(iter(labels)), t, best=best["strategy"])
    series = [Series(name, label) for name, label in labels.items()]
    figure, method = spread_chart(outcome.spread, labels, t, usual), _method(outcome, t)
    return Exhibit(key, outcome.spread, figure, finding, series, "share", caution, method)


def lab_exhibits(outcome: Results, t: Translator) -> Iterator[Exhibit]:
    deals = outcome.experiment.deals
    caution = t("lab.few", deals=deals) if deals < FEWEST_FOR_A_SHAPE else ""
    yield _means(outcome, t)
    if outcome.lead:  # with one strategy, its share of the wins is fixed by the number of seats
        yield _wins(outcome, caution, t)
    yield _spread(outcome, caution, t)
