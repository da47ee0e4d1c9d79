from itertools import combinations
from random import Random

import numpy as np
import pytest

from take5 import Game, Rules, Take5Error, View, odds, parse_rows, play_turn
from take5.core.rules import BASE_RULES
from take5.core.turn import resolve

BOTH_ENDS = Rules(both_ends=True)


def view_with_unseen(rows, hand, players, unseen, rules=BASE_RULES):
    seen = set(rules.deck).difference(hand, unseen, *rows)
    return View(rows, hand, players, seen, rules)


def small_view(seed, players, rules=BASE_RULES):
    """Cards from a narrow range and long rows, so that much happens."""
    rng = Random(seed)
    deck = rng.sample(range(30, 70), 40)
    rows = [sorted(deck.pop() for _ in range(rng.randint(1, 5))) for _ in range(4)]
    return view_with_unseen(rows, deck[:4], players, deck[4 : 4 + max(8, players + 1)], rules)


def heads_taken(view, card, others):
    turn = resolve(view.rows, (card, *others), (), view.rules)
    return turn.finished().penalties[0]


def enumerated(view):
    """The chance of taking a row and the mean heads of each card, over all the others' plays."""
    plays = list(combinations(view.unseen, view.players - 1))
    heads = np.array([[heads_taken(view, card, play) for play in plays] for card in view.hand])
    return (heads > 0).mean(axis=1), heads.mean(axis=1)


def assert_exact(view):
    found, (p_take, heads) = odds(view), enumerated(view)
    assert list(found) == ["card", "p_take", "expected_heads"]
    assert tuple(found["card"]) == view.hand
    np.testing.assert_allclose(found["p_take"], p_take, rtol=0, atol=1e-9)
    np.testing.assert_allclose(found["expected_heads"], heads, rtol=0, atol=1e-9)


@pytest.mark.parametrize("players", range(2, 11))
def test_odds_equal_enumeration(players):
    for seed in range(8):
        assert_exact(small_view(10 * players + seed, players))


CASES = {
    "a full row overflows twice": ("1 2 3 4 5 / 70 / 80 / 90", [30], 7, range(6, 15)),
    "a short row overflows twice": ("5 / 70 / 80 / 90", [30], 10, [*range(6, 16), 95]),
    "an undercut's row overflows twice": ("60 / 70 / 80 / 90", [30], 10, [*range(6, 16), 95]),
    "a row vanishes": ("61 / 70 77 / 85 90 / 31 35 44 52 58", [62], 3, [29, 30, 59, 95, 96]),
    "the only fitting row vanishes": ("21 / 70 77 / 85 90 / 55 58", [22], 6, [*range(1, 8), 99]),
    "a full row vanishes": ("21 22 / 41 42 43 46 47 / 55 / 66", [48], 3, [1, 2, 30, 99]),
    "equally cheap rows": ("61 / 41 / 31 35 38 39 40 / 51", [42, 52, 62], 3, [1, 2, 45, 99]),
    "every unseen card is played": ("10 / 20 / 30 / 40", [1, 19, 104], 5, [11, 12, 13, 14]),
}


@pytest.mark.parametrize("case", CASES)
def test_awkward_turns_equal_enumeration(case):
    rows, hand, players, unseen = CASES[case]
    assert_exact(view_with_unseen(parse_rows(rows), hand, players, unseen))


def test_the_second_overflow_takes_the_cards_played_in_between():
    view = view_with_unseen(parse_rows("1 2 3 4 5 / 70 / 80 / 90"), [30], 6, range(10, 15))
    assert odds(view).values.tolist() == [[30, 1, 3 + 5 + 1 + 1 + 1]]


def test_a_vanishing_row_sends_a_safe_card_to_a_full_one():
    view = view_with_unseen(parse_rows("61 / 70 77 / 85 90 / 31 35 44 52 58"), [62], 2, [29, 99])
    assert odds(view).values.tolist() == [[62, 0.5, 5]]


def test_odds_agree_with_sampling_at_ten_players():
    view = View(parse_rows("12 15 18 19 22 / 31 / 40 44 / 60 61 70"), [9, 30, 39, 58, 103], 10)
    rng, unseen, samples = Random(0), view.unseen, 1500
    for card, p_take, expected in odds(view).itertuples(index=False):
        heads = np.array([heads_taken(view, card, rng.sample(unseen, 9)) for _ in range(samples)])
        assert abs((heads > 0).mean() - p_take) <= 4 * np.sqrt(p_take * (1 - p_take) / samples)
        assert abs(heads.mean() - expected) <= 4 * heads.std() / np.sqrt(samples)


def test_a_short_deck_has_fewer_unseen_cards():
    assert_exact(Game.new(2, seed=1, rules=Rules.tactics(2)).view(1))


@pytest.mark.parametrize("players", [2, 3, 4, 7, 10])
def test_sampled_odds_for_both_ends_agree_with_enumeration(players):
    for seed in range(4):
        view = small_view(10 * players + seed, players, BOTH_ENDS)
        found, (p_take, heads) = odds(view), enumerated(view)
        assert (abs(found["p_take"] - p_take) <= 4 * found["p_take_error"] + 1e-9).all()
        assert (abs(found["expected_heads"] - heads) <= 4 * found["std_error"] + 1e-9).all()
        assert (1.96 * found["p_take_error"] < 0.01).all()


ROWS = parse_rows("12 / 37 / 43 / 58")
WAITING = View(ROWS, [50], 2, history=[play_turn(ROWS, [3, 60])])


@pytest.mark.parametrize(
    ("view", "code"),
    [(None, "wrong_type"), (View(ROWS, []), "empty_hand"), (WAITING, "choice_due")],
)
def test_bad_input_is_refused(view, code):
    with pytest.raises(Take5Error) as refusal:
        odds(view)
    assert refusal.value.code == code
