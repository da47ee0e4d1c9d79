import numpy as np
import pytest

from take5 import Rules, Take5Error, simulate, win_chances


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


def test_a_far_target_shrinks_a_lead():
    near, far = (win_chances([0, 20], Rules(target=target))["p_win"][0] for target in (30, 150))
    assert near > far > 0.5


@pytest.mark.parametrize("scores", [[10], [0] * 11, [-1, 3], [1.5, 3], "10 40"])
def test_bad_scores_are_refused(scores):
    with pytest.raises(Take5Error):
        win_chances(scores)
