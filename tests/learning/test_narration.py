import pytest

from take5.core.errors import Take5Error
from take5.core.turn import play_turn
from take5.learning.words.narration import explain, what_is_taken
from take5.locales import Translator

START = [[12], [37], [43], [58]]


def event(rows, card):
    return play_turn(rows, [card]).events[0]


def test_a_card_with_one_lower_row():
    assert explain(event(START, 14)) == "14 goes behind 12: all other rows end too high."


def test_the_smallest_gap_is_named():
    sentence = explain(event([[12, 14, 15], [37], [43], [58]], 44))
    assert sentence == "44 goes behind 43, because that gap is the smallest: 1."


def test_a_sixth_card_names_what_it_takes():
    sentence = explain(event([[12, 14, 15, 21, 26], [37], [43], [58]], 30))
    assert "Player 1 takes 12, 14, 15, 21 and 26: 6 bull heads" in sentence


def test_a_low_card_names_the_row_that_was_picked():
    sentence = explain(play_turn(START, [3]).choose(1).events[0])
    assert "3 is lower than the last card of every row" in sentence
    assert "Player 1 takes row 2: 1 bull head." in sentence


def test_the_learner_is_addressed_only_when_they_take():
    taking = play_turn(START, [60, 3]).choose(1).events[0]
    assert what_is_taken(taking, Translator(), you=1).startswith("You take row 2")
    assert what_is_taken(taking, Translator(), you=0).startswith("Player 2 takes row 2")


def test_a_browser_tag_picks_the_language():
    assert "achter" in explain(event(START, 14), "nl-BE")


def test_an_unknown_language_is_refused():
    with pytest.raises(Take5Error, match="en, fr, nl"):
        explain(event(START, 14), "xx")
