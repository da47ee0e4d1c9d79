"""What a hand costs over the rest of a deal, against other hands in the same place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from take5.analysis.deals import core_deals, heads_taken, runs_in_kernel
from take5.analysis.distribution import Distribution
from take5.analysis.estimates import Estimate, ProgressCallback, estimate
from take5.analysis.kernel.loops import Array
from take5.analysis.simulation import Lineup
from take5.analysis.start import Start
from take5.core.cards import Cards
from take5.core.deal import Deal
from take5.core.view import View

REFERENCE_DEALS = 20_000  # for the average hand and each card's cost


@dataclass(frozen=True)
class Worth:
    """`heads` are the hand's, deal by deal. `change` is from the `last` hand, on the same deals."""

    first_deal: Deal
    heads: Array
    average: Distribution
    last: Distribution | None = None
    change: Estimate | None = None


def hand_worth(
    view: View, last: Cards, seats: Sequence[str], deals: int, seed: int, progress: ProgressCallback
) -> Worth:
    """An average hand is any hand of that size from the free cards, at the same rows."""
    lineup, start = Lineup.of(seats, view.rules, view), Start(view)
    many = REFERENCE_DEALS if runs_in_kernel(lineup.seats, view.rules) else deals
    runs = [(start, deals, seed), (Start(view, redealt=view.hand), many, seed + 1)]
    if last:
        runs.append((Start(replace(view, hand=last)), deals, seed))
    played: list[Array] = []
    for begin, count, shuffle in runs:
        chunks = []
        for first in range(0, count, lineup.chunk_size):
            numbers = range(first, min(first + lineup.chunk_size, count))
            chunks.append(heads_taken(lineup.seats, numbers, shuffle, view.rules, start=begin))
            progress((len(played) + numbers.stop / count) / len(runs))
        played.append(np.concatenate(chunks)[:, 0].copy())
    own, average, *before = played
    [first_deal] = core_deals(lineup.seats, range(1), seed, view.rules, (), start)
    worth = Worth(first_deal, own, Distribution.of(average))
    if not before:
        return worth
    return replace(worth, last=Distribution.of(before[0]), change=estimate(own - before[0]))


def card_costs(
    view: View, seats: Sequence[str], seed: int, progress: ProgressCallback
) -> dict[int, Estimate]:
    """How many more heads the hand takes than with any free card in each card's place."""
    lineup, numbers = Lineup.of(seats, view.rules, view), range(REFERENCE_DEALS)

    def heads(*redealt: int) -> Array:
        start = Start(view, redealt)
        return heads_taken(lineup.seats, numbers, seed, view.rules, start=start)[:, 0]

    whole, costs = heads(), {}
    for card in view.hand:
        costs[card] = estimate(whole - heads(card))
        progress(len(costs) / len(view.hand))
    return costs
