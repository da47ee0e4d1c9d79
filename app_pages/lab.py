"""Seat strategies at one table and see which does best."""

import streamlit as st

from take5.analysis.experiment import READY, SEAT_COSTS, Experiment, most_deals
from take5.analysis.lab import run_experiment
from take5.charts.lab import lab_exhibits, verdict
from take5.core import links
from take5.core.rules import MAX_PLAYERS
from take5.ui import address, forms, notices, settings
from take5.ui.exhibits import show_exhibit
from take5.ui.work import compute


def read_experiment(params: links.Params) -> Experiment:
    settings.read_seed(params)
    named = params.keys() & {"v", "seats", "deals", "seed"}
    return Experiment.from_link(params) if named else READY["highest"]


def chosen_seats() -> tuple[str, ...]:
    return tuple(st.session_state[f"seat_{s}"] for s in range(st.session_state["lab_players"]))


def run_own() -> None:
    deals, seed = st.session_state["lab_deals"], st.session_state["lab_seed"]
    address.write(
        Experiment(chosen_seats(), deals, seed, st.session_state["lab_variant"]).to_link()
    )


t = address.translator()
experiment = notices.open_link(read_experiment, t)
st.title(settings.titled(t("nav.lab"), experiment.rules, t))
address.write(experiment.to_link())
seats = (*experiment.seats, *["random"] * MAX_PLAYERS)
fields = {
    "players": len(experiment.seats),
    "deals": experiment.deals,
    "seed": experiment.seed,
    "variant": experiment.variant,
}
forms.follow(
    "lab",
    {f"lab_{name}": value for name, value in fields.items()}
    | {f"seat_{seat}": seats[seat] for seat in range(MAX_PLAYERS)},
)

st.write(t("lab.intro"))
st.caption(t("lab.ready"))
with st.container(horizontal=True, gap="xsmall"):
    for name, ready in READY.items():
        st.button(
            t(f"lab.experiment.{name}"),
            key=f"ready_{name}",
            type="primary" if ready == experiment else "secondary",
            on_click=address.write,
            args=(ready.to_link(),),
        )
with st.expander(t("lab.own")):
    players = settings.players_field("lab_players", t)
    with st.container(horizontal=True):
        for seat in range(players):
            st.selectbox(
                t("unit.player", player=seat + 1),
                list(SEAT_COSTS),
                format_func=settings.strategy_name(t),
                key=f"seat_{seat}",
                width=140,
            )
    st.number_input(t("setting.deals"), step=1000, key="lab_deals")
    st.caption(t("lab.limit", limit=t.number(most_deals(chosen_seats()))))
    settings.seed_field("lab_seed", t)
    settings.variant_field("lab_variant", t)
    forms.show_refusal("lab", t)
    st.button(t("lab.run"), key="run", type="primary", on_click=forms.guarded("lab", run_own))

is_long = experiment.deals * 10 > most_deals(experiment.seats)
outcome = compute(t, run_experiment, experiment, long=is_long)
st.success(f"**{verdict(outcome, t)}**")
st.markdown(
    "\n".join(
        f"- **{t(f'strategy.{name}.name')}** ×{experiment.seats.count(name)}: "
        + t(f"strategy.{name}.about")
        for name in dict.fromkeys(experiment.seats)
    )
)
st.caption(t("lab.method", deals=t.number(experiment.deals)))
for exhibit in lab_exhibits(outcome, t):
    show_exhibit(exhibit, t)
st.caption(t("app.share_hint"))
