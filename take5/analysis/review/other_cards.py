"""The other cards that the opponents might have played in each turn of a finished deal.

The hidden cards are dealt again, in ways that agree with what the opponents had played so far, and
each opponent picks a card from their new hand.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import log

import numpy as np

from take5.analysis.coach.appeals import appeals_at, position_of
from take5.analysis.kernel import loops
from take5.analysis.kernel.loops import Array
from take5.analysis.kernel.redealing import CHAINS, redeal
from take5.analysis.kernel.styles import Style
from take5.analysis.scripted.careful import careful_score
from take5.core.chance import derive_seed
from take5.core.deal import Deal
from take5.core.landing import Landing, find_landing
from take5.core.rules import HAND_SIZE, ROW_LENGTH
from take5.core.view import View

_RESTRAINT = 0.1  # keeps the weights finite when a trait was always or never chosen
_STEPS = 12
_DECISIVE = 100.0  # a lead in liking that chance never overturns


def _traits(view: View, landing: Landing) -> tuple[float, ...]:
    row = landing.cheapest
    gap, room = landing.gaps[row], ROW_LENGTH - len(view.rows[row])
    distance = log(gap) if gap else 0.0
    height = 2 * landing.card / view.rules.highest_card - 1
    return (
        careful_score(view, landing.card) / 128,
        gap is None,
        landing.cost(row) / 4,
        *(gap is not None and room == free for free in range(3)),
        distance,
        distance * (room == 0),
        distance * (room == 1),
        height,
        abs(height),
    )


def _effects(landing: Landing, own: Landing) -> tuple[bool, ...]:
    """Whether a card could take our row for us, crowd us, or clear a row before we land."""
    if landing.card >= own.card:
        return False, False, False
    shares_row, we_take = landing.options == own.options, bool(own.taken(own.cheapest))
    return shares_row and we_take, shares_row and not we_take, own.fits and not landing.fits


@lru_cache(maxsize=1)  # every seat of a deal asks in turn
def _describe(deal: Deal) -> tuple[list[list[Landing]], Array]:
    """Each card's landing and traits, by turn and card."""
    views = [replace(deal, turns=deal.turns[:turn]).view(0) for turn in range(HAND_SIZE)]
    cards = (1, *deal.rules.deck)  # there is no card 0
    landings = [[find_landing(view.rows, card, view.rules) for card in cards] for view in views]
    traits = [[_traits(view, each) for each in landings[n]] for n, view in enumerate(views)]
    # Without this, good opponents look weaker than they are, and their skill like our bad luck.
    to_an_expert = [appeals_at(position_of(view))[-1, : len(cards)] for view in views]
    return landings, np.dstack([traits, np.log(to_an_expert) / 2])


def others_plays(deal: Deal, seat: int) -> Array:
    """`[opponent, turn]`"""
    return np.delete(np.array([turn.cards for turn in deal.turns]).T, seat, axis=0)


def fit_likings(deal: Deal, seat: int) -> Array:
    """`[turn, card]`, for the opponents of `seat`, from what they played and kept.

    It is a conditional logit: a card is played in proportion to exp(liking), and its liking is a
    weighted sum of its traits.

    They could not see our card, but good players are drawn to the same spots for reasons that the
    traits miss. So what a card does to ours counts as a trait too.
    """
    landings, traits = _describe(deal)
    effects = [
        [_effects(landing, of_turn[turn.cards[seat]]) for landing in of_turn]
        for of_turn, turn in zip(landings, deal.turns, strict=True)
    ]
    traits, plays = np.dstack([traits, effects]), others_plays(deal, seat)
    # By player, turn and card of their opening hand, against the card played in that turn.
    turns = np.arange(HAND_SIZE)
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


def _scripted_likings(deal: Deal, style: Style) -> Array:
    """`[turn, card]`. All are equal for the random style."""
    states = np.array([loops.row_state(turn.start_rows, deal.rules) for turn in deal.turns])
    tables, later = loops.new_tables(deal.rules, deal.players), np.arange(HAND_SIZE - 1, -1, -1)
    ranks: Array = loops.rank_cards(tables, states, later, loops.seat_styles(tables, [style]))
    return -_DECISIVE * ranks[:, 0]


def others_follow(deal: Deal, seat: int, style: Style) -> bool:
    """Whether no opponent ever kept a card that `style` prefers to the one played."""
    likings = _scripted_likings(deal, style)
    liked = (likings[:, plays] for plays in others_plays(deal, seat))
    return not any(np.triu(each > each.diagonal()[:, np.newaxis]).any() for each in liked)


def might_have_played(deal: Deal, seat: int, style: Style | None, samples: int) -> Iterator[Array]:
    """For each turn, cards `[opponent, sample]`, given only what `seat` had seen before it.

    The samples come in `CHAINS` independent runs. Opponents play `style`, or if that is None, by
    the habits that they showed in this deal.
    """
    plays = others_plays(deal, seat)
    likings = fit_likings(deal, seat) if style is None else _scripted_likings(deal, style)
    leads = likings.T - likings[np.arange(HAND_SIZE), plays][:, np.newaxis]
    rivals = np.exp(leads.clip(max=25))  # more would drown the other terms of a sum
    stock = sorted(set(deal.rules.deck).difference(*deal.start_rows, *deal.start_hands))
    rng = np.random.default_rng(derive_seed(0, "alternatives", *deal.start_hands[seat]))
    for turn in range(HAND_SIZE):
        hidden = np.concatenate([plays[:, turn:].ravel(), np.array(stock, int)])
        earlier = rivals[:, :, :turn].copy()
        gone = np.take_along_axis(earlier, plays[:, :turn, np.newaxis], axis=1)
        spent = np.tril(gone).sum(axis=1)  # a card was held until the turn in which it was played
        yield redeal(
            hidden, HAND_SIZE - turn, earlier, spent, likings[turn].copy(), samples // CHAINS, rng
        )
