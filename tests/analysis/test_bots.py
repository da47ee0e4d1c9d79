from dataclasses import replace

import pytest

from take5 import Game, Rules, Take5Error, View, advise
from take5.analysis.players import BOT_LEVELS, STRATEGIES, let_bots_choose, play_against_bots
from take5.analysis.strategy import Strategy, cheapest_row


def one_turn(game, level, place=0):
    game = play_against_bots(game, game.view(0).hand[place], level)
    while game.pending:
        assert game.pending.seat == 0
        game = let_bots_choose(game.choose(game.pending.options[0]), level)
    return game


def play_out(game, level, place=0):
    while not game.is_over:
        game = one_turn(game, level, place)
    return game


def test_a_bot_is_given_its_own_view_and_nothing_else(monkeypatch):
    views = []

    def watched(pick):
        return lambda view, rng: views.append(view) or pick(view, rng)

    spy = Strategy("spy", watched(lambda view, rng: view.hand[0]), watched(cheapest_row))
    monkeypatch.setitem(STRATEGIES, "random", spy)
    deal = play_out(Game.new(4, 1, Rules(deals=1)), "easy").deal
    assert {(type(view), view.seat) for view in views} == {(View, 1), (View, 2), (View, 3)}
    assert any(view.pending for view in views)
    for view in views:
        then = replace(deal, turns=deal.turns[: len(view.history)])
        assert view.hand == then.hand(view.seat)
        assert all({*then.hand(s)} <= {*view.unseen} for s in range(4) if s != view.seat)


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_bots_do_not_react_to_the_card_or_the_hand_of_the_person(level):
    game = Game.new(3, 4)
    spare = game.view(0).unseen
    spare = tuple(c for c in spare if not any(c in hand for hand in game.deal.start_hands))[:10]
    other = game.with_deal(replace(game.deal, start_hands=(spare, *game.deal.start_hands[1:])))
    turns = [one_turn(g, level, place).deal.turns[0] for g in (game, other) for place in (0, -1)]
    assert len({turn.cards[1:] for turn in turns}) == 1


def test_a_hint_or_a_move_taken_back_changes_nothing():
    game = one_turn(Game.new(3, 5), "easy")
    first = one_turn(game, "easy")
    advise(game.view(0))
    one_turn(game, "easy", -1)
    assert one_turn(game, "easy") == first


def test_the_deals_do_not_depend_on_the_play():
    start = Game.new(3, 5, Rules(deals=2))
    low, high = play_out(start, "easy").deal, play_out(start, "medium", -1).deal
    assert (low.start_rows, low.start_hands) == (high.start_rows, high.start_hands)


@pytest.mark.parametrize(("players", "level"), [(2, "hard"), (5, "medium"), (10, "easy")])
@pytest.mark.parametrize("both_ends", [False, True])
def test_games_reach_their_end_and_stay_there(players, level, both_ends):
    game = play_out(Game.new(players, 1, Rules(both_ends=both_ends, target=15)), level)
    assert game.winners
    with pytest.raises(Take5Error, match="over"):
        play_against_bots(game, 1, level)


@pytest.mark.parametrize(
    ("level", "heads"),
    [("easy", [(11, 21, 11, 10), (9, 15, 1, 24)]), ("medium", [(17, 13, 11, 8), (26, 1, 7, 17)])],
)
def test_scripted_bots_play_as_in_the_first_release(level, heads):
    game = Game.new(4, 5, Rules(deals=2))
    while not game.is_over:
        game = play_against_bots(game, game.deal.hand(0)[0], level)
        while game.pending:
            game = let_bots_choose(game.choose(game.pending.landing.cheapest), level)
    assert [deal.heads for deal in game.deals] == heads
