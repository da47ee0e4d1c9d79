"""Every table that teaches something can be opened in the Sandbox."""

import pytest

from take5.learning.lessons.walkthrough import LESSONS
from take5.learning.play.match import Match
from take5.learning.puzzles.kinds import LEVELS, make_puzzle
from take5.ui.pages.practice import AnswerButton, answer_code
from tests.games import after_turns
from tests.ui.visitor import Visitor

WHAT_IF = "What if?"


@pytest.mark.parametrize("step", LESSONS)
def test_a_walkthrough_step_with_a_table(step):
    visitor = Visitor("learn", {"step": step})
    shown = {frame.rows for frame in visitor.table.scene.frames if frame.rows}
    assert (WHAT_IF in visitor.labels) == bool(shown)
    assert not shown or visitor.press(WHAT_IF).frame.rows in shown


@pytest.mark.parametrize("level", LEVELS)
def test_a_puzzle_once_it_is_answered(level):
    puzzle = make_puzzle(LEVELS[level].drills[0], 1)
    visitor = Visitor("practice", puzzle.to_link())
    assert WHAT_IF not in visitor.labels
    visitor.do(AnswerButton(answer_code(puzzle.options[0]))).press(WHAT_IF)
    assert (visitor.at.page, visitor.frame.rows) == ("sandbox", puzzle.rows)


def test_a_reviewed_turn():
    game = after_turns(10)
    visitor = Visitor("play", Match(game).query + "&review=1&turn=7").press(WHAT_IF)
    turn = game.deal.turns[6]
    assert (visitor.frame.rows, visitor.frame.played) == (turn.start_rows, turn.cards)
