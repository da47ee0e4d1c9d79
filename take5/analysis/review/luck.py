"""Luck: the heads that each card took, minus those that it takes on average.

The average is over the cards that the others might have played in that turn. It is never negative,
so a deal without heads is never bad luck, and luck never costs more heads than were taken.
"""

from dataclasses import dataclass, replace
from math import hypot

import numpy as np

from take5.analysis.coach.samples import play_out
from take5.analysis.coach.worlds import Worlds
from take5.analysis.estimates import Estimate, ProgressCallback, estimate, no_progress
from take5.analysis.kernel import loops
from take5.analysis.kernel.loops import Array
from take5.analysis.kernel.redealing import CHAINS
from take5.analysis.kernel.styles import AT_RANDOM, Style
from take5.analysis.players import BOT_LEVELS, STRATEGIES
from take5.analysis.review.other_cards import might_have_played, others_follow
from take5.core.deal import Deal
from take5.core.turn import Turn
from take5.core.view import View

_BATCHES = 4
_MOST_TILT = 4.0  # reached only when what happened was at the edge of all samples


@dataclass(frozen=True)
class CardLuck:
    """The heads that a card was expected to take in its turn, and those that it took."""

    card: int
    expected: Estimate
    heads: int


@dataclass(frozen=True)
class Luck:
    """`is_fitted` if the opponents' way of playing had to be estimated from the deal."""

    turns: tuple[CardLuck, ...]
    is_fitted: bool

    @property
    def heads(self) -> int:
        return sum(turn.heads for turn in self.turns)

    @property
    def expected(self) -> Estimate:
        means, margins = zip(*(turn.expected for turn in self.turns), strict=True)
        return Estimate(sum(means), hypot(*margins))

    @property
    def extra_heads(self) -> Estimate:
        """Positive is bad luck."""
        return Estimate(self.heads - self.expected.mean, self.expected.margin)


def _heads_against(view: View, card: int, others: Array) -> Array:
    """The heads that `card` takes in this turn, for each sample of `others[opponent, sample]`."""
    batches = loops.CODES[others].reshape(len(others), -1, 1, loops.LANES).swapaxes(0, 1).copy()
    worlds = Worlds(batches, np.full_like(batches, AT_RANDOM.number))
    return play_out(view, view.hand, worlds).own[view.hand.index(card), :]


def _paid_by_choice(turn: Turn, seat: int) -> int:
    """The extra heads for picking a dearer row than the cheapest: a choice, not luck."""
    event = next(event for event in turn.events if event.seat == seat)
    return event.heads - event.landing.cost(event.landing.cheapest)


def _possible_heads(deal: Deal, seat: int, style: Style | None, batches: int) -> Array:
    """`[turn, sample]`: what this seat's cards take against the others' possible cards."""
    heads = []
    for number, others in enumerate(might_have_played(deal, seat, style, batches * loops.LANES)):
        turn, view = deal.turns[number], replace(deal, turns=deal.turns[:number]).view(seat)
        heads.append(_heads_against(view, turn.cards[seat], others) + _paid_by_choice(turn, seat))
    return np.array(heads)


def _tilt_to_total(possible: Array, total: int) -> float:
    """The tilt at which the means of `possible[card, sample]` add up to `total`.

    A sample weighs exp(tilt * heads). That moves a card's mean only as far as its outcome was open.
    """
    heads = np.arange(possible.max() + 1)
    counts = np.array([np.bincount(card, minlength=len(heads)) for card in possible])
    low, high = -_MOST_TILT, _MOST_TILT
    while high - low > 1e-6:
        tilt = (low + high) / 2
        weights = counts * np.exp(tilt * heads)
        too_few = (weights @ heads / weights.sum(axis=1)).sum() < total
        low, high = (tilt, high) if too_few else (low, tilt)
    return low


def _tilted_mean(heads: Array, tilt: float) -> Estimate:
    weights = np.exp(tilt * heads.astype(float))
    mean = float(np.average(heads, weights=weights))
    errors = (heads - mean) * weights / weights.mean()
    return Estimate(mean, estimate(errors.reshape(CHAINS, -1).mean(axis=1)).margin)


def luck_of(
    deal: Deal,
    seat: int = 0,
    level: str | None = None,
    progress: ProgressCallback = no_progress,
    batches: int = _BATCHES,
) -> Luck:
    """For a finished deal. `level` is that of the bots in the other seats, or None among people.

    A fitted picture of the opponents is too hopeful or too gloomy for every seat alike, so it is
    corrected until the luck of the whole table adds up to nothing.
    """
    style = STRATEGIES[BOT_LEVELS[level]].style if level else None
    # A loaded game may have been played by others than the bots of this level.
    is_fitted = style is None or not others_follow(deal, seat, style)
    if not is_fitted:
        own, tilt = _possible_heads(deal, seat, style, 2 * batches), 0.0
    else:
        table = []
        for each in range(deal.players):
            progress(each / deal.players)
            table.append(_possible_heads(deal, each, None, batches))
        own, tilt = table[seat], _tilt_to_total(np.concatenate(table), sum(deal.heads))
    outcomes = (
        CardLuck(turn.cards[seat], _tilted_mean(heads, tilt), turn.penalties[seat])
        for turn, heads in zip(deal.turns, own, strict=True)
    )
    return Luck(tuple(outcomes), is_fitted)
