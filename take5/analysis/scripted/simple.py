"""The simple strategies. The kernel has a packed form of each, tested against these lines.

A view's hand is sorted, so `min` plays the lower card on a tie.
"""

from random import Random

from take5.core.landing import find_landing
from take5.core.view import View


def random(view: View, rng: Random) -> int:
    """Any card."""
    return rng.choice(view.hand)


def lowest(view: View, rng: Random) -> int:
    """The lowest card."""
    return min(view.hand)


def highest(view: View, rng: Random) -> int:
    """The highest card."""
    return max(view.hand)


def middle(view: View, rng: Random) -> int:
    """The card nearest to the middle of the deck."""
    centre = (1 + view.rules.highest_card) / 2
    return min(view.hand, key=lambda card: abs(card - centre))


def greedy(view: View, rng: Random) -> int:
    """The card that costs least if placed alone now; then the smallest gap, a too-low card last."""

    def dislike(card: int) -> tuple[int, bool, int]:
        landing = find_landing(view.rows, card, view.rules)
        row = landing.cheapest
        return landing.cost(row), not landing.fits, landing.gaps[row] or 0

    return min(view.hand, key=dislike)
