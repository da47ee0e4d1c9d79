import pytest

from take5 import Rules
from take5.learning.words.marks import BEST_MARK
from take5.locales import LANGUAGES, Translator
from take5.ui.frame import blocks
from take5.ui.frame.actions import MoveCard
from tests.ui.player import followed, game_of
from tests.ui.visitor import Visitor

t = Translator()
START = "12 / 37 / 43 / 58"
LINK = {"v": "1", "rows": "12_37_43_58", "hand": "3-44-70", "players": "3"}
ENTER, TYPED, DONE = t("advisor.enter"), t("advisor.use_typed"), t("advisor.done")
CORRECT = t("advisor.correct")


def advisor(**params):
    return Visitor("advisor", LINK | params)


def follow(visitor, cards):
    return visitor.press("Next turn").press(TYPED, cards=cards)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_opens_on_advice_for_a_ready_position(lang):
    frame = Visitor("advisor", {"lang": lang}).frame
    assert tuple(frame.card_notes) == frame.hand
    assert any(BEST_MARK in note for note in frame.card_notes.values())


def test_a_typed_position_goes_into_the_address():
    visitor = Visitor("advisor").press(ENTER).choose("players", "6")
    visitor.press(TYPED, rows="10 11 / 20 / 30 / 40", hand="50, 5", seen="1 2")
    link = {"v": "1", "rows": "10-11_20_30_40", "hand": "5-50", "players": "6", "seen": "1-2"}
    assert followed(visitor) == link
    assert (
        Visitor("advisor", visitor.params).frame == Visitor("advisor", link).frame == visitor.frame
    )


def test_a_tapped_position_fills_the_rows_and_then_the_hand_across_reloads():
    visitor = Visitor("advisor").press(ENTER)
    for card in (40, 7, 93, 58, 50, 5):
        visitor.do(MoveCard(card, visitor.table.editor.active)).reload()
    link = {"v": "1", "rows": "40_7_93_58", "hand": "5-50", "players": "4"}
    assert followed(visitor.press(DONE)) == link


@pytest.mark.parametrize(
    ("hand", "seen", "named"),
    [
        ("3 37", "", "37 is already in row 2"),
        ("3 3", "", "3 is there twice"),
        ("3", "3", "3 is in your hand"),
        ("", "", "no cards in the hand"),
        ("1 2 3 4 5 6 7 8 9 10 11", "", "10 cards at most"),
        ("1 2 3 4 5 6 7 8 9 10", "104", "Needed: 90. Unseen: 89"),
    ],
)
def test_an_impossible_position_is_named_and_loses_nothing(hand, seen, named):
    visitor = advisor().press(CORRECT).choose("players", "10")
    before = visitor.params
    (message,) = visitor.press(TYPED, hand=hand, seen=seen).errors
    assert named in message
    assert visitor.params == before


def test_a_turn_moves_rows_hand_and_beliefs_and_can_be_undone_and_redone():
    visitor = follow(advisor(), "14 44 61")
    assert (visitor.rows, visitor.frame.hand) == ("12 14 / 37 / 43 44 / 58 61", (3, 70))
    assert followed(visitor) == LINK | {"turns": "44-14-61"}
    assert visitor.text.count("best guess") == 2
    assert followed(visitor.press("Undo")) == LINK
    assert followed(visitor.reload().press("Redo")) == LINK | {"turns": "44-14-61"}


def test_the_entry_screen_is_one_history_entry_and_back_keeps_every_turn():
    visitor = advisor()
    first = visitor.at
    assert visitor.press("Next turn").reply.history == "push"
    assert visitor.do(MoveCard(44, "cards")).reply.history == "replace"
    assert visitor.press(TYPED, cards="14 44 61").reply.history == "back"
    assert followed(visitor.back_to(first)) == LINK | {"turns": "44-14-61"}


@pytest.mark.parametrize(
    ("text", "named"),
    [("44 14", "3 players play 3"), ("13 14 15", "from your hand"), ("44 14 1", "seen earlier")],
)
def test_an_impossible_turn_is_named_and_loses_nothing(text, named):
    visitor = follow(advisor(seen="1"), text)
    (message,) = visitor.errors
    assert named in message
    assert visitor.params == advisor(seen="1").params | {"edit": "turn"}


def test_confirming_an_unchanged_position_keeps_its_turns():
    visitor = advisor(turns="44-14-61").press(CORRECT).press(DONE)
    assert followed(visitor) == LINK | {"turns": "44-14-61"}


def test_the_opponents_style_is_kept_in_the_address():
    visitor = advisor().choose("opponents", "highest").reload()
    assert visitor.params == advisor().params | {"opponents": "highest"}
    assert visitor.find(blocks.Choice, name="opponents").value == "highest"


def test_a_variant_can_be_chosen_and_the_page_says_that_it_samples():
    visitor = Visitor("advisor").press(ENTER).choose("variant", "both")
    visitor.press(TYPED, rows="10 20 / 25 / 30 / 40", hand="5 22 44")
    assert game_of(visitor).tracker.view.rules == Rules.tactics(4, both_ends=True)
    assert t("advisor.sampled") in visitor.text


def test_the_end_of_the_deal_asks_for_the_next():
    assert advisor(turns="44-14-61_3-9-68r2_70-71-72").frame.text == t("standings.deal_over")


@pytest.mark.parametrize(
    "damage", [{"players": "11"}, {"hand": "12"}, {"opponents": "clever"}, {"turns": "1-2-4"}]
)
def test_a_damaged_link_is_named_and_offers_a_fresh_start(damage):
    visitor = advisor(**damage)
    assert len(visitor.errors) == 1
    assert visitor.press(t("app.fresh_start")).frame.hand


def test_the_bare_address_does_not_put_the_sample_in_place_of_a_followed_deal():
    visitor = follow(advisor(), "14 44 61")
    assert followed(Visitor("advisor", stored=visitor.stored)) == LINK | {"turns": "44-14-61"}
