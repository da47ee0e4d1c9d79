"""The score pad, the Advisor and Review are three views of one game."""

import base64

import pytest

from take5 import Rules
from take5.learning.play.match import Match
from take5.learning.progress import assessing
from take5.learning.progress.history import DealLog, History, size_of
from take5.locales import Translator
from take5.ui.frame import blocks
from take5.ui.pages.review.state import Load
from take5.ui.pages.scores.state import SetPlaying
from take5.ui.parts.exhibits import Chart
from take5.ui.parts.history import Learner
from take5.ui.storage.stored import Stored
from tests.core.test_real_deal import CHOICES, TURNS, lines
from tests.games import after_turns
from tests.ui.player import game_of
from tests.ui.test_documents import enter, start, with_deals
from tests.ui.test_progress import games, play_on
from tests.ui.visitor import Visitor

t = Translator()
TYPED, HAND = t("advisor.use_typed"), " ".join(str(card) for _, card in TURNS)


def following_as_bo(visitor):
    return visitor.press("Advisor").choose("me", "1").press(TYPED, rows="40 7 93 58", hand=HAND)


def follow(visitor, turns=TURNS):
    picks = iter(CHOICES)
    for ann, bo in turns:
        visitor.press("Next turn").press(TYPED, cards=f"{ann} {bo}")
        if visitor.frame.options:
            visitor.tap_row(next(picks))
    return visitor


def chances(visitor):
    return {bar.name: bar.share for bar in visitor.find(blocks.Bars).bars}


def test_a_deal_is_followed_from_the_pad_lands_on_the_sheet_and_opens_in_review():
    visitor = follow(following_as_bo(with_deals((20, 3)).choose("target", "44")))
    assert game_of(visitor).tracker.view.rules.target == 44
    pad = visitor.press(t("advisor.to_pad")).find(blocks.ScorePad)
    assert (pad.names, pad.deals, pad.target) == (["Ann", "Bo"], [(20, 3), (14, 13)], 44)
    visitor.press("Deal 2")
    assert "Review of deal 2" in visitor.text
    assert visitor.find(blocks.Choice, name="seat").value == "1"
    advisor = game_of(visitor.press("Open in the Advisor")).tracker
    assert (advisor.carried, advisor.view.rules.target) == ((3, 20), 44)


def test_a_late_joiner_starts_alike_in_the_pad_and_the_advisor():
    pad = with_deals((30, 40, 50), names="Ann, Bo, Cy").press(t("scores.join"), name="Di")
    advisor = with_deals((30, 40, 50), names="Ann, Bo, Cy").press("Advisor").choose("players", "4")
    advisor.press(TYPED, rows="1 2 3 4", hand="50")
    assert game_of(pad).totals[3] == game_of(advisor).tracker.scores[3] == 40


@pytest.mark.parametrize("typed", ["Ann vs Bo", "Ann and Bo", "Ann, Bo"])
def test_a_line_of_names_is_the_same_players_on_the_pad_and_in_review(typed):
    review = Visitor("review").press(
        t("real.submit"), rows="40 7 93 58", turns=f"{typed}\n{lines('{a} {b}')}"
    )
    assert (
        game_of(start(typed)).names == ("Ann", "Bo") == tuple(review.params["new_names"].split(","))
    )


def test_the_advisor_does_not_bring_back_one_who_has_left():
    visitor = with_deals((1, 2, 3), names="Ann, Bo, Cy").do(SetPlaying(0, False)).press("Advisor")
    assert visitor.find(blocks.Choice, name="me").value == "1"
    assert game_of(visitor.press(TYPED, rows="1 2 3 4", hand="50")).tracker.names == ("Bo", "Cy")


def test_a_correction_with_the_names_in_another_order_leaves_each_their_heads():
    visitor = follow(following_as_bo(with_deals((20, 3)))).press("Review this deal")
    before, swapped = game_of(visitor), lines("Bo {b}, Ann {a}")
    visitor.press(t("real.edit")).press(t("real.submit"), turns=swapped).tap_row(0).tap_row(3)
    assert game_of(visitor.press(t("real.confirm"))) == before


def test_a_new_game_keeps_the_names_and_the_target_in_both_views():
    visitor = follow(following_as_bo(with_deals((20, 3)).choose("target", "33")))
    new = game_of(visitor.press("New game").press(TYPED, rows="1 2 3 4", hand="50"))
    assert (new.names, new.rules.target, new.me, new.lines) == (("Ann", "Bo"), 33, 1, {})
    again = game_of(with_deals((70, 3)).choose("variant", "professional").press("Play again"))
    assert (again.names, again.rules, again.lines) == (("Ann", "Bo"), Rules(both_ends=True), {})


