from itertools import pairwise

from take5 import Rules, play_turn
from take5.core.sandbox import Sandbox
from take5.learning.lessons.examples import EXAMPLES
from take5.learning.scenes.sandbox import sandbox_scene, stretches
from take5.locales import Translator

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


def test_the_ends_of_the_rows_cut_the_number_line_into_stretches():
    assert stretches(EXAMPLES["nearer"].ready) == [
        (1, 29, "too_low", (0, 1, 2, 3), 2),
        (31, 40, "lands", (0,), 0),
        (43, 79, "takes", (2,), 10),
        (81, 104, "lands", (3,), 0),
    ]


def test_in_professional_there_are_ties_and_cards_that_fit_at_no_end():
    box = Sandbox.new([[1, 50], [54, 58], [2, 70], [3, 104]], Rules(both_ends=True))
    assert (52, 52, "tie", (0, 1), 0) in stretches(box)
    box = Sandbox.new([[1, 50], [4, 58], [2, 70], [3, 104]], Rules(both_ends=True))
    assert stretches(box)[0][:3] == (5, 49, "no_end")


def test_stretches_agree_with_playing_each_card_alone():
    for seed in range(20):
        box = Sandbox.at_random(seed, Rules(both_ends=seed % 2 == 1))
        box = box if box.play(box.waiting).pending else box.play(box.waiting)
        found = stretches(box)
        assert all(a.last < b.first and a[2:] != b[2:] for a, b in pairwise(found))
        free = set(box.rules.deck).difference(box.taken, *box.rows)
        assert all({s.first, s.last} <= free for s in found)
        for card in free:
            (stretch,) = (s for s in found if s.first <= card <= s.last)
            turn = play_turn(box.rows, [card], rules=box.rules)
            ends = [turn.choose(row) for row in turn.pending.options] if turn.pending else [turn]
            assert stretch.rows == tuple(end.events[0].row for end in ends)
            assert stretch.cost == min(end.penalties[0] for end in ends)
