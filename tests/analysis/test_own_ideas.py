"""Own weights and tips give the same results in the kernel as in Python, and dicts name seats."""

import pickle
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from take5 import Rules, Take5Error, View, compare, simulate, simulate_games, simulate_turns
from take5.analysis.deals import runs_in_kernel
from take5.analysis.kernel.styles import Style, fits_kernel
from take5.analysis.scripted.tips import COURSE, TIPS, worry_about
from take5.analysis.simulation import Lineup
from take5.strategies import WEIGHTS, careful_with, following, greedy

TABLES = [
    (4, Rules()),
    (10, Rules()),
    (2, Rules.tactics(2)),
    (5, Rules.tactics(5, both_ends=True)),
    (3, Rules(row_count=3, row_length=3, hand_size=14)),
    (6, Rules(row_length=7, hand_size=4, heads=[7] * 104)),
    (3, Rules(row_count=2, hand_size=6, heads=[card % 10 for card in range(104)])),
]


def in_python(strategy):
    return replace(strategy, style=None)


def heads(seats, rules, deals=3):
    return simulate(seats, deals, 9, rules)["heads"].tolist()


def in_kernel(strategy, rules):
    return runs_in_kernel(Lineup.of([strategy, "random"], rules).seats, rules)


def at_the_limit(direction, rules):
    """The weights furthest from the built-in ones in this direction that the kernel is given."""

    def moved(distance):
        return WEIGHTS._make(int(w + distance * d) for w, d in zip(WEIGHTS, direction, strict=True))

    low, high = 0, 2**20
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if fits_kernel(moved(middle), rules) else (low, middle)
    return careful_with(**moved(low)._asdict())


@pytest.mark.slow
@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_the_largest_weights_that_the_kernel_gets_play_as_in_python(players, rules):
    rng, size = Random(players), len(WEIGHTS)
    alone = [*np.eye(size), *-np.eye(size)]
    mixed = [[rng.uniform(-1, 1) ** 5 for _ in range(size)] for _ in range(12)]
    extremes = [at_the_limit(direction, rules) for direction in alone + mixed]
    for start in range(0, len(extremes), players):
        seats = (extremes * 2)[start : start + players]
        assert heads(seats, rules, 2) == heads(map(in_python, seats), rules, 2)


@pytest.mark.parametrize(
    "weights",
    [{"edge": -2_000}, {"low_heads": 20_000}, {"rescue": 2_000}, {"peril_1": 30_000}],
    ids=str,
)
def test_weights_that_would_overflow_are_played_in_python(weights, monkeypatch):
    large = careful_with(**weights)
    right = heads([in_python(large), "greedy"], Rules(), 10)
    assert heads([large, "greedy"], Rules(), 10) == right
    monkeypatch.setattr(Style, "suits", lambda style, rules: True)
    assert heads([large, "greedy"], Rules(), 10) != right


def test_useful_weights_and_tips_run_in_the_kernel():
    for factor in (0, -1, 2):
        assert in_kernel(
            careful_with(**{n: factor * w for n, w in WEIGHTS._asdict().items()}), Rules()
        )
    assert in_kernel(following(*TIPS), Rules())
    assert in_kernel(following(*COURSE), Rules.tactics(4, both_ends=True))
    assert not in_kernel(careful_with(low=10**9), Rules())


def test_without_changes_they_are_careful_and_random():
    assert heads([careful_with(), following()], Rules()) == heads(["careful", "random"], Rules())


@pytest.mark.slow
@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_any_tips_play_as_in_python_also_beside_a_python_strategy(players, rules):
    rng = Random(players)
    choices = [TIPS, ["memory", "gap"], ["cheap", "full"], [*rng.sample(list(TIPS), 6), "gap"]]
    for tips in choices:
        seats = [following(*tips)] * players
        right = heads(map(in_python, seats), rules)
        assert heads(seats, rules) == right
        assert heads([in_python(seats[0]), *seats[1:]], rules) == right


def test_the_order_of_tips_does_not_matter():
    assert following("full", "gap", "full") == following("gap", "full")
    view = View([[10, 11, 12, 13, 14], [40], [60], [80]], [15, 45])
    assert following("full", "gap")(view, Random(0)) == 45
    assert following("gap")(view, Random(0)) == 15


def test_memory_counts_the_gap_in_front_of_a_row():
    view = View([[10], [40], [60], [80]], [36], seen=[34, 37, 38], rules=Rules(both_ends=True))
    assert worry_about(view, 36, ["gap", "memory"]) == 4 - 2


def test_equal_ideas_share_a_name_and_can_be_pickled():
    seats = [careful_with(edge=0), careful_with(edge=np.float64(0)), following("gap", "full")]
    assert pickle.loads(pickle.dumps(seats)) == seats
    names = simulate(seats, 1)["strategy"].tolist()
    assert names == ["careful_with(edge=0)", "careful_with(edge=0)", "following(gap, full)"]


@pytest.mark.parametrize("run", [simulate, simulate_turns, simulate_games, compare])
def test_a_dict_names_the_seats(run):
    seats = {"mine": lambda view, rng: greedy(view, rng), "plain": "greedy", 7: "greedy"}
    named, listed = run(seats, 5, 1, Rules(target=9)), run(["greedy"] * 3, 5, 1, Rules(target=9))
    assert set(named["strategy"]) == {"mine", "plain", "7"}
    assert named["heads"].mean() == pytest.approx(listed["heads"].mean())


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: careful_with(egde=0), "no weight “egde”. Choose from: low, "),
        (lambda: careful_with(edge=0.5), "edge is a whole number .* not 0.5"),
        (lambda: following("gaps"), "no tip “gaps”"),
        (lambda: following(["gap", "full"]), "each tip as an argument of its own"),
        (lambda: simulate({1: "random", "1": "greedy"}), "Two strategies have the name “1”"),
        (lambda: simulate({"mine": lambda view, rng: 0, "b": "random"}), "strategy mine played 0"),
    ],
)
def test_bad_input_is_told_its_cause(call, message):
    with pytest.raises(Take5Error, match=message):
        call()
