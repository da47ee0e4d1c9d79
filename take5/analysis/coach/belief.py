"""The coach's belief about each opponent, from public plays alone."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from take5.analysis.coach import skilled
from take5.analysis.coach.opponents import KINDS, PRIORS
from take5.analysis.kernel import inference, loops
from take5.analysis.kernel.loops import Array
from take5.analysis.kernel.styles import CAREFUL
from take5.core.cards import Cards, Rows
from take5.core.chance import derive_seed
from take5.core.errors import Take5Error, quote
from take5.core.limits import REMEMBERED_DEALS
from take5.core.rules import HAND_SIZE, Rules, refuse_house_rules
from take5.core.turn import Turn
from take5.core.view import View

_KINDS = np.array(list(KINDS.values()))
_COUNTED = len(KINDS) - len(skilled.TASTES)  # the kinds after these are weighed in `skilled.py`
_STYLES, _SLIPS = _KINDS[:_COUNTED].T.copy()
_CHANGE_OF_MIND = 0.05  # the chance that someone plays differently in the next deal
_TRACE = 1e-200

_Plays = tuple[tuple[Rows, Cards], ...]


def _plays(turns: tuple[Turn, ...], seat: int) -> _Plays:
    return tuple((t.start_rows, t.cards[:seat] + t.cards[seat + 1 :]) for t in turns[-HAND_SIZE:])


def _weigh(
    plays: _Plays, opponents: int, rules: Rules, unseen: Cards, held: int
) -> tuple[Array, Array]:
    states = np.array([loops.row_state(r, rules) for r, _ in plays], np.int16).reshape(-1, 4, 4)
    tables, later = loops.new_tables(rules, opponents + 1), held + np.arange(len(plays))[::-1]
    ranks = loops.rank_cards(tables, states, later, _STYLES)
    cards = np.array([cards for _, cards in plays], int).reshape(-1, opponents)
    shape = (opponents, len(KINDS), max(1 << len(plays), skilled.CASES))
    weights, masks = np.zeros(shape), np.zeros((*shape, 2), np.uint64)
    inference.weigh_cases(ranks, cards, _SLIPS, np.array(unseen, int), held, weights, masks)
    for kind, taste in enumerate(skilled.TASTES.values(), _COUNTED):
        tables["weights"] = taste.weights
        scores = loops.rank_cards(tables, states, later, np.array([CAREFUL]))[:, 0] >> 7
        appeals, cases = skilled.appeal(scores, taste.softness), np.s_[:, kind, : skilled.CASES]
        weights[cases], masks[cases] = skilled.weigh_plays(appeals, cards, unseen, held)
    return weights, masks


@lru_cache(maxsize=512)
def _finished_deal(plays: _Plays, opponents: int, rules: Rules) -> Array:
    likelihood: Array = _weigh(plays, opponents, rules, (), 0)[0].sum(axis=2)
    return likelihood


class Worlds(NamedTuple):
    """Guesses at the opponents, as `inference.sample_worlds` gives them."""

    hands: Array
    styles: Array
    kinds: Array = np.empty((0, 0), np.int16)


@dataclass(frozen=True)
class Belief:
    """Weights by opponent, kind and case (see `inference`), and the cards a case allows."""

    weights: Array
    masks: Array
    unseen: Cards
    held: int

    @property
    def chances(self) -> Array:
        """The chance of each kind; a row for each opponent, in seat order."""
        weights = self.weights.sum(axis=2)
        chances: Array = weights / weights.sum(axis=1, keepdims=True)
        return chances

    def kinds(self) -> pd.DataFrame:
        return pd.DataFrame(self.chances, columns=list(KINDS))

    def worlds(self, batches: int, seed: int) -> Worlds:
        cumulative = self.weights.reshape(len(self.weights), -1).cumsum(axis=1)
        codes, seed = loops.CODES[list(self.unseen)], derive_seed(seed, "worlds")
        return Worlds(
            *inference.sample_worlds(
                cumulative, self.masks, _KINDS, codes, self.held, batches, seed
            )
        )


def check_opponents(opponents: str) -> str:
    if not isinstance(opponents, str) or opponents not in PRIORS:
        raise Take5Error("strategy", text=quote(opponents), names=", ".join(PRIORS))
    return opponents


def believe(view: View, opponents: str = "people", held: int | None = None) -> Belief:
    """`opponents` names the prior. Opponents hold `held` cards: by default as many as we do."""
    check_opponents(opponents)
    refuse_house_rules(view.rules)
    held, others = len(view.hand) if held is None else held, view.players - 1
    view.require_unseen(held)
    prior = np.array(PRIORS[opponents])
    chances = np.tile(prior, (others, 1))
    for deal in view.earlier[-REMEMBERED_DEALS:]:
        chances = chances * _finished_deal(_plays(deal, view.seat), others, view.rules)
        chances /= chances.sum(axis=1, keepdims=True)
        chances += _CHANGE_OF_MIND * (prior - chances)
    unseen = view.unseen
    weights, masks = _weigh(_plays(view.history, view.seat), others, view.rules, unseen, held)
    # A trace of the first case, so that plays which no sampled case explains leave a belief.
    weights[:, _COUNTED:, 0] += _TRACE
    return Belief(weights * chances[..., np.newaxis], masks, unseen, held)
