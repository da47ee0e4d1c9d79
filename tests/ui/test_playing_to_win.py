"""From the second deal on the scores have a say, and every screen still gives one verdict."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from take5 import Game, Rules, View, advise, parse_rows, play_turn, review, strategies
from take5.analysis.coach.advice import Excused, is_for_the_win, judge
from take5.analysis.coach.by_heads import judge_by_heads
from take5.analysis.coach.verdict import Verdict
from take5.analysis.players import let_bots_choose, play_against_bots
from take5.analysis.review.grading import grade_deal, grade_of
from take5.core.formats.real_links import (
    from_tracker,
    read_real_file,
    read_real_game,
    write_real_file,
    write_real_game,
)
from take5.core.tracker import Tracker
from take5.learning.scenes.play import LastTap, play_scene
from take5.learning.scenes.review import retry_scene
from take5.learning.words.marks import Advice, best_options
from take5.learning.words.reasons import against_best, reason
from take5.locales import LANGUAGES, Translator
from take5.ui.pages.advisor.page import advice_scene
from tests.ui.player import followed, game_of
from tests.ui.test_one_verdict import heard, starred
from tests.ui.visitor import Visitor

t = Translator()
SAMPLES = json.loads((Path(__file__).parents[1] / "samples/standings_v1.json").read_text("utf-8"))
TABLES = [
    *((2, seed, Rules(target=30)) for seed in (1, 2, 3)),
    *((4, seed, Rules(target=30)) for seed in (1, 2, 3)),
    (3, 2, Rules(deals=2)),
    (3, 3, Rules(target=30, both_ends=True)),
]


@cache
def careful_game(players, seed, rules):
    game = Game.new(players, seed, rules)
    while not game.is_over:
        game = play_against_bots(game, strategies.careful(game.view(0), None), "tricky")
        while game.pending:
            game = let_bots_choose(game.choose(game.pending.landing.cheapest), "tricky")
    return game


@cache
def moves_with_a_say():
    """The decisions in which the scores changed a verdict, with the game as it stood then."""
    return [
        (replace(game, deals=(*game.deals[:number], decision.before)), decision)
        for game in (careful_game(*table) for table in TABLES)
        for number in range(1, len(game.deals))
        for decision in grade_deal(game, number)
        if is_for_the_win(decision.judgements) or Excused in map(type, decision.judgements)
    ]


def last_turn(scores):
    """Row 2 costs 2 heads. Row 1 costs 3, and sends the next player's 59 to a row with 27."""
    rows = parse_rows("56 57 58 / 101 102 / 11 22 33 44 55 / 90 100")
    turn = play_turn(rows, [3, 59, 104][: len(scores)])
    return View(turn.rows, [], len(scores), history=[turn], scores=scores)


@pytest.mark.slow
def test_the_games_hold_both_kinds_of_say():
    kinds = [is_for_the_win(decision.judgements) for _, decision in moves_with_a_say()]
    assert kinds.count(True) >= 5
    assert kinds.count(False) >= 2


@pytest.mark.slow
def test_hints_retries_and_the_advisor_star_the_same_cards():
    for game, decision in moves_with_a_say():
        top = decision.judgements[0].option
        stars = starred(retry_scene(decision, top, t).frames[-1])
        hint = play_scene(game, False, (), LastTap(hint=True), t).frames[-1]
        assert ("for winning" in hint.prompt) == is_for_the_win(decision.judgements)
        assert (starred(hint) if decision.is_row else set(hint.focus)) == stars
        if not decision.is_row:
            link = Tracker.from_view(decision.view).to_link()
            assert starred(Visitor("advisor", link).frame) == stars


def test_a_retry_and_a_grade_blame_the_same_options_and_the_advisor_gives_the_same_reason():
    for _, decision in moves_with_a_say():
        advice = Advice.of(Tracker.from_view(decision.view).view)
        for judgement in decision.judgements[1:]:
            retry = retry_scene(decision, judgement.option, t).frames[-1]
            verdict = heard(retry.verdict, ("Yes!", "Close enough!", "not the best"))
            assert verdict is judgement.verdict
            assert (grade_of(judgement) != "good") == (verdict is Verdict.WORSE)
            if verdict is not Verdict.BEST and not decision.is_row:
                assert advice_scene(advice, judgement.option, t).frames[-1].text == retry.text


def test_the_champions_card_is_never_a_mistake():
    for table in TABLES:
        game = careful_game(*table)
        for decision in grade_deal(game, len(game.deals) - 1):
            winning = advise(decision.view, goal="win").iloc[0, 0]
            assert {j.option: grade_of(j) for j in decision.judgements}[winning] == "good"


