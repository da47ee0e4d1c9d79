"""The coach takes the others for its equals until their plays show that they are not."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from scripts.fit_allowances import moments
from take5 import Game, Rules, View, advise, win_chances
from take5.analysis.coach.allowances import allowances_at
from take5.analysis.coach.belief import believe
from take5.analysis.players import STRATEGIES
from tests.benchmarks.planner import planner

HANDS = 40


@cache
def first_cards(players, rules):
    """The best card's line, averaged over fresh hands."""
    views = (Game.new(players, seed, rules).view(0) for seed in range(HANDS))
    return sum(advise(view, goal="win").iloc[0] for view in views) / HANDS


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4, 10])
def test_a_fresh_hand_has_an_equal_share_of_the_win(players):
    assert first_cards(players, Rules())["p_win"] == pytest.approx(1 / players, abs=0.05)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "deals", "rules"),
    [(2, 30, Rules()), (4, 20, Rules()), (10, 3, Rules()), (7, 6, Rules(both_ends=True))],
)
def test_a_fresh_hand_expects_the_heads_of_self_play(players, deals, rules):
    played = moments(["coach"] * players, range(deals), replace(rules, deals=1))
    misses = [moment.expected - moment.taken for moment in played if not moment.view.history]
    assert np.mean(misses) == pytest.approx(0, abs=1.5)


@pytest.mark.parametrize(
    ("scores", "rules"),
    [([40, 25], Rules()), ([30, 45, 38, 52], Rules()), ([9, 20, 5], Rules(deals=2))],
)
def test_over_unknown_hands_the_coach_gives_the_chance_of_the_score_sheet(scores, rules):
    fresh = (Game.new(len(scores), seed).view(0) for seed in range(HANDS))
    views = (View(view.rows, view.hand, len(scores), rules=rules, scores=scores) for view in fresh)
    called = np.mean([advise(view, goal="win")["p_win"][0] for view in views])
    assert called == pytest.approx(win_chances(scores, rules)["p_win"][0], abs=0.05)


def second_deal(others, seed):
    game, rng = Game.new(4, seed), Random(seed)
    while len(game.deals) == 1:
        if game.pending:
            game = game.choose(game.pending.landing.cheapest)
        else:
            game = game.play([STRATEGIES[others](game.view(seat), rng) for seat in range(4)])
    return game.view(0)


@pytest.mark.parametrize(("others", "wins", "heads"), [("greedy", 0.3, 3), ("random", 0.15, 2)])
def test_the_forecast_follows_a_weakness_that_is_shown(others, wins, heads):
    """One deal gives a recipe away. Random cards can look clever for longer."""
    gains = []
    for seed in range(8):
        view = second_deal(others, seed)
        unknown = View(view.rows, view.hand, 4)
        known = View(view.rows, view.hand, 4, earlier=view.earlier)
        gains.append(advise(known, goal="win").iloc[0] - advise(unknown, goal="win").iloc[0])
    gain = sum(gains) / len(gains)
    assert gain["p_win"] > wins
    assert gain["expected_heads"] < -heads


def test_a_named_opponent_has_nothing_to_show():
    assert advise(Game.new(4, 0).view(0), opponents="random", goal="win")["p_win"][0] > 0.7


@pytest.mark.slow
def test_the_forecast_counts_on_no_large_lead_over_good_players_whom_it_cannot_foresee():
    """At a crowded table, a few heads of lead a deal would turn a chance of 10% into one of 30%."""

    def lead(partner):
        played = moments(["coach", *[partner] * 9], range(4), Rules(deals=2))
        views = [m.view for m in played if m.view.earlier and not m.view.history]
        return np.mean([believe(view).borne_out @ allowances_at(view).edge for view in views])

    assert lead(planner) < 5 < 9 < lead("careful")
