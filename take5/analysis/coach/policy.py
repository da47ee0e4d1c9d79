"""The networks that play well without looking ahead. scripts/learn_policy.py makes them.

Each kind of table has four. In the samples, "own" plays on for the coach, and "expert" for a strong
opponent. "glance" and "second look" are blind to the rest of the hand: see `appeals.py`.
"""

import json
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from take5.analysis.kernel import loops
from take5.analysis.kernel.loops import Array, Tables
from take5.analysis.kernel.styles import SCORE_SHIFT, TRAITS
from take5.core.rules import HAND_SIZE, Rules

POLICY_FILE = Path(__file__).with_suffix(".json")
SOFTNESS = 64  # a card that scores this much worse is played e times less often


def table_name(players: int, both_ends: bool) -> str:
    return f"{players} players{', both ends' * both_ends}"


def setting(rules: Rules, players: int, turns_later: int) -> list[float]:
    """What a network knows besides the traits of a card."""
    dealt = min(rules.cards_dealt(players) / rules.highest_card, 1)
    return [1, turns_later / 9, turns_later == 1, dealt]


@cache
def networks() -> dict[str, dict[str, Array]]:
    """By table and name, the weights `[unit, input]`: first of the traits, then of the setting."""
    tables = json.loads(POLICY_FILE.read_text(encoding="utf-8"))
    return {table: {name: np.array(w) for name, w in its.items()} for table, its in tables.items()}


@lru_cache(maxsize=64)
def weights_and_starts(name: str, rules: Rules, players: int) -> tuple[Array, Array]:
    network = networks()[table_name(players, rules.both_ends)][name]
    of_traits, of_setting = np.split(network, [len(TRAITS)], axis=1)
    settings = np.array([setting(rules, players, later) for later in range(HAND_SIZE)])
    return of_traits, (settings @ of_setting.T).round().astype(int)


def tables_with(rules: Rules, players: int, *names: str) -> Tables:
    """With a network for seat 0, and then one for the other seats."""
    tables = loops.new_tables(rules, players)
    for whose, name in enumerate(names):
        network = weights_and_starts(name, rules.within_a_deal, players)
        tables["unit_weights"][whose], tables["unit_starts"][whose] = network
    return tables


def scores_by(name: str, rules: Rules, players: int, inputs: Array) -> Array:
    """A score for each column of `inputs`, without the kernel: "second look" is too wide for it."""
    weights = networks()[table_name(players, rules.both_ends)][name]
    units = np.maximum(weights.astype(np.float32) @ inputs, 0)
    scores: Array = (units[::2] - units[1::2]).sum(axis=0) / (1 << SCORE_SHIFT)
    return scores
