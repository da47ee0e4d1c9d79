"""From the Review page's form to its review: what was understood shows, and nothing is lost."""

import base64
import json
from dataclasses import replace
from pathlib import Path

import pytest

from take5 import Take5Error
from take5.core.formats.notation import parse_seats
from take5.core.formats.real_links import (
    as_played,
    from_deals,
    from_tracker,
    read_real_file,
    write_real_file,
    write_real_game,
)
from take5.core.tracker import Tracker
from take5.learning.lessons.examples import example_deal
from take5.ui.frame import blocks
from tests.core.test_real_deal import TEXT
from tests.ui.player import game_of
from tests.ui.test_real_games import CONFIRM, GAME, SUBMIT, heads_in_turns, t, typed_in
from tests.ui.visitor import Visitor, walk

MESSY = f"Friday Game Night\nAnn and Bo\n{TEXT}\nTotal 14 13"
SAMPLES = Path(__file__).parents[1] / "samples/review_links_numbered_v1.json"
OTHER = from_deals([as_played(example_deal().replayed().turns)], ())


def submitted(visitor=None):
    return (visitor or Visitor("review")).press(SUBMIT, rows="40 7 93 58", turns=MESSY)


def turns_field(visitor):
    return visitor.find(blocks.Entry, name="turns").value


def test_what_was_understood_shows_before_the_review():
    visitor = submitted().tap_row(0).tap_row(3).reload()
    sheet = visitor.find(blocks.Sheet)
    assert sheet.columns == ["Turn", "Ann", "Bo"]
    assert (sheet.lines[5], sheet.lines[-1]) == (
        ["6", "3 (row 1)", "94"],
        ["Bull heads", "14", "13"],
    )
    assert "We skipped: “Friday Game Night” and “Total 14 13”." in visitor.text
    assert [button.label for button in visitor.all(blocks.Button, primary=True)] == [CONFIRM]
    assert game_of(visitor.press(CONFIRM)) == game_of(typed_in())


def test_a_tapped_row_can_be_undone_even_the_last():
    visitor = submitted().tap_row(1).press(t("real.undo_row"))
    assert "Turn 6" in visitor.text
    assert t("real.undo_row") not in visitor.labels
    visitor.tap_row(0).tap_row(2).press(t("real.undo_row")).tap_row(3)
    assert game_of(visitor.press(CONFIRM)) == game_of(typed_in())


def test_a_correction_starts_from_the_typed_text_and_keeps_the_tapped_rows():
    visitor = submitted().tap_row(0).tap_row(3).press(t("real.edit"))
    assert turns_field(visitor) == MESSY
    visitor.press(SUBMIT, turns=MESSY.replace("10 98", "11 98"))
    assert CONFIRM in visitor.labels
    assert not visitor.reply.loss


def test_back_returns_to_the_filled_form():
    visitor = Visitor("review")
    form = visitor.at
    assert submitted(visitor).reply.history == "push"
    assert turns_field(visitor.back_to(form)) == MESSY
    visitor.press(SUBMIT).tap_row(0).tap_row(3).press(CONFIRM)
    assert "6. 3 94 (Row 1)" in turns_field(visitor.back_to(form))


@pytest.mark.parametrize(
    "replace_it",
    [
        lambda visitor: visitor.press(t("real.another")),
        lambda visitor: visitor.open("review", write_real_game(OTHER)),
        lambda visitor: visitor.do(
            {"do": "Load"}, content=base64.b64encode(write_real_file(OTHER).encode()).decode()
        ),
    ],
)
def test_a_deal_that_is_replaced_stays_among_the_games_or_else_is_offered_back(replace_it):
    visitor = typed_in()
    link = visitor.params
    replace_it(visitor).menu("scores").press("Games").press("Ann, Bo")
    assert visitor.press("Deal 1").params == link
    unconfirmed = submitted().tap_row(0).press(t("real.edit"))
    link = unconfirmed.params
    assert replace_it(unconfirmed).undo_loss().params == link


def test_the_example_is_no_work_and_whatever_replaces_text_is_in_the_form():
    visitor = Visitor("review")
    inside = list(walk(visitor.find(blocks.Form).blocks))
    assert all(control in inside for control in visitor.all((blocks.Button, blocks.Upload)))
    assert not visitor.press(t("real.example")).press(t("real.another")).reply.loss


@pytest.mark.parametrize("sample", json.loads(SAMPLES.read_text()))
def test_a_link_with_numbers_or_typed_text_keeps_its_meaning(sample):
    visitor = Visitor("review", sample["query"])
    assert visitor.find(blocks.Heading).text == sample["heading"]
    if CONFIRM in visitor.labels:
        visitor.press(CONFIRM)
    assert heads_in_turns(game_of(visitor)) == sample["scores"]


def test_the_advisors_deals_keep_their_numbers():
    whole = GAME.deal.turns
    earlier = (*[whole] * 7, whole[:3], whole)
    tracker = Tracker.new(whole[0].start_rows, GAME.deal.start_hands[0], 2, earlier=earlier)
    real = from_tracker(replace(tracker, table=replace(tracker.table, turns=whole)))
    assert read_real_file(write_real_file(real).encode()).reviewable == [2, 3, 4, 5, 6, 7, 9, 10]
    visitor = Visitor("review", write_real_game(real))
    assert visitor.find(blocks.Heading).text == "Review of deal 10"
    assert list(visitor.find(blocks.Choice, name="deal").options.values())[-3:] == ["7", "9", "10"]


@pytest.mark.parametrize("own", ["50", "me 50", "Ich: 50", "I 50"])
def test_ones_own_card_needs_no_name_in_the_advisor(own):
    tracker = Tracker.new(((1,), (2,), (3,), (4,)), (50, 60), 3)
    tracker = tracker.reveal_named(parse_seats(f"Van 30, {own}, Bo 12"))
    tracker = tracker.reveal_named(parse_seats("Bo 9, Van 44, 60"))
    assert tracker.names == ("", "Van", "Bo")
    assert [turn.cards for turn in tracker.table.turns] == [(50, 30, 12), (60, 44, 9)]


def test_me_is_not_another_players_name():
    tracker = Tracker.new(((1,), (2,), (3,), (4,)), (50, 60), 2)
    with pytest.raises(Take5Error, match="You do not hold 30"):
        tracker.reveal_named(parse_seats("me 30, Bo 50"))


def test_a_link_opens_though_its_text_has_a_layout_that_is_no_longer_read():
    link = submitted().tap_row(0).tap_row(3).params | {"text": TEXT.replace("\n", "; ")}
    assert game_of(Visitor("review", link).press(CONFIRM)) == game_of(typed_in())
