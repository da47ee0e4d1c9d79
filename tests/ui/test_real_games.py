"""Deals played with people: typed into the Review page, or followed in the Advisor."""

import base64
import json
from dataclasses import replace
from pathlib import Path

import pytest

from take5 import Game, advise, review
from take5.core.formats.links import read_query
from take5.core.formats.real_links import read_real_file
from take5.core.tracker import Tracker
from take5.learning.play.match import read_match
from take5.locales import Translator
from take5.ui.frame import blocks
from take5.ui.frame.blocks import ScorePad
from tests.core.test_real_deal import CHOICES, ROWS, TEXT, TURNS, lines
from tests.ui.player import followed, game_of
from tests.ui.visitor import Visitor

t = Translator()
SUBMIT, CONFIRM, TYPED = t("real.submit"), t("real.confirm"), t("advisor.use_typed")
GAME = Game.from_turns(ROWS, TURNS, CHOICES)
SAMPLES = json.loads((Path(__file__).parents[1] / "samples/review_links_v1.json").read_text())
FROZEN = json.loads((Path(__file__).parents[1] / "samples/real_games_v1.json").read_text("utf-8"))


def typed_in():
    visitor = Visitor("review").press(SUBMIT, rows="40 7 93 58", turns=lines("Ann {a}, Bo {b}"))
    assert "Turn 6: which row?" in visitor.text
    assert visitor.frame.prompt == "Tap the row that Ann picked for the 3."
    return visitor.tap_row(0).reload().tap_row(3).press(CONFIRM)


def heads_in_turns(real):
    return [sum(played.heads[seat] for played in real.played.values()) for seat in real.playing]


def moves(visitor):
    return [line[1] for line in visitor.find(blocks.Sheet, label=t("review.all")).lines]


def test_missing_rows_are_asked_for_and_then_any_seat_is_reviewed():
    visitor = typed_in()
    assert moves(visitor)[:7] == ["41", "42", "43", "44", "45", "3", "Row 1"]
    visitor.choose("seat", "1").reload()
    assert moves(visitor) == [str(card) for _, card in TURNS]
    assert visitor.find(blocks.Table, key="replay").scene.seats == ["You", "Ann"]


def test_the_page_grades_a_seat_as_the_library_does():
    seen = game_of(typed_in()).as_game(1)
    assert review(seen).equals(review(GAME, seat=1))


def test_a_slip_is_named_and_the_form_stays():
    visitor = Visitor("review").press(SUBMIT, rows="40 7 93 58", turns=TEXT.replace("97", "60"))
    assert visitor.errors == ["Turn 9: 60 was already played in turn 2."]
    assert SUBMIT in visitor.labels


def test_a_deal_can_be_corrected_saved_and_loaded():
    visitor = typed_in()
    link = visitor.params
    assert visitor.press(t("real.edit")).press(SUBMIT).press(CONFIRM).params == link
    saved = visitor.find(blocks.Download, label=t("play.save")).text
    assert Game.from_json(saved) == GAME
    other = Visitor("review")
    other.do(other.find(blocks.Upload).action, content=base64.b64encode(saved.encode()).decode())
    assert other.params | {"id": link["id"]} == link


def test_the_example_is_ready_to_be_reviewed():
    assert len(moves(Visitor("review").press(t("real.example")).press(SUBMIT).press(CONFIRM))) >= 10


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_link_of_version_1_keeps_its_meaning(sample):
    real = game_of(Visitor("review", sample["query"]))
    assert list(filter(None, real.names)) == sample["names"]
    assert heads_in_turns(real) == sample["scores"]


def facts(real):
    deals = {str(number): list(line) for number, line in real.lines.items()}
    return {
        "names": list(real.names),
        "me": real.me,
        "target": real.rules.target,
        "heads": deals,
        "totals": list(real.totals.values()),
        "reviewable": real.reviewable,
        "hand": list(real.tracker.view.hand) if real.under_way else None,
    }


@pytest.mark.parametrize("sample", FROZEN["links"])
def test_a_frozen_link_to_a_whole_game_opens_alike_in_each_view(sample):
    for page in ("scores", "advisor", *["review"] * bool(sample["facts"]["reviewable"])):
        visitor = Visitor(page, sample["query"])
        assert (visitor.errors, facts(game_of(visitor))) == ([], sample["facts"])
    assert Visitor("scores", sample["query"]).at.query == sample["query"]


