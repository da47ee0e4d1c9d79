"""The documented examples and traps. They hold positions only; the engine finds the results."""

from dataclasses import dataclass
from typing import NamedTuple

from take5.core.cards import Cards, Rows
from take5.core.chance import shuffled
from take5.core.game import shuffle_deal
from take5.core.real_deal import RealDeal
from take5.core.rules import BASE_RULES, Rules
from take5.core.sandbox import Sandbox

PLAYERS = 4  # in the examples and puzzles


@dataclass(frozen=True)
class Example:
    """`cards` played on `before`. `choices` are the rows that the source picks."""

    before: Sandbox
    cards: Cards
    choices: tuple[int, ...] = ()

    @property
    def after(self) -> Sandbox:
        return self.before.replay(self.cards, self.choices)

    @property
    def ready(self) -> Sandbox:
        """The example's own rows with its cards waiting."""
        return Sandbox.new(self.before.rows, self.before.rules).lay_out(self.cards)


_PROFESSIONAL = Rules(both_ends=True)
_PLACEMENT = Example(Sandbox.new([[12], [37], [43], [58]]), (14, 15, 44, 61))
_OVERFLOW = Example(_PLACEMENT.after, (21, 26, 30, 36))

EXAMPLES = {
    "placement": _PLACEMENT,
    "overflow": _OVERFLOW,
    "undercut": Example(_OVERFLOW.after, (3, 9, 68, 83), (1,)),
    "nearer": Example(Sandbox.new([[20, 30], [38, 41], [33, 35, 37, 39, 42], [80]]), (45,)),
    "vanishing": Example(
        Sandbox.new([[61], [70, 77], [85, 90], [31, 35, 44, 52, 58]]), (62, 29), (0,)
    ),
    "professional": Example(
        Sandbox.new([[40, 41, 45, 50, 52], [8, 20, 61], [60, 70], [55, 90]], _PROFESSIONAL),
        (5, 17, 58, 62),
    ),
    "tie": Example(
        Sandbox.new([[10, 20], [49, 50], [54, 58], [80, 90]], _PROFESSIONAL), (52,), (1,)
    ),
}


class OwnHand(NamedTuple):
    """The learner plays a card from `hand`, and one opponent plays the `other`."""

    rows: Rows
    hand: Cards
    other: int


OWN_HANDS = {
    "own_full": OwnHand(((8, 12), (31, 33, 36, 40, 42), (56,), (70, 74)), (18, 45, 58), 14),
    "own_low": OwnHand(((23, 27), (41,), (50, 56, 60), (82, 88)), (6, 19, 39), 30),
    "own_late": OwnHand(((34, 37, 46, 48), (61,), (63, 65, 71, 72, 78), (91,)), (49, 57, 80), 52),
}


def example_deal() -> RealDeal:
    """Three players who play at random, to show how a deal is typed."""
    deal = shuffle_deal(0, 0, 3, BASE_RULES)
    for cards in zip(*(shuffled(hand, 0, "example") for hand in deal.start_hands), strict=True):
        deal = deal.play(cards).with_turn_finished()
    return RealDeal.from_played(deal.turns)
