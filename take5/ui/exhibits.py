"""Showing a chart with its question, its finding and its numbers."""

import pandas as pd

from take5.charts.exhibit import Exhibit, with_strategy_names
from take5.locales import Translator, catalogue
from take5.ui.blocks import Block, Chart, Download, Fold, Heading, Sheet, Text


def _heading(column: str, t: Translator) -> str:
    if column.startswith("seat_"):
        return t("unit.player", player=int(column.removeprefix("seat_")) + 1)
    keys = (f"column.{column}", f"strategy.{column}.name", f"variant.{column}.name")
    return t(next(key for key in keys if key in catalogue(t.lang)))


def _cell(value: object, t: Translator) -> str:
    if isinstance(value, float):
        return t.number(value, 4) if pd.notna(value) else "–"
    return str(value)


def exhibit_blocks(exhibit: Exhibit, t: Translator) -> list[Block]:
    """For the top level of a page, since one of them is a `Chart`."""
    key, table = exhibit.key, with_strategy_names(exhibit.table, t)
    lines = [[_cell(value, t) for value in line] for line in table.itertuples(index=False)]
    sheet = Sheet(t(f"{key}.title"), [_heading(column, t) for column in table.columns], lines)
    name = f"take5-{key.replace('.', '-')}.csv"
    csv = Download(t("chart.download"), name, "text/csv", exhibit.table.to_csv(index=False))
    return [
        Heading(t(f"{key}.question"), 2),
        Text(exhibit.finding, "strong"),
        Chart(exhibit.figure, exhibit.finding, key=key),
        Fold(t("chart.numbers"), [Text(t(f"{key}.how"), "small"), csv, sheet], key=key),
    ]
