import pickle
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from take5 import Game, View, bullheads, play_turn
from take5.core.drawing import card_face
from tests.core.positions import play_turns

ROWS = [[12], [37], [43], [58, 61]]


def test_a_view_by_hand():
    view = View(rows=ROWS, hand=[55, 3], players=4, seen=[9, 1])
    assert (view.hand, view.seen, len(view.unseen), view.pending) == ((3, 55), (1, 9), 95, None)
    assert {view} == {View(tuple(map(tuple, ROWS)), (3, 55), seen=(1, 9))}
    assert pickle.loads(pickle.dumps(view)) == view


def test_a_view_is_immutable():
    with pytest.raises(AttributeError):
        View(ROWS, [3]).hand = ()


def test_a_view_depends_on_neither_the_seed_nor_other_hands():
    game = play_turns(Game.new(3, seed=5), 4)
    own, *others = game.deal.start_hands
    swapped = replace(game.deal, start_hands=(own, *reversed(others)))
    assert replace(game, seed=6).with_deal(swapped).view(0) == game.view(0)
    assert set(game.view(1).hand) <= set(game.view(0).unseen)


def test_taken_cards_are_seen_until_the_next_shuffle():
    game = play_turns(Game.new(4, seed=1), 6)
    taken = [card for turn in game.deal.turns for event in turn.events for card in event.taken]
    assert game.view(2).seen == tuple(sorted(taken)) != ()
    view = play_turns(game, 4).view(2)
    assert (view.seen, view.history, [len(deal) for deal in view.earlier]) == ((), (), [10])


@pytest.mark.parametrize("drawn", [View(ROWS, [3, 55]), play_turn(ROWS, [3, 55])])
def test_views_and_turns_draw_themselves(drawn):
    html = drawn._repr_html_()
    ElementTree.fromstring(html)
    assert re.findall(r'data-card="(\d+)"', html) == ["12", "37", "43", "58", "61", "3", "55"]


@pytest.mark.parametrize("card", [1, 5, 10, 11, 55])
def test_a_card_shows_each_of_its_heads(card):
    assert card_face(bullheads(card), str(card)).count("<use") == bullheads(card)
