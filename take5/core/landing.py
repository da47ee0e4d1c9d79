"""Where one card goes, and why."""

import math
from dataclasses import dataclass, field

from take5.core.cards import Cards, Rows
from take5.core.rules import BASE_RULES, Rules


@dataclass(frozen=True)
class Landing:
    """A card held against the rows. `gaps` has the distance to each row that it fits, else None."""

    rows: Rows
    card: int
    gaps: tuple[int | None, ...]
    options: tuple[int, ...]
    rules: Rules = field(default=BASE_RULES, repr=False, hash=False)

    @property
    def fits(self) -> bool:
        return self.gaps[self.options[0]] is not None

    @property
    def needs_choice(self) -> bool:
        return len(self.options) > 1

    def in_front(self, row: int) -> bool:
        return self.gaps[row] is not None and self.card < self.rows[row][0]

    def neighbour(self, row: int) -> int:
        """The card at the end of `row` that this card is compared with."""
        return self.rows[row][0 if self.in_front(row) else -1]

    def taken(self, row: int) -> Cards:
        """The cards that the player takes if the card goes to `row`."""
        cards = self.rows[row]
        return cards if len(cards) == self.rules.row_length or not self.fits else ()

    def cost(self, row: int) -> int:
        return self.rules.heads_in(self.taken(row))

    @property
    def cheapest(self) -> int:
        """The option that costs the fewest heads now, the first on a tie."""
        return min(self.options, key=self.cost) if self.needs_choice else self.options[0]

    def joined(self, row: int) -> Cards:
        """The row with this card added at the end that it fits, before anything is taken."""
        cards = self.rows[row]
        return (self.card, *cards) if self.in_front(row) else (*cards, self.card)

    def rows_after(self, row: int) -> Rows:
        rows = list(self.rows)
        rows[row] = (self.card,) if self.taken(row) else self.joined(row)
        return tuple(rows)


def find_landing(rows: Rows, card: int, rules: Rules) -> Landing:
    """The nearest row that the card fits; every row, if it fits none."""
    gaps: list[int | None] = []
    options: tuple[int, ...] = ()
    smallest = math.inf
    for index, row in enumerate(rows):
        gap = card - row[-1]
        if gap < 0 and rules.both_ends:
            gap = row[0] - card
        gaps.append(gap if gap > 0 else None)
        if 0 < gap <= smallest:
            options = (*options, index) if gap == smallest else (index,)
            smallest = gap
    return Landing(rows, card, tuple(gaps), options or tuple(range(len(rows))), rules)
