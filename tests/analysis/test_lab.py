from itertools import product

import numpy as np
import pytest

from take5 import Take5Error, simulate
from take5.analysis.estimates import Moments, estimate
from take5.analysis.lab import results as lab
from take5.analysis.lab.experiments import READY, Experiment, largest_run
from take5.analysis.lab.results import run_experiment


def test_running_moments_match_the_whole_sample():
    samples, moments = np.random.default_rng(0).gamma(2, 6, (2, 500)), Moments()
    for chunk in np.split(samples, [1, 200], axis=1):
        moments.add(chunk)
    assert moments.of(0) == pytest.approx(estimate(samples[0]))
    assert moments.of(1, minus=0) == pytest.approx(estimate(samples[1] - samples[0]))


def test_a_run_in_chunks_summarises_what_simulate_plays():
    seats, reports = ("random", "greedy", "random"), []
    outcome = run_experiment(Experiment(seats, 120_001, 4), reports.append)
    assert len(reports) > 1
    assert reports == sorted(reports)
    heads = simulate(seats, 120_001, 4)["heads"].to_numpy().reshape(-1, 3)
    won = heads == heads.min(axis=1, keepdims=True)
    wins = won / won.sum(axis=1, keepdims=True)
    assert outcome.summary["strategy"].tolist() == ["greedy", "random"]
    for row, places in zip(outcome.summary.itertuples(), ([1], [0, 2]), strict=True):
        assert (row.mean, row.margin) == pytest.approx(estimate(heads[:, places].mean(axis=1)))
        for name, values in (("wins", wins), ("clean", heads == 0)):
            # In so long a run, the interval for a share is the normal one.
            share, margin = estimate(values[:, places].mean(axis=1))
            shown = [getattr(row, name + end) for end in ("_low", "", "_high")]
            assert shown == pytest.approx([share - margin, share, share + margin], abs=3e-5)
        assert outcome.spread["heads"] @ outcome.spread[row.strategy] == pytest.approx(row.mean)
    assert outcome.lead == pytest.approx(estimate(heads[:, [0, 2]].mean(axis=1) - heads[:, 1]))
    assert outcome.rivals == ()


@pytest.mark.slow
@pytest.mark.parametrize(
    "seats",
    [
        ("greedy", "lowest", "lowest", "lowest"),
        ("middle", *["greedy"] * 9),  # one strategy almost never wins, the other almost always
    ],
)
def test_intervals_cover_the_true_shares_in_the_smallest_run(seats):
    def summary(deals, seed):
        return run_experiment(Experiment(seats, deals, seed)).summary.set_index("strategy")

    truth, runs = summary(200_000, 10**6), [summary(50, seed) for seed in range(200)]
    for strategy, share in product(truth.index, ("wins", "clean")):
        bounds = [run.loc[strategy, [f"{share}_low", f"{share}_high"]] for run in runs]
        assert np.mean([low <= truth[share][strategy] <= high for low, high in bounds]) >= 0.92


def test_intervals_cover_the_true_mean_95_times_in_100():
    # Treating the seats as independent would cover it every time.
    runs = [run_experiment(Experiment(("random",) * 4, 200, seed)) for seed in range(400)]
    covered = [abs(run.summary["mean"][0] - 12.12) <= run.summary["margin"][0] for run in runs]
    assert 0.92 <= np.mean(covered) <= 0.98


@pytest.mark.parametrize("players", [2, 5])
def test_equals_are_too_close_to_call(players, monkeypatch):
    seats = tuple(lab.STRATEGIES)[:players]
    monkeypatch.setattr(lab, "STRATEGIES", dict.fromkeys(seats, lab.STRATEGIES["random"]))
    rivals = [len(run_experiment(Experiment(seats, 200, seed)).rivals) for seed in range(300)]
    assert 0.91 <= rivals.count(players - 1) / len(rivals) < 1


@pytest.mark.parametrize("seats", [("random",) * 2, ("greedy",) * 10])
def test_a_run_is_capped_also_from_a_link(seats):
    largest = Experiment(seats, largest_run(seats))
    assert Experiment.from_link(largest.to_link()) == largest
    for deals in (49, largest.deals + 1):
        with pytest.raises(Take5Error, match="the lab plays"):
            Experiment(seats, deals)
        with pytest.raises(Take5Error, match="the lab plays"):
            Experiment.from_link(largest.to_link() | {"deals": str(deals)})


@pytest.mark.parametrize("name", READY)
def test_a_ready_experiment_has_a_clear_answer(name):
    assert run_experiment(READY[name]).rivals == ()


@pytest.mark.parametrize(
    ("coaches", "players", "deals"), [(1, 2, 200), (1, 4, 100), (1, 10, 50), (2, 4, 60), (3, 3, 60)]
)
def test_the_first_releases_largest_runs_with_a_coach_are_still_allowed(coaches, players, deals):
    seats = ("coach",) * coaches + ("greedy",) * (players - coaches)
    assert largest_run(seats) >= deals
