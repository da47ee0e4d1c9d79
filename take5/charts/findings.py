"""What a table of estimates really shows: which bars stand out, and which only seem to."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from math import hypot
from typing import Any

import pandas as pd

from take5.analysis.estimates import critical_value
from take5.charts.bars import ranked
from take5.charts.exhibit import Probe, Reading, with_strategy_names
from take5.charts.marks import Series, Spec, rounded
from take5.charts.spreads import bulk
from take5.locales import Translator

MEAN = Series("mean", margin="margin")
WINS = Series("wins", bounded=True)
_MOST_NAMED = 4  # in a headline


@dataclass(frozen=True)
class Extreme:
    """The lowest or highest value, and the names of all that cannot be told apart from it."""

    names: list[Any]
    value: float
    is_everyone: bool


def extreme(table: pd.DataFrame, series: Series, *, top: bool) -> Extreme:
    """The table's first column has the names.

    Two values differ if their gap is more than chance, however small it is. The extreme is picked
    from all values, so the margins are widened to hold for all comparisons at once.
    """
    names, values = table[table.columns[0]].tolist(), table[series.column].tolist()
    margins = list(map(max, *series.reach(table)))
    best = values.index(max(values) if top else min(values))
    widening = critical_value(len(names)) / critical_value()
    gaps = [abs(value - values[best]) for value in values]
    widest = max(
        gap
        for gap, margin in zip(gaps, margins, strict=True)
        if gap <= widening * hypot(margin, margins[best])
    )
    level = [name for name, gap in zip(names, gaps, strict=True) if gap <= widest]
    return Extreme(level, values[best], len(level) == len(names))


def decimals_apart(one: float, *others: float) -> int:
    """Enough decimals for `one` to read unlike the others, and for none to read as zero."""
    pairs = [(one, other) for other in others] + [(value, 0) for value in (one, *others) if value]
    return next((d for d in (1, 2, 3) if all(round(a, d) != round(b, d) for a, b in pairs)), 4)


def decimals_of_lead(means: Iterable[float], leaders: int) -> int:
    """Enough decimals for the lowest `leaders` of the means to read unlike the rest."""
    ordered = sorted(means)
    return decimals_apart(ordered[leaders - 1], *ordered[leaders:])


def roughly(percentage: str, t: Translator) -> str:
    """As "about 40%". One that is already a bound, such as ">99%", becomes "over 99%"."""
    kind = {">": "over", "<": "under"}.get(percentage[0], "about")
    return t(f"chart.{kind}", share=percentage.lstrip("<>"))


def _runs(numbers: list[int]) -> list[str]:
    """Three or more in a row become one entry, such as "5–10"."""
    runs = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        runs += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return runs


def dearest(key: str, table: pd.DataFrame, t: Translator) -> tuple[str, list[int]]:
    """A finding on the turns or cards that cost most, and which they are."""
    worst = extreme(table, MEAN, top=True)
    if worst.is_everyone:
        return t(f"{key}.same"), []
    # Bars that carry the same number share the accent.
    names, texts = table[table.columns[0]].tolist(), [rounded(mean, t) for mean in table["mean"]]
    marked = {text for name, text in zip(names, texts, strict=True) if name in worst.names}
    named = [name for name, text in zip(names, texts, strict=True) if text in marked]
    runs = _runs(named)
    kind = "many" if len(runs) > _MOST_NAMED else "finding"
    values = {"count": len(named), "worst": t.join(runs), "high": rounded(worst.value, t)}
    return t(f"{key}.{kind}", **values), named


def most_wins(key: str, table: pd.DataFrame, seats: int, t: Translator) -> tuple[str, Spec, bool]:
    """A finding on who wins most, its chart, and whether nobody stands out."""
    named, even = with_strategy_names(table, t), 1 / seats
    best = extreme(named, WINS, top=True)
    share = roughly(t.percent(best.value), t)
    values = {"count": len(best.names), "best": t.join(best.names), "share": share}
    finding = t(f"{key}.{'same' if best.is_everyone else 'finding'}", **values)
    par = even, t("chart.even", share=t.percent(even))
    figure = ranked(named, "strategy", WINS, t, "wins", () if best.is_everyone else best.names, par)
    return finding, figure, best.is_everyone


def usual_range(
    key: str, table: pd.DataFrame, column: str, t: Translator, **values: str
) -> tuple[str, range]:
    """A finding on the middle half of a distribution, and the numbers in that half."""
    shares, numbers = table[column].to_numpy(), table[table.columns[0]].tolist()
    first, last = shares.cumsum().searchsorted([0.25, 0.75])
    low, high, share = numbers[first], numbers[last], float(shares[first : last + 1].sum())
    finding = t(f"{key}.finding", low=low, high=high, share=t.percent(share), **values)
    return finding, range(low, high + 1)


def ranking_finding(
    level: list[str], strategies: int, mean: float, t: Translator, decimals: int | None = None
) -> str:
    """`level` has the best strategy, which takes `mean`, and those it does not clearly beat."""
    kind = "alone" if strategies == 1 else "same" if len(level) == strategies else "finding"
    shown = t.number(mean, decimals) if decimals else rounded(mean, t)
    return t(f"lab.means.{kind}", count=len(level), best=t.join(level), mean=shown)


def with_at_least(table: pd.DataFrame, column: str) -> pd.DataFrame:
    """Adds the chance of each line's number or a higher one."""
    tails = table[column].to_numpy()[::-1].cumsum()[::-1].clip(0, 1)
    tails[0] = 1  # the sum of rounded shares may fall just short
    return table.assign(at_least=tails)


def as_chance(share: float, t: Translator) -> str:
    """With a decimal near 0% and 100%, where a whole number says too little."""
    return t.percent(share, 0 if 0.0995 < share < 0.99 else 1)


def at_least_probe(table: pd.DataFrame, column: str, key: str, start: int, t: Translator) -> Probe:
    """Reads the column `at_least` for each bar. The sentence is the text `{key}.at_least`."""
    x = table.columns[0]
    shown, tails = bulk(table, x, [column]), dict(zip(table[x], table["at_least"], strict=True))
    readings = []
    for number in range(max(shown.start, 1), shown.stop):  # "at least 0" is always true
        chance = as_chance(tails[number], t)
        chance = roughly(chance, t) if "at_least_low" in table else chance
        text = t(f"{key}.at_least", heads=t.heads(number), chance=chance)
        readings.append(Reading(number, number, shown[-1], text))
    start = min(max(start, readings[0].at), shown[-1])
    return Probe(t("chart.at_least"), readings, start, "at_least")
