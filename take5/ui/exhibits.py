"""Showing a chart with its question, its finding and its numbers."""

import pandas as pd
import streamlit as st

from take5.charts.exhibit import Exhibit, with_strategy_names
from take5.locales import Translator, catalogue
from take5.ui import tuning


def _heading(column: str, t: Translator) -> str:
    if column.startswith("seat_"):
        return t("unit.player", player=int(column.removeprefix("seat_")) + 1)
    keys = (f"column.{column}", f"strategy.{column}.name", f"variant.{column}.name")
    return t(next(key for key in keys if key in catalogue(t.lang)))


def show_numbers(table: pd.DataFrame, t: Translator, decimals: int = 4) -> None:
    """A table with translated headings and numbers."""
    shown = with_strategy_names(table, t).copy()
    for column in table.select_dtypes("float"):
        shown[column] = [t.number(v, decimals) if pd.notna(v) else "–" for v in table[column]]
    st.table(shown.rename(columns=lambda column: _heading(column, t)), hide_index=True)


@tuning.taking_turns()
def show_exhibit(exhibit: Exhibit, t: Translator, *, with_question: bool = True) -> None:
    key = exhibit.key
    if with_question:
        st.header(t(f"{key}.question"))
    st.plotly_chart(
        exhibit.figure, key=f"chart_{key}", config={"displayModeBar": False}, alt=exhibit.finding
    )
    st.caption(t(f"{key}.how"))
    st.markdown(f"**{exhibit.finding}**")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.download_button(
            t("chart.download"),
            lambda: exhibit.table.to_csv(index=False),
            file_name=f"take5-{key.replace('.', '-')}.csv",
            mime="text/csv",
            key=f"csv_{key}",
            on_click="ignore",
        )
        with_numbers = st.toggle(t("chart.numbers"), key=f"numbers_{key}")
    if with_numbers:
        show_numbers(exhibit.table, t)
