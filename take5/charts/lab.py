"""An experiment's verdict and charts."""

from collections.abc import Iterator

from take5.analysis.experiment import largest_run
from take5.analysis.lab import Outcome
from take5.charts.exhibit import (
    FEWEST_FOR_A_SHAPE,
    Exhibit,
    exhibit,
    named_lines,
    rounded,
    with_strategy_names,
)
from take5.charts.theme import Series
from take5.locales import Translator


def verdict(outcome: Outcome, t: Translator) -> str:
    best, *others = with_strategy_names(outcome.summary, t)["strategy"]
    if outcome.lead is None:
        return t("lab.same", best=best)
    if outcome.rivals:
        names = t.join([best, *(t(f"strategy.{name}.name") for name in outcome.rivals)])
        at_cap = outcome.experiment.deals == largest_run(outcome.experiment.seats)
        return t("lab.close_at_cap" if at_cap else "lab.close", names=names)
    return t("lab.clear", best=best, second=others[0], lead=rounded(outcome.lead.mean, t))


def advice_verdict(outcome: Outcome, follower: str, t: Translator) -> str:
    """Whether `follower` beats random play. Empty if their intervals overlap."""
    rows = outcome.summary.set_index("strategy").to_dict("index")
    own, random = rows[follower], rows["random"]
    lead = random["mean"] - own["mean"]
    if abs(lead) <= own["margin"] + random["margin"]:
        return ""
    return t("lab.advice.good" if lead > 0 else "lab.advice.bad", heads=rounded(abs(lead), t))


def _means(outcome: Outcome, t: Translator) -> Exhibit:
    key, table = "lab.means", outcome.summary
    best, *others = named_lines(table, t)
    low = rounded(best["mean"], t)
    finding, detail = t(f"{key}.same", mean=low), ""
    if outcome.lead:
        worst, high = others[-1]["strategy"], rounded(others[-1]["mean"], t)
        finding = t(f"{key}.finding", best=best["strategy"], low=low, worst=worst, high=high)
        lead = t.estimate(*outcome.lead)
        detail = t(f"{key}.lead", best=best["strategy"], second=others[0]["strategy"], lead=lead)
    series = [Series("mean", margin="margin")]
    return exhibit(key, table, series, finding, t, y="mean", categories=True, detail=detail)


def _wins(outcome: Outcome, caution: str, t: Translator) -> Exhibit:
    key, table = "lab.wins", outcome.summary
    best, *others = named_lines(table.sort_values("wins", ascending=False), t)
    is_clear = all(best["wins_low"] > other["wins_high"] for other in others)
    finding = t(
        f"{key}.finding" if is_clear else f"{key}.close",
        best=best["strategy"],
        share=t.percent(best["wins"]),
        even=t.percent(1 / len(outcome.experiment.seats)),
    )
    series = [Series("wins", bounded=True)]
    return exhibit(key, table, series, finding, t, y="wins", categories=True, caution=caution)


def _spread(outcome: Outcome, caution: str, t: Translator) -> Exhibit:
    key, names = "lab.spread", outcome.summary["strategy"]
    best = named_lines(outcome.summary, t)[0]
    finding = t(f"{key}.finding", best=best["strategy"], share=t.percent(best["clean"]))
    lines = [Series(name, t(f"strategy.{name}.name"), line=True) for name in names]
    return exhibit(key, outcome.spread, lines, finding, t, y="share", caution=caution)


def lab_exhibits(outcome: Outcome, t: Translator) -> Iterator[Exhibit]:
    deals = outcome.experiment.deals
    caution = t("lab.few", deals=deals) if deals < FEWEST_FOR_A_SHAPE else ""
    yield _means(outcome, t)
    if outcome.lead:  # with one strategy, its share of the wins is fixed by the number of seats
        yield _wins(outcome, caution, t)
    yield _spread(outcome, caution, t)
