import numpy as np
import pytest

from take5 import Rules, Take5Error, simulate, simulate_turns, win_chances
from take5.analysis.winning import chances_among_equals


def test_the_leader_is_likeliest_and_the_chances_add_up():
    table = win_chances([10, 40, 60])
    assert list(table.columns) == ["seat", "p_win", "std_error"]
    assert table["p_win"].is_monotonic_decreasing
    assert table["p_win"].sum() == pytest.approx(1)


def test_equal_scores_have_equal_chances():
    assert win_chances([0] * 4)["p_win"].tolist() == pytest.approx([0.25] * 4)


def test_a_finished_game_is_certain_and_a_tie_splits_the_win():
    table = win_chances([20, 66, 20])
    assert (table["p_win"].tolist(), table["std_error"].tolist()) == ([0.5, 0, 0.5], [0, 0, 0])


def test_one_deal_to_go_agrees_with_other_simulated_deals():
    heads = simulate(["careful"] * 2, 40_000, seed=99)["heads"].to_numpy().reshape(-1, 2)
    lead = np.sign(heads[:, 1] + 55 - heads[:, 0] - 50)
    chance, error = win_chances([50, 55], Rules(deals=1)).iloc[0][["p_win", "std_error"]]
    assert 0.003 < error < 0.005
    assert chance == pytest.approx((lead.mean() + 1) / 2, abs=4 * error)


def played_out(scores, rules, heads):
    """Each seat's share of the wins in games of `heads[deal, game, seat]`, with no formula."""
    totals = scores + heads.cumsum(axis=0)
    played = np.indices(heads.shape[:2])[0] + 1
    is_over = rules.ends_game(played, totals.max(axis=2))
    assert is_over[-1].all()
    final = totals[is_over.argmax(axis=0), range(heads.shape[1])]
    won = final == final.min(axis=1, keepdims=True)
    return (won / won.sum(axis=1, keepdims=True)).mean(axis=0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "rules"),
    [
        *((players, Rules()) for players in range(2, 11)),
        (4, Rules.tactics(4, both_ends=True)),
        (3, Rules(deals=3)),
    ],
)
def test_the_chances_come_true_within_their_errors(players, rules):
    games, rng = 10_000, np.random.default_rng(0)
    table = simulate(["careful"] * players, 60_000, seed=77, rules=rules)
    deals = table["heads"].to_numpy().reshape(-1, players)
    standings = rng.choice(deals, (4, 2)).cumsum(axis=0).reshape(-1, players)
    misses, errors = [], []
    for scores in standings[standings.max(axis=1) < rules.target]:
        future = rng.choice(deals, (20, games))
        called, won = win_chances(scores.tolist(), rules), played_out(scores, rules, future)
        misses += list(called["p_win"] - won)
        errors += list(np.sqrt(called["std_error"] ** 2 + won * (1 - won) / games))
    assert np.abs(misses).max() < 0.03
    assert np.sqrt(np.mean(np.square(misses))) < 1.5 * np.sqrt(np.mean(np.square(errors)))


def test_in_mid_deal_only_the_turns_to_come_count():
    table = simulate_turns(["careful"] * 3, 10_000, seed=77)
    rest = table["heads"].to_numpy().reshape(-1, 10, 3)[np.newaxis, :, 7:].sum(axis=2)
    chances, _ = chances_among_equals([20, 24, 31], Rules(deals=2), played=1, turns=7)
    assert chances == pytest.approx(played_out([20, 24, 31], Rules(deals=1), rest), abs=0.02)


def test_a_far_target_shrinks_a_lead():
    near, far = (win_chances([0, 20], Rules(target=target))["p_win"][0] for target in (30, 150))
    assert near > far > 0.5


@pytest.mark.parametrize("scores", [[10], [0] * 11, [-1, 3], [1.5, 3], "10 40"])
def test_bad_scores_are_refused(scores):
    with pytest.raises(Take5Error):
        win_chances(scores)
