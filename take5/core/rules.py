"""The rule set, and the checks that a position obeys it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from take5.core.cards import HIGHEST_CARD, PRINTED_HEADS, Cards, Rows, check_card
from take5.core.errors import Take5Error, as_bool, as_tuple, check_type, whole_number
from take5.core.limits import LONGEST_GAME, MAX_DEALS, MAX_TARGET

ROW_COUNT = 4
ROW_LENGTH = 5
HAND_SIZE = 10
MIN_PLAYERS = 2
MAX_PLAYERS = 10
MOST_HEADS = 9
SIZE_RANGES = {"row_count": (2, 6), "row_length": (2, 7), "hand_size": (2, 14)}
HOUSE_FIELDS = (*SIZE_RANGES, "heads")
_DEALS_TO_JUDGE_PACE = 500


def check_players(players: object) -> int:
    return whole_number(players, MIN_PLAYERS, MAX_PLAYERS, "players")


def check_seat(seat: object, players: int) -> int:
    return whole_number(seat, 0, players - 1, "seat")


def cards_dealt(players: int) -> int:
    """Without house rules."""
    return BASE_RULES.cards_dealt(players)


def _check_heads(given: object, highest_card: int) -> tuple[int, ...]:
    values = as_tuple(given)
    if not highest_card <= len(values) <= HIGHEST_CARD:
        raise Take5Error("heads_count", given=len(values), cards=highest_card)
    heads = tuple(
        whole_number(value, 0, MOST_HEADS, "card_heads", card=card)
        for card, value in enumerate(values, start=1)
    )
    return PRINTED_HEADS if heads == PRINTED_HEADS[: len(heads)] else heads


@dataclass(frozen=True, repr=False)
class Rules:
    """The base game unless told otherwise. `deals` replaces the target by a number of deals.

    The keyword-only fields are the house rules. `heads` has a number for each card from 1 up.
    """

    highest_card: int = HIGHEST_CARD
    both_ends: bool = False
    target: int = 66
    deals: int | None = None
    _: KW_ONLY
    row_count: int = ROW_COUNT
    row_length: int = ROW_LENGTH
    hand_size: int = HAND_SIZE
    heads: tuple[int, ...] = PRINTED_HEADS

    def __post_init__(self) -> None:
        def settle(name: str, low: int, high: int, code: str = "") -> None:
            vars(self)[name] = whole_number(getattr(self, name), low, high, code or name)

        for name, (low, high) in SIZE_RANGES.items():
            settle(name, low, high, f"rule_{name}")
        settle("highest_card", self.row_count + 1, HIGHEST_CARD)
        settle("target", 1, MAX_TARGET)
        if self.deals is not None:
            settle("deals", 1, MAX_DEALS)
        vars(self)["both_ends"] = as_bool(self.both_ends)
        if self.heads is not PRINTED_HEADS:
            vars(self)["heads"] = _check_heads(self.heads, self.highest_card)

    @classmethod
    def tactics(cls, players: int, **others: Any) -> "Rules":
        """The variant in which every card of a shortened deck is in play; `others` are fields."""
        sizes = cls(**{name: others[name] for name in SIZE_RANGES if name in others})
        return cls(sizes.cards_dealt(check_table_size(players, sizes)), **others)

    def __repr__(self) -> str:
        hidden = set(HOUSE_FIELDS).difference(self.house_rules)
        shown = (field.name for field in fields(self) if field.name not in hidden)
        return f"Rules({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"

    def heads_of(self, card: int) -> int:
        return self.heads[check_card(card, self.highest_card) - 1]

    def heads_in(self, cards: Iterable[int]) -> int:
        heads = self.heads
        return sum([heads[card - 1] for card in cards])

    def cards_dealt(self, players: int) -> int:
        return self.hand_size * players + self.row_count

    @property
    def deck(self) -> range:
        return range(1, self.highest_card + 1)

    @cached_property
    def _changed(self) -> tuple[str, ...]:
        return tuple(
            field.name for field in fields(self) if getattr(self, field.name) != field.default
        )

    @property
    def changes(self) -> dict[str, Any]:
        """The fields that differ from the base game. Links and saved games are written from it."""
        return {name: getattr(self, name) for name in self._changed}

    @property
    def house_rules(self) -> dict[str, Any]:
        """Those of the `changes` that no printed variant makes."""
        return {name: getattr(self, name) for name in self._changed if name in HOUSE_FIELDS}

    @cached_property
    def within_a_deal(self) -> "Rules":
        """These rules without the agreement on when the game ends."""
        return replace(self, target=Rules.target, deals=Rules.deals)

    def ends_game(self, deals_played: Any, highest_score: Any) -> Any:
        """Whether the game is over after a deal. Arrays give an answer for each game."""
        return highest_score >= self.target if self.deals is None else deals_played >= self.deals

    def check_pace(self, deals_played: int, heads_taken: int) -> None:
        """Refuse to go on if heads fall so seldom that a game would all but never end."""
        too_slow = heads_taken * LONGEST_GAME < self.target * deals_played
        if self.deals is None and deals_played >= _DEALS_TO_JUDGE_PACE and too_slow:
            raise Take5Error("endless", played=deals_played, heads=heads_taken, target=self.target)


BASE_RULES = Rules()


@dataclass(frozen=True)
class Variant:
    """A choice of variants, for a table whose size is still open. `house` has only house rules."""

    tactics: bool = False
    both_ends: bool = False
    house: Rules = BASE_RULES

    @classmethod
    def of(cls, rules: Rules) -> "Variant":
        whole_deck = rules.heads + PRINTED_HEADS[len(rules.heads) :]
        house = replace(Rules(heads=whole_deck), **{s: getattr(rules, s) for s in SIZE_RANGES})
        return cls(rules.highest_card < HIGHEST_CARD, rules.both_ends, house)

    def rules(
        self, players: int, target: int = BASE_RULES.target, deals: int | None = None
    ) -> Rules:
        rules = replace(self.house, both_ends=self.both_ends, target=target, deals=deals)
        return Rules.tactics(players, **rules.changes) if self.tactics else rules


BASE_GAME = Variant()
VARIANTS = {
    "base": BASE_GAME,
    "tactics": Variant(tactics=True),
    "professional": Variant(both_ends=True),
    "both": Variant(tactics=True, both_ends=True),
}


def variant_name(rules: Rules) -> str:
    """The printed variant, whatever the house rules."""
    printed = Variant(rules.highest_card < HIGHEST_CARD, rules.both_ends)
    return next(name for name, variant in VARIANTS.items() if variant == printed)


class Seating(NamedTuple):
    """A table: how many play, and which of the VARIANTS."""

    players: int = 4
    variant: str = "base"

    @property
    def rules(self) -> Rules:
        return VARIANTS[self.variant].rules(self.players)


USUAL_TABLE = Seating()


def tactics_players(rules: Rules) -> int:
    """The size of the table that this deck was shortened for."""
    return max((rules.highest_card - rules.row_count) // rules.hand_size, MIN_PLAYERS)


def check_table_size(players: object, rules: Rules) -> int:
    """The number of players, if the deck can serve that many."""
    check_type(rules, Rules)
    count = check_players(players)
    if (needed := rules.cards_dealt(count)) > rules.highest_card:
        raise Take5Error("deck_too_small", players=count, needed=needed, cards=rules.highest_card)
    return count


def check_game(players: object, rules: Rules) -> int:
    """`check_table_size` for a whole game, in which someone must be able to reach the target."""
    count = check_table_size(players, rules)
    played = count * rules.hand_size
    # With both ends open, a card fits nowhere only after every row has got a second one.
    no_takes = rules.both_ends and played < rules.row_length and played <= rules.row_count
    if rules.deals is None and (no_takes or not rules.heads_in(rules.deck)):
        raise Take5Error("no_takes" if no_takes else "no_heads", target=rules.target)
    return count


def refuse_house_rules(rules: Rules) -> None:
    """For the coach, whose picture of its opponents was measured under the printed rules."""
    if rules.house_rules:
        raise Take5Error("coach_house_rules")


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
    if len(given) != rules.row_count:
        raise Take5Error("row_count", count=len(given), rows=rules.row_count)
    checked: Rows = ()
    for number, values in enumerate(given, start=1):
        row = check_cards(values, rules, checked, any_order=True)
        if isinstance(values, set | frozenset):
            row = tuple(sorted(row))
        if not row:
            raise Take5Error("empty_row", row=number)
        if len(row) > rules.row_length:
            raise Take5Error("long_row", row=number, cards=len(row), most=rules.row_length)
        for before, card in pairwise(row):
            if card < before:
                raise Take5Error("descending_row", row=number, card=card, before=before)
        checked += (row,)
    return checked


def house_of(rules: Rules) -> Rules:
    return Variant.of(rules).house


def ranks(scores: Sequence[int] | Mapping[int, int]) -> dict[int, int]:
    """Each seat's rank, best first: the fewest heads win, and equal scores share a rank."""
    by_seat = scores if isinstance(scores, Mapping) else dict(enumerate(scores))
    ordered = sorted(by_seat.values())
    return {
        seat: 1 + ordered.index(by_seat[seat]) for seat in sorted(by_seat, key=by_seat.__getitem__)
    }


def leaders(scores: Sequence[int] | Mapping[int, int]) -> tuple[int, ...]:
    """The seats that win if the game ends with these scores."""
    return tuple(seat for seat, rank in ranks(scores).items() if rank == 1)
