"""A hand that is tried on the Sandbox's rows, and what each action does to it."""

from dataclasses import dataclass, replace
from typing import Literal

from take5.analysis.players import IN_KERNEL
from take5.analysis.start import Start
from take5.core.cards import Cards
from take5.core.chance import shuffled
from take5.core.formats import links
from take5.core.rules import check_players
from take5.core.sandbox import Sandbox
from take5.core.view import View
from take5.ui.frame.actions import Action
from take5.ui.parts.controls import LARGEST_SEED, read_seed

HAND = "hand"
DEAL_COUNTS = (1_000, 20_000)
_SHOWS = ("", "curve", "costs")
_CARDS = (HAND, "seen", "last")


class ShowHand(Action, frozen=True):
    """The editor, or the result with or without each card's cost."""

    show: Literal["", "curve", "costs"] = ""


class DealHand(Action, frozen=True):
    pass


class Swap(Action, frozen=True):
    card: int = 0


class Reshuffle(Action, frozen=True):
    pass


class SetTable(Action, frozen=True):
    """Each list fills in its own field."""

    seats: str = ""
    me: str = ""
    others: str = ""
    deals: str = ""


TrialAction = ShowHand | DealHand | Swap | Reshuffle | SetTable


@dataclass(frozen=True)
class Trial:
    """`seen` went before the Sandbox's position began. `last` is the hand played before this."""

    seats: int
    seed: int
    hand: Cards = ()
    seen: Cards = ()
    last: Cards = ()
    me: str = "careful"
    others: str = "careful"
    deals: int = DEAL_COUNTS[0]
    show: str = ""

    def to_link(self) -> dict[str, str]:
        cards = {name: links.write_cards(getattr(self, name)) for name in _CARDS}
        return links.versioned(**vars(self) | cards)

    @classmethod
    def from_link(cls, params: links.Params) -> "Trial":
        hand, seen, last = (tuple(sorted(links.read_cards(params, name))) for name in _CARDS)
        return cls(
            check_players(links.read_number(params, "seats")),
            read_seed(params),
            hand,
            seen,
            last,
            links.read_option(params, "me", IN_KERNEL, cls.me),
            links.read_option(params, "others", IN_KERNEL, cls.others),
            int(links.read_option(params, "deals", map(str, DEAL_COUNTS), str(cls.deals))),
            links.read_option(params, "show", _SHOWS, ""),
        )

    @property
    def strategies(self) -> tuple[str, ...]:
        return self.me, *[self.others] * (self.seats - 1)

    @property
    def compared_with(self) -> Cards:
        return self.last if len(self.last) == len(self.hand) and self.last != self.hand else ()

    def view(self, box: Sandbox) -> View:
        return View(box.rows, self.hand, self.seats, self.seen + box.taken, box.rules)

    def checked(self, box: Sandbox) -> "Trial":
        view = self.view(box)
        replace(view, hand=self.last)
        if self.show:
            Start(view)
        return self

    def free_cards(self, box: Sandbox) -> Cards:
        used = set(box.taken).union(*box.rows)
        return tuple(card for card in box.rules.deck if card not in used)

    def fitted(self, box: Sandbox) -> "Trial":
        """Without the cards that other rows or rules leave no place for."""
        free, most = set(self.free_cards(box)), box.rules.hand_size
        hand = tuple(card for card in self.hand if card in free)[:most]
        seen = tuple(card for card in self.seen if card in free and card not in hand)
        last = self.last if free.difference(seen) >= {*self.last} and len(self.last) <= most else ()
        show = self.show if hand == self.hand else ""
        return replace(self, hand=hand, seen=seen, last=last, show=show)

    def holding(self, hand: Cards) -> "Trial":
        """A swap is played as soon as it is complete."""
        trial = replace(self, hand=tuple(sorted(hand)))
        return replace(trial, show="curve" if trial.compared_with else "")

    def after(self, action: TrialAction, box: Sandbox, dice: int) -> "Trial":
        editing = replace(self, show="", last=self.hand) if self.show else self
        match action:
            case ShowHand(show):
                return replace(self, show=show) if show else editing
            case Swap(card):
                return editing.holding(tuple(held for held in self.hand if held != card))
            case DealHand():
                free = [card for card in self.free_cards(box) if card not in self.seen]
                size = len(editing.last) or min(box.rules.hand_size, len(free) // self.seats)
                return editing.holding(tuple(shuffled(free, dice, HAND)[:size]))
            case Reshuffle():
                return replace(self, seed=dice % LARGEST_SEED)
        chosen = {name: getattr(action, name) for name in action.__struct_fields__}
        return self.from_link(self.to_link() | links.versioned(**chosen))
