import pickle

import numpy as np
import pytest

from take5 import Game, Rules, Take5Error, View, bullheads, parse_cards, parse_rows, play_turn
from take5.core.sandbox import Sandbox

ROWS = [[12], [37], [43], [58]]
TIE = [[49, 50], [54, 58], [10], [90]]


@pytest.mark.parametrize(
    "value",
    [0, 105, 12.5, float("nan"), float("inf"), "12", None, True, [1], 10**5000],
    ids=lambda value: type(value).__name__,
)
def test_only_whole_numbers_from_1_to_104_are_cards(value):
    with pytest.raises(Take5Error, match="is not a card"):
        bullheads(value)


@pytest.mark.parametrize(
    ("code", "call"),
    [
        ("not_a_list", lambda: play_turn("12 37 43 58", [3])),
        ("not_a_list", lambda: play_turn([12, 37, 43, 58], [3])),
        ("not_a_list", lambda: play_turn(ROWS, np.array(3))),
        ("not_a_list", lambda: play_turn(ROWS, [3], 1)),
        ("row_count", lambda: play_turn(ROWS[:3], [3])),
        ("already_in_row", lambda: play_turn(ROWS, [58])),
        ("repeated_card", lambda: play_turn(ROWS, [3, 3])),
        ("played_count", lambda: play_turn(ROWS, [])),
        ("played_count", lambda: play_turn(ROWS, range(1, 12))),
        ("row_index", lambda: play_turn(ROWS, [3], [4])),
        ("row_index", lambda: play_turn(ROWS, [3], [-1])),
        ("row_not_offered", lambda: play_turn(TIE, [52], [3], Rules(both_ends=True))),
        ("no_choice_due", lambda: play_turn(ROWS, [60]).choose(0)),
        ("wrong_type", lambda: play_turn(ROWS, [3], rules=None)),
        ("wrong_type", lambda: parse_rows(None)),
        ("wrong_type", lambda: parse_cards("3", None)),
        ("wrong_type", lambda: Rules(both_ends="yes")),
        ("highest_card", lambda: Rules(highest_card=105)),
        ("target", lambda: Rules(target=0)),
        ("deals", lambda: Rules(deals=0)),
        ("players", lambda: Rules.tactics(11)),
        ("players", lambda: Game.new(1)),
        ("players", lambda: Sandbox.at_random(1, players=0)),
        ("seed", lambda: Game.new(seed=-1)),
        ("deck_too_small", lambda: Game.new(4, rules=Rules.tactics(3))),
        ("seat", lambda: Game.new(4).view(4)),
        ("no_choice_due", lambda: Game.new().choose(0)),
        ("one_card_each", lambda: Game.new(4).play([1])),
        ("not_in_hand", lambda: Game.new(4, seed=1).play([1, 2, 4, 5])),
        ("hand_size", lambda: View(ROWS, range(1, 12))),
        ("seen_in_hand", lambda: View(ROWS, [3], seen=[3])),
        ("too_few_unseen", lambda: View([[1], [2], [3], [4]], [5], rules=Rules(6))),
        ("language", lambda: Take5Error("game_over").message("xx")),
    ],
)
def test_bad_input_is_a_value_error_with_a_code_and_a_sentence(code, call):
    with pytest.raises(Take5Error) as caught:
        call()
    error = caught.value
    assert isinstance(error, ValueError)
    assert error.code == code
    assert str(pickle.loads(pickle.dumps(error))).endswith(".")


def test_numpy_numbers_become_plain_ints():
    turn = play_turn(np.array(ROWS), np.array([3]), np.array([0]))
    assert {type(value) for value in sum(turn.rows, turn.cards + turn.choices)} == {int}
