from itertools import combinations
from random import Random
from statistics import fmean

import pytest

import take5
from take5 import Game, Rules, odds, play_turn, simulate, simulate_games, simulate_turns
from take5.analysis.deals import core_deals, heads_taken
from take5.analysis.kernel.loops import can_play
from take5.analysis.kernel.styles import Style
from take5.analysis.odds.risk import ways_to_take
from take5.analysis.players import IN_KERNEL, STRATEGIES
from take5.analysis.scripted import tips
from take5.analysis.strategy import Strategy
from take5.core.cards import HEAD_SETS
from tests.core.test_house_rules import any_rules, played_at_random, refusal

EVERY_TIP = Strategy(
    "tips",
    lambda view, _: tips.least_worrying(view, tuple(tips.TIPS)),
    style=Style("tips", tips=tuple(tips.TIPS)),
)


@pytest.mark.parametrize("seed", range(40))
def test_the_kernel_plays_as_the_core_does(seed):
    rng = Random(seed)
    players, heads = rng.randint(2, 10), [rng.choice([1, 4, 7, 7]) for _ in range(104)]
    rules = any_rules(rng, players, row_count=rng.randint(2, 4), heads=heads)
    assert can_play(rules)
    seats = [STRATEGIES[name] for name in rng.choices(IN_KERNEL, k=players - 1)]
    seats.append(STRATEGIES["careful"] if rules.both_ends else EVERY_TIP)
    deals = list(core_deals(seats, range(4), seed, rules))
    expected = [list(deal.heads) for deal in deals]
    assert heads_taken(seats, range(4), seed, rules).tolist() == expected
    assert heads_taken(seats, range(4), seed, rules, kept_decks=4).tolist() == expected
    turns = [sorted(turn.events, key=lambda e: e.seat) for deal in deals for turn in deal.turns]
    facts = simulate_turns(seats, 4, seed, rules)[["card", "heads", "row", "reason"]]
    assert facts.to_numpy().tolist() == [
        [e.card, e.heads, e.row, e.reason] for t in turns for e in t
    ]


@pytest.mark.parametrize("seed", range(12))
def test_every_way_to_simulate_agrees(seed):
    rules = any_rules(Random(seed), 3, deals=1)
    seats = ["careful", "greedy", "random"]
    heads = simulate(seats, 5, seed, rules)["heads"].tolist()
    own = [lambda view, rng: take5.strategies.careful(view, rng), *seats[1:]]
    assert simulate(own, 5, seed, rules)["heads"].tolist() == heads
    assert simulate_games(seats, 5, seed, rules)["heads"].tolist() == heads
    turns = simulate_turns(seats, 5, seed, rules)
    assert turns.groupby(["deal", "seat"])["heads"].sum().tolist() == heads
    assert turns["turn"].max() == rules.hand_size - 1


def counted(view, card):
    """The chance of a take and the mean heads, over everything that the others could play."""
    plays = combinations(view.unseen, view.players - 1)
    turns = (play_turn(view.rows, (card, *p), rules=view.rules).finished() for p in plays)
    own = [event for turn in turns for event in turn.events if event.seat == 0]
    return fmean(bool(event.taken) for event in own), fmean(event.heads for event in own)


@pytest.mark.parametrize("seed", range(24))
def test_odds_agree_with_a_count_of_all_plays(seed):
    rng = Random(seed)
    players, sizes = rng.randint(2, 5), {"row_count": 2 + seed % 5, "row_length": 2 + seed % 6}
    heads = [rng.randint(0, 9) for _ in range(104)]
    rules = Rules.tactics(players, hand_size=6, heads=heads, both_ends=seed % 4 == 0, **sizes)
    deal = Game.new(players, seed, rules).deal
    for _ in range(4):
        deal = deal.play(rng.choice(deal.hand(s)) for s in range(players)).with_turn_finished()
    view = deal.view(0)
    for line in odds(view).to_dict("records"):
        chance, mean = counted(view, line["card"])
        assert line["p_take"] == pytest.approx(chance, abs=4 * line.get("p_take_error", 0) + 1e-9)
        assert line["expected_heads"] == pytest.approx(
            mean, abs=4 * line.get("std_error", 0) + 1e-9
        )
        assert sum(ways_to_take(view)[line["card"]].values()) == pytest.approx(line["p_take"])


@pytest.mark.parametrize(
    "rules",
    [Rules(row_count=3), Rules(row_length=6), Rules(hand_size=8), Rules(heads=HEAD_SETS["equal"])],
)
def test_the_coach_never_answers_for_other_rules(rules):
    game = Game.new(rules=rules)
    asks = (
        lambda: take5.advise(game.view(0)),
        lambda: take5.review(played_at_random(game, Random(0))),
        lambda: simulate(["coach", "random"], 1, rules=rules),
    )
    assert set(map(refusal, asks)) == {"coach_house_rules"}


def test_simulated_games_that_cannot_end_are_refused():
    seats, no_heads = ["greedy", "lowest"], [0] * 104
    out_of_reach = Rules(hand_size=2, heads=[*no_heads[1:], 9])  # no row ever overflows the 104
    for rules, code in ((Rules(heads=no_heads), "no_heads"), (out_of_reach, "endless")):
        assert refusal(lambda rules=rules: simulate_games(seats, 3, rules=rules)) == code
        assert refusal(lambda rules=rules: take5.win_chances([0, 0], rules)) == code
    assert simulate_games(seats, 2, rules=Rules(heads=no_heads, deals=2))["won"].all()


def test_chances_to_win_follow_rules_that_only_the_core_plays():
    table = take5.win_chances([0, 8], Rules(target=10, row_count=5, hand_size=4))
    assert table["p_win"].sum() == pytest.approx(1)
    assert 0.7 < table["p_win"][0] < 1
