"""What is being entered in the Advisor. It is in the address, so a reload keeps it."""

from dataclasses import dataclass, replace
from typing import Any

from take5.core.cards import HIGHEST_CARD, Cards, Rows
from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.formats.links import Params
from take5.core.formats.notation import format_cards, format_rows, parse_cards, parse_rows
from take5.core.real_game import RealGame
from take5.core.rules import (
    HAND_SIZE,
    MAX_PLAYERS,
    ROW_COUNT,
    ROW_LENGTH,
    VARIANTS,
    Rules,
    check_cards,
    check_players,
    variant_name,
)
from take5.core.sandbox import Board, Tray
from take5.core.seats import Names, check_names
from take5.core.view import View

_ROW_FIELDS = tuple(f"new_row{row + 1}" for row in range(ROW_COUNT))


@dataclass(frozen=True)
class PositionDraft:
    """If it `carries_on`, it belongs to the game so far, and keeps its names and scores."""

    rows: Rows = ((),) * ROW_COUNT
    hand: Cards = ()
    seen: Cards = ()
    players: int = 4
    variant: str = "base"
    carries_on: bool = False
    names: Names = ()

    @classmethod
    def from_view(cls, view: View) -> "PositionDraft":
        return cls(view.rows, view.hand, view.seen, view.players, variant_name(view.rules))

    @classmethod
    def next_deal(cls, game: RealGame) -> "PositionDraft":
        return cls(players=len(game.playing), variant=variant_name(game.rules), carries_on=True)

    @property
    def rules(self) -> Rules:
        return VARIANTS[self.variant].rules(self.players)

    @property
    def cards(self) -> Cards:
        return tuple(card for cards in (*self.rows, self.hand, self.seen) for card in cards)

    @property
    def texts(self) -> dict[str, str]:
        """What the fields for typing show."""
        hand, seen = format_cards(self.hand), format_cards(self.seen)
        return {"rows": format_rows(self.rows).strip(), "hand": hand, "seen": seen}

    def with_typed(self, **texts: str | None) -> "PositionDraft":
        """A field that the visitor has changed takes the place of what was tapped."""
        draft, shown = self, self.texts
        for name, text in texts.items():
            if text is not None and text != shown[name]:
                parsed: Any = (parse_rows if name == "rows" else parse_cards)(text, self.rules)
                draft = replace(draft, **{name: parsed})
        return draft

    def emptied(self) -> "PositionDraft":
        return PositionDraft(players=self.players, variant=self.variant, names=self.names)

    def moved(self, card: int, to: str) -> "PositionDraft":
        trays = {"hand": Tray(self.hand, HAND_SIZE), "seen": Tray(self.seen, HIGHEST_CARD)}
        # The whole deck, so that a card can be put back after a shorter deck was chosen.
        board = Board(self.rows, trays, Rules()).move(card, to)
        hand, seen = (tuple(sorted(board.trays[name].cards)) for name in trays)
        return replace(self, rows=board.rows, hand=hand, seen=seen)

    def to_link(self) -> dict[str, str]:
        return links.versioned(
            edit="position",
            **dict(zip(_ROW_FIELDS, map(links.write_cards, self.rows), strict=True)),
            new_hand=links.write_cards(self.hand),
            new_seen=links.write_cards(self.seen),
            new_players=self.players,
            new_variant=self.variant,
            new_carry=1 if self.carries_on else None,
            new_names=",".join(self.names),
        )

    @classmethod
    def from_link(cls, params: Params) -> "PositionDraft":
        rows = tuple(links.read_cards(params, name) for name in _ROW_FIELDS)
        hand, seen = links.read_cards(params, "new_hand"), links.read_cards(params, "new_seen")
        check_cards([card for cards in (*rows, hand, seen) for card in cards])
        for number, row in enumerate(rows, start=1):
            if len(row) > ROW_LENGTH:
                raise Take5Error("long_row", row=number, cards=len(row), most=ROW_LENGTH)
        players = check_players(links.read_number(params, "new_players", cls.players))
        variant = links.read_option(params, "new_variant", VARIANTS, cls.variant)
        names = params["new_names"].split(",")[:MAX_PLAYERS] if params.get("new_names") else []
        checked = check_names(names, len(names))
        return cls(rows, hand, seen, players, variant, "new_carry" in params, checked)


@dataclass(frozen=True)
class TurnDraft:
    cards: Cards = ()

    def moved(self, card: int, to: str, view: View) -> "TurnDraft":
        check_cards([card], view.rules, view.rows)
        if card in view.seen:
            raise Take5Error("already_seen", card=card)
        board = Board(view.rows, {"cards": Tray(self.cards, view.players)}, view.rules)
        return TurnDraft(board.move(card, to).trays["cards"].cards)

    def to_link(self) -> dict[str, str]:
        return links.versioned(edit="turn", new_cards=links.write_cards(self.cards))

    @classmethod
    def from_link(cls, params: Params) -> "TurnDraft":
        return cls(check_cards(links.read_cards(params, "new_cards")))


def read_draft(params: Params) -> PositionDraft | TurnDraft | None:
    kind = links.read_option(params, "edit", ("position", "turn"), "")
    return (PositionDraft if kind == "position" else TurnDraft).from_link(params) if kind else None
