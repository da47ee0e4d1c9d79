from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from take5 import Rules, bullheads, parse_rows, play_turn
from tests.core.positions import positions

START = parse_rows("12 / 37 / 43 / 58")
PLACED = parse_rows("12 14 15 / 37 / 43 44 / 58 61")
OVERFLOWED = parse_rows("30 36 / 37 / 43 44 / 58 61")
BOTH_ENDS = Rules(both_ends=True)


@pytest.mark.parametrize(
    ("card", "heads"), [(55, 7), (11, 5), (99, 5), (10, 3), (100, 3), (5, 2), (52, 1), (104, 1)]
)
def test_bull_heads(card, heads):
    assert bullheads(card) == heads


def test_the_deck_holds_171_heads():
    assert Counter(map(bullheads, range(1, 105))) == {1: 76, 2: 9, 3: 10, 5: 8, 7: 1}


def test_rule_1_a_card_goes_behind_a_lower_card_however_near_a_higher_one_is():
    assert play_turn(START, [36]).rows[0] == (12, 36)


def test_rule_2_the_smallest_difference_decides():
    (event,) = play_turn(START, [44]).events
    assert (event.row, event.reason, event.landing.gaps) == (2, "placed", (32, 7, 1, None))


def test_rule_3_the_fifth_card_is_safe_and_the_sixth_takes_the_five_before_it():
    fifth, sixth = play_turn([[1, 2, 3, 4], [60], [70], [80]], [6, 55]).events
    assert fifth.taken == ()
    assert (sixth.reason, sixth.taken, sixth.heads) == ("full_row", (1, 2, 3, 4, 6), 5)


def test_rule_4_a_too_low_card_waits_for_its_player():
    turn = play_turn(OVERFLOWED, [83, 9, 3])
    assert (turn.pending.seat, turn.pending.card, turn.pending.options) == (2, 3, (0, 1, 2, 3))
    assert (turn.rows, turn.events) == (OVERFLOWED, ())
    assert turn.choose(1) == play_turn(OVERFLOWED, [83, 9, 3], [1])


@pytest.mark.parametrize(("row", "heads"), [(0, 4), (1, 1), (2, 6), (3, 2)])
def test_rule_4_any_row_may_be_taken(row, heads):
    turn = play_turn(OVERFLOWED, [3], [row])
    assert (turn.rows[row], turn.penalties, turn.events[0].reason) == ((3,), (heads,), "too_low")


def test_rule_4_counts_last_cards_only():
    assert play_turn(OVERFLOWED, [33]).pending.card == 33


def test_a_card_that_fits_has_no_choice():
    assert play_turn(START, [44], [0]) == play_turn(START, [44])


def test_the_lowest_card_goes_first():
    turn = play_turn(START, [61, 15, 44, 14])
    assert [(event.seat, event.card) for event in turn.events] == [
        (3, 14),
        (1, 15),
        (2, 44),
        (0, 61),
    ]


def test_a_row_that_a_card_does_not_fit_is_compared_by_its_last_card():
    assert play_turn(PLACED, [38]).events[0].landing.neighbour(3) == 61


def test_example_placement():
    turn = play_turn(START, [14, 15, 44, 61])
    assert (turn.rows, turn.penalties) == (PLACED, (0, 0, 0, 0))


def test_example_row_overflow():
    turn = play_turn(PLACED, [21, 26, 30, 36])
    assert (turn.rows, turn.penalties) == (OVERFLOWED, (0, 0, 6, 0))
    assert turn.events[2].taken == (12, 14, 15, 21, 26)


def test_example_low_card_undercut():
    turn = play_turn(OVERFLOWED, [3, 9, 68, 83], [1])
    assert turn.rows == parse_rows("30 36 / 3 9 / 43 44 / 58 61 68 83")
    assert turn.penalties == (1, 0, 0, 0)


def test_trap_a_nearer_row():
    turn = play_turn(parse_rows("20 30 / 38 41 / 33 35 37 39 42 / 80"), [45])
    assert (turn.rows[2], turn.penalties) == ((45,), (10,))


def test_trap_the_row_vanishes():
    turn = play_turn(parse_rows("61 / 70 77 / 85 90 / 31 35 44 52 58"), [29, 62], [0])
    assert (turn.rows, turn.penalties) == (parse_rows("29 / 70 77 / 85 90 / 62"), (1, 10))


def test_both_ends_example():
    rows = parse_rows("40 41 45 50 52 / 8 20 61 / 60 70 / 55 90")
    turn = play_turn(rows, [5, 17, 58, 62], rules=BOTH_ENDS)
    assert turn.rows == parse_rows("17 / 5 8 20 61 62 / 58 60 70 / 55 90")
    assert turn.penalties == (0, 10, 0, 0)


def test_both_ends_the_player_settles_a_tie():
    turn = play_turn(parse_rows("49 50 / 54 58 / 10 / 90"), [52], rules=BOTH_ENDS)
    assert turn.pending.options == (0, 1)
    assert turn.choose(0).rows[0] == (49, 50, 52)
    assert turn.choose(1).rows[1] == (52, 54, 58)
    assert turn.choose(1).penalties == (0,)


def test_both_ends_a_card_can_fit_no_end_in_mid_turn():
    turn = play_turn(parse_rows("10 90 / 20 80 / 30 70 / 40 60"), [50, 5], rules=BOTH_ENDS)
    assert (len(turn.events), turn.pending.card, turn.pending.options) == (1, 50, (0, 1, 2, 3))


def finished(rows, cards, rules, preference):
    turn = play_turn(rows, cards, rules=rules)
    while turn.pending:
        turn = turn.choose(min(turn.pending.options, key=preference.index))
    return turn


any_rules = st.sampled_from([Rules(), BOTH_ENDS])
preferences = st.permutations(range(4))


@given(positions(), any_rules, preferences)
def test_no_card_is_lost_or_doubled(position, rules, preference):
    rows, cards = position
    turn = finished(rows, cards, rules, preference)
    taken = tuple(card for event in turn.events for card in event.taken)
    assert sorted(sum(turn.rows, taken)) == sorted(sum(rows, cards))
    assert sum(turn.penalties) == sum(map(bullheads, taken))
    assert all(1 <= len(row) <= 5 and list(row) == sorted(row) for row in turn.rows)


@given(positions(), any_rules, preferences, st.data())
def test_seat_order_changes_nothing(position, rules, preference, data):
    rows, cards = position
    reseated = data.draw(st.permutations(cards))
    one, other = (finished(rows, order, rules, preference) for order in (cards, reseated))
    assert one.rows == other.rows
    assert set(zip(cards, one.penalties, strict=True)) == set(
        zip(reseated, other.penalties, strict=True)
    )


@given(positions(), preferences)
def test_in_the_base_game_only_the_lowest_card_can_be_too_low(position, preference):
    turn = finished(*position, Rules(), preference)
    assert all(event.reason != "too_low" for event in turn.events[1:])


def test_a_finished_turn_makes_every_open_choice_for_the_cheapest_row():
    waiting = play_turn(OVERFLOWED, [3, 9, 68, 83])
    finished = waiting.finished()
    assert (finished.choices, finished.penalties, finished.pending) == ((1,), (1, 0, 0, 0), None)
    assert waiting.choose(3).finished().choices == (3,)
