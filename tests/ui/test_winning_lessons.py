import json
from dataclasses import replace
from hashlib import blake2b

import pytest

from take5 import play_turn
from take5.analysis.coach.advice import ForTheWin, judge
from take5.analysis.review.grading import loss_of
from take5.learning.lessons.course import COURSE_LESSONS, WINNING_LESSONS
from take5.learning.lessons.record import KEPT_ANSWERS
from take5.learning.words.marks import best_options
from take5.ui.frame.blocks import Heading
from take5.ui.parts.review import lesson_of
from tests.ui.test_course import answer, lesson
from tests.ui.test_playing_to_win import SAMPLES, moves_with_a_say

TIPS = [each.tip for each in WINNING_LESSONS]


def worth(position, row):
    """1 for a win, -1 for a loss and 0 if the game goes on, worked out from the rules alone."""
    taken = play_turn(position.rows, position.cards, [row - 1]).penalties
    own, *others = (score + heads for score, heads in zip(position.scores, taken, strict=True))
    return (max(own, *others) >= 66) * (1 if own < min(others) else -1)


@pytest.mark.parametrize("tip", TIPS)
def test_every_answer_has_the_one_best_result_and_the_coach_stars_it(tip):
    positions = COURSE_LESSONS[tip].positions
    assert len(positions) > KEPT_ANSWERS
    for position in positions:
        others = (worth(position, row) for row in position.options if row != position.answer)
        assert worth(position, position.answer) > max(others)
        assert best_options(judge(position.view)) == (position.answer - 1,)


@pytest.mark.parametrize("tip", TIPS)
def test_the_cheapest_row_is_mostly_wrong_but_not_always(tip):
    is_right = [
        position.turn().pending.landing.cheapest == position.answer - 1
        for position in COURSE_LESSONS[tip].positions
    ]
    assert 0.2 < sum(is_right) / len(is_right) < 0.3


@pytest.mark.parametrize("tip", TIPS)
def test_positions_and_answers_that_links_name_never_change(tip):
    count, fingerprint = SAMPLES["positions"][tip]
    named = [(p.rows, p.cards, p.scores, p.answer) for p in COURSE_LESSONS[tip].positions[:count]]
    assert blake2b(json.dumps(named).encode(), digest_size=6).hexdigest() == fingerprint


def test_an_answer_says_who_takes_what_and_how_the_game_stands_then():
    visitor = lesson("rival&position=2")
    assert (visitor.frame.piles, visitor.frame.options) == ((41, 40, 69), (0, 1, 2, 3))
    wrong = visitor.tap_row(0).reload().frame
    assert wrong.text == ("You take 1 bull head. Player 2 wins the game.")
    better = "Row 4 is better: You (45) · Player 2 (52) · Player 3 (69). You win the game."
    assert (wrong.verdict, " ".join(wrong.prompt.split())) == ("Not quite.", better)
    assert (wrong.piles, wrong.spotlight) == ((42, 40, 69), (1,))
    assert "You (45) · Player 2 (52) · Player 3 (69). You win" in " ".join(visitor.text.split())
    assert visitor.press("What if?").table.scene.frames[-1].rows == wrong.rows


def test_a_row_that_is_not_on_the_table_is_no_answer():
    visitor = lesson("ending")
    assert visitor.tap_row(4).tap_row(-1).frame.options
    assert answer(visitor).find(Heading).done == 1


def test_a_move_that_threw_a_win_away_links_to_no_lesson_on_saving_heads():
    thrifty = [
        replace(decision, chosen=judgement)
        for _, decision in moves_with_a_say()
        for judgement in decision.judgements
        if isinstance(judgement, ForTheWin) and judgement.saves_heads and loss_of(judgement)
    ]
    lessons = {lesson_of(decision) for decision in thrifty}
    assert COURSE_LESSONS["rival"] in lessons
    assert lessons <= {None, *WINNING_LESSONS}