def test_the_library_grades_as_the_screens_do():
    game = careful_game(*TABLES[0])
    graded = [d for number in range(len(game.deals)) for d in grade_deal(game, number)]
    lines = review(game)
    assert lines["grade"].tolist() == [grade_of(d.chosen) for d in graded]
    assert (lines["loss"] > 0).equals(lines["grade"] != "good")


def test_a_first_deal_is_judged_by_heads_alone():
    for decision in grade_deal(careful_game(*TABLES[0]), 0):
        assert list(decision.judgements) == judge_by_heads(decision.view)


@pytest.mark.parametrize(
    ("scores", "row", "words"),
    [
        ((10, 45, 30), 0, "You lead, and Player 2 is 21 bull heads from the end: with row 1"),
        ((20, 15), 0, "Player 2 leads, 5 ahead of you: with row 1"),
    ],
)
def test_a_reason_says_how_the_game_stands_and_what_the_row_does_about_it(scores, row, words):
    view = last_turn(scores)
    assert judge_by_heads(view)[0].option == 1
    assert best_options(judge(view)) == (row,)
    assert reason(against_best(view, judge(view)), t).startswith(words)


def test_whoever_is_behind_does_not_end_the_game():
    view = last_turn((40, 45, 30))
    dear = next(j for j in judge(view) if j.option == 0)
    assert dear.verdict is Verdict.WORSE


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_reason_for_the_win_is_one_sentence_that_names_the_best_option(lang):
    for _, decision in moves_with_a_say():
        if is_for_the_win(decision.judgements) and not decision.is_row:
            text = reason(against_best(decision.view, decision.judgements), Translator(lang))
            assert f" {decision.judgements[0].option} " in text
            assert ". " not in text


@pytest.mark.parametrize("table", [TABLES[0], TABLES[-2]])
def test_a_followed_or_saved_game_keeps_its_scores_and_its_end_in_the_review(table):
    game = careful_game(*table)
    last = len(game.deals) - 1
    tracked = from_tracker(Tracker.from_view(game.view(0)))
    for real in (tracked, read_real_file(game.to_json().encode())):
        again = read_real_file(write_real_file(read_real_game(write_real_game(real))).encode())
        graded = grade_deal(again.as_game(0), last, so_far=again.so_far(last + 1, again.playing))
        assert [d.judgements for d in graded] == [d.judgements for d in grade_deal(game, last)]


def test_a_review_hands_typed_scores_and_the_target_to_the_advisor():
    deal = "rows=3_32_45_51&turns=11-4_25-102_80-6r2_13-16_27-26_43-34_30-36_76-71_75-65_64-62r4"
    visitor = Visitor("review", f"{deal}&scores=60-45&to=70&review=1")
    stars = starred(visitor.tap_card(visitor.frame.hand[0]).frame)
    assert starred(visitor.press("Open in the Advisor").frame) == stars
    assert (followed(visitor)["scores"], visitor.params["target"]) == ("60-45", "70")


def test_the_advisor_takes_another_target_and_keeps_the_rest():
    link = Tracker.from_view(moves_with_a_say()[0][1].view).to_link()
    visitor = Visitor("advisor", link).press(t("advisor.to_pad")).choose("target", "100")
    assert followed(visitor.press("Advisor")) == link | {"target": "100"}
    assert "target" not in visitor.press(t("advisor.to_pad")).choose("target", "66").params


def test_a_retry_shows_the_scores_as_the_player_counts_them():
    decision = next(d for _, d in moves_with_a_say() if is_for_the_win(d.judgements))
    scene = retry_scene(decision, None, t, counts_down=True)
    assert (scene.frames[0].piles, scene.counts_down_from) == (decision.view.scores, 30)


@pytest.mark.parametrize("sample", SAMPLES["links"])
def test_a_frozen_link_with_standings_keeps_them(sample):
    page, query, scores, target, deals_left = sample
    visitor = Visitor(page, query)
    real = game_of(visitor)
    assert not visitor.errors
    if page == "review":
        so_far = real.so_far(real.deals, real.playing)
        found = so_far.scores, so_far.target, so_far.deals_left
    else:
        view = real.tracker.view
        found = view.scores, view.rules.target, view.deals_left
    assert found == (tuple(scores), target, deals_left)


@pytest.mark.parametrize("damage", ["scores=1-2-3", "scores=x", "scores=1-2&to=0"])
def test_damaged_standings_are_refused(damage):
    query = SAMPLES["links"][0][1].split("&scores")[0]
    assert Visitor("review", f"{query}&{damage}").errors
