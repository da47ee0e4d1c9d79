from dataclasses import replace
from math import comb

import pandas as pd
import plotly.graph_objects as go
import pytest

from take5.analysis.deals import shuffled_decks
from take5.analysis.deck import dealt_hands, heads_in_hands, sampled_hands
from take5.analysis.lab.experiments import READY, Experiment, largest_run
from take5.analysis.lab.results import run_experiment
from take5.analysis.statistics import comparisons, game_study, study
from take5.charts.coaching import race_exhibit
from take5.charts.deck import deck_exhibits, growing_sample
from take5.charts.findings import MEAN, extreme
from take5.charts.holding import card_exhibit
from take5.charts.lab import conclusion, lab_exhibits
from take5.charts.marks import ACCENT, HEAD_COLOURS, rounded
from take5.charts.study import comparison_exhibits, game_exhibits, study_exhibits
from take5.core.cards import HEADS
from take5.core.rules import BASE_RULES
from take5.locales import LANGUAGES, Translator


@pytest.fixture(scope="module")
def exhibits():
    deal, compared, games = (task(4, "random", 0) for task in (study, comparisons, game_study))
    outcome = run_experiment(READY["greedy"])

    def drawn(t):
        return [
            *deck_exhibits(t),
            growing_sample(sampled_hands(100_000, 0), 100_000, 0, t),
            *study_exhibits(deal, t),
            *(card_exhibit(deal, by, t) for by in ("held", "played", "printed")),
            *comparison_exhibits(compared, t),
            *game_exhibits(games, t),
            *lab_exhibits(outcome, t),
        ]

    return {lang: {shown.key: shown for shown in drawn(Translator(lang))} for lang in LANGUAGES}


def test_no_raw_samples_reach_a_figure(exhibits):
    for shown in exhibits["en"].values():
        assert len(shown.table) <= 172  # a line for every possible number of heads
        for trace in go.Figure(shown.figure).data:
            assert trace.type in {"bar", "scatter"}
            assert len(trace.x) == len(trace.y) <= len(shown.table)


def test_labels_and_findings_are_translated(exhibits):
    for key, english in exhibits["en"].items():
        dutch = exhibits["nl"][key]
        assert go.Figure(english.figure).data[0].name != go.Figure(dutch.figure).data[0].name
        assert go.Figure(english.figure).layout != go.Figure(dutch.figure).layout
        assert english.finding != dutch.finding


def test_a_finding_is_plain_and_a_figure_has_no_second_title(exhibits):
    for shown in exhibits["en"].values():
        assert "±" not in shown.finding
        assert go.Figure(shown.figure).layout.title.text is None


def test_a_finding_and_the_accent_come_from_the_table_shown(exhibits):
    shown = exhibits["en"]["statistics.turns"]
    [bars] = go.Figure(shown.figure).data
    assert shown.finding == "Turns 5–10 cost the most: up to about 1.6 bull heads"
    assert f"{shown.table['mean'].max():.1f}" == "1.6"
    assert [colour == ACCENT for colour in bars.marker.color] == [False] * 4 + [True] * 6
    assert list(bars.error_y.array) == shown.table["margin"].tolist()


def test_every_card_has_a_bar_in_the_colour_of_its_heads(exhibits):
    [bars] = go.Figure(exhibits["en"]["statistics.cards"].figure).data
    assert list(bars.marker.color) == [HEAD_COLOURS[HEADS[card]] for card in bars.x]
    assert list(bars.x) == list(HEADS)


def test_no_chart_has_a_legend_a_panel_or_hatching(exhibits):
    for shown in exhibits["en"].values():
        layout = go.Figure(shown.figure).layout
        assert not layout.showlegend
        assert layout.paper_bgcolor == layout.plot_bgcolor == "rgba(0,0,0,0)"
        assert "pattern" not in go.Figure(shown.figure).to_json()


@pytest.mark.parametrize(("key", "step"), [("statistics.strategies", 1), ("statistics.better", -1)])
def test_named_bars_are_sorted_with_the_best_on_top(exhibits, key, step):
    figure = go.Figure(exhibits["en"][key].figure)
    assert list(figure.data[0].x) == sorted(figure.data[0].x)[::step]
    assert figure.layout.yaxis.ticktext[0] == "<b>Careful</b>"


