"""Seat strategies at one table and see which does best."""

import streamlit as st

from take5.analysis.experiment import READY
from take5.analysis.lab import run_experiment
from take5.charts.lab import advice_verdict, lab_exhibits, verdict
from take5.teach.narration import titled
from take5.ui import address, notices
from take5.ui.exhibits import show_exhibit
from take5.ui.lab_form import read_experiment, show_form, show_ready
from take5.ui.work import compute

t = address.translator()
experiment = notices.open_link(read_experiment, t)
st.title(titled(t("nav.lab"), experiment.rules, t))
address.write(experiment.to_link())
st.write(t("lab.intro"))
show_ready(experiment, t)
show_form(experiment, t)

outcome = compute(t, run_experiment, experiment, long=experiment.is_long)
lead = advice_verdict(outcome, experiment.seats[0], t) if experiment in READY.values() else ""
st.info(f"**{lead}** {verdict(outcome, t)}" if lead else f"**{verdict(outcome, t)}**")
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
