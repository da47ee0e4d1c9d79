import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from take5 import Game, Rules, Take5Error
from tests.core.positions import play_lowest, play_out, play_turns


def dealt(game):
    hands = [game.view(seat).hand for seat in range(game.players)]
    return [card for cards in (*game.rows, *hands) for card in cards]


@pytest.mark.parametrize("players", range(2, 11))
def test_set_up_is_four_ascending_rows_and_ten_sorted_cards_each(players):
    game = Game.new(players, seed=7)
    assert [len(row) for row in game.rows] == [1, 1, 1, 1]
    assert list(game.rows) == sorted(game.rows)
    assert all(list(hand) == sorted(hand) and len(hand) == 10 for hand in game.deal.start_hands)
    assert len(set(dealt(game))) == 10 * players + 4


@pytest.mark.parametrize("players", [2, 5, 10])
def test_tactics_puts_every_card_in_play(players):
    game = Game.new(players, rules=Rules.tactics(players, deals=2))
    assert sorted(dealt(game)) == list(range(1, 10 * players + 5))
    assert play_out(game).winners


def test_the_shuffle_of_a_seed_never_changes():
    game = Game.new(4, seed=1)
    assert game.rows == ((3,), (32,), (45,), (51,))
    assert game.view(0).hand == (11, 13, 25, 27, 30, 43, 64, 75, 76, 80)
    assert play_turns(game, 10).rows == ((21,), (75,), (98,), (104,))


def test_the_next_deal_follows_after_ten_turns_whatever_was_played():
    low, high = play_turns(Game.new(2), 10), Game.new(2)
    for _ in range(10):
        high = high.play([high.view(seat).hand[-1] for seat in range(2)])
        high = high.choose(3) if high.pending else high
    assert len(low.deals) == len(high.deals) == 2
    assert dealt(low) == dealt(high) != dealt(Game.new(2))


def test_a_move_leaves_the_old_game_as_it_was():
    game = Game.new()
    assert play_lowest(game) != game == Game.new()


def test_exactly_66_ends_the_game_and_the_fewest_heads_win():
    game = play_out(Game.new(3, seed=3))
    assert (game.scores, game.winners, len(game.deals)) == ((66, 35, 56), (1,), 4)


def test_one_short_of_the_target_does_not_end_the_game():
    game = play_turns(Game.new(3, seed=3, rules=Rules(target=67)), 40)
    assert (max(game.scores), game.is_over, game.winners) == (66, False, ())


def test_the_deal_in_which_66_is_reached_is_played_out():
    game = Game.new(3, seed=65)
    while max(game.scores) < 66:
        game = play_lowest(game)
    assert not game.is_over
    end = play_out(game)
    assert (len(end.deals), len(end.deal.turns)) == (len(game.deals), 10)


def test_tied_players_share_the_win():
    game = play_out(Game.new(3, seed=65))
    assert (game.scores, game.winners) == ((59, 87, 59), (0, 2))


def test_a_fixed_number_of_deals_replaces_the_target():
    assert len(play_out(Game.new(rules=Rules(target=1, deals=3))).deals) == 3


def test_a_choice_in_the_last_turn_holds_up_the_end():
    game = Game.new(4, seed=1, rules=Rules(deals=1))
    for _ in range(10):
        game = game.choose(0) if game.pending else game
        game = game.play([game.view(seat).hand[-1] for seat in range(4)])
    assert game.pending
    assert not game.is_over
    with pytest.raises(Take5Error, match="First pick a row"):
        game.play([1, 2, 4, 5])
    assert game.choose(0).is_over


def test_nobody_plays_after_the_end():
    with pytest.raises(Take5Error, match="over"):
        play_out(Game.new(rules=Rules(deals=1))).play([1, 2, 3, 4])


@settings(max_examples=25)
@given(st.integers(2, 10), st.integers(0, 2**63 - 1), st.booleans(), st.randoms())
def test_no_card_is_lost_or_doubled_in_a_deal(players, seed, both_ends, rng):
    game = Game.new(players, seed, Rules(both_ends=both_ends, deals=1))
    cards = sorted(dealt(game))
    while not game.is_over:
        game = game.play([rng.choice(game.view(seat).hand) for seat in range(players)])
        while game.pending:
            game = game.choose(rng.choice(game.view(0).pending.options))
        events = [event for turn in game.deal.turns for event in turn.events]
        assert sorted(dealt(game) + [card for event in events for card in event.taken]) == cards
        assert sum(game.scores) == sum(event.heads for event in events)