def test_a_histogram_marks_its_mean_and_leaves_off_its_empty_tail(exhibits):
    shown = exhibits["en"]["statistics.deals"]
    heads, shares, layout = (
        shown.table["heads"],
        shown.table["share"],
        go.Figure(shown.figure).layout,
    )
    assert layout.shapes[0].x0 == pytest.approx(heads @ shares)
    assert 0 < shares[heads > layout.xaxis.range[1]].sum() <= 0.002


def test_the_chance_of_at_least_so_many_heads_is_exact(exhibits):
    readings = {r.at: r.text for r in exhibits["en"]["statistics.sample"].probe.readings}
    more = 1 - comb(76, 10) / comb(104, 10)  # than ten plain cards
    own = (heads_in_hands(dealt_hands(range(100_000), 0)) >= 11).sum()
    assert readings[10].startswith("At least 10 bull heads: 100.0% of all hands.")
    assert readings[11].endswith(f": {more:.0%} of all hands. Yours: {own:,} of 100,000.")


def test_a_bar_of_the_deck_shows_its_cards(exhibits):
    by_value = exhibits["en"]["statistics.values"].probe.readings
    assert [len(reading.cards) for reading in by_value] == [76, 9, 10, 8, 1]
    for reading in exhibits["en"]["statistics.cards"].probe.readings:
        assert reading.at == reading.ringed in reading.cards


@pytest.mark.parametrize(
    ("means", "margin", "level"),
    [
        ([5.0, 5.3, 9.0], 0.05, ["a"]),
        ([5.0, 5.3, 9.0], 0.3, ["a", "b"]),
        ([5.01, 5.04, 9.0], 0.001, ["a"]),
    ],
    ids=["apart", "within chance", "small but clear"],
)
def test_only_a_clear_difference_is_called_one(means, margin, level):
    table = pd.DataFrame({"name": list("abc"), "mean": means, "margin": margin})
    assert extreme(table, MEAN, top=False).names == level


def test_a_name_is_no_markup_in_the_chart_of_a_deal():
    table = pd.DataFrame({"turn": [0, 1, 2], "seat_0": [0, 4, 5], "seat_1": [0, 0, 5]})
    shown = race_exhibit(table, ["You", "<b>Cy</b>"], Translator())
    assert shown.finding == "You took the most in turn 1: 4 bull heads"
    you, other = go.Figure(shown.figure).layout.annotations
    assert other.text == "&lt;b&gt;Cy&lt;/b&gt;: 5"
    assert "<" not in go.Figure(shown.figure).data[1].name
    assert you.y != other.y


@pytest.mark.parametrize("seed", [0, 7, 2**63 - 1])
def test_hands_are_shuffled_as_the_kernel_shuffles_them(seed):
    numbers = range(190, 600)
    in_kernel = shuffled_decks(numbers, seed, 1, BASE_RULES)[:, -10:]
    assert dealt_hands(numbers, seed).tolist() == in_kernel.tolist()


def test_a_small_lead_does_not_read_as_zero():
    assert [rounded(lead, Translator()) for lead in (4.84, 0.031, 0)] == ["4.8", "0.03", "0.0"]


def test_the_verdict_is_a_winner_a_close_call_or_no_contest():
    t, clear = Translator(), run_experiment(Experiment(("random", "greedy"), 1000))
    assert conclusion(clear, t).startswith("Greedy wins")
    close = replace(clear, rivals=("random",))
    assert conclusion(close, t) == "Too close to call between Greedy and Random. Try more deals."
    longest = replace(close.experiment, deals=largest_run(close.experiment.seats))
    assert "even in the longest run" in conclusion(replace(close, experiment=longest), t)
    assert "more deals" not in conclusion(replace(close, experiment=longest), t)
    assert "nothing to compare" in conclusion(run_experiment(Experiment(("lowest",) * 3, 100)), t)


def test_every_figure_passes_plotlys_own_checks(exhibits):
    for shown in exhibits["en"].values():
        assert len(go.Figure(shown.figure).data) == len(shown.figure["data"])
