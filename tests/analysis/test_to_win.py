from dataclasses import replace
from random import Random

import numpy as np
import pytest

from take5 import (
    Game,
    Rules,
    Take5Error,
    View,
    advise,
    parse_rows,
    play_turn,
    simulate,
    simulate_games,
    win_chances,
)
from take5.analysis.coach.to_win import judge_to_win
from take5.analysis.winning import chances_after_deal, deals_to_come
from take5.core.tracker import Tracker
from take5.strategies import champion, coach, greedy
from tests.benchmarks.ideas import ladder

ROWS = parse_rows("12 / 37 / 43 / 58")


def test_a_view_has_the_scores_of_its_game_in_mid_turn_too():
    game = Game.new(3, 1, Rules(deals=2))
    while not game.is_over:
        view = game.view(0)
        assert view.scores == game.scores == Tracker.from_view(view).view.scores
        assert view == game.deal.view(0, view.earlier)
        assert view.deals_left == 2 - len(game.deals)
        cards = (game.deal.hand(seat)[0] for seat in range(3))
        game = game.choose(game.pending.options[-1]) if game.pending else game.play(cards)


@pytest.mark.parametrize("run", [simulate, simulate_games])
def test_a_simulated_strategy_sees_the_scores(run):
    views = []
    run(["greedy", lambda view, rng: views.append(view) or greedy(view, rng)], 1)
    for view in views:
        turns = [turn for deal in (*view.earlier, view.history) for turn in deal]
        assert view.scores == tuple(sum(t.penalties[seat] for t in turns) for seat in range(2))
    assert any(views[-1].scores)


def test_scores_are_zeros_by_default_and_checked():
    assert View(ROWS, [1], 3).scores == (0, 0, 0)
    for scores in ([1, 2], [1, 2, -3], [1, 2, 2.5], "1 2 3", 7):
        with pytest.raises(Take5Error):
            View(ROWS, [1], 3, scores=scores)


def test_a_tracker_counts_the_deals_that_it_has_forgotten():
    tracker = replace(Tracker.new(ROWS, (1,), 2, rules=Rules(deals=12)), forgotten=9)
    assert tracker.view.deals_left == 2


@pytest.mark.parametrize(
    ("scores", "rules"),
    [
        ([20, 35], Rules()),
        ([40, 64, 44, 46], Rules()),
        ([10, 30, 20, 25, 15, 12, 40], Rules.tactics(7)),
        ([30, 20, 25], Rules(both_ends=True, deals=2)),
        ([20, 66, 20], Rules()),
    ],
)
def test_the_formula_is_near_the_simulated_chance(scores, rules):
    table = np.array(scores)[:, np.newaxis]
    deals = deals_to_come(table, rules, rules.deals)
    simulated = win_chances(scores, rules)["p_win"][0]
    assert chances_after_deal(table, deals, rules)[0] == pytest.approx(simulated, abs=0.04)


def last_choice(scores, rules=Rules()):  # noqa: B008
    """Seat 1 picks a row. If it takes the 57 for one head, seat 0's 58 takes the 27 heads."""
    turn = play_turn(parse_rows("11 22 33 44 55 / 57 / 101 102 / 90 100"), [58, 3, 104])
    return View(turn.rows, [], 3, rules=rules, seat=1, history=[turn], scores=scores)


def test_the_champion_ends_the_game_when_ahead_and_keeps_it_going_when_behind():
    ahead, behind = last_choice([50, 20, 22]), last_choice([50, 40, 30])
    assert coach(ahead, Random(0)) == coach(behind, Random(0)) == champion(ahead, Random(0)) == 1
    best = judge_to_win(ahead)[0]
    assert best.p_win == 1
    best, *_ = judged = judge_to_win(behind)
    assert best.option == 2
    assert (judged[-1].p_win, judged[-1].behind) == pytest.approx((0, best.p_win), abs=0.01)


def test_the_last_of_a_fixed_number_of_deals_decides_and_a_tie_shares_the_win():
    chances = advise(last_choice([0, 4, 5], Rules(deals=1)), goal="win").set_index("row")["p_win"]
    assert chances.to_dict() == pytest.approx({1: 0.5, 0: 0, 2: 0, 3: 0})
    assert 0 < advise(last_choice([0, 4, 5], Rules(deals=2)), goal="win")["p_win"].min() < 0.5


def test_a_game_that_is_decided_is_played_for_the_fewest_heads():
    for scores in ([0, 900, 900, 900], [900, 0, 0, 0], [65, 20, 64, 64]):
        view = View(ROWS, [5, 13, 60, 99], scores=scores)
        assert advise(view, goal="win")["card"].tolist() == advise(view)["card"].tolist()


def test_advice_to_win_is_ranked_by_the_chance_and_keeps_the_heads():
    view = View(ROWS, [5, 44, 60, 99], scores=[40, 64, 44, 46])
    advice = advise(view, goal="win")
    assert list(advice) == ["card", "expected_heads", "std_error", "p_win", "p_win_error"]
    assert advice["p_win"].is_monotonic_decreasing
    assert advice.iloc[:, :3].sort_values("expected_heads", ignore_index=True).equals(advise(view))
    assert advise(replace(view, scores=None)).equals(advise(view))


def test_among_chances_that_the_samples_cannot_tell_apart_fewer_heads_come_first():
    advices = [advise(Game.new(7, seed).view(0), goal="win") for seed in range(12)]
    likeliest = [advice.loc[advice["p_win"].idxmax()] for advice in advices]
    assert any(best.name for best in likeliest)
    for advice, best in zip(advices, likeliest, strict=True):
        assert advice["expected_heads"][0] <= best["expected_heads"]
        assert best["p_win"] - advice["p_win"][0] < 3 * best["p_win_error"]


def test_the_errors_of_the_gaps_are_honest():
    view = View(ROWS, [5, 60], 3, scores=[40, 62, 42])
    runs = [judge_to_win(view, seed)[1] for seed in range(40)]
    gaps = [j.behind if j.option == 5 else -j.behind for j in runs]
    assert 0.7 < np.std(gaps) / np.mean([j.behind_error for j in runs]) < 1.3


@pytest.mark.parametrize(
    ("players", "rules"), [(2, Rules.tactics(2, both_ends=True, target=20)), (10, Rules(deals=3))]
)
def test_the_champion_plays_whole_games(players, rules):
    table = simulate_games(["champion", *["random"] * (players - 1)], 2, rules=rules)
    assert table["heads"][table["seat"] == 0].mean() < table["heads"].mean()


def test_the_benchmark_of_ideas_tells_saving_a_head_from_giving_a_rival_many():
    turn = play_turn(parse_rows("56 57 58 / 101 102 / 11 22 33 44 55 / 90 100"), [3, 59, 104])
    picks = dict(ladder(View(turn.rows, [], 3, history=[turn], scores=[30, 45, 50]), seed=0))
    assert (picks["save heads"], picks["give the others heads"]) == (1, 0)
