import pytest

from take5 import Rules
from take5.core.rules import VARIANTS
from take5.core.sandbox import Sandbox
from take5.learning.lessons.examples import EXAMPLES
from take5.locales import Translator
from take5.ui.frame import blocks
from take5.ui.frame.actions import MoveCard
from take5.ui.pages.sandbox.state import OpenExample
from tests.ui.player import followed
from tests.ui.visitor import Visitor

t = Translator()
START = "12 / 37 / 43 / 58"
PLAY, SET_UP = t("sandbox.play"), t("sandbox.set_up")


@pytest.fixture
def visitor():
    return Visitor("sandbox")


def test_it_opens_on_a_ready_position_with_one_play_button(visitor):
    assert visitor.rows == START
    assert visitor.labels.count(PLAY) == 1


def test_typed_cards_are_played_and_the_address_restores_them(visitor):
    visitor.press(SET_UP, rows="Rij 1: 10, 11\nRij 2: 20\nRij 3: 30\nRij 4: 40", cards="41; 12")
    assert visitor.press(PLAY).rows == "10 11 12 / 20 / 30 / 40 41"
    assert Visitor("sandbox", visitor.params).rows == visitor.rows


@pytest.mark.parametrize(
    ("rows_text", "cards_text", "named"),
    [
        (START, "0", "is not a card"),
        (START, "105", "is not a card"),
        (START, "12.5", "whole numbers"),
        (START, "58", "58 is already in row 4"),
        (START, "3 3", "3 is there twice"),
        (START, "1 2 3 4 5 6 7 8 9 10 11", "Play 1 to 10 cards"),
        ("20 10 / 37 / 43 / 58", "3", "Row 1 must go up"),
        ("12 / / 43 / 58", "3", "Row 2 is empty"),
        ("1 2 3 4 5 6 / 37 / 43 / 58", "9", "Row 1 has 6 cards"),
        ("12 / 37 / 43", "3", "must be 4 rows"),
        ("12 / 37 / 43 / 58 / 60", "3", "must be 4 rows"),
        pytest.param("1" * 10_001, "3", "too long", id="too long"),
    ],
)
def test_a_refusal_names_the_fault_and_keeps_the_position(visitor, rows_text, cards_text, named):
    link = visitor.params
    (message,) = visitor.press(SET_UP, rows=rows_text, cards=cards_text).errors
    assert named in message
    assert (visitor.rows, visitor.params) == (START, link)


def test_a_refusal_is_in_the_visitors_language():
    visitor, dutch = Visitor("sandbox", "lang=nl"), Translator("nl")
    visitor.press(dutch("sandbox.set_up"), cards="58")
    assert visitor.errors == [dutch("error.already_in_row", card=58, row=4)]


def test_a_card_is_put_in_a_row_moved_removed_and_played(visitor):
    assert visitor.do(MoveCard(5, "row1")).rows == "12 / 5 37 / 43 / 58"
    assert visitor.do(MoveCard(37, "row0")).rows == "12 37 / 5 / 43 / 58"
    assert visitor.do(MoveCard(12, "deck")).rows == "37 / 5 / 43 / 58"
    assert visitor.do(MoveCard(14, "row3")).params["cards"] == "15-44-61"
    assert visitor.do(MoveCard(14, "cards")).press(PLAY).rows == "37 / 5 14 15 / 43 44 / 58 61"


@pytest.mark.parametrize(
    ("query", "move", "named"),
    [
        ("rows=1-2-3-4-5_10_20_30", MoveCard(6, "row0"), "Row 1 already has 5"),
        ("rows=1_10_20_30", MoveCard(10, "deck"), "10 is the only card in row 2"),
        ("rows=1_10_20_30", MoveCard(10, "row0"), "10 is the only card in row 2"),
        ("rows=1_2_3_4&cards=5-6-7-8-9-10-11-12-13-14", MoveCard(15, "cards"), "No room for 15"),
        ("rows=2_10_20_30&turns=1r1", MoveCard(2, "cards"), "2 was taken earlier"),
        ("rows=2_10_20_30&turns=1", MoveCard(50, "cards"), "First pick a row for 1"),
    ],
)
def test_an_illegal_drop_is_explained_and_changes_nothing(query, move, named):
    visitor = Visitor("sandbox", query)
    link = visitor.params
    assert named in visitor.do(move).reply.refusal
    assert visitor.params == link


def test_a_row_choice_can_be_changed():
    visitor = Visitor("sandbox", "rows=12_37_43_58&cards=3-9").press(PLAY)
    assert visitor.tap_row(1).rows == "12 / 3 9 / 43 / 58"
    assert visitor.tap_row(3, choice=0).rows == "12 / 37 / 43 / 3 9"


def test_undo_and_redo_outlast_a_reload_and_a_new_move_ends_redo(visitor):
    played = visitor.press(PLAY).rows
    visitor.do(MoveCard(99, "row0"))
    assert visitor.reload().press("Undo").rows == played
    assert visitor.reload().press("Undo").rows == START
    assert visitor.reload().press("Redo").rows == played
    visitor.do(MoveCard(98, "row0"))
    assert not visitor.find(blocks.Button, label="Redo").enabled


def test_a_shared_links_turns_can_be_taken_back():
    visitor = Visitor("sandbox", "rows=12_37_43_58&turns=14_15")
    assert visitor.press("Undo").params["cards"] == "15"
    assert visitor.press("Redo").params["turns"] == "14_15"


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_can_be_loaded(visitor, example):
    assert visitor.do(OpenExample(example)).params == EXAMPLES[example].ready.to_link()


@pytest.mark.parametrize("players", range(2, 11))
def test_tactics_stays_chosen_and_deals_a_random_position(visitor, players):
    visitor.choose("variant", "tactics").choose("players", str(players)).press("Random").reload()
    box = Sandbox.from_link(visitor.params)
    assert (box.rules, len(box.waiting)) == (Rules.tactics(players), players)
    assert visitor.find(blocks.Choice, name="variant").value == "tactics"
    assert visitor.find(blocks.Choice, name="players").value == str(players)


@pytest.mark.parametrize("name", ["tactics", "professional", "both"])
def test_a_variant_can_be_chosen_and_undone(visitor, name):
    before = visitor.params
    visitor.choose("variant", name)
    assert Sandbox.from_link(visitor.params).rules == VARIANTS[name].rules(4)
    assert visitor.press("Undo").params == before


def test_every_puzzle_on_offer_opens_in_practice(visitor):
    offered = visitor.find(blocks.Menu, label="Puzzle").items
    assert {link.to.params["kind"] for link in offered} >= {"where", "cost", "who"}
    for link in offered:
        practice = Visitor("practice", link.to.query)
        assert (practice.errors, practice.rows) == ([], START)


def test_the_advisor_asks_which_cards_are_yours():
    visitor = Visitor("sandbox", "rows=3_8_12_20&cards=5-9&deck=24")
    visitor.press("Try a hand").press("Advisor")
    assert visitor.frame.prompt == t("advisor.ask_hand")
    visitor.do(MoveCard(9, visitor.table.editor.active)).press("Get advice")
    link = {"v": "1", "rows": "3_8_12_20", "hand": "9", "players": "2", "deck": "24"}
    assert followed(visitor) == link
