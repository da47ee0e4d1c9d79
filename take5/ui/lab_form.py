"""Choosing a lab experiment: a ready one, or seats and settings of one's own."""

import streamlit as st

from take5.analysis.experiment import READY, SEAT_COSTS, Experiment, most_deals
from take5.core import links
from take5.core.rules import MAX_PLAYERS
from take5.locales import Translator
from take5.ui import address, forms, settings


def read_experiment(params: links.Params) -> Experiment:
    settings.read_seed(params)
    named = params.keys() & {"v", "seats", "deals", "seed"}
    return Experiment.from_link(params) if named else READY["highest"]


def show_ready(experiment: Experiment, t: Translator) -> None:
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


def _chosen_seats() -> tuple[str, ...]:
    return tuple(st.session_state[f"seat_{s}"] for s in range(st.session_state["lab_players"]))


def _run_own() -> None:
    deals, seed, variant = (st.session_state[f"lab_{n}"] for n in ("deals", "seed", "variant"))
    address.write(Experiment(_chosen_seats(), deals, seed, variant).to_link())


def show_form(experiment: Experiment, t: Translator) -> None:
    seats = (*experiment.seats, *["random"] * MAX_PLAYERS)
    fields = {
        "lab_players": len(experiment.seats),
        "lab_deals": experiment.deals,
        "lab_seed": experiment.seed,
        "lab_variant": experiment.variant,
    }
    forms.follow("lab", fields | {f"seat_{seat}": seats[seat] for seat in range(MAX_PLAYERS)})
    with st.expander(t("lab.own")):
        players = settings.players_field("lab_players", t)
        with st.container(horizontal=True):
            for seat in range(players):
                st.selectbox(
                    t("unit.player", player=seat + 1),
                    list(SEAT_COSTS),
                    format_func=settings.strategy_name(t),
                    key=forms.relabelled(f"seat_{seat}", t),
                    width=140,
                )
        st.number_input(t("setting.deals"), step=1000, key="lab_deals")
        st.caption(t("lab.limit", limit=t.number(most_deals(_chosen_seats()))))
        settings.seed_field("lab_seed", t)
        settings.variant_field("lab_variant", t)
        forms.show_refusal("lab", t)
        st.button(t("lab.run"), key="run", type="primary", on_click=forms.guarded("lab", _run_own))
