import pytest

from take5.core.cards import PRINTED_HEADS
from take5.core.formats.game_link import read_game_link
from take5.core.rules import VARIANTS
from take5.core.sandbox import Sandbox
from take5.learning.lessons.examples import EXAMPLES
from take5.learning.play.match import Match
from take5.ui.frame import blocks
from tests.games import after_turns
from tests.ui.visitor import Visitor


def test_next_never_leads_a_beginner_into_a_variant():
    assert Visitor("learn", "step=done").table.next is None


def test_the_professional_lesson_lays_cards_in_front():
    visitor = Visitor("learn", "step=professional")
    assert visitor.rows == "17 / 5 8 20 61 62 / 58 60 70 / 55 90"
    sixth = next(frame for frame in visitor.table.scene.frames if len(frame.rows[0]) == 6)
    assert (sixth.rows[0], sixth.totals(5, PRINTED_HEADS)[0]) == ((17, 40, 41, 45, 50, 52), 10)


@pytest.mark.parametrize(
    ("row", "after"),
    [("2", "10 20 / 49 50 52 / 54 58 / 80 90"), ("3", "10 20 / 49 50 / 52 54 58 / 80 90")],
)
def test_the_learner_settles_a_tie(row, after):
    assert Visitor("learn", {"step": "tie", "row": row}).rows == after


def test_an_example_keeps_its_rules_in_the_sandbox():
    link = EXAMPLES["professional"].ready.to_link()
    assert link["ends"] == "both"
    assert Sandbox.from_link(link) == EXAMPLES["professional"].ready


@pytest.mark.parametrize("name", ["tactics", "professional", "both"])
def test_a_variant_can_be_chosen_in_play(name):
    visitor = Visitor("play").choose("variant", name).press("Start a game")
    assert read_game_link(visitor.params).rules == VARIANTS[name].rules(4, deals=1)


def test_scores_can_count_down_from_the_target():
    link = Match(after_turns(8)).to_link()
    up, down = Visitor("play", link), Visitor("play", link | {"help": "countdown"})
    assert (up.table.scene.counts_down_from, down.table.scene.counts_down_from) == (None, 66)
    totals, left = ([int(line[1]) for line in one.find(blocks.Sheet).lines] for one in (up, down))
    assert any(totals)
    assert left == [66 - total for total in totals]
