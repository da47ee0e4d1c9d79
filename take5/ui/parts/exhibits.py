"""Showing a chart with its finding and its numbers."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil, floor, isnan
from statistics import median
from typing import Any

from msgspec import Raw, Struct, json

from take5.charts.exhibit import Exhibit, Probe, with_strategy_names
from take5.charts.marks import SHARES, Series
from take5.core.cards import Cards
from take5.locales import Translator, decimals_for
from take5.ui.frame.blocks import Block, Blocks, Download, Fold, Group, Heading, Sheet, Text

# How many columns fit a phone beside the first. More series go on in another sheet.
_WHOLE_NUMBER_COLUMNS = 5
_OTHER_COLUMNS = 2
_ENCODER = json.Encoder(enc_hook=lambda value: value.tolist())  # for NumPy's numbers
_UNBROKEN_DASH = "\u2060–\u2060"


class Still(Struct, frozen=True):
    """One moment of a chart: the bar that just grew, all their heights, and what is under it."""

    at: int
    heights: Sequence[float]
    text: str
    cards: Cards


class Chart(Block, frozen=True):
    """`figure` is Plotly's JSON. With a `probe`, a tap on a bar shows what it has to say.

    The browser plays the `film` once whenever it changes, and keeps its last still. A film that
    `is_new` also plays when the chart first appears, and is scrolled to.
    """

    figure: Raw
    alt: str
    probe: Probe | None = None
    film: Sequence[Still] = ()
    is_new: bool = False


class Projector(Block, frozen=True):
    """Shows the chart beside it full screen, hides it for a guess, or saves it as `name`.

    The `source` says where the figures come from, since a picture has no page around it.
    """

    name: str
    source: str = ""


def _cell(
    line: Mapping[str, Any], series: Series, is_share: bool, decimals: int, t: Translator
) -> str:
    """A value together with its margin or interval."""
    value = line[series.column]
    if series.margin:
        margin = line[series.margin]
        return t("chart.too_few") if isnan(margin) else t.estimate(value, margin, decimals=decimals)
    if not is_share:
        return t.number(value, 2 if isinstance(value, float) else 0)
    if f"{series.column}_low" not in line:
        return t.percent(value, 1)
    # Rounded outwards, so that an interval never looks narrower than it is.
    low = t.number(floor(1000 * line[f"{series.column}_low"]) / 10, 1)
    high = t.number(ceil(1000 * line[f"{series.column}_high"]) / 10, 1)
    return f"{t.percent(value, 1)} ({low}{_UNBROKEN_DASH}{high})"


def _usual_decimals(exhibit: Exhibit) -> int:
    """One precision for a whole table, so that its figures line up."""
    columns = (exhibit.table[series.margin] for series in exhibit.series if series.margin)
    return decimals_for(median([m for column in columns for m in column if m > 0] or [0]))


def _evenly(series: Sequence[Series], width: int) -> Iterator[Sequence[Series]]:
    """As few groups as fit, of about one size, so that the last is no stray column."""
    total, groups = len(series), ceil(len(series) / width)
    for group in range(groups):
        yield series[ceil(group * total / groups) : ceil((group + 1) * total / groups)]


def _sheets(exhibit: Exhibit, decimals: int, t: Translator) -> Iterator[Sheet]:
    first, is_share = exhibit.table.columns[0], exhibit.y in SHARES
    named = with_strategy_names(exhibit.table, t)
    # `to_dict("records")` takes ten times as long.
    columns, values = named.columns.tolist(), named.to_numpy(object).tolist()
    records = [dict(zip(columns, line, strict=True)) for line in values]
    is_whole = all(exhibit.table[series.column].dtype.kind == "i" for series in exhibit.series)
    width = _WHOLE_NUMBER_COLUMNS if is_whole else _OTHER_COLUMNS
    for shown in _evenly(exhibit.series, width):
        names = [series.label(t) for series in shown]
        lines = [
            [str(line[first]), *(_cell(line, series, is_share, decimals, t) for series in shown)]
            for line in records
        ]
        label = t.pair(t(f"{exhibit.key}.title"), t.join(names))
        yield Sheet(label, [t(f"column.{first}"), *names], lines)


def _shows_whiskers(figure: Mapping[str, Any]) -> bool:
    """A chart leaves out those that are too short to see."""
    sides = ("error_x", "error_y")
    return any(trace.get(side, {}).get("visible") for trace in figure["data"] for side in sides)


def _numbers(
    exhibit: Exhibit, decimals: int | None, source: str, whiskers: bool, t: Translator
) -> Fold:
    key, table = exhibit.key, exhibit.table
    has_intervals = any(f"{series.column}_low" in table for series in exhibit.series)
    notes = [
        t(f"{key}.how"),
        t("chart.whiskers") if whiskers else "",
        exhibit.detail,
        t("chart.brackets") if has_intervals else "",
    ]
    name = f"take5-{key.replace('.', '-')}"
    tools = None if exhibit.is_flat else Projector(f"{name}.png", source)
    csv = Download(t("chart.download"), f"{name}.csv", "text/csv", table.to_csv(index=False))
    sheets = _sheets(exhibit, decimals or exhibit.decimals or _usual_decimals(exhibit), t)
    numbers = [tools, Text(" ".join(filter(None, notes)), "small"), csv, *sheets]
    return Fold(t("chart.numbers"), numbers, key=key)


def exhibit_group(
    exhibit: Exhibit,
    t: Translator,
    decimals: int | None = None,
    *,
    film: Sequence[Still] = (),
    is_new: bool = False,
    controls: Blocks = (),
    source: str = "",
) -> Group:
    """The finding, what is measured, the chart, its `controls`, and the numbers one tap away."""
    key, drawn = exhibit.key, exhibit.figure
    figure, whiskers = Raw(_ENCODER.encode(drawn)), not exhibit.is_flat and _shows_whiskers(drawn)
    about = t(f"{key}.title")
    blocks = [
        Heading(exhibit.finding, 2),
        Text(f"{about}. {t(f'{key}.tap')}" if exhibit.probe else about, "small"),
        None if exhibit.is_flat else Chart(figure, about, exhibit.probe, film, is_new, key=key),
        Sheet(about, exhibit.summary[0], exhibit.summary[1:]) if exhibit.summary else None,
        *controls,
        Text(exhibit.caution, "small") if exhibit.caution else None,
        _numbers(exhibit, decimals, source, whiskers, t),
    ]
    return Group(blocks, key=key)


def in_pairs(blocks: Sequence[Block]) -> tuple[Group, ...]:
    """Side by side on a wide screen."""
    return tuple(Group(blocks[at : at + 2], "columns") for at in range(0, len(blocks), 2))
