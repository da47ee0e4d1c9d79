"""The Advisor keeps what was entered, or offers it back."""

import pytest

from take5.locales import Translator
from take5.ui.frame.actions import MoveCard
from take5.ui.frame.blocks import ScorePad
from tests.ui.player import followed, game_of
from tests.ui.visitor import Visitor

t = Translator()
CORRECT, DONE = t("advisor.correct"), t("advisor.done")
GAME = "v=1&rows=12_37_43_58&hand=3-44-70&players=3&turns=3-13-14r1&names=Ann,Bo,Cy&scores=5-6-7"
FINISHED = "v=1&rows=12_37_43_58&hand=44&players=3&turns=44-13-14&names=Ann,Bo,Cy&scores=5-6-7"


def sheet(visitor):
    pad = visitor.find(ScorePad)
    return pad.names, pad.deals


def test_correcting_a_card_in_the_hand_keeps_the_turns():
    visitor = Visitor("advisor", GAME)
    before = sheet(visitor)
    visitor.press(CORRECT).do(MoveCard(70, "deck")).do(MoveCard(71, "hand")).press(DONE)
    assert (visitor.frame.hand, followed(visitor)["turns"]) == ((44, 71), "3-13-14r1")
    assert sheet(visitor) == before
    assert visitor.undo_loss().press("Cancel").frame.hand == (44, 70)


def test_changed_rows_keep_the_scores_and_offer_the_turns_back():
    visitor = Visitor("advisor", GAME).press(CORRECT).do(MoveCard(60, "row3")).press(DONE)
    assert (followed(visitor)["scores"], visitor.reply.loss.text) == ("6-6-7", t("lost.turns"))
    assert followed(visitor.undo_loss().press("Cancel"))["turns"] == "3-13-14r1"


def test_get_advice_reads_a_typed_correction_beside_what_was_tapped():
    visitor = Visitor("advisor", GAME).press(CORRECT).do(MoveCard(99, "seen"))
    visitor.press(DONE, hand="44 72")
    assert (visitor.frame.hand, followed(visitor)["seen"]) == ((44, 72), "99")


def test_a_position_from_the_sandbox_leaves_the_game_and_offers_the_way_back_to_it():
    visitor = Visitor("advisor", GAME).enter((0, 0, 4))
    game = visitor.at
    visitor.open("sandbox", "v=1&rows=1_2_4_5&cards=7-8&names=Di,Ed")
    visitor.press("Try a hand").press("Advisor")
    draft = visitor.at
    assert visitor.press("Cancel").at == game
    visitor.open("advisor", draft.query).press(DONE, hand="50")
    assert (followed(visitor)["names"], visitor.reply.loss.text) == ("Di,Ed", t("lost.game"))
    assert visitor.undo_loss().press("Cancel").at == game


@pytest.mark.parametrize(
    ("players", "names", "scores"),
    [
        ("3", "Ann,Bo,Cy", "5-6-7"),
        ("4", "Ann,Bo,Cy,", "5-6-7-6"),
        ("2", "Ann,Bo", "5-6"),
    ],
)
def test_the_next_deal_keeps_names_and_scores_at_any_table(players, names, scores):
    visitor = Visitor("advisor", FINISHED).press("Next deal").choose("players", players)
    visitor.press(DONE, rows="1 / 2 / 3 / 4", hand="50")
    assert (followed(visitor)["names"], followed(visitor)["scores"]) == (names, scores)
    assert game_of(visitor).lines[0][:3] == (5, 6, 7)  # also of one who has left


def test_the_next_turn_after_undo_starts_from_the_undone_cards():
    visitor = Visitor("advisor", GAME).press("Undo").press("Next turn")
    assert visitor.table.editor.trays[0].cards == (3, 13, 14)
    assert not Visitor("advisor", GAME).press("Next turn").table.editor.trays[0].cards


@pytest.mark.parametrize("typed", ["Di, Ed, Flo", "Di Ed  Flo", " Di;Ed; Flo "])
def test_players_can_be_renamed_on_the_pad(typed):
    visitor = Visitor("advisor", GAME).press(t("advisor.to_pad"))
    assert "3 players" in visitor.press(t("scores.rename"), names="Di, Ed").errors[0]
    link = followed(visitor.press(t("scores.rename"), names=typed).press("Advisor"))
    assert (link["names"], link["turns"]) == ("Di,Ed,Flo", "3-13-14r1")


def test_names_go_along_from_a_review_to_the_sandbox_and_stay_there():
    turns = "41-59_42-60_43-61_44-62_45-63_3-94r1_8-95_9-96_2-97r4_10-98"
    visitor = Visitor("review", f"v=1&rows=40_7_93_58&turns={turns}&names=Ann,Bo&seat=2&review=1")
    visitor.press("What if?").press(t("sandbox.play"))
    assert list(visitor.table.scene.seats) == ["Bo", "Ann"]
