"""The environment is the game of the core, and shows no agent what it should not know."""

import pickle
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, render_test, seed_test
from pettingzoo.utils import wrappers
from pettingzoo.utils.conversions import aec_to_parallel, turn_based_aec_to_parallel

from take5 import Game, Rules, Take5Error, strategies
from take5.analysis.players import find_strategy
from take5.env import env, layout, observe, parallel_env

HOUSE = Rules(row_count=3, row_length=3, hand_size=4, heads=[0, 9] * 52, target=30)
TABLES = [
    {"rules": Rules(target=20)},
    {"players": 2, "rules": Rules.tactics(2, both_ends=True, deals=2)},
    {"players": 3, "rules": HOUSE, "opponents": {"bot": strategies.following("gap", "full")}},
    {"rules": Rules(deals=1), "opponents": ["careful", "random", "greedy"]},
]


def started(seed=0, **table):
    made = env(**table)
    made.reset(seed=seed)
    return made


def allowed(table):
    return np.flatnonzero(table.last()[0]["action_mask"]).tolist()


def all_that_shows(table):
    seen = [table.observe(agent)["observation"].tolist() for agent in table.agents]
    views = [table.view(agent) for agent in table.agents]
    return deepcopy((seen, views, table.rewards, table.infos, table.render(), allowed(table)))


# PettingZoo warns of any observation with a mask, except in its own games.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.parametrize("table", TABLES)
def test_it_passes_the_tests_of_pettingzoo(table):
    api_test(env(**table), num_cycles=100)
    seed_test(lambda: env(**table), num_cycles=100)
    render_test(lambda render_mode: env(**table, render_mode=render_mode))
    parallel_api_test(aec_to_parallel(env(**table)), num_cycles=100)


@pytest.mark.parametrize("table", [*TABLES[:2], {"players": 3, "rules": HOUSE}])
def test_an_episode_is_the_game_of_that_seed_and_the_rewards_are_its_heads(table):
    played, rng = started(5, **table), Random(0)
    game, cards, picked = Game.new(table.get("players", 4), 5, table["rules"]), [], 0
    rewards, winners = [0] * game.players, []
    for agent in played.agent_iter():
        seat, (_, reward, over, _, info) = played.possible_agents.index(agent), played.last()
        rewards[seat] += reward
        assert played.view(agent) == game.view(seat)
        assert over == game.is_over
        played.step(action := None if over else rng.choice(allowed(played)))
        if over:
            winners += [seat] * info["won"]
        elif game.pending:
            assert seat == game.pending.seat
            game, picked = game.choose(action - game.rules.highest_card), picked + 1
        elif len(cards := [*cards, action + 1]) == game.players:
            game, cards = game.play(cards), []
    assert picked
    assert rewards == [-score for score in game.scores]
    assert tuple(sorted(winners)) == game.winners


def test_nothing_shows_which_card_was_chosen_until_all_are_revealed():
    table, rng = started(players=3, rules=Rules(deals=1), render_mode="ansi"), Random(1)
    while not table.terminations[table.agent_selection]:
        agent, options = table.agent_selection, allowed(table)
        if agent != "player_2" and not table.view(agent).pending:
            one, other = deepcopy(table), deepcopy(table)
            one.step(options[0])
            other.step(options[-1])
            assert all_that_shows(one) == all_that_shows(other)
        table.step(rng.choice(options))


def test_an_observation_is_the_same_whatever_the_others_hold():
    deal = Game.new(3, 1).deal
    mine, second, third = deal.start_hands
    swapped = replace(deal, start_hands=(mine, third, second))
    one, other = (
        [observe(d.view(seat))["observation"] for seat in (0, 1)] for d in (deal, swapped)
    )
    assert (one[0] == other[0]).all()
    assert (one[1] != other[1]).any()


def test_opponents_get_the_views_of_a_game_and_pick_their_own_rows():
    def lowest(view, rng):
        views.append(view)
        return view.hand[0]

    lowest.pick_row = lambda view, rng: view.pending.options[-1]
    views, expected, rules = [], [], Rules(deals=2)
    table, game = started(3, players=2, rules=rules, opponents=[lowest]), Game.new(2, 3, rules)
    while not game.is_over:
        if not game.pending or game.pending.seat == 0:
            table.step(allowed(table)[-1])
        if game.pending:
            game = game.choose(3)
        else:
            expected.append(game.view(1))
            game = game.play([game.view(0).hand[-1], game.view(1).hand[0]])
    assert views == expected
    assert any(views[-1].scores)


