"""The networks that imitate the coach without looking ahead. scripts/learn_policy.py makes them.

"playing" plays on in the samples. "reading" says what an opponent's cards tell us, and is blind to
the rest of their hand, which we cannot see.
"""

import json
from functools import lru_cache
from pathlib import Path

import numpy as np

from take5.analysis.kernel import learnt, loops
from take5.analysis.kernel.loops import Array, Tables
from take5.core.rules import HAND_SIZE, Rules

POLICY_FILE = Path(__file__).with_suffix(".json")
SOFTNESS = 64  # a card that scores this much worse is played e times less often


def setting(rules: Rules, players: int, turns_later: int) -> list[float]:
    """What a network knows besides the traits of a card."""
    dealt = min(rules.cards_dealt(players) / rules.highest_card, 1)
    return [1, turns_later / 9, turns_later == 1, 2 / players, players / 10, rules.both_ends, dealt]


@lru_cache(maxsize=64)
def _fields(name: str, rules: Rules, players: int) -> dict[str, Array]:
    network = json.loads(POLICY_FILE.read_text(encoding="utf-8"))[name]
    settings = np.array([setting(rules, players, later) for later in range(HAND_SIZE)])
    starts = (settings @ np.array(network["setting"]).T).round()
    fields = {"weights": network["traits"], "signs": network["signs"], "starts": starts}
    return {f"unit_{field}": np.array(values, np.int16) for field, values in fields.items()}


def tables_with(name: str, rules: Rules, players: int) -> Tables:
    tables = loops.new_tables(rules, players)
    for field, values in _fields(name, rules.within_a_deal, players).items():
        tables[field] = values
    return tables


def read_cards(tables: Tables, states: Array, turns_later: Array) -> Array:
    """Scores `[position, card]`, with 0 for the average card."""
    scores = learnt.score_cards(tables, states, turns_later)
    centred: Array = scores - scores[:, 1 : tables["highest"] + 1].mean(axis=1, keepdims=True)
    return centred
