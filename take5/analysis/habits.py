"""How much the players of a finished deal liked each card, judged by what they played and kept.

It is a conditional logit: a card is played in proportion to exp(liking), and its liking is a
weighted sum of a few traits. The fitted weights make each trait about as common among the cards
that the model would play from these hands as among those that were played, whoever the players are.
"""

from dataclasses import replace
from functools import lru_cache
from math import log

import numpy as np

from take5.analysis.careful import careful_score
from take5.analysis.kernel import Array
from take5.core.deal import Deal
from take5.core.landing import find_landing
from take5.core.rules import HAND_SIZE, ROW_LENGTH
from take5.core.view import View

_RESTRAINT = 0.1  # keeps the weights finite when a trait was always or never chosen
_STEPS = 12


def _traits(view: View, card: int) -> tuple[float, ...]:
    landing = find_landing(view.rows, card, view.rules)
    row = landing.cheapest
    gap, room = landing.gaps[row], ROW_LENGTH - len(view.rows[row])
    distance = log(gap) if gap else 0.0
    height = 2 * card / view.rules.highest_card - 1
    return (
        careful_score(view, card) / 128,
        gap is None,
        landing.cost(row) / 4,
        *(gap is not None and room == free for free in range(3)),
        distance,
        distance * (room == 0),
        distance * (room == 1),
        height,
        abs(height),
    )


@lru_cache(maxsize=1)  # every seat of a deal asks in turn
def _all_traits(deal: Deal) -> Array:
    """`[turn, card, trait]`"""
    views = (replace(deal, turns=deal.turns[:turn]).view(0) for turn in range(HAND_SIZE))
    cards = (1, *deal.rules.deck)  # there is no card 0
    return np.array([[_traits(view, card) for card in cards] for view in views], float)


def fit_likings(deal: Deal, plays: Array) -> Array:
    """`[turn, card]`, for the players who played `plays[player, turn]`."""
    # By player, turn and card of their opening hand, against the card played in that turn.
    traits, turns = _all_traits(deal), np.arange(HAND_SIZE)
    offered = traits[turns[:, np.newaxis], plays[:, np.newaxis]]
    offered -= traits[turns, plays][:, :, np.newaxis]
    still_held, weights = turns >= turns[:, np.newaxis], np.zeros(traits.shape[2])
    for _ in range(_STEPS):  # Newton's method
        chances = np.exp(offered @ weights) * still_held
        chances /= chances.sum(axis=2, keepdims=True)
        means = np.einsum("ptc,ptcf->ptf", chances, offered)
        centred = offered - means[:, :, np.newaxis]
        curve = np.einsum("ptc,ptcf,ptcg->fg", chances, centred, centred)
        slope = means.sum(axis=(0, 1)) + _RESTRAINT * weights
        step = np.linalg.solve(curve + _RESTRAINT * np.eye(len(weights)), slope)
        weights -= step / max(1, np.abs(step).max())
    likings: Array = traits @ weights
    return likings
