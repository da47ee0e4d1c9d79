import pytest

from take5 import Rules, play_turn
from take5.core.sandbox import Sandbox
from take5.locales import Translator
from take5.teach.examples import EXAMPLES
from take5.teach.sandbox_scene import landing_map, sandbox_scene

t = Translator()


def test_waiting_cards_offer_to_be_played():
    scene = sandbox_scene(EXAMPLES["placement"].ready, t, animate=False)
    assert list(scene.actions) == ["play"]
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
    ("card", "place", "cost"), [(45, "row 3", 10), (31, "row 1", 0), (1, "low", 2), (41, "", None)]
)
def test_the_map_gives_place_and_cost(card, place, cost):
    entry = landing_map(EXAMPLES["nearer"].ready, t)[card]
    assert (entry.place, entry.cost) == (place, cost)


def test_the_map_has_every_card_and_taken_ones_cannot_be_played():
    entries = landing_map(EXAMPLES["overflow"].after, t)
    assert sorted(entries) == list(range(1, 105))
    assert entries[12].cost is None


def test_the_map_agrees_with_playing_each_card_alone():
    for seed in range(20):
        box = Sandbox.at_random(seed, Rules(both_ends=seed % 2 == 1))
        for card, entry in landing_map(box, Translator()).items():
            if entry.cost is not None:
                turn = play_turn(box.rows, [card], rules=box.rules)
                ends = (
                    [turn.choose(row) for row in turn.pending.options] if turn.pending else [turn]
                )
                assert entry.cost == min(end.penalties[0] for end in ends)
