from dataclasses import replace

import plotly.graph_objects as go
import pytest

from take5.analysis.experiment import READY, Experiment, largest_run
from take5.analysis.lab import run_experiment
from take5.analysis.study import comparisons, game_study, sampled_hands, study
from take5.charts.deck import deck_exhibits, growing_sample
from take5.charts.exhibit import rounded
from take5.charts.lab import lab_exhibits, verdict
from take5.charts.study import comparison_exhibits, game_exhibits, study_exhibits
from take5.core.cards import HEADS
from take5.core.drawing import card_face
from take5.locales import LANGUAGES, Translator


@pytest.fixture(scope="module")
def exhibits():
    deal, compared, games = (task(4, "random", 0) for task in (study, comparisons, game_study))
    outcome = run_experiment(READY["greedy"])

    def drawn(t):
        return [
            *deck_exhibits(t),
            growing_sample(sampled_hands(100_000, 0), 100_000, t),
            *study_exhibits(deal, t),
            *comparison_exhibits(compared, t),
            *game_exhibits(games, t),
            *lab_exhibits(outcome, t),
        ]

    return {lang: {shown.key: shown for shown in drawn(Translator(lang))} for lang in LANGUAGES}


def test_no_raw_samples_reach_a_figure(exhibits):
    for shown in exhibits["en"].values():
        assert len(shown.table) <= 172  # a line for every possible number of heads
        for trace in shown.figure.data:
            assert trace.type in {"bar", "scatter"}
            assert len(trace.x) == len(trace.y) <= len(shown.table)


def test_axes_hover_text_and_findings_are_translated(exhibits):
    def texts(shown):
        figure = shown.figure
        return figure.layout.yaxis.title.text, figure.data[0].hovertemplate, shown.finding

    for key, english in exhibits["en"].items():
        assert texts(english) != texts(exhibits["nl"][key])
        assert english.figure.layout.yaxis.title != exhibits["nl"][key].figure.layout.yaxis.title
        assert english.finding != exhibits["nl"][key].finding


def test_a_finding_is_plain_and_a_figure_has_no_second_title(exhibits):
    for shown in exhibits["en"].values():
        assert "±" not in shown.finding
        assert shown.figure.layout.title.text is None


def test_a_finding_comes_from_the_table_shown(exhibits):
    shown = exhibits["en"]["statistics.turns"]
    worst = max(shown.table.itertuples(), key=lambda row: row.mean)
    assert f"turn {worst.turn} " in shown.finding
    assert f"about {worst.mean:.1f} " in shown.finding
    assert list(shown.figure.data[0].error_y.array) == shown.table["margin"].tolist()


@pytest.mark.parametrize("key", ["statistics.cards", "statistics.played"])
def test_every_card_has_a_bar_in_its_own_colour(exhibits, key):
    colours = {
        card: bars.marker.color for bars in exhibits["en"][key].figure.data for card in bars.x
    }
    assert colours.keys() == HEADS.keys()
    for card, colour in colours.items():
        assert f'rx="6" fill="{colour}"' in card_face(HEADS[card], "")


def test_a_small_lead_does_not_read_as_zero():
    assert [rounded(lead, Translator()) for lead in (4.84, 0.031, 0)] == ["4.8", "0.03", "0.0"]


def test_the_verdict_is_a_winner_a_close_call_or_no_contest():
    t, clear = Translator(), run_experiment(Experiment(("random", "greedy"), 1000))
    assert verdict(clear, t).startswith("Greedy wins")
    close = replace(clear, rivals=("random",))
    assert verdict(close, t) == "Too close to call between Greedy and Random. Try more deals."
    longest = replace(close.experiment, deals=largest_run(close.experiment.seats))
    assert "even in the longest run" in verdict(replace(close, experiment=longest), t)
    assert "more deals" not in verdict(replace(close, experiment=longest), t)
    assert "nothing to compare" in verdict(run_experiment(Experiment(("lowest",) * 3, 100)), t)


def test_every_figure_passes_plotlys_own_checks(exhibits):
    for shown in exhibits["en"].values():
        assert len(go.Figure(shown.figure.to_dict()).data) == len(shown.figure.data)
