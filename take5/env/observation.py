"""A `View` as numbers. A view holds no hidden card, so neither does an observation.

Action `card - 1` plays a card, and action `highest_card + row` picks a row.
"""

from collections.abc import Iterable
from itertools import accumulate
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from take5.core.errors import check_type
from take5.core.rules import BASE_RULES, Rules, check_table_size
from take5.core.view import View

Observation = dict[str, NDArray[Any]]


def _parts(players: int, rules: Rules) -> dict[str, tuple[int, int]]:
    """Each part's size and its highest value, in the order of the vector."""
    cards, rows, all_heads = rules.highest_card, rules.row_count, rules.heads_in(rules.deck)
    top_score = rules.deals * all_heads if rules.deals else rules.target + all_heads
    return {
        "hand": (cards, 1),
        "rows": (rows * cards, 1),
        "gone": (cards, 1),
        "waiting": (cards, 1),
        "played": (players * cards, 1),
        "row_ends": (rows, cards),
        "row_lengths": (rows, rules.row_length),
        "row_heads": (rows, all_heads),
        "scores": (players, top_score),
        "deals_left": (1, rules.deals or 1),
    }


def layout(players: int = 4, rules: Rules = BASE_RULES) -> dict[str, slice]:
    """Where each part lies in the vector `observation`."""
    parts = _parts(check_table_size(players, rules), rules)
    ends = accumulate(size for size, _ in parts.values())
    return {name: slice(end - parts[name][0], end) for name, end in zip(parts, ends, strict=True)}


def action_count(rules: Rules) -> int:
    return rules.highest_card + rules.row_count


def allowed_actions(view: View) -> list[int]:
    if view.pending is None:
        return [card - 1 for card in view.hand]
    rows = view.pending.options if view.pending.seat == view.seat else ()
    return [view.rules.highest_card + row for row in rows]


def observation_space(players: int, rules: Rules) -> spaces.Dict:
    sizes, highest = zip(*_parts(players, rules).values(), strict=True)
    vector = spaces.Box(0, np.repeat(highest, sizes).astype(np.float32), dtype=np.float32)
    mask = spaces.Box(0, 1, (action_count(rules),), np.int8)
    return spaces.Dict({"observation": vector, "action_mask": mask})


def _flags(rules: Rules, *groups: Iterable[int]) -> NDArray[Any]:
    """For each group in turn, a 0 or 1 for every card of the deck."""
    size = rules.highest_card
    flags = np.zeros(len(groups) * size, np.float32)
    flags[[index * size + card - 1 for index, cards in enumerate(groups) for card in cards]] = 1
    return flags


def observe(view: View) -> Observation:
    """What the environment shows the agent with this view, when it is that agent's move."""
    check_type(view, View)
    rules, pending = view.rules, view.pending
    seats = [(view.seat + step) % view.players for step in range(view.players)]
    waiting = [card for card in view.history[-1].cards if card >= pending.card] if pending else []
    parts: dict[str, Any] = {
        "hand": _flags(rules, view.hand),
        "rows": _flags(rules, *view.rows),
        "gone": _flags(rules, set(view.seen).difference(waiting)),
        "waiting": _flags(rules, waiting),
        "played": _flags(rules, *([turn.cards[seat] for turn in view.history] for seat in seats)),
        "row_ends": [row[-1] for row in view.rows],
        "row_lengths": [len(row) for row in view.rows],
        "row_heads": [rules.heads_in(row) for row in view.rows],
        "scores": [view.scores[seat] for seat in seats],
        "deals_left": [view.deals_left or 0],
    }
    mask = np.zeros(action_count(rules), np.int8)
    mask[allowed_actions(view)] = 1
    vector = np.concatenate(list(parts.values()), dtype=np.float32)
    return {"observation": vector, "action_mask": mask}