def test_the_parts_of_an_observation_while_a_row_is_picked():
    rules = Rules(deals=3)
    deal = replace(
        Game.new(2, 0, rules).deal,
        start_rows=((10, 11, 12, 13, 14), (20,), (30,), (40,)),
        start_hands=((15, 55, 90), (1, 41, 99)),
    )
    game = Game(0, (deal,)).play([15, 41]).play([55, 1])
    seen = observe(game.view(1))
    parts = {name: seen["observation"][place] for name, place in layout(2, rules).items()}

    def cards(name):
        return [(np.flatnonzero(flags) + 1).tolist() for flags in parts[name].reshape(-1, 104)]

    assert cards("hand") == [[99]]
    assert cards("rows") == [[15], [20], [30], [40, 41]]
    assert cards("gone") == [[10, 11, 12, 13, 14]]
    assert cards("waiting") == [[1, 55]]
    assert cards("played") == [[1, 41], [15, 55]]
    numbers = ("row_ends", "row_lengths", "row_heads", "scores", "deals_left")
    expected = [[15, 20, 30, 41], [1, 1, 1, 2], [2, 3, 3, 4], [0, 11], [2]]
    assert [parts[name].tolist() for name in numbers] == expected
    assert np.flatnonzero(seen["action_mask"]).tolist() == [104, 105, 106, 107]
    assert not observe(game.view(0))["action_mask"].any()


def test_episodes_without_a_seed_differ_and_follow_from_the_last_seed():
    one, other = started(1), started(1)
    first = one.view("player_0")
    one.reset()
    other.reset()
    assert first != one.view("player_0") == other.view("player_0")


@pytest.mark.parametrize("make", [env, parallel_env])
def test_copies_of_a_table_without_a_seed_deal_other_cards(make):
    fresh, used = make(), make()
    used.reset()
    copies = [pickle.loads(pickle.dumps(table)) for table in (fresh, fresh, used, used)]
    for table in copies:
        table.reset()
    assert len({table.view("player_0").hand for table in copies}) == 4


@pytest.mark.parametrize("shaped", [np.int64, np.array, lambda action: np.array([action])])
def test_an_action_may_come_from_numpy(shaped):
    one, other = started(), started()
    for _ in range(8):
        one.step(action := allowed(one)[0])
        other.step(shaped(action))
    assert all_that_shows(one) == all_that_shows(other)


def played_out(table, rng, steps=-1):
    """Each agent's rewards as `last` tells them. After `steps`, all are truncated."""
    rewards = Counter()
    for step, agent in enumerate(table.agent_iter()):
        if step == steps:
            table.unwrapped.truncations = dict.fromkeys(table.agents, True)
        _, reward, terminated, truncated, _ = table.last()
        rewards[agent] += reward
        table.step(None if terminated or truncated else rng.choice(allowed(table)))
    return rewards


def minus_heads(table):
    scores = table.unwrapped.view("player_0").scores
    return {agent: -score for agent, score in zip(table.possible_agents, scores, strict=False)}


def test_a_truncated_episode_ends_with_all_its_rewards_at_any_step():
    table = env(rules=Rules(deals=1))
    for steps in range(44):
        table.reset(seed=2)
        assert played_out(table, Random(0), steps) == minus_heads(table)
        assert not table.agents


@pytest.mark.parametrize(
    "wrapped",
    [
        wrappers.AssertOutOfBoundsWrapper,
        lambda table: wrappers.TerminateIllegalWrapper(table, -99),
        lambda table: wrappers.ClipRewardV1(table, -99, 0),
    ],
)
def test_rewards_pass_through_wrappers(wrapped):
    table = wrapped(env(rules=Rules(deals=1)))
    table.reset(seed=1)
    assert played_out(table, Random(0)) == minus_heads(table)


