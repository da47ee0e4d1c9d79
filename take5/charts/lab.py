"""An experiment's verdict and charts."""

from collections.abc import Iterator

from take5.analysis.lab import Outcome
from take5.charts.exhibit import Exhibit, exhibit, with_strategy_names
from take5.charts.theme import Series
from take5.locales import Translator


def verdict(outcome: Outcome, t: Translator) -> str:
    best, *others = with_strategy_names(outcome.summary, t).to_dict("records")
    if outcome.lead is None:
        return t("lab.same", best=best["strategy"], mean=t.estimate(best["mean"], best["margin"]))
    if outcome.rivals:
        rivals = (t(f"strategy.{name}.name") for name in outcome.rivals)
        return t("lab.close", names=t.join([best["strategy"], *rivals]))
    lead = t.estimate(*outcome.lead)
    return t("lab.clear", best=best["strategy"], second=others[0]["strategy"], lead=lead)


def advice_verdict(outcome: Outcome, follower: str, t: Translator) -> str:
    """Whether `follower` beats random play. Empty if their intervals overlap."""
    rows = outcome.summary.set_index("strategy").to_dict("index")
    own, random = rows[follower], rows["random"]
    lead = random["mean"] - own["mean"]
    if abs(lead) <= own["margin"] + random["margin"]:
        return ""
    return t("lab.advice.good" if lead > 0 else "lab.advice.bad")


def lab_exhibits(outcome: Outcome, t: Translator) -> Iterator[Exhibit]:
    table, spread = outcome.summary, outcome.spread
    rows = with_strategy_names(table, t).to_dict("records")
    for key, mean, margin in (("lab.means", "mean", "margin"), ("lab.wins", "wins", "wins_margin")):
        figures = (
            f"{row['strategy']} {t.estimate(row[mean], row[margin], percent=mean == 'wins')}"
            for row in rows
        )
        series = [Series(mean, margin=margin)]
        yield exhibit(key, table, series, " · ".join(figures), t, y=mean, categories=True)
    lines = [Series(name, t(f"strategy.{name}.name"), line=True) for name in table["strategy"]]
    shares = t.join(
        f"{row['strategy']} {t.estimate(row['clean'], row['clean_margin'], percent=True)}"
        for row in rows
    )
    yield exhibit("lab.spread", spread, lines, t("lab.spread.finding", shares=shares), t, y="share")
