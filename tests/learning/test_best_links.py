import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from take5.analysis.coach.by_heads import judge_by_heads
from take5.learning.puzzles.kinds import make_puzzle, read_puzzle
from take5.locales import Translator

EN = Translator("en")
RELEASED = json.loads((Path(__file__).parents[1] / "samples/best_links_v1.json").read_text())


def opened(query):
    return read_puzzle(dict(parse_qsl(query)))


@pytest.mark.slow
def test_every_released_link_opens_and_nearly_all_keep_their_answer():
    kept = [sample["answer"] in opened(sample["query"]).answers for sample in RELEASED]
    assert len(kept) == 300
    assert sum(kept) > 0.95 * len(kept)


def test_cards_that_are_as_good_are_all_right():
    puzzle = opened("kind=best&rows=12_37_43_58&cards=103-104")
    assert puzzle.answers == {103, 104}
    for card in puzzle.answers:
        frame = puzzle.explanation(card, EN).frames[-1]
        assert frame.prompt == EN("guess.right")
        assert frame.text == "The coach finds 103 and 104 about equally good."


def test_a_new_puzzle_has_a_clear_best_card():
    for seed in range(10):
        puzzle = make_puzzle("best", seed)
        best, second, *_ = judge_by_heads(puzzle.view)
        assert puzzle.answers == {best.option}
        assert second.behind > 1
