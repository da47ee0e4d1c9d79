"""What a notebook user relies on: own strategies, turns, games and comparisons."""

import pickle
from dataclasses import dataclass
from random import Random

import numpy as np
import pytest

from take5 import (
    Rules,
    Take5Error,
    View,
    compare,
    simulate,
    simulate_games,
    simulate_turns,
    strategies,
)
from take5.analysis import simulation as lineup
from take5.analysis.kernel.styles import AT_RANDOM

RULES = [Rules(), Rules.tactics(4, both_ends=True)]


def low_half(view, rng):
    return rng.choice(view.hand[:5])


def as_own(function):
    return lambda view, rng: function(view, rng)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("first", ["careful", low_half])
def test_turns_add_up_to_the_deals_of_simulate(first, rules):
    seats = [first, "greedy", "random", "highest"]
    turns, deals = simulate_turns(seats, 200, 3, rules), simulate(seats, 200, 3, rules)
    assert turns.groupby(["deal", "seat"])["heads"].sum().tolist() == deals["heads"].tolist()
    assert ((turns["reason"] == "placed") == (turns["heads"] == 0)).all()


@pytest.mark.parametrize("rules", RULES)
def test_a_built_in_called_as_a_function_plays_as_in_the_kernel(rules):
    others = ["random", "middle", "careful"]
    kernel, core = (
        simulate_turns([s, *others], 40, 1, rules) for s in ("greedy", as_own(strategies.greedy))
    )
    assert kernel.drop(columns="strategy").equals(core.drop(columns="strategy"))
    assert set(kernel["reason"]) >= {"placed", "full_row"}
    assert simulate([strategies.greedy, "greedy"], 2)["strategy"].unique().tolist() == ["greedy"]


@pytest.mark.parametrize("rules", RULES)
def test_a_strategy_sees_the_same_checked_views_on_the_quick_and_the_slow_path(rules):
    def views(run):
        seen = []
        run([lambda view, rng: seen.append(view) or rng.choice(view.hand), "greedy"], 5, 2, rules)
        return seen

    quick = views(simulate)
    assert pickle.loads(pickle.dumps(quick)) == quick == views(simulate_turns)
    assert quick == [
        View(v.rows, v.hand, 2, rules=rules, history=v.history, scores=v.scores) for v in quick
    ]


def test_a_seed_gives_an_own_strategy_what_it_gave_in_the_first_release():
    assert simulate([low_half, *["greedy"] * 3], 300)["heads"].sum() == 15_279


class LastRow:
    def __call__(self, view, rng):
        return view.hand[0]

    def pick_row(self, view, rng):
        return view.pending.options[-1]


def test_a_strategy_may_pick_its_own_row():
    turns = simulate_turns([LastRow(), "lowest"], 30).query("reason == 'too_low'")
    assert set(turns.query("seat == 0")["row"]) == {3}
    assert len(set(turns.query("seat == 1")["row"])) > 1
    picky = LastRow()
    picky.pick_row = lambda view, rng: 4
    with pytest.raises(Take5Error, match="LastRow picked 4, but may pick from these rows: 0, 1"):
        simulate([picky, "lowest"], 30)


@dataclass
class Weighted:
    weights: np.ndarray

    def __call__(self, view, rng):
        return np.array(view.hand, float)[np.argmax(self.weights[: len(view.hand)])]


def test_objects_that_hold_arrays_share_a_table_and_may_return_floats():
    one, other = Weighted(np.arange(10)), Weighted(-np.arange(10))
    table = simulate([one, other, one], 5)
    assert table["strategy"][:3].tolist() == ["Weighted", "Weighted 2", "Weighted"]
    assert table["heads"].equals(simulate(["highest", "lowest", "highest"], 5)["heads"])


def test_a_long_run_shows_progress(monkeypatch, capsys):
    simulate([low_half, "random"], 5)
    assert not capsys.readouterr().err
    monkeypatch.setattr(lineup, "_QUIET_SECONDS", 0)
    simulate([low_half, "random"], 45)
    assert "/45" in capsys.readouterr().err


def test_games_end_at_the_target_and_the_fewest_heads_win():
    table = simulate_games(["careful", "random", "random"], 500, 1, Rules(target=40))
    games = table.groupby("game")
    assert list(table.columns) == ["game", "seat", "strategy", "heads", "deals", "won"]
    assert (games["heads"].max() >= 40).all()
    assert table["won"].equals(table["heads"] == games["heads"].transform("min"))
    assert table.query("seat == 0")["won"].mean() > 0.5
    assert simulate_games(["random"] * 2, 9, rules=Rules(target=1))["deals"].eq(1).all()
    assert simulate_games(["random"] * 2, 9, rules=Rules(deals=7))["deals"].eq(7).all()


def test_in_a_game_an_own_strategy_plays_the_same_deals_and_remembers_earlier_ones():
    remembered = []

    def greedy(view, rng):
        remembered.append(len(view.earlier))
        return strategies.greedy(view, rng)

    own, built_in = (simulate_games([s, "random"], 6, 4) for s in (greedy, "greedy"))
    assert own.equals(built_in)
    assert max(remembered) == own["deals"].max() - 1


def test_compare_ranks_and_says_which_differences_are_beyond_chance():
    seats = ["random", as_own(strategies.random), "careful", "random"]
    table = compare(seats, 400, 5).set_index("strategy")
    means = simulate(seats, 400, 5).groupby("strategy", observed=True)["heads"].mean()
    assert table["heads"].to_dict() == pytest.approx(means.to_dict())
    assert table.index[0] == "careful"
    assert [set(beaten) for beaten in table["beats"]] == [{"random", "<lambda>"}, set(), set()]
    assert table["wins"] @ table["seats"] == pytest.approx(1)


@pytest.mark.slow
@pytest.mark.parametrize("deals", [10, 200])
def test_the_intervals_of_compare_cover_the_truth_95_times_in_100(deals):
    # Seats taken as independent would make the three random seats' interval far too wide.
    seats = ["greedy", "random", "random", "random"]
    truth = compare(seats, 400_000, 10**6).set_index("strategy")
    runs = [compare(seats, deals, seed).set_index("strategy") for seed in range(300)]
    for name in ("greedy", "random"):
        lines, true = [run.loc[name] for run in runs], truth.loc[name]
        assert 0.9 <= np.mean([abs(r.heads - true.heads) <= r.margin for r in lines]) <= 0.985
        assert np.mean([r.wins_low <= true.wins <= r.wins_high for r in lines]) >= 0.92


def test_between_equals_compare_seldom_names_a_winner():
    rng = Random(0)
    equals = [
        strategies.random,
        *(lineup.Strategy(f"r{n}", low_half, style=AT_RANDOM) for n in range(3)),
    ]
    claims = [compare(equals, 100, rng.getrandbits(40))["beats"].any() for _ in range(300)]
    assert 0 < np.mean(claims) <= 0.08
