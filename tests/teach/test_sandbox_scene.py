import pytest

from take5 import Rules, play_turn
from take5.core.sandbox import Sandbox
from take5.locales import Translator
from take5.teach.examples import EXAMPLES
from take5.teach.sandbox_scene import aims, sandbox_scene

t = Translator()


def test_waiting_cards_lie_at_the_seats():
    scene = sandbox_scene(EXAMPLES["placement"].ready, t, animate=False)
    assert scene.frames[0].played == (14, 15, 44, 61)


def test_a_new_turn_plays_from_its_start_and_a_restored_one_shows_its_end():
    box = EXAMPLES["overflow"].after
    new, restored = (sandbox_scene(box, t, animate=animate) for animate in (True, False))
    assert (new.start, new.autoplay) == (0, True)
    assert (restored.start, restored.autoplay) == (len(restored.frames) - 1, False)


def test_a_low_card_stops_at_the_choice():
    box = EXAMPLES["undercut"].before.play([3, 9])
    assert sandbox_scene(box, t, animate=True).frames[-1].options == (0, 1, 2, 3)


@pytest.mark.parametrize(
    ("card", "aim"), [(45, ((2,), True, 10)), (31, ((0,), True, 0)), (1, ((0, 1, 2, 3), False, 2))]
)
def test_an_aim_gives_place_and_cost(card, aim):
    assert aims(EXAMPLES["nearer"].ready)[card] == aim


def test_cards_in_rows_and_piles_have_no_aim():
    missing = set(range(1, 105)) - aims(EXAMPLES["overflow"].after).keys()
    assert missing == {12, 14, 15, 21, 26, 30, 36, 37, 43, 44, 58, 61}


def test_aims_agree_with_playing_each_card_alone():
    for seed in range(20):
        box = Sandbox.at_random(seed, Rules(both_ends=seed % 2 == 1))
        for card, aim in aims(box).items():
            turn = play_turn(box.rows, [card], rules=box.rules)
            ends = [turn.choose(row) for row in turn.pending.options] if turn.pending else [turn]
            assert aim.rows == tuple(end.events[0].row for end in ends)
            assert aim.cost == min(end.penalties[0] for end in ends)
