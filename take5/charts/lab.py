"""What an experiment in the Lab shows: its conclusion in a sentence, and its charts."""

from collections.abc import Iterator

from take5.analysis.lab.experiments import largest_run
from take5.analysis.lab.results import Results
from take5.charts.bars import ranked
from take5.charts.exhibit import Exhibit, strategy_name, with_strategy_names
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

FEWEST_FOR_A_SHAPE = 1_000  # with fewer deals, the bumps in a distribution are mostly chance


def conclusion(outcome: Results, t: Translator) -> str:
    best, *others = with_strategy_names(outcome.summary, t)["strategy"]
    if outcome.lead is None:
        return t("lab.same", best=best)
    if outcome.rivals:
        names = t.join([best, *(strategy_name(name, t) for name in outcome.rivals)])
        at_cap = outcome.experiment.deals == largest_run(outcome.experiment.seats)
        return t("lab.close_at_cap" if at_cap else "lab.close", names=names)
    return t("lab.clear", best=best, second=others[0], lead=rounded(outcome.lead.mean, t))


def advice_conclusion(outcome: Results, follower: str, t: Translator) -> str:
    """Whether `follower` beats random play. Empty if their intervals overlap."""
    rows = outcome.summary.set_index("strategy").to_dict("index")
    own, random = rows[follower], rows["random"]
    lead = random["mean"] - own["mean"]
    if abs(lead) <= own["margin"] + random["margin"]:
        return ""
    return t("lab.advice.good" if lead > 0 else "lab.advice.bad", heads=rounded(abs(lead), t))


def _means(outcome: Results, method: str, t: Translator) -> Exhibit:
    key, table, named = "lab.means", outcome.summary, with_strategy_names(outcome.summary, t)
    best, *others = named["strategy"]
    level = [best, *(strategy_name(name, t) for name in outcome.rivals)]
    decimals, detail = decimals_of_lead(table["mean"], len(level)), method
    finding = ranking_finding(level, len(table), float(table["mean"].iloc[0]), t, decimals)
    if outcome.lead:
        lead = t(f"{key}.lead", best=best, second=others[0], lead=t.estimate(*outcome.lead))
        detail = f"{lead} {method}"
    figure = ranked(named, "strategy", MEAN, t, "mean", level, decimals=decimals)
    return Exhibit(key, table, figure, finding, [MEAN], "mean", detail=detail, is_flat=not others)


def _spread(outcome: Results, caution: str, method: str, t: Translator) -> Exhibit:
    key, table = "lab.spread", outcome.spread
    labels = {name: strategy_name(name, t) for name in outcome.summary["strategy"]}
    best = next(iter(labels))
    finding, usual = usual_range(key, table, best, t, best=labels[best])
    series = [Series(name, label) for name, label in labels.items()]
    figure = spread_chart(table, labels, t, usual)
    return Exhibit(key, table, figure, finding, series, "share", caution, method)


def lab_exhibits(outcome: Results, t: Translator) -> Iterator[Exhibit]:
    run, table = outcome.experiment, outcome.summary
    caution = t("lab.few", deals=run.deals) if run.deals < FEWEST_FOR_A_SHAPE else ""
    method = t("lab.method", deals=t.number(run.deals), seed=run.seed)
    yield _means(outcome, method, t)
    if outcome.lead:  # with one strategy, its share of the wins is fixed by the number of seats
        finding, figure, _ = most_wins("lab.wins", table, len(run.seats), t)
        yield Exhibit("lab.wins", table, figure, finding, [WINS], "wins", caution, method)
    yield _spread(outcome, caution, method, t)
