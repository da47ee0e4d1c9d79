import json
from io import StringIO
from pathlib import Path

import pandas as pd
import pytest

from take5.analysis.lab.experiments import READY, SUBJECTS, Experiment
from take5.locales import LANGUAGES, Translator
from take5.ui.frame.blocks import Choice, Download, Entry, Fold, Link, Sheet, Text
from take5.ui.frame.page import Visit
from take5.ui.pages.lab.page import PAGE, Run, SetSeat
from take5.ui.parts.exhibits import Chart
from take5.ui.storage.stored import Stored
from tests.ui.visitor import Visitor

SAMPLES = json.loads((Path(__file__).parents[1] / "samples/lab_links_v1.json").read_text())
LINK = {"v": "1", "seats": "greedy-random-highest", "deals": "1000", "seed": "7"}


def verdict(visitor):
    return visitor.find(Text, tone="info")


def seats(visitor):
    return [choice.value for choice in visitor.all(Choice, name="strategy")]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["query"])
def test_a_released_link_gives_the_same_csv_in_any_language(sample):
    visitor = Visitor("lab", sample["query"], locale="nl")
    table = pd.read_csv(StringIO(visitor.find(Download, name="take5-lab-means.csv").text))
    assert table["strategy"].tolist() == sample["strategy"]
    for column in ("mean", "wins"):
        assert table[column].tolist() == pytest.approx(sample[column], abs=1e-6)


@pytest.mark.parametrize(
    ("name", "word"), [("highest", "good"), ("middle", "bad"), ("greedy", "good")]
)
def test_a_ready_experiment_says_whether_the_advice_is_good(name, word):
    visitor = Visitor("lab", READY[name].to_link())
    assert verdict(visitor).lead.startswith(f"A {word} tip")
    assert visitor.find(Link, current=True).to.params == visitor.params


def test_a_tip_is_measured_against_random_play_whoever_comes_second():
    assert "saves about 5.0 bull heads" in verdict(Visitor("lab", READY["greedy"].to_link())).lead


def test_settings_that_were_not_run_survive_a_reload_and_run_nothing():
    visitor = Visitor("lab", LINK)
    before = verdict(visitor)
    visitor.choose("players", "4").choose("variant", "tactics").do(SetSeat(3, "lowest")).reload()
    assert seats(visitor) == ["greedy", "random", "highest", "lowest"]
    assert visitor.find(Fold, key="own").open
    assert verdict(visitor) == before
    assert "from before your changes" in visitor.text
    visitor.press("Run", deals="2.000", seed=" 8")
    assert (
        visitor.at.query
        == "v=1&seats=greedy-random-highest-lowest&deals=2000&seed=8&variant=tactics"
    )
    assert "Strategy lab · Tactics" in visitor.text
    assert "from before your changes" not in visitor.text


def test_seating_a_coach_offers_a_number_of_deals_that_runs():
    visitor = Visitor("lab", LINK | {"seats": "greedy-random"}).do(SetSeat(1, "coach"))
    assert visitor.find(Entry, name="deals").value == "200"
    assert visitor.do(SetSeat(1, "middle")).find(Entry, name="deals").value == "1,000"
    offered = visitor.do(SetSeat(1, "coach")).find(Entry, name="deals").value
    # Without drawing, which would play the coach's deals.
    lab = PAGE.update(PAGE.read(Visit(visitor.params, Stored(), 0)), Run(offered, "7"))
    assert lab.shown == Experiment(("greedy", "coach"), 200, 7)


def test_too_many_coaches_are_refused_when_they_are_seated():
    visitor = Visitor("lab", LINK).choose("players", "10").do(SetSeat(0, "coach"))
    assert "That many coaches" in visitor.do(SetSeat(1, "coach")).errors[0]
    assert seats(visitor).count("coach") == 1


@pytest.mark.parametrize("typed", [{"deals": "99999999"}, {"deals": "1.5"}, {"seed": "seven"}])
def test_a_bad_number_is_quoted_and_the_result_stays(typed):
    visitor = Visitor("lab", LINK)
    before = verdict(visitor)
    (message,) = visitor.press("Run", **typed).errors
    assert next(iter(typed.values())) in message
    assert (verdict(visitor), visitor.params) == (before, LINK)


def test_a_strategy_that_never_won_is_not_shown_as_certain_to_lose():
    visitor = Visitor("lab", LINK | {"seats": "middle" + "-greedy" * 9, "deals": "50", "seed": "0"})
    wins = next(sheet for sheet in visitor.all(Sheet) if sheet.columns[1] == "Share of wins")
    assert dict(wins.lines)["Middle"].replace("\u2060", "") == "0.0% (0.0–8.6)"
    assert "only 50 deals" in visitor.text


@pytest.mark.parametrize(
    "params",
    [
        LINK | {"deals": "999999999999"},
        LINK | {"seats": "greedy"},
        LINK | {"seats": "greedy-clever"},
        LINK | {"seed": "1000000000"},
        LINK | {"next_seats": "greedy-clever"},
        LINK | {"next_seats": "greedy-random", "next_variant": "odd"},
        {"seats": "greedy-random"},
    ],
)
def test_a_link_beyond_the_limits_runs_nothing(params):
    visitor = Visitor("lab", params)
    (message,) = visitor.errors
    assert message.startswith("This link is damaged.")
    assert not visitor.all(Chart)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_ready_experiment_has_the_name_of_a_lesson(lang):
    # They play by other rules, so one tip would get two different figures.
    t = Translator(lang)
    ready = {t(f"lab.experiment.{name}").strip("“”„") for name in READY}
    assert not ready & {t(f"course.{tip}.title") for tip in SUBJECTS}
