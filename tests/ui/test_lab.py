from io import StringIO

import pandas as pd
import pytest
import streamlit as st

from take5.analysis.experiment import READY, Experiment, most_deals
from take5.analysis.lab import run_experiment
from take5.locales import Translator
from tests.ui.visitor import errors, open_page

FROZEN_LINK = {"v": "1", "seats": "greedy-random-highest", "deals": "1000", "seed": "7"}


def test_a_frozen_link_keeps_its_experiment_and_its_result():
    experiment = Experiment(("greedy", "random", "highest"), 1000, 7)
    assert experiment.to_link() == FROZEN_LINK
    outcome = run_experiment(experiment)
    assert outcome.summary["mean"].tolist() == [7.78, 10.846, 11.721]
    assert Translator().estimate(*outcome.lead) in open_page("lab", **FROZEN_LINK).info[0].value


@pytest.mark.parametrize("name", READY)
def test_the_address_reproduces_a_ready_experiment(name):
    app = open_page("lab", **FROZEN_LINK)
    app.button(f"ready_{name}").click().run()
    assert open_page("lab", **READY[name].to_link()).info[0].value == app.info[0].value
    assert app.selectbox("seat_0").value == name


def test_too_many_deals_are_refused_and_the_result_stays():
    app = open_page("lab", **FROZEN_LINK)
    before, limit = app.info[0].value, most_deals(("greedy", "random", "highest"))
    app.number_input("lab_deals").set_value(limit + 1)
    app.button("run").click().run()
    assert "the lab plays" in errors(app)[0]
    assert app.info[0].value == before


@pytest.mark.parametrize(
    ("page", "params"),
    [
        ("lab", FROZEN_LINK | {"deals": "999999999999"}),
        ("lab", FROZEN_LINK | {"seats": "greedy"}),
        ("lab", FROZEN_LINK | {"seats": "greedy-clever"}),
        ("lab", FROZEN_LINK | {"seed": "1000000000"}),
        ("lab", {"seats": "greedy-random"}),
        ("statistics", {"hands": "999999999"}),
        ("statistics", {"players": "11"}),
        ("statistics", {"strategy": "clever"}),
    ],
)
def test_a_link_beyond_the_limits_runs_nothing(page, params):
    app = open_page(page, **params)
    (message,) = errors(app)
    assert message.startswith("This link is damaged.")
    assert not app.get("plotly_chart")


def test_the_csv_holds_the_results_whatever_the_language(monkeypatch):
    files = {}
    monkeypatch.setattr(st, "download_button", lambda _, data, key, **__: files.update({key: data}))
    open_page("lab", lang="nl", **FROZEN_LINK)
    outcome = run_experiment(Experiment.from_link(FROZEN_LINK))
    for key, table in (("csv_lab.means", outcome.summary), ("csv_lab.spread", outcome.spread)):
        pd.testing.assert_frame_equal(pd.read_csv(StringIO(files[key]())), table)


@pytest.mark.parametrize("page", ["lab", "statistics"])
def test_every_chart_can_show_its_numbers(page):
    app = open_page(page)
    for toggle in app.toggle:
        toggle.set_value(True)
    app.run()
    assert not app.exception
    assert len(app.table) == len(app.get("plotly_chart")) > 0


@pytest.mark.parametrize(
    ("name", "word"), [("highest", "Good"), ("middle", "Bad"), ("greedy", "Good")]
)
def test_a_ready_experiment_says_whether_the_advice_is_good(name, word):
    assert open_page("lab", **READY[name].to_link()).info[0].value.startswith(f"**{word} advice")
