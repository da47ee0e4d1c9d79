"""What a chance puzzle shows after its answer: the deck as counted, and random turns."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import comb
from typing import Literal

from take5.core.cards import Cards
from take5.core.chance import pick
from take5.core.turn import Turn, resolve
from take5.core.view import View

SAMPLED_TURNS = 100
_TAIL = 0.025  # the share of runs that have unusually few hits, or unusually many


@dataclass(frozen=True)
class DeckPart:
    """Cards that are marked alike. A deck's parts hold each card once."""

    mark: Literal["deciding", "unseen", "seen", "own"]
    label: str
    cards: Cards


@dataclass(frozen=True)
class SampledTurn:
    """One sampled turn. `share` and `caption` count the turns up to this one."""

    hit: bool
    share: float
    caption: str


@dataclass(frozen=True)
class SampledTurns:
    trials: Sequence[SampledTurn]
    exact: float
    exact_label: str
    conclusion: str


def sample_turn(view: View, card: int, seed: int, number: int) -> Turn:
    """`card` is seat 0's. The others play unseen cards, and pick the cheapest row if they must."""
    unseen, cards = list(view.unseen), [card]
    for seat in range(1, view.players):
        cards.append(pick(unseen, seed, "sampled card", number, seat))
        unseen.remove(cards[-1])
    return resolve(view.rows, tuple(cards), (), view.rules).finished()


def usual_counts(chance: float, tries: int) -> tuple[int, int]:
    """The fewest and most hits to expect: at least 95% of all runs fall between them."""
    exactly = (comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in range(tries + 1))
    at_most = list(accumulate(exactly))
    return bisect_left(at_most, _TAIL), bisect_left(at_most, 1 - _TAIL)
