"""What a table of estimates really shows: which bars stand out, and which only seem to."""

from dataclasses import dataclass
from itertools import groupby
from math import hypot
from typing import Any

import pandas as pd

from take5.analysis.estimates import critical_value
from take5.charts.exhibit import Probe, Reading
from take5.charts.series import Series, in_figures, rounded
from take5.charts.spreads import bulk, middle_half
from take5.locales import Translator

MEAN = Series("mean", margin="margin")
_MOST_NAMED = 4  # in a headline


@dataclass(frozen=True)
class Extreme:
    """The lowest or highest value as it is shown, and all that cannot be told apart from it."""

    names: list[Any]
    value: str
    is_everyone: bool


def extreme(table: pd.DataFrame, series: Series, y: str, t: Translator, *, top: bool) -> Extreme:
    """The table's first column has the names.

    Two values differ if they read differently and their gap is more than chance. The extreme was
    found by looking, so that must hold for all comparisons with it at once.
    """
    names, values = table[table.columns[0]].tolist(), table[series.column].tolist()
    margins = list(map(max, *series.reach(table)))
    best = values.index(max(values) if top else min(values))
    widening = critical_value(len(names)) / critical_value()
    texts = [in_figures(value, y, t) for value in values]
    near = {
        text
        for text, value, margin in zip(texts, values, margins, strict=True)
        if abs(value - values[best]) <= widening * hypot(margin, margins[best])
    }
    level = [name for name, text in zip(names, texts, strict=True) if text in near]
    return Extreme(level, texts[best], len(level) == len(names))


def _runs(numbers: list[int]) -> list[str]:
    """Three or more in a row become one entry, such as "5–10"."""
    runs = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        runs += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return runs


def dearest(key: str, table: pd.DataFrame, t: Translator) -> tuple[str, list[int]]:
    """A finding on the turns or cards that cost most, and which they are."""
    worst = extreme(table, MEAN, "mean", t, top=True)
    if worst.is_everyone:
        return t(f"{key}.same"), []
    runs = _runs(worst.names)
    kind = "many" if len(runs) > _MOST_NAMED else "finding"
    values = {"count": len(worst.names), "worst": t.join(runs), "high": worst.value}
    return t(f"{key}.{kind}", **values), worst.names


def usual_range(
    key: str, table: pd.DataFrame, column: str, t: Translator, **values: str
) -> tuple[str, range]:
    """A finding on the middle half of a distribution, and the numbers in that half."""
    low, high, share = middle_half(table, table.columns[0], column)
    finding = t(f"{key}.finding", low=low, high=high, share=t.percent(share), **values)
    return finding, range(low, high + 1)


def ranking_finding(level: list[str], strategies: int, mean: float, t: Translator) -> str:
    """`level` has the best strategy, which takes `mean`, and those it does not clearly beat."""
    kind = "alone" if strategies == 1 else "same" if len(level) == strategies else "finding"
    return t(f"lab.means.{kind}", count=len(level), best=t.join(level), mean=rounded(mean, t))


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
    for number in range(max(shown.start, 1), shown.stop):  # "at least none" is no question
        text = t(f"{key}.at_least", heads=t.heads(number), chance=as_chance(tails[number], t))
        readings.append(Reading(number, number, shown[-1], text))
    return Probe(t("chart.at_least"), readings, min(max(start, readings[0].at), shown[-1]))
