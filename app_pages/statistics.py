"""Charts of how bull heads are distributed."""

import pandas as pd
import streamlit as st

from take5.analysis import deck
from take5.analysis.random_play import random_deals
from take5.charts import deck as deck_charts
from take5.charts.exhibit import Exhibit
from take5.charts.theme import Series, chart
from take5.core.rules import MAX_PLAYERS, MIN_PLAYERS
from take5.ui import address
from take5.ui.exhibits import show_exhibit

DEALS = 1000

t = address.translator()


@st.cache_data(max_entries=32, show_spinner=t("chart.working"))
def simulated(players: int, seed: int) -> tuple[pd.DataFrame, float, float]:
    heads = random_deals(players, DEALS, seed)
    shares = pd.Series(heads.to_numpy().ravel()).value_counts(normalize=True).sort_index()
    table, by_deal = shares.rename_axis("heads").reset_index(name="share"), heads.mean(axis=1)
    return table, by_deal.mean(), 1.96 * by_deal.std() / DEALS**0.5


st.title(t("nav.statistics"))
show_exhibit(deck_charts.heads_on_cards(deck.heads_by_card(), t), t)
show_exhibit(deck_charts.share_by_value(deck.cards_by_value(), t), t)
show_exhibit(deck_charts.random_cards(deck.hand_and_five_cards(), t), t)

players = st.slider(t("setting.players"), MIN_PLAYERS, MAX_PLAYERS, 4, key="players")
seed = st.number_input(t("setting.seed"), 0, 999_999, key="seed", help=t("setting.seed_help"))
table, mean, margin = simulated(players, seed)
key, series = "statistics.deals", [Series("share", t("column.share"))]
figure = chart(table, "heads", series, t, title=t(f"{key}.title"), y="share", percent=True)
values = {"deals": t.number(DEALS), "mean": t.number(mean, 1), "margin": t.number(margin, 1)}
show_exhibit(Exhibit(key, table, figure, t(f"{key}.finding", **values)), t)
