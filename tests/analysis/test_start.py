"""Deals that go on from a position."""

from collections import Counter

import numpy as np
import pytest

from take5 import Game, Rules, Take5Error, View, simulate, simulate_turns, strategies
from take5.analysis.deals import core_deals, shuffled_decks
from take5.analysis.players import IN_KERNEL, STRATEGIES
from take5.analysis.start import Start
from take5.analysis.strategy import following
from take5.core.cards import HEAD_SETS

ROWS = [[12], [37], [58], [83]]
MIDDLING = [2, 17, 28, 39, 46, 52, 63, 71, 77, 86]
EXTREME = [1, 4, 9, 14, 23, 93, 97, 99, 101, 103]
RULES = [
    Rules(),
    Rules(both_ends=True),
    Rules(highest_card=44),
    Rules(row_count=3, row_length=3, hand_size=12, heads=list(HEAD_SETS.values())[-1]),
]


def after(turns, rules, seat=0):
    game = Game.new(players=4, seed=turns, rules=rules)
    for _ in range(turns):
        game = game.play([game.view(s).hand[0] for s in range(4)])
        while game.pending:
            game = game.choose(game.pending.options[0])
    return game.view(seat)


def in_python(strategy):
    return lambda view, rng: strategy(view, rng)


@pytest.mark.parametrize(("hand", "heads"), [(MIDDLING, 14.5), (EXTREME, 17.8)])
def test_what_two_hands_cost_among_seven_careful_players(hand, heads):
    table = simulate(["careful"] * 7, 5_000, seed=4, start=View(ROWS, hand, 7))
    assert table.query("seat == 0")["heads"].mean() == pytest.approx(heads, abs=0.3)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("turns", [0, 4, 9])
def test_the_kernel_plays_a_position_as_the_core_does(rules, turns):
    view = after(turns, rules, seat=turns % 4)
    named = [STRATEGIES[name] for name in IN_KERNEL[1:]]
    for seats in ([*named[:3], named[4]], [following("gap", "count", "memory"), *named[2:]]):
        quick = simulate_turns(seats, 6, 3, start=view).drop(columns="strategy")
        slow = simulate_turns([in_python(s) for s in seats], 6, 3, start=view)
        assert quick.equals(slow.drop(columns="strategy"))
        totals = quick.groupby(["deal", "seat"])["heads"].sum().tolist()
        assert totals == simulate(seats, 6, 3, start=view)["heads"].tolist()


def test_random_players_play_the_same_in_the_kernel_and_the_core():
    view, seats = after(3, Rules()), [STRATEGIES["random"]] * 4
    deals = core_deals(seats, range(20), 5, view.rules, (), Start(view))
    heads = [heads for deal in deals for heads in deal.heads]
    assert heads == simulate(seats, 20, 5, start=view)["heads"].tolist()


def test_seat_0_holds_the_hand_and_the_others_get_unseen_cards_evenly():
    view = after(5, Rules())
    turns = simulate_turns(["random"] * 4, 4_000, start=view)
    own, others = turns.query("seat == 0"), turns.query("seat > 0")
    assert Counter(own["card"]) == dict.fromkeys(view.hand, 4_000)
    assert own.query("turn == 0")["card"].value_counts().between(700, 900).all()
    assert set(others["card"]) == set(view.unseen)
    expected = len(others) / len(view.unseen)
    assert others["card"].value_counts().between(0.85 * expected, 1.15 * expected).all()
    assert not turns.duplicated(["deal", "card"]).any()


def test_a_redealt_card_is_any_free_card_at_any_moment():
    start = Start(View(ROWS, MIDDLING, 4), redealt=(46,))
    hands = shuffled_decks(range(5_000), 1, 4, Rules(), start)[:, :10]
    drawn = ~np.isin(hands, start.kept)
    assert (drawn.sum(axis=1) == 1).all()
    assert set(hands[drawn]) == {46, *start.view.unseen}
    assert drawn.sum(axis=0).min() > 400


def test_swapping_one_card_leaves_the_others_nearly_the_same_hands():
    one, other = (
        shuffled_decks(range(200), 1, 7, Rules(), Start(View(ROWS, hand, 7)))[:, 10:]
        for hand in (MIDDLING, [*MIDDLING[:4], 55, *MIDDLING[5:]])
    )
    assert (one == other).mean() > 0.95


def test_a_strategy_of_ones_own_knows_what_was_gone_and_the_scores():
    view, met = after(6, Rules(), seat=2), []

    def watching(seen_view, rng):
        met.append(seen_view)
        return seen_view.hand[0]

    simulate([watching, "greedy", "greedy", strategies.coach], 1, start=view)
    first = met[0]
    assert (first.rows, first.hand, first.seen) == (view.rows, view.hand, view.seen)
    assert first.scores == view.scores[2:] + view.scores[:2]
    assert any(first.scores)
    assert len(met) == 4
    assert set(view.seen) <= set(met[-1].seen)


def test_rules_that_the_kernel_cannot_play_start_from_a_position_too():
    view = after(2, Rules(row_count=6))
    turns = simulate_turns(["careful"] * 4, 3, start=view)
    assert sorted(turns.query("seat == 0 and deal == 2")["card"]) == list(view.hand)
    assert turns["row"].max() > 3


def test_the_row_that_each_card_met():
    view = View([[10, 11, 12, 13, 14], [40], [60, 66], [90]], [3, 15, 67], 2, range(16, 40))
    turns = simulate_turns(["lowest", "highest"], 50, start=view).query("seat == 0 and turn == 0")
    assert turns[["gap", "row_cards", "row_heads"]].drop_duplicates().values.tolist() == [[0, 1, 3]]
    turns = simulate_turns(["careful"] * 5, 300)
    full, placed = turns.query("reason == 'full_row'"), turns.query("reason == 'placed'")
    assert (full["row_cards"] == 5).all()
    assert (full["row_heads"] == full["heads"]).all()
    assert placed["row_cards"].between(1, 4).all()
    assert (placed["gap"] > 0).all()


@pytest.mark.parametrize(
    ("seats", "view", "rules", "code"),
    [
        (3, View(ROWS, MIDDLING), Rules(), "start_players"),
        (4, View(ROWS, MIDDLING), Rules(both_ends=True), "start_rules"),
        (4, View(ROWS, []), Rules(), "start_hand"),
        (10, View(ROWS, MIDDLING, 10, [3]), Rules(), "too_few_unseen"),
    ],
)
def test_a_start_that_cannot_be_played_is_refused(seats, view, rules, code):
    with pytest.raises(Take5Error) as refusal:
        simulate(["random"] * seats, 1, 0, rules, start=view)
    assert refusal.value.code == code
