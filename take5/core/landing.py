"""Where one card goes, and why."""

from dataclasses import dataclass

from take5.core.cards import Cards, Rows, heads_in
from take5.core.rules import ROW_COUNT, ROW_LENGTH, Rules


@dataclass(frozen=True)
class Landing:
    """A card held against the rows. `gaps` has the distance to each row that it fits, else None."""

    rows: Rows
    card: int
    gaps: tuple[int | None, ...]
    options: tuple[int, ...]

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
        takes = not self.fits or len(self.rows[row]) == ROW_LENGTH
        return self.rows[row] if takes else ()

    def cost(self, row: int) -> int:
        return heads_in(self.taken(row))

    @property
    def cheapest(self) -> int:
        """The option that costs the fewest heads now, the first on a tie."""
        return min(self.options, key=self.cost)

    def joined(self, row: int) -> Cards:
        """The row with this card added at the end that it fits, before anything is taken."""
        cards = self.rows[row]
        return (self.card, *cards) if self.in_front(row) else (*cards, self.card)

    def rows_after(self, row: int) -> Rows:
        changed = (self.card,) if self.taken(row) else self.joined(row)
        return (*self.rows[:row], changed, *self.rows[row + 1 :])


def _gap(row: Cards, card: int, rules: Rules) -> int | None:
    if card > row[-1]:
        return card - row[-1]
    if rules.both_ends and card < row[0]:
        return row[0] - card
    return None


def find_landing(rows: Rows, card: int, rules: Rules) -> Landing:
    """The nearest row that the card fits; every row, if it fits none."""
    gaps = tuple(_gap(row, card, rules) for row in rows)
    smallest = min((gap for gap in gaps if gap is not None), default=None)
    options = tuple(row for row in range(ROW_COUNT) if gaps[row] == smallest)
    return Landing(rows, card, gaps, options)