def test_the_chance_to_win_counts_the_totals_also_in_mid_deal():
    visitor = following_as_bo(with_deals((10, 30)))
    at_first = chances(visitor)
    assert at_first["Ann"] > 0.7
    heads = game_of(follow(visitor, TURNS[:6])).under_way.heads
    assert heads[0] != heads[1]
    in_mid_deal = chances(visitor)
    assert (in_mid_deal["Ann"] < at_first["Ann"]) == (heads[0] > heads[1])
    assert chances(visitor.press(t("advisor.to_pad"))) == in_mid_deal


def test_taking_back_the_last_turn_takes_its_heads_off_the_sheet_and_out_of_the_history():
    visitor = follow(following_as_bo(start()))
    assert (len(games(visitor)), game_of(visitor).lines) == (1, {1: (14, 13)})
    visitor.press("Undo")
    assert (games(visitor), game_of(visitor).lines) == ([], {})


def test_earlier_games_give_the_groups_standings_and_the_evenings_chart():
    visitor = with_deals((70, 10), names="Cy, Di")
    for names, deals in (("Ann, Bo", [(30, 10), (40, 20)]), ("bo, Ann, Cy", [(66, 2, 9)])):
        visitor.press("New game").press(t("scores.start"), names=names)
        for number, heads in enumerate(deals, start=1):
            enter(visitor, number, *heads)
    visitor.press("Games")
    standings = visitor.find(blocks.Sheet, label="Standings").lines
    assert standings == [
        ("Ann", "2", "1", "24.0"),
        ("bo", "2", "1", "32.0"),
        ("Cy", "1", "0", "9.0"),
    ]
    assert "Ann took the fewest that day: 72 bull heads" in visitor.text
    assert visitor.find(Chart)
    listed = visitor.all(blocks.Line)
    assert listed[1].note == "2 deals · Bo won"
    assert visitor.all(blocks.Heading)[1].text == "27 December 2026"
    assert len(visitor.do(listed[1].remove.action).all(blocks.Line)) == 2
    assert set(visitor.undo_loss().all(blocks.Line)) == set(listed)


def test_a_mended_typo_counts_the_deal_once():
    visitor = Visitor("review").press(t("real.submit"), rows="40 7 93 57", turns=lines("{a} {b}"))
    visitor.tap_row(0).tap_row(3).press(t("real.confirm")).press("Add to my progress")
    before = games(visitor)
    visitor.press(t("real.edit")).press(t("real.submit"), rows="40 7 93 58")
    while visitor.all(blocks.Table):
        visitor.tap_row(0)
    assert len(games(visitor.press(t("real.confirm")))) == 1
    assert games(visitor) != before == games(visitor.undo_loss())


def test_a_saved_game_against_bots_cannot_count_as_a_real_deal():
    content = base64.b64encode(Match(after_turns(10)).to_file().encode()).decode()
    visitor = Visitor("review").do(Load(), content=content).reload()
    assert "Review of deal 1" in visitor.text
    assert "Add to my progress" not in visitor.labels


@pytest.mark.parametrize(
    ("query", "label"),
    [
        ("daily=2026-12-27", "Today"),
        ("players=2&seed=1&deals=1&deck=24&ends=both", "Tactics · Professional"),
        ("players=2&seed=1&deals=1&hand_size=3", "House rules"),
    ],
)
def test_progress_labels_a_game_and_removes_it_with_undo(query, label):
    visitor = play_on(Visitor("play", query)).open("progress")
    line = visitor.find(blocks.Line)
    assert label.replace("Today", t("nav.daily")) in line.note
    assert not visitor.do(line.remove.action).all(blocks.Line)
    assert visitor.undo_loss().all(blocks.Line) == [line]


def test_deals_are_graded_in_time_and_a_year_of_them_fits_the_record(monkeypatch):
    graded = assessing.Assessment
    monkeypatch.setattr(assessing, "grade_deal", lambda *_: [])
    monkeypatch.setattr(
        assessing, "assess", lambda _, heads: graded(DealLog(heads, losses=(199,) * 4), ())
    )
    learner = Learner.of(Stored())
    for seed in range(220):
        learner = learner.with_finished_deal(Match(after_turns(10, seed=seed)), "2026-12-27", 0)
        assert size_of(learner.history.lines) < 15_500
    logs = History(learner.history.lines).games
    assert all(log.waiting or log.deals[0].losses for log in logs)
    assert (len(logs), 0 < len(learner.history.waiting) < 30) == (200, True)
