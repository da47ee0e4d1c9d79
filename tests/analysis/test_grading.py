from dataclasses import replace
from functools import cache
from random import Random

import pandas as pd
import pytest

from take5 import Game, Rules, Take5Error, review
from take5.analysis.coach.by_heads import Judgement
from take5.analysis.players import STRATEGIES
from take5.analysis.review.grading import grade_deal, grade_of, heads_over_turns
from tests.core.positions import play_turns


@cache
def played(strategy, seed):
    """One deal of `strategy` against three greedy players."""
    seats, rng = [STRATEGIES[name] for name in (strategy, *["greedy"] * 3)], Random(seed)
    game = Game.new(4, seed, Rules(deals=1))
    while not game.is_over:
        if game.pending:
            seat = game.pending.seat
            game = game.choose(seats[seat].pick_row(game.view(seat), rng))
        else:
            game = game.play([pick(game.view(seat), rng) for seat, pick in enumerate(seats)])
    return game


def test_the_coach_is_graded_nearly_clean_and_random_play_is_not():
    coach, careless = (
        pd.concat(review(played(strategy, seed)) for seed in range(6))
        for strategy in ("coach", "random")
    )
    assert (coach["grade"] == "good").mean() > 0.95
    assert coach["loss"].sum() < 1
    assert (careless["grade"] == "good").mean() < 0.6
    assert careless["loss"].sum() > 30


@pytest.mark.parametrize(
    ("behind", "error", "grade"),
    [
        (0, 0, "good"),
        (4, 1.5, "good"),
        (0.5, 0.1, "good"),
        (0.6, 0.1, "inaccuracy"),
        (1.5, 0.1, "mistake"),
        (4, 0.1, "blunder"),
    ],
)
def test_only_a_loss_beyond_sampling_error_and_half_a_head_is_blamed(behind, error, grade):
    assert grade_of(Judgement(1, 9.0, 0.1, behind, error)) == grade


def test_hidden_cards_the_seed_and_later_turns_do_not_change_a_grade():
    game = play_turns(Game.new(2, 3), 3)
    deal = game.deal
    spare = [card for card in game.view(0).unseen if card not in deal.hand(1)][:7]
    other_hand = tuple(sorted([*spare, *(turn.cards[1] for turn in deal.turns)]))
    other = Game(99, (replace(deal, start_hands=(deal.start_hands[0], other_hand)),))
    table = review(game)
    assert review(other).equals(table)
    assert review(play_turns(other, 2)).head(len(table)).equals(table)


def test_every_card_and_row_of_the_seat_has_a_line():
    game = play_turns(Game.new(3, 1), 11)
    turns = [turn for deal in game.deals for turn in deal.turns]
    picks = [e.row for t in turns for e in t.events if e.seat == 1 and e.landing.needs_choice]
    table = review(game, seat=1)
    cards, rows = table[table["row"].isna()], table.dropna()
    assert " ".join(table.columns) == (
        "deal turn card best_card loss std_error grade row best_row expected_heads"
    )
    assert list(cards["card"]) == [turn.cards[1] for turn in turns]
    assert list(cards["deal"]) == [0] * 10 + [1]
    assert list(rows["row"]) == picks != []
    assert review(Game.new()).dtypes.equals(table.dtypes)


def test_a_row_that_is_still_to_be_picked_is_not_graded():
    game = Game.new(3, 1)
    while not (game.pending and game.pending.seat == 0):
        game = game.choose(0) if game.pending else game.play(game.deal.hand(s)[0] for s in range(3))
    assert len(review(game.choose(0))) == len(review(game)) + 1


def test_progress_runs_forward():
    shown = []
    grade_deal(played("random", 0), 0, progress=shown.append)
    assert shown == sorted(shown)
    assert 0 == shown[0] < shown[-1] < 1


def test_the_race_runs_from_nothing_to_the_heads_of_the_deal():
    deal = played("random", 0).deal
    race = heads_over_turns(deal).set_index("turn")
    assert (tuple(race.loc[0]), tuple(race.loc[10])) == ((0, 0, 0, 0), deal.heads)


@pytest.mark.parametrize("arguments", [("a game",), (Game.new(2), 2)])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(Take5Error):
        review(*arguments)
