"""The tips of the strategy course. Each changes a card's worry points; the fewest are played.

The kernel has a packed form, tested against these lines. Loads no numba.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from take5.core.landing import find_landing
from take5.core.view import View


class Numbers(NamedTuple):
    """Round numbers, chosen by trial. docs/course.md has the method."""

    too_low: int = 100
    full: int = 100
    last_place: int = 30
    low_head: int = 15
    risky_head: int = 5
    few_places: int = 2
    slip: int = 50
    wide_gap: int = 20
    high: int = 50
    high_from: int = 80
    nudge: int = 15
    low_until: int = 15
    middle_from: int = 36
    middle_until: int = 69
    keep: int = 30
    edge: int = 50


N = Numbers()


@dataclass(frozen=True)
class Spot:
    """Where a card would go if it were placed now. A too-low card takes the cheapest row."""

    view: View
    card: int
    row: int
    gap: int  # 0 if the card is too low
    free: int
    heads: int

    @classmethod
    def of(cls, view: View, card: int) -> "Spot":
        landing = find_landing(view.rows, card, view.rules)
        row, cards = landing.cheapest, view.rows[landing.cheapest]
        gap, free = landing.gaps[row] or 0, view.rules.row_length - len(cards)
        return cls(view, card, row, gap, free, view.rules.heads_in(cards))

    @property
    def fits(self) -> bool:
        return self.gap > 0

    @property
    def is_sixth(self) -> bool:
        return self.fits and self.free == 0

    @property
    def has_room(self) -> bool:
        return self.fits and self.free > 0

    @property
    def is_last(self) -> bool:
        """It needs the row's last free place, which another card can take first."""
        return self.free == 1 and self.can_be_sixth

    @property
    def is_risky(self) -> bool:
        return self.free <= N.few_places and self.can_be_sixth

    @property
    def can_be_sixth(self) -> bool:
        """There are enough numbers in the gap, and enough other players, to fill the row."""
        return self.free < min(self.gap, self.view.players)

    @property
    def is_in_lower_half(self) -> bool:
        return 2 * self.card <= self.view.rules.highest_card

    @property
    def is_edge_with_room(self) -> bool:
        """It is in the lowest or highest fifth of the deck, and its row has room."""
        highest = self.view.rules.highest_card
        return self.has_room and 5 * min(self.card, highest + 1 - self.card) <= highest


def gap(spot: Spot, worry: int) -> int:
    return spot.gap if spot.fits else N.too_low


def full(spot: Spot, worry: int) -> int:
    return worry + N.full if spot.is_sixth else worry


def count(spot: Spot, worry: int) -> int:
    return worry + N.last_place if spot.is_last else worry


def high(spot: Spot, worry: int) -> int:
    return worry - N.high if spot.card >= N.high_from else worry


def cheap(spot: Spot, worry: int) -> int:
    return worry if spot.fits else worry - N.too_low + N.low_head * spot.heads


def heads(spot: Spot, worry: int) -> int:
    return worry + N.risky_head * spot.heads if spot.is_risky else worry


def slip(spot: Spot, worry: int) -> int:
    return worry - N.slip if spot.is_sixth and spot.gap > N.wide_gap else worry


def low(spot: Spot, worry: int) -> int:
    return worry - N.nudge if spot.card <= N.low_until else worry


def middle(spot: Spot, worry: int) -> int:
    return worry - N.nudge if N.middle_from <= spot.card <= N.middle_until else worry


def vanish(spot: Spot, worry: int) -> int:
    is_cheapest = spot.heads == min(map(spot.view.rules.heads_in, spot.view.rows))
    return worry + N.nudge if spot.fits and is_cheapest else worry


def memory(spot: Spot, worry: int) -> int:
    shown = set(spot.view.seen).union(*spot.view.rows)
    in_front = spot.card < spot.view.rows[spot.row][0]
    start = spot.card if in_front else spot.card - spot.gap
    return worry - len(shown.intersection(range(start + 1, start + spot.gap)))


def safe(spot: Spot, worry: int) -> int:
    return worry - N.full if spot.fits and not spot.can_be_sixth else worry


def keep(spot: Spot, worry: int) -> int:
    return worry + N.keep if spot.is_in_lower_half else worry


def edges(spot: Spot, worry: int) -> int:
    return worry - N.edge if spot.is_edge_with_room else worry


# Each is taught on top of those before it.
COURSE = {tip.__name__: tip for tip in (gap, full, count, high, cheap, heads, slip)}
# Popular advice that is not taught, because it adds little or nothing to the course.
UNTAUGHT = {tip.__name__: tip for tip in (low, middle, vanish, memory, safe)}
# For a crowded table and for Professional. savings.py says where each is taught.
INSTEAD_OF_HIGH = {tip.__name__: tip for tip in (keep, edges)}
TIPS = COURSE | UNTAUGHT | INSTEAD_OF_HIGH


def tips_before(name: str) -> tuple[str, ...]:
    """What a player follows before adding this tip: for an untaught one, the whole course."""
    if name in INSTEAD_OF_HIGH:
        return tuple(tip for tip in COURSE if tip != "high")
    return tuple(COURSE)[: list(TIPS).index(name)]


def worry_about(view: View, card: int, names: Sequence[str]) -> int:
    spot, worry = Spot.of(view, card), 0
    for name in names:
        worry = TIPS[name](spot, worry)
    return worry


def least_worrying(view: View, names: Sequence[str]) -> int:
    """The lower card on a tie."""
    return min(view.hand, key=lambda card: worry_about(view, card, names))


def deciding_tip(
    view: View, better: int, worse: int, course: tuple[str, ...] = tuple(COURSE)
) -> str | None:
    """The tip from which on the course prefers `better`. None if in the end it does not."""
    found = None
    for name in reversed(course):
        known = course[: course.index(name) + 1]
        if worry_about(view, better, known) >= worry_about(view, worse, known):
            break
        found = name
    return found
