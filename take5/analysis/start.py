"""A position from which the rest of a deal is played many times, with new hands for the others."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from take5.core.cards import Cards
from take5.core.deal import Deal
from take5.core.errors import Take5Error, check_type
from take5.core.view import View


@dataclass(frozen=True)
class Start:
    """Seat 0 holds the view's hand, except that each deal has other cards for those `redealt`."""

    view: View
    redealt: Cards = ()

    def __post_init__(self) -> None:
        check_type(self.view, View)
        if self.view.pending:
            raise Take5Error("choice_due", card=self.view.pending.card)
        if not self.view.hand:
            raise Take5Error("start_hand")
        self.view.require_unseen(self.turns)

    @property
    def turns(self) -> int:
        return len(self.view.hand)

    @property
    def kept(self) -> Cards:
        return tuple(card for card in self.view.hand if card not in self.redealt)

    @property
    def stock(self) -> Cards:
        """The cards to shuffle. Each has the place of its number, and the highest fill the gaps.

        So two hands that differ in one card meet nearly the same hands in a numbered deal.
        """
        free = {*self.view.unseen, *self.redealt}
        highest = (card for card in sorted(free) if card > len(free))
        return tuple(card if card in free else next(highest) for card in range(1, len(free) + 1))

    def deal(self, hands: Sequence[Sequence[int]]) -> Deal:
        return Deal(self.view.rows, tuple(tuple(sorted(hand)) for hand in hands), self.view.rules)

    def view_of(self, deal: Deal, seat: int) -> View:
        """With the cards that were gone and the scores that stood before the start."""
        before, first = self.view, self.view.seat
        view = deal.view(seat, (), before.scores[first:] + before.scores[:first])
        rules = view.rules
        if before.deals_left is not None:
            rules = replace(rules, deals=before.deals_left + 1)
        known = view.rows, view.hand, view.players, tuple(sorted(view.seen + before.seen))
        return View.in_deal(*known, rules, seat, view.history, (), view.scores)
