from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from take5 import View, odds
from take5.analysis.estimates import estimate
from take5.analysis.kernel.styles import Style
from take5.analysis.players import BOT_LEVELS, STRATEGIES
from take5.analysis.review.luck import luck_of
from take5.analysis.review.other_cards import fit_likings, might_have_played
from tests.benchmarks.luck import play

SAMPLES = 19_200


@cache
def deal_of(player, bots, players, variant="base", seed=0):
    return play([player, *[bots] * (players - 1)], variant, seed)


def before(deal, turn):
    return replace(deal, turns=deal.turns[:turn])


def test_against_random_bots_each_card_is_expected_to_cost_its_exact_odds():
    deal = deal_of("random", "random", 4)
    for turn, outcome in enumerate(luck_of(deal, 0, "easy", batches=20).turns):
        exact = odds(before(deal, turn).view(0)).set_index("card")["expected_heads"][outcome.card]
        assert outcome.expected.mean == pytest.approx(exact, abs=2 * outcome.expected.margin + 0.01)


def shares_in_turn_nine(deal, chance_of):
    """How often the one opponent plays each card, by trying every pair that they could hold."""
    plays, shares = [turn.cards[1] for turn in deal.turns[:8]], Counter()
    for pair in combinations(before(deal, 8).view(0).unseen, 2):
        weight = np.prod([chance_of(n, plays[n], [*plays[n:], *pair]) for n in range(8)])
        shares.update({card: weight * chance_of(8, card, pair) for card in pair})
    return np.array([shares[card] for card in range(105)]) / shares.total()


def sampled_shares(deal, style):
    cards = list(might_have_played(deal, 0, style, SAMPLES))[8][0]
    return np.bincount(cards, minlength=105) / SAMPLES


@pytest.mark.slow
def test_a_known_bot_is_dealt_only_hands_that_agree_with_its_play():
    deal = deal_of("random", "greedy", 2, seed=3)

    def chance_of(turn, card, hand):
        return STRATEGIES["greedy"](View(deal.turns[turn].start_rows, hand, 2), None) == card

    exact, sampled = shares_in_turn_nine(deal, chance_of), sampled_shares(deal, Style("greedy"))
    assert 2 < np.count_nonzero(exact) < 60
    assert not sampled[exact == 0].any()
    assert np.abs(sampled - exact).sum() < 0.12


def test_other_players_are_dealt_hands_as_often_as_their_habits_make_them_likely():
    deal = deal_of("random", "careful", 2, seed=3)
    keen = np.exp(fit_likings(deal, 0))
    exact = shares_in_turn_nine(
        deal, lambda n, card, hand: keen[n, card] / keen[n, list(hand)].sum()
    )
    assert np.abs(sampled_shares(deal, None) - exact).sum() < 0.12


@pytest.mark.parametrize(("strategy", "favourite"), [("lowest", min), ("highest", max)])
def test_the_fitted_habit_predicts_a_plain_one(strategy, favourite):
    deal = deal_of("random", strategy, 4)
    likings = fit_likings(deal, 0)
    assert max((15, 52, 90), key=likings.mean(axis=0).__getitem__) == favourite(15, 90)


@pytest.mark.parametrize("level", ["medium", "tricky"])
def test_there_is_no_luck_when_every_card_and_the_bot_are_known(level):
    luck = luck_of(deal_of("random", BOT_LEVELS[level], 2, "tactics"), 0, level)
    assert luck.heads > 0
    assert luck.extra_heads == (0, 0)


def test_luck_averages_nothing_against_a_known_bot():
    deals = (deal_of("random", "greedy", 2, seed=seed) for seed in range(120))
    luck = np.array([luck_of(deal, 0, "medium", batches=1).extra_heads.mean for deal in deals])
    assert luck.std() > 1
    assert abs(estimate(luck).mean) < 1


@pytest.mark.parametrize("variant", ["base", "both"])
def test_the_luck_of_a_table_of_people_cancels(variant):
    deal = deal_of("random", "careful", 4, variant)
    luck = [luck_of(deal, seat, batches=1).extra_heads.mean for seat in range(4)]
    assert sum(luck) == pytest.approx(0, abs=0.01)
    assert max(luck) > 1


@pytest.mark.parametrize("level", ["easy", "hard", None])
def test_a_deal_without_heads_is_not_bad_luck(level):
    deals = (deal_of("careful", "random", 3, seed=seed) for seed in range(40))
    clean = [luck_of(deal, 0, level, batches=1) for deal in deals if not deal.heads[0]]
    assert len(clean) > 2
    assert all(luck.extra_heads.mean < 0 for luck in clean)


def test_picking_a_dear_row_is_not_bad_luck():
    deal = deal_of("random", "greedy", 2, "tactics")
    replayed = before(deal, 0)
    for card in deal.start_hands[0]:
        replayed = replayed.play([card, STRATEGIES["greedy"](replayed.view(1), None)])
        while pending := replayed.pending:
            pick = min if pending.seat else max
            replayed = replayed.choose(pick(pending.options, key=pending.landing.cost))
    own = [event for turn in replayed.turns for event in turn.events if event.seat == 0]
    assert any(event.heads > event.landing.cost(event.landing.cheapest) for event in own)
    assert luck_of(replayed, 0, "medium").extra_heads == (0, 0)


def test_bots_that_did_not_play_as_their_level_count_as_people():
    deal = deal_of("random", "random", 3)
    assert not luck_of(deal, 0, "easy").is_fitted
    assert luck_of(deal, 0, "medium") == luck_of(deal, 0, None)
