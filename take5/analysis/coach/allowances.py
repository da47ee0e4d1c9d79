"""What the coach adds to its samples, so that its forecasts come true at each kind of table.

No allowance changes which card saves most heads. scripts/fit_allowances.py fits them to games.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from take5.analysis.coach.belief import Belief
from take5.analysis.coach.opponents import IS_EXPERT
from take5.analysis.coach.policy import table_name
from take5.analysis.kernel.loops import Array
from take5.core.rules import HAND_SIZE
from take5.core.view import View

ALLOWANCES_FILE = Path(__file__).with_suffix(".json")


class Allowances(NamedTuple):
    """Each has a number for each kind of opponent in the samples."""

    foresight: Array  # the share of our later heads that we will avoid by looking ahead
    underrated: Array  # the share by which they rise if that opponent is really our equal
    spared: Array  # the share of their own uncertain heads that they then avoid
    edge: Array  # the heads that they take more than we do in each deal to come


@cache
def _by_table() -> dict[str, Allowances]:
    tables = json.loads(ALLOWANCES_FILE.read_text(encoding="utf-8"))
    return {
        table: Allowances(**{name: np.array(row, np.float32) for name, row in fields.items()})
        for table, fields in tables.items()
    }


def allowances_at(view: View) -> Allowances:
    return _by_table()[table_name(view.players, view.rules.both_ends)]


def reach_by_kind(view: View) -> Array:
    """The part of the foresight that applies: less with few choices to come, but for experts."""
    choices_to_come = max(len(view.hand) - (1 if view.pending else 2), 0)
    return np.where(IS_EXPERT, 1, (choices_to_come / (HAND_SIZE - 2)) ** 0.5)


def avoided(view: View, belief: Belief, allowed: Allowances) -> Array:
    """`[opponent, kind]`: the share of the later heads in its samples that the coach will avoid."""
    foreseen = allowed.foresight * reach_by_kind(view)
    shares: Array = belief.shown * foreseen - belief.may_be_equal * allowed.underrated
    return shares
