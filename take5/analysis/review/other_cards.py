"""The other cards that the opponents might have played in each turn of a finished deal.

The hidden cards are dealt again, in ways that agree with what the opponents had played so far, and
each opponent picks a card from their new hand.
"""

from collections.abc import Iterator

import numpy as np

from take5.analysis.kernel import loops
from take5.analysis.kernel.loops import Array
from take5.analysis.kernel.redealing import CHAINS, redeal
from take5.analysis.kernel.styles import Style
from take5.analysis.review.preferences import fit_likings, others_plays
from take5.core.chance import derive_seed
from take5.core.deal import Deal
from take5.core.rules import HAND_SIZE

_DECISIVE = 100.0  # a lead in liking that chance never overturns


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
