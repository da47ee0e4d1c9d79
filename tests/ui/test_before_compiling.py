"""What a class needs first works while the kernel is still being compiled.

Each visit runs in a new process with an empty cache, which ends if a reply is held back.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from take5 import Game, Rules
from take5.analysis.players import BOT_LEVELS
from take5.learning.puzzles.kinds import LEVELS, make_puzzle
from take5.locales import Translator
from take5.ui.frame import blocks
from take5.ui.pages.practice import ChooseLevel, Sample
from tests.ui.player import match_of, move, open_game
from tests.ui.test_practice import answer
from tests.ui.test_teach import ALL, hand_in
from tests.ui.visitor import Visitor

t = Translator()
_SCRIPT = """
import sys
from take5.analysis.kernel import warm_up
from tests.ui import test_before_compiling, visitor

def respond(*question, real=visitor.respond):
    reply = real(*question)
    if reply.held:
        sys.exit(f"waits at {reply.to}")
    return reply

visitor.respond, warm_up._share_done = respond, 0.5
getattr(test_before_compiling, sys.argv[1])()
print("numba" in sys.modules)
"""


def practise():
    for level, kind in list(LEVELS.items())[:6]:
        for number, drill in enumerate(kind.drills):
            puzzle = make_puzzle(drill, number)
            for right in {option in puzzle.answers for option in puzzle.options}:
                visitor = Visitor("practice", puzzle.to_link())
                assert not answer(visitor, right).do(Sample(1)).errors
        visitor = Visitor("practice").do(ChooseLevel(level))
        for _ in range(3):  # one more could lead to level 7
            assert not answer(visitor).press(t("practice.next")).errors


def teach():
    assert Visitor("teach").press(t("class.make")).all(blocks.Share)
    for show in ("worksheet", "key"):
        assert Visitor("teach", ALL | {"show": show}).all(blocks.Exercise)
    pasted = f"{hand_in(ALL, 'Ann')} {hand_in(ALL, 'Bo', rightly=False)}"
    assert Visitor("teach").press(t("class.mark"), pasted=pasted).all(blocks.Sheet)


def play():
    assert not Visitor("play").errors
    for number, level in enumerate(sorted(BOT_LEVELS.keys() - {"hard", "champion"})):
        rules = Rules(deals=2, both_ends=number == 1)
        visitor = open_game(Game.new(4, number, rules), level=level)
        while not (match := match_of(visitor)).game.is_over:
            visitor.press(t("play.next_deal")) if match.between_deals else move(visitor)
        assert not visitor.reload().errors
    daily = Visitor("play", "daily=2026-12-26")
    while not match_of(daily).game.is_over:
        move(daily)
    assert t("daily.bots_not_yet") in daily.reload().text
    assert t("standings.not_yet") in Visitor("scores", "names=Ann,Bo").enter((0, 0, 5)).text


def ask_for_a_hint():
    open_game(Game.new(4, 1)).press(t("play.hint"))


def before_compiling(visit, cache):
    return subprocess.run(
        [sys.executable, "-c", _SCRIPT, visit.__name__],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"NUMBA_CACHE_DIR": str(cache)},
        capture_output=True,
        text=True,
    )


@pytest.mark.slow
@pytest.mark.parametrize("visit", [practise, teach])
def test_puzzles_and_classes_do_not_even_import_numba(visit, tmp_path):
    result = before_compiling(visit, tmp_path)
    assert result.stdout.split() == ["False"], result.stderr


@pytest.mark.slow
def test_a_game_against_scripted_bots_does_not_wait_but_a_hint_does(tmp_path):
    result = before_compiling(play, tmp_path)
    assert result.returncode == 0, result.stderr
    assert "waits at" in before_compiling(ask_for_a_hint, tmp_path).stderr
