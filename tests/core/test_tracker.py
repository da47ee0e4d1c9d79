import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from take5 import Game, Rules, Take5Error, parse_rows
from take5.core.tracker import Tracker
from tests.core.positions import play_turns

# People have shared links like these: add samples, but never change one.
SAMPLES = json.loads((Path(__file__).parents[1] / "samples/advisor_links_v1.json").read_text())
ROWS = parse_rows("12 / 37 / 43 / 58")
START = Tracker.new(ROWS, (3, 44, 70), 3, (1, 104))
LINK = "rows=12_37_43_58&hand=3-44&players=2"


def opened(query):
    return Tracker.from_link(dict(parse_qsl(query, keep_blank_values=True)))


def refusal(action, *arguments):
    with pytest.raises(Take5Error) as caught:
        action(*arguments)
    return caught.value.code


@pytest.mark.parametrize("sample", SAMPLES)
def test_version_1_links_keep_their_meaning(sample):
    view = opened(sample["query"]).view
    assert (view.rows, view.players) == (parse_rows(sample["rows"]), sample["players"])
    assert (list(view.hand), list(view.seen)) == (sample["hand"], sample["seen"])
    assert (view.pending and view.pending.card) == sample["pending"]


@pytest.mark.parametrize("players", [2, 4, 10])
def test_following_a_deal_gives_the_first_seats_view_and_a_link_to_it(players):
    deal = play_turns(Game.new(players, seed=players), 10).deals[0]
    tracker = Tracker.new(deal.start_rows, deal.start_hands[0], players)
    for turn in deal.turns:
        tracker = tracker.reveal(turn.cards)
        assert Tracker.from_link(tracker.to_link()) == tracker
        for row in turn.choices:
            tracker = tracker.choose(row)
        assert tracker.view.rows == turn.rows
    assert tracker.view == deal.view(0)
    assert tracker == Tracker.from_view(deal.view(0)) == Tracker.from_link(tracker.to_link())


@pytest.mark.parametrize(
    ("fields", "rules"), [("deck=64", Rules.tactics(6)), ("ends=both", Rules(both_ends=True))]
)
def test_a_link_keeps_the_variant(fields, rules):
    tracker = opened(f"{LINK}&{fields}")
    assert tracker.view.rules == rules
    assert Tracker.from_link(tracker.to_link()) == tracker


def test_our_card_may_come_anywhere_and_the_others_keep_their_order():
    assert START.reveal((61, 44, 14)).view.history[0].cards == (44, 61, 14)


def test_taking_back_undoes_a_turn_with_its_choice():
    assert START.reveal((3, 9, 68), [1]).take_back() == START == START.take_back()


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ((44, 14), "one_card_each"),
        ((44, 14, 14), "repeated_card"),
        ((44, 14, 37), "already_in_row"),
        ((44, 14, 104), "already_seen"),
        ((44, 14, 105), "not_a_card"),
        ((13, 14, 15), "one_own_card"),
        ((44, 70, 15), "one_own_card"),
    ],
)
def test_an_impossible_turn_is_refused(cards, code):
    assert refusal(START.reveal, cards) == code


def test_a_taken_card_cannot_come_back():
    assert refusal(START.reveal((3, 9, 68), [1]).reveal, (44, 37, 80)) == "already_seen"


def test_a_row_is_picked_when_it_is_due_and_only_then():
    assert refusal(START.reveal((3, 9, 68)).reveal, (44, 80, 81)) == "choice_due"
    assert refusal(START.choose, 0) == "no_choice_due"
    assert refusal(START.reveal, (44, 80, 81), [0]) == "no_choice_due"


@pytest.mark.parametrize(
    ("hand", "players", "seen", "code"),
    [
        ((12,), 4, (), "already_in_row"),
        ((3,), 4, (12,), "already_in_row"),
        ((3,), 4, (3,), "seen_in_hand"),
        (range(1, 12), 4, (), "hand_size"),
        ((3,), 11, (), "players"),
        (range(1, 11), 10, (104,), "too_few_unseen"),
    ],
)
def test_an_impossible_position_is_refused(hand, players, seen, code):
    assert refusal(Tracker.new, ROWS, hand, players, seen) == code


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("hand=3&players=2", "link_missing"),
        ("rows=12_37_43_58&hand=3", "link_missing"),
        (f"{LINK}&v=2", "link_version"),
        (f"{LINK}&seen=x", "link_value"),
        (f"{LINK}&turns=3-9r5", "link_value"),
        (f"{LINK}&turns=3-9_44-50", "choice_due"),
        (f"{LINK}&turns=3-9r1_44-50_60-61", "one_own_card"),
    ],
)
def test_a_damaged_link_is_refused(query, code):
    assert refusal(opened, query) == code
