"""The rule set, and the checks that a position obeys it."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from itertools import pairwise
from typing import Any

from take5.core.cards import HIGHEST_CARD, Cards, Rows, check_card
from take5.core.errors import Take5Error, as_bool, as_tuple, check_type, whole_number
from take5.core.limits import MAX_DEALS, MAX_TARGET

ROW_COUNT = 4
ROW_LENGTH = 5
HAND_SIZE = 10
MIN_PLAYERS = 2
MAX_PLAYERS = 10


def check_players(players: object) -> int:
    return whole_number(players, MIN_PLAYERS, MAX_PLAYERS, "players")


def check_seat(seat: object, players: int) -> int:
    return whole_number(seat, 0, players - 1, "seat")


def cards_dealt(players: int) -> int:
    return HAND_SIZE * players + ROW_COUNT


@dataclass(frozen=True)
class Rules:
    """The base game unless told otherwise. `deals` replaces the target by a number of deals."""

    highest_card: int = HIGHEST_CARD
    both_ends: bool = False
    target: int = 66
    deals: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "both_ends", as_bool(self.both_ends))
        ranges = {"highest_card": (ROW_COUNT + 1, HIGHEST_CARD), "target": (1, MAX_TARGET)}
        if self.deals is not None:
            ranges["deals"] = (1, MAX_DEALS)
        for name, (low, high) in ranges.items():
            object.__setattr__(self, name, whole_number(getattr(self, name), low, high, name))

    @classmethod
    def tactics(
        cls, players: int, *, both_ends: bool = False, target: int = 66, deals: int | None = None
    ) -> "Rules":
        """The variant in which every card of a shortened deck is in play."""
        highest = cards_dealt(check_players(players))
        return cls(highest_card=highest, both_ends=both_ends, target=target, deals=deals)

    @property
    def deck(self) -> range:
        return range(1, self.highest_card + 1)

    @property
    def changes(self) -> dict[str, Any]:
        """The fields that differ from the base game. Links and saved games are written from it."""
        given = ((field, getattr(self, field.name)) for field in fields(self))
        return {field.name: value for field, value in given if value != field.default}

    @property
    def within_a_deal(self) -> "Rules":
        """These rules without the agreement on when the game ends."""
        return replace(self, target=Rules.target, deals=Rules.deals)

    def ends_game(self, deals_played: Any, highest_score: Any) -> Any:
        """Whether the game is over after a deal. Arrays give an answer for each game."""
        return highest_score >= self.target if self.deals is None else deals_played >= self.deals


BASE_RULES = Rules()


@dataclass(frozen=True)
class Variant:
    """A choice of variants, for a table whose size is still open."""

    tactics: bool = False
    both_ends: bool = False

    @classmethod
    def of(cls, rules: Rules) -> "Variant":
        return cls(rules.highest_card < HIGHEST_CARD, rules.both_ends)

    def rules(
        self, players: int, target: int = BASE_RULES.target, deals: int | None = None
    ) -> Rules:
        highest = cards_dealt(check_players(players)) if self.tactics else HIGHEST_CARD
        return Rules(highest_card=highest, both_ends=self.both_ends, target=target, deals=deals)


BASE_GAME = Variant()
VARIANTS = {
    "base": BASE_GAME,
    "tactics": Variant(tactics=True),
    "professional": Variant(both_ends=True),
    "both": Variant(tactics=True, both_ends=True),
}


def variant_name(rules: Rules) -> str:
    return next(name for name, variant in VARIANTS.items() if variant == Variant.of(rules))


def tactics_players(rules: Rules) -> int:
    """The size of the table that this deck was shortened for."""
    return max((rules.highest_card - ROW_COUNT) // HAND_SIZE, MIN_PLAYERS)


def check_table_size(players: object, rules: Rules) -> int:
    """The number of players, if the deck can serve that many."""
    check_type(rules, Rules)
    count = check_players(players)
    if cards_dealt(count) > rules.highest_card:
        raise Take5Error(
            "deck_too_small", players=count, needed=cards_dealt(count), cards=rules.highest_card
        )
    return count


def check_cards(
    cards: Iterable[int], rules: Rules = BASE_RULES, rows: Rows = (), *, any_order: bool = False
) -> Cards:
    """The cards as a tuple, if each exists, occurs once and is not in `rows`."""
    check_type(rules, Rules)
    checked: list[int] = []
    row_of = {card: index for index, row in enumerate(rows) for card in row}
    for value in as_tuple(cards, any_order=any_order):
        card = check_card(value, rules.highest_card)
        if card in row_of:
            raise Take5Error("already_in_row", card=card, row=row_of[card] + 1)
        if card in checked:
            raise Take5Error("repeated_card", card=card)
        checked.append(card)
    return tuple(checked)


def check_rows(rows: Iterable[Iterable[int]], rules: Rules = BASE_RULES) -> Rows:
    """The rows as tuples, if they could lie on a table."""
    check_type(rules, Rules)
    given = as_tuple(rows)
    if len(given) != ROW_COUNT:
        raise Take5Error("row_count", count=len(given))
    checked: Rows = ()
    for number, values in enumerate(given, start=1):
        row = check_cards(values, rules, checked, any_order=True)
        if isinstance(values, set | frozenset):
            row = tuple(sorted(row))
        if not row:
            raise Take5Error("empty_row", row=number)
        if len(row) > ROW_LENGTH:
            raise Take5Error("long_row", row=number, cards=len(row))
        for before, card in pairwise(row):
            if card < before:
                raise Take5Error("descending_row", row=number, card=card, before=before)
        checked += (row,)
    return checked
