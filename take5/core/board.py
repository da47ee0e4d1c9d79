"""Cards laid out by hand. Unlike a position, a board may be unfinished: a row can be empty."""

from collections.abc import Mapping
from dataclasses import dataclass

from take5.core.cards import Cards, Rows, check_card
from take5.core.errors import Take5Error, quote
from take5.core.rules import SIZE_RANGES, Rules

DECK_PLACE = "deck"
ROW_PLACES = tuple(f"row{row}" for row in range(max(SIZE_RANGES["row_count"])))


@dataclass(frozen=True)
class Tray:
    """A place beside the rows, such as a hand. Its cards stay in the order they came in."""

    cards: Cards
    room: int


@dataclass(frozen=True)
class Board:
    rows: Rows
    trays: Mapping[str, Tray]
    rules: Rules

    def move(self, card: int, to: str) -> "Board":
        """Take the card from wherever it lies to a row, a tray or back to the deck."""
        check_card(card, self.rules.highest_card)
        rows = [tuple(c for c in row if c != card) for row in self.rows]
        trays = {
            name: Tray(tuple(c for c in tray.cards if c != card), tray.room)
            for name, tray in self.trays.items()
        }
        if to in ROW_PLACES[: len(rows)]:
            row = ROW_PLACES.index(to)
            if len(rows[row]) == self.rules.row_length:
                raise Take5Error("row_is_full", row=row + 1, card=card, cards=len(rows[row]))
            rows[row] = tuple(sorted((*rows[row], card)))
        elif to in trays:
            tray = trays[to]
            if len(tray.cards) >= tray.room:
                raise Take5Error("no_room", card=card, room=tray.room)
            trays[to] = Tray((*tray.cards, card), tray.room)
        elif to != DECK_PLACE:
            raise Take5Error("no_such_place", text=quote(to))
        return Board(tuple(rows), trays, self.rules)
