"""`try_out` and `compare_games` give the figures of the plain simulations, with honest margins."""

import numpy as np
import pandas as pd
import pytest

from take5 import Rules, Take5Error, charts, compare_games, simulate, simulate_games, try_out
from take5.strategies import careful_with, greedy

RULES = [
    Rules(target=30),
    Rules.tactics(3, both_ends=True, deals=2),
    Rules(row_count=3, row_length=4, hand_size=6, heads=[1] * 104, target=8),
]
RUNS = 150


@pytest.mark.parametrize("rules", RULES)
def test_each_candidate_plays_the_first_seat_of_simulate(rules):
    candidates = {"any": "random", "mine": lambda v, rng: greedy(v, rng), 0: careful_with(edge=0)}
    against = {"left": "greedy", "right": "highest"}
    table = try_out(candidates, against, 25, 3, rules).set_index("strategy")
    assert table["heads"].is_monotonic_increasing
    for name, candidate in candidates.items():
        heads = simulate([candidate, *against.values()], 25, 3, rules).query("seat == 0")["heads"]
        line = table.loc[str(name)]
        assert line.heads == pytest.approx(heads.mean())
        assert line.margin == pytest.approx(2.064 * heads.sem(), rel=0.001)
        assert line.saved == pytest.approx(table.loc["any", "heads"] - line.heads)


def test_pairing_tells_close_candidates_apart():
    table = try_out({"plain": "careful", "near": careful_with(fifth=21), "any": "random"})
    lines = table.set_index("strategy")
    assert lines.loc["plain", ["saved", "saved_margin"]].tolist() == [0, 0]
    assert 0 < lines.loc["near", "saved_margin"] < lines.loc["near", "margin"] / 3
    assert table["beats"].tolist() == [("any",), ("any",), ()]


def test_the_intervals_of_try_out_cover_the_truth():
    # The near one plays another card in few deals, so many runs see no difference at all.
    candidates = {"plain": "careful", "far": "greedy", "near": careful_with(peril_4=5)}
    truth = try_out(candidates, deals=200_000, seed=10**6).set_index("strategy")
    runs = [try_out(candidates, deals=50, seed=s).set_index("strategy") for s in range(RUNS)]

    def coverage(name, mean, margin):
        true = truth.at[name, mean]
        return np.mean([abs(run.at[name, mean] - true) <= run.at[name, margin] for run in runs])

    assert 0.9 <= coverage("far", "heads", "margin") <= 0.985
    assert 0.92 <= coverage("far", "saved", "saved_margin") <= 0.99
    assert coverage("near", "saved", "saved_margin") >= 0.93


@pytest.mark.parametrize("rules", RULES)
def test_compare_games_sums_up_simulate_games(rules):
    seats = ["random", careful_with(edge=0), "random"]
    table = compare_games(seats, 60, 2, rules).set_index("strategy")
    games = simulate_games(seats, 60, 2, rules)
    games["wins"] = games["won"] / games.groupby("game")["won"].transform("sum")
    means = games.groupby("strategy", observed=True)[["heads", "wins"]].mean()
    assert np.allclose(table[["heads", "wins"]], means.loc[table.index])
    assert table["wins"].is_monotonic_decreasing


def test_compare_games_says_who_wins_more():
    table = compare_games(["random", "greedy", "careful", "random"])
    assert table["beats"].tolist() == [("greedy", "random"), ("random",), ()]


@pytest.mark.slow
def test_the_intervals_of_compare_games_cover_the_truth():
    seats = {"greedy": "greedy", "one": "random", "other": "random"}
    truth = compare_games(seats, 50_000, 10**6).set_index("strategy")
    runs = [compare_games(seats, 20, seed).set_index("strategy") for seed in range(RUNS)]
    at = pd.concat(runs).join(truth.add_suffix("_true"))
    assert 0.92 <= (abs(at.heads - at.heads_true) <= at.margin).mean() <= 0.98
    assert at.wins_true.between(at.wins_low, at.wins_high).mean() >= 0.93
    wrong = ["other" in run.at["one", "beats"] or "one" in run.at["other", "beats"] for run in runs]
    assert np.mean(wrong) <= 0.05


def test_the_ranking_chart_states_the_opponents_and_takes_no_game_for_a_deal():
    title = charts.ranking(try_out(["greedy", "lowest"], deals=50)).layout.title
    assert "Each in the same seat, against: Careful ×3." in title.subtitle.text
    with pytest.raises(Take5Error, match="whole games"):
        charts.ranking(compare_games(["greedy", "lowest"], 5))


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: try_out([]), "no_candidates"),
        (lambda: try_out(["greedy"], against=[]), "players"),
        (lambda: try_out(["greedy"], against="careful"), "not_a_list"),
        (lambda: try_out(["greedy"], deals=4), "deals"),
        (lambda: compare_games(["greedy", "random"], 4), "games"),
    ],
)
def test_bad_input_is_refused(call, code):
    with pytest.raises(Take5Error) as caught:
        call()
    assert caught.value.code == code


def test_a_strategy_with_an_empty_name_gets_its_chart():
    table = simulate({"": "random", "other": "random"}, 20).query("seat == 0")
    assert sum(charts.heads_per_deal(table).data[0].y) == pytest.approx(1)
