from dataclasses import replace

import plotly.graph_objects as go
import pytest

from take5.analysis.experiment import READY, Experiment
from take5.analysis.lab import run_experiment
from take5.analysis.study import sampled_hands, study
from take5.charts.deck import deck_exhibits, growing_sample
from take5.charts.lab import lab_exhibits, verdict
from take5.charts.study import study_exhibits
from take5.locales import LANGUAGES, Translator


@pytest.fixture(scope="module")
def exhibits():
    found, outcome = study(4, "random", 0), run_experiment(READY["greedy"])

    def drawn(t):
        return [
            *deck_exhibits(t),
            growing_sample(sampled_hands(100_000, 0), 100_000, t),
            *study_exhibits(found, t),
            *lab_exhibits(outcome, t),
        ]

    return {lang: {shown.key: shown for shown in drawn(Translator(lang))} for lang in LANGUAGES}


def test_no_raw_samples_reach_a_figure(exhibits):
    for shown in exhibits["en"].values():
        assert len(shown.table) <= 172  # a line for every possible number of heads
        for trace in shown.figure.data:
            assert trace.type in {"bar", "scatter"}
            assert len(trace.x) == len(trace.y) == len(shown.table)


def test_titles_hover_text_and_findings_are_translated(exhibits):
    def texts(shown):
        return shown.figure.layout.title.text, shown.figure.data[0].hovertemplate, shown.finding

    for key, english in exhibits["en"].items():
        assert all(a != b for a, b in zip(texts(english), texts(exhibits["nl"][key]), strict=True))


def test_a_finding_comes_from_the_table_shown(exhibits):
    shown = exhibits["en"]["statistics.turns"]
    worst = max(shown.table.itertuples(), key=lambda row: row.mean)
    assert f"Turn {worst.turn} " in shown.finding
    assert Translator().estimate(worst.mean, worst.margin) in shown.finding
    assert list(shown.figure.data[0].error_y.array) == shown.table["margin"].tolist()


def test_the_verdict_is_a_winner_a_close_call_or_no_contest():
    t, clear = Translator(), run_experiment(Experiment(("random", "greedy"), 1000))
    assert verdict(clear, t).startswith("Greedy wins")
    close = replace(clear, rivals=("random",))
    assert verdict(close, t).startswith("Too close to call between Greedy and Random.")
    assert "nothing to compare" in verdict(run_experiment(Experiment(("lowest",) * 3, 100)), t)


def test_every_figure_passes_plotlys_own_checks(exhibits):
    for shown in exhibits["en"].values():
        assert len(go.Figure(shown.figure.to_dict()).data) == len(shown.figure.data)
