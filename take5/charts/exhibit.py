"""An exhibit: a chart together with its numbers and the finding that is its headline."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from take5.charts.marks import Series, Spec
from take5.core.cards import Cards
from take5.locales import Translator, catalogue


@dataclass(frozen=True)
class Reading:
    """What a tap on the bar `at` says. The bars from `first` to `last` then stand out."""

    at: int
    first: int
    last: int
    text: str
    cards: Cards = ()
    ringed: int = 0  # the one of the cards that gets a ring


@dataclass(frozen=True)
class Probe:
    """The readings for all bars of a chart. `start` is the `at` of the one that shows first.

    The browser keeps the reader's choice in the address, under the name `param`.
    """

    label: str
    readings: Sequence[Reading]
    start: int
    param: str


@dataclass(frozen=True)
class Exhibit:
    """`key` is its section in the locales: a `title` (what is measured) and `how` it is measured.

    The `finding` is its headline. `series` are the charted columns and `y` is what they measure.
    `caution` says what rests on too few cases. `detail` goes with the numbers: the finding's
    margins and the size of the sample. A chart that `is_flat` would show nothing but equal bars.
    """

    key: str
    table: pd.DataFrame
    figure: Spec
    finding: str
    series: Sequence[Series]
    y: str
    caution: str = ""
    detail: str = ""
    probe: Probe | None = None
    is_flat: bool = False
    decimals: int | None = None  # for its numbers, if their margins should not decide that
    summary: Sequence[Sequence[str]] = ()  # a small table under the chart, its headings first


def strategy_name(name: str, t: Translator) -> str:
    """In the reader's language. A strategy of one's own keeps its name."""
    key = f"strategy.{name}.name"
    return t(key) if key in catalogue(t.lang) else name


def with_strategy_names(table: pd.DataFrame, t: Translator) -> pd.DataFrame:
    """The table with its column `strategy`, if it has one, in the reader's language."""
    if "strategy" not in table:
        return table
    return table.assign(strategy=[strategy_name(name, t) for name in table["strategy"]])
