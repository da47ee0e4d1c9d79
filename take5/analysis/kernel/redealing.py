"""Dealing the hidden cards again, in ways that agree with what the opponents have played."""

import numpy as np

from take5.analysis.kernel.compiling import compiled
from take5.analysis.kernel.loops import Array

CHAINS = 48


@compiled
def redeal(
    hidden: Array,
    held: int,
    rivals: Array,
    spent: Array,
    likings: Array,
    length: int,
    rng: np.random.Generator,
) -> Array:
    """Cards played, `[opponent, sample]`, from hands that swap cards with each other and the stock.

    `hidden` has `held` cards for each opponent and then the stock. `rivals[opponent, card, turn]`
    is the odds of that card against the one played in an earlier turn, and `spent[opponent, turn]`
    their sum over the cards that are no longer held. A swap is kept by how likely it leaves those
    plays (the Metropolis rule). Every chain starts from the true hands, which are themselves a fair
    draw, so no sample is biased however slowly the hands change.
    """
    opponents, turns = spent.shape
    cards = np.empty((opponents, CHAINS * length), np.int64)
    for chain in range(CHAINS):
        dealt, odds = hidden.copy(), spent.copy()
        for place in range(opponents * held):
            odds[place // held] += rivals[place // held, dealt[place]]
        for sample in range(chain * length, (chain + 1) * length):
            for here in range(opponents * held):
                there = int(rng.random() * len(dealt))
                one, other, a, b = here // held, there // held, dealt[here], dealt[there]
                if one == other:
                    continue
                sides, rarer = ((one, a, b), (other, b, a)), 1.0
                for holder, lost, won in sides:
                    for turn in range(turns if holder < opponents else 0):
                        change = rivals[holder, won, turn] - rivals[holder, lost, turn]
                        rarer *= 1 + change / odds[holder, turn]
                if rng.random() * rarer < 1:
                    dealt[here], dealt[there] = b, a
                    for holder, lost, won in sides:
                        for turn in range(turns if holder < opponents else 0):
                            odds[holder, turn] += (
                                rivals[holder, won, turn] - rivals[holder, lost, turn]
                            )
            for opponent in range(opponents):
                keenest = -np.inf
                for card in dealt[opponent * held : (opponent + 1) * held]:
                    # With this noise, the highest wins in proportion to exp(liking).
                    keen = likings[card] - np.log(rng.standard_exponential())
                    if keen > keenest:
                        keenest, cards[opponent, sample] = keen, card
    return cards
