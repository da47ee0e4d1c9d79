"""The other cards that the opponents might have played in each turn of a finished deal.

The hidden cards are dealt again, in ways that agree with what the opponents had played so far, and
each opponent picks a card from their new hand.
"""

from collections.abc import Iterator

import numpy as np

from take5.analysis import kernel
from take5.analysis.compiling import compiled
from take5.analysis.habits import fit_likings, others_plays
from take5.analysis.kernel import Array
from take5.analysis.styles import Style
from take5.core.chance import derive_seed
from take5.core.deal import Deal
from take5.core.rules import HAND_SIZE

CHAINS = 48
_DECISIVE = 100.0  # a lead in liking that chance never overturns


def _scripted_likings(deal: Deal, style: Style) -> Array:
    """`[turn, card]`. All are equal for the random style."""
    states = np.array([kernel.row_state(turn.start_rows, deal.rules) for turn in deal.turns])
    tables, later = kernel.new_tables(deal.rules, deal.players), np.arange(HAND_SIZE - 1, -1, -1)
    ranks: Array = kernel.rank_cards(tables, states, later, kernel.seat_styles(tables, [style]))
    return -_DECISIVE * ranks[:, 0]


def others_follow(deal: Deal, seat: int, style: Style) -> bool:
    """Whether no opponent ever kept a card that `style` prefers to the one played."""
    likings = _scripted_likings(deal, style)
    liked = (likings[:, plays] for plays in others_plays(deal, seat))
    return not any(np.triu(each > each.diagonal()[:, np.newaxis]).any() for each in liked)


@compiled
def _redeal(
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
        yield _redeal(
            hidden, HAND_SIZE - turn, earlier, spent, likings[turn].copy(), samples // CHAINS, rng
        )