def test_a_wrapper_can_end_the_game_on_a_forbidden_action():
    table = wrappers.TerminateIllegalWrapper(env(), -99)
    table.reset(seed=1)
    table.step(104)
    assert +Counter({a: -r for a, r in played_out(table, Random(0)).items()}) == {"player_0": 99}


@pytest.mark.parametrize("convert", [aec_to_parallel, turn_based_aec_to_parallel])
@pytest.mark.parametrize("table", TABLES)
def test_in_parallel_it_is_the_same_game_with_the_same_rewards(table, convert):
    in_turn, at_once, rewards = started(4, **table), convert(env(**table)), Counter()
    while not in_turn.terminations["player_0"]:
        in_turn.step(allowed(in_turn)[0])
    seen, _ = at_once.reset(seed=4)
    while at_once.agents:
        if convert is aec_to_parallel:
            assert all(one["action_mask"].any() for one in seen.values())
        actions = {agent: one["action_mask"].argmax() for agent, one in seen.items()}
        seen, earned, *_, infos = at_once.step(actions)
        rewards.update(earned)
    assert rewards == minus_heads(in_turn)
    assert infos == in_turn.infos


def test_in_parallel_a_forbidden_or_missing_action_changes_nothing():
    table = parallel_env(2)
    seen, _ = table.reset(seed=0)
    before, card = table.view("player_0"), seen["player_0"]["action_mask"].argmax()
    for actions in ({"player_0": card}, {"player_0": card, "player_1": card}):
        with pytest.raises(Take5Error, match="player_1 cannot take"):
            table.step(actions)
    assert table.view("player_0") == before


@pytest.mark.parametrize("table", TABLES)
def test_the_recipe_for_masked_self_play_gets_each_reward_once(table):
    """It reads the mover's reward right after a step, and stops when that mover has ended."""
    played, rng = wrappers.BaseWrapper(env(**table)), Random(0)
    for seed in range(10):
        played.reset(seed=seed)
        rewards, mover = Counter(), played.agent_selection
        while not played.terminations[mover]:
            mover = played.agent_selection
            played.step(rng.choice(allowed(played)))
            rewards[mover] += played._cumulative_rewards[mover]
        for agent in set(played.agents) - {mover}:  # the recipe gives them no closing step
            rewards[agent] += played._cumulative_rewards[agent]
        assert rewards == minus_heads(played)


@pytest.mark.parametrize("name", ["coach", "champion"])
def test_a_strategy_that_borrows_the_coach_plays_as_its_name_does(name):
    public = getattr(strategies, name)

    def own(view, rng):
        return public(view, rng)

    own.pick_row = public.pick_row
    rules = Rules.tactics(2, both_ends=True, deals=1)
    tables = [started(1, players=2, rules=rules, opponents=[bot]) for bot in (name, own)]
    for table in tables:
        played_out(table, Random(0))
    assert tables[0].view("player_0") == tables[1].view("player_0")
    assert public.pick_row is find_strategy(name).pick_row


def test_a_forbidden_action_is_refused_and_changes_nothing():
    table = started(render_mode="ansi")
    before, options = all_that_shows(table), allowed(table)
    not_held = min(set(range(options[0], 104)) - set(options))
    for action in (not_held, 104, -1, None, "3", 0.5, np.array(options[:2])):
        with pytest.raises(
            Take5Error, match=f"player_0 cannot take .* Choose from: {options[0]}, "
        ):
            table.step(action)
    assert all_that_shows(table) == before


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ({"players": 11}, "players"),
        ({"players": 2, "opponents": ["random"] * 2}, "no_seat_for_agent"),
        ({"opponents": ["clever"]}, "strategy"),
        ({"render_mode": "rgb_array"}, "render_mode"),
    ],
)
def test_a_bad_table_is_refused(table, code):
    with pytest.raises(Take5Error) as caught:
        env(**table)
    assert caught.value.code == code


def test_without_the_extra_the_message_says_what_to_install():
    script = "import sys, take5; sys.modules['pettingzoo'] = None; take5.env"
    root = Path(__file__).parents[1]
    ran = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert ran.stderr.strip().endswith("Install it with: pip install pettingzoo")
