"""A notebook of questions about the game, each with a chart and a computed finding."""

from typing import Any

import streamlit as st

from take5.analysis.study import DEALS, sampled_hands, study
from take5.analysis.styles import STYLES
from take5.charts.deck import deck_exhibits, growing_sample
from take5.charts.study import study_exhibits
from take5.core import links
from take5.core.rules import VARIANTS, check_players
from take5.ui import address, forms, notices, settings
from take5.ui.exhibits import show_exhibit
from take5.ui.work import compute

SAMPLES = (10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000)


def read_choices(params: links.Params) -> dict[str, Any]:
    links.check_link(params)
    return {
        "players": check_players(links.read_number(params, "players", 4)),
        "strategy": links.read_option(params, "strategy", STYLES, "random"),
        "variant": links.read_option(params, "variant", VARIANTS, "base"),
        "seed": settings.read_seed(params),
        "hands": int(links.read_option(params, "hands", map(str, SAMPLES), "100")),
    }


def keep_choices() -> None:
    address.write(links.versioned(**{name: st.session_state[name] for name in chosen}))


t = address.translator()
st.title(t("nav.statistics"))
chosen = notices.open_link(read_choices, t)
forms.follow("statistics", chosen)
st.write(t("statistics.deck_part"))
for exhibit in deck_exhibits(t):
    show_exhibit(exhibit, t)

st.header(t("statistics.sample.question"))
st.select_slider(
    t("setting.sample"),
    SAMPLES,
    format_func=t.number,
    key=forms.relabelled("hands", t),
    on_change=keep_choices,
)
sample = compute(t, sampled_hands, chosen["hands"], chosen["seed"])
show_exhibit(growing_sample(sample, chosen["hands"], t), t, with_question=False)

with st.container(border=True):
    st.write(t("statistics.play_part", deals=t.number(DEALS)))
    players, strategy, seed = st.columns(3)
    with players:
        settings.players_field("players", t, keep_choices)
    strategy.selectbox(
        t("setting.strategy"),
        list(STYLES),
        format_func=settings.strategy_name(t),
        key=forms.relabelled("strategy", t),
        on_change=keep_choices,
    )
    with seed:
        settings.seed_field("seed", t, keep_choices)
    st.caption(t(f"strategy.{chosen['strategy']}.about"))
    with st.expander(t("variant.section"), key="variants"):
        settings.variant_field("variant", t, keep_choices)
results = compute(
    t, study, chosen["players"], chosen["strategy"], chosen["seed"], VARIANTS[chosen["variant"]]
)
for exhibit in study_exhibits(results, t):
    show_exhibit(exhibit, t)