def test_a_frozen_file_holds_the_sheet_and_is_a_saved_game_too():
    text, first = json.dumps(FROZEN["file"]), FROZEN["links"][0]
    assert facts(read_real_file(text.encode())) == first["facts"]
    assert Game.from_json(text).scores == (14, 13)


def follow(visitor, cards):
    return visitor.press("Next turn").press(TYPED, cards=cards)


def test_names_keep_their_seats_in_whatever_order_they_come():
    visitor = Visitor("advisor", "rows=1_2_3_4&hand=50-60-70&players=3")
    follow(follow(visitor, "Ann 30, Bo 12, Cy 50"), "Bo 9, cy 60, Ann 44")
    assert (followed(visitor)["turns"], visitor.params["names"]) == (
        "50-30-12_60-44-9",
        "Cy,Ann,Bo",
    )
    assert "“Bob” is not one of" in follow(visitor, "Bob 8, Cy 70, Ann 45").reply.refusal
    assert "70 is in your hand" in visitor.press(TYPED, cards="Bo 70, Cy 8, Ann 45").reply.refusal


def test_a_followed_deal_ends_with_scores_a_review_and_a_next_deal_that_remembers():
    hand = "-".join(str(card) for card, _ in TURNS)
    visitor, picks = Visitor("advisor", f"rows=40_7_93_58&hand={hand}&players=2"), iter(CHOICES)
    for own, other in TURNS:
        follow(visitor, f"Ann {own}, Bo {other}")
        if visitor.frame.options:
            visitor.tap_row(next(picks))
    pad = visitor.find(ScorePad)
    assert (pad.names, pad.deals) == (["Ann", "Bo"], [(None, None), (14, 13)])
    reviewer = Visitor("advisor", stored=dict(visitor.stored)).press("Review this deal")
    assert Game.from_json(reviewer.find(blocks.Download, label=t("play.save")).text) == GAME
    visitor.press("Next deal").press(TYPED, rows="5 15 25 35", hand="1 50 99")
    tracker = game_of(visitor).tracker
    assert (tracker.scores, tracker.names) == ((14, 13), ("Ann", "Bo"))
    assert [[list(turn.cards) for turn in deal] for deal in tracker.view.earlier] == [TURNS]
    assert [bar.name for bar in visitor.find(blocks.Bars).bars] == ["Bo", "Ann"]
    late = visitor.do(pad.on_enter, entries=[(0, 0, 5)])  # it still means the heads from before
    assert game_of(late).lines == {0: (5, None), 1: (14, 13)}


def test_scores_can_be_typed_and_the_game_ends_at_the_target():
    visitor = Visitor("advisor", "rows=1_2_3_4&hand=50&players=2&turns=50-60")
    assert visitor.enter((0, 2, 3)).errors == [t("error.entry_out_of_place")]
    assert followed(visitor.enter((0, 0, 4)).enter((0, 1, 66)))["scores"] == "4-66"
    assert visitor.frame.text.endswith("Fewest bull heads: you.")


def test_the_advisor_agrees_with_the_review_of_a_later_deal():
    query = (
        "v=1&players=4&seed=29&deals=2&moves=339149341245a545385689600c287267890016b7127"
        "_307543506566878478990907a911812312443d5622&bots=medium"
    )
    game = read_match(read_query(query)).game
    view = replace(game.deals[1], turns=()).view(0, [game.deals[0].turns])
    linked = Tracker.from_link(Tracker.from_view(view).to_link())
    assert advise(linked.view).equals(advise(view))
    assert linked.scores == game.deals[0].heads


def test_the_score_sheet_shows_chances_once_a_deal_is_over():
    query = "v=1&players=4&seed=29&deals=2&moves=339149341245a545385689600c287267890016b7127"
    sheet = Visitor("play", query).find(blocks.Sheet)
    assert sheet.columns[1:3] == ["Total", "Chance to win"]
    by_score = sorted(sheet.lines, key=lambda line: int(line[1]))
    chances = [int(line[2].strip("<>%")) for line in by_score]
    assert chances == sorted(chances, reverse=True)
    assert chances[0] > 25
