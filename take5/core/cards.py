"""Cards and their bull heads. A card is its number."""

from collections.abc import Iterable

from take5.core.errors import whole_number

HIGHEST_CARD = 104
DECK = range(1, HIGHEST_CARD + 1)

Cards = tuple[int, ...]
Rows = tuple[Cards, ...]


def check_card(card: object, highest: int = HIGHEST_CARD) -> int:
    return whole_number(card, 1, highest, "not_a_card")


def bullheads(card: int) -> int:
    """The minus points on a card."""
    card = check_card(card)
    if card == 55:
        return 7
    if card % 11 == 0:
        return 5
    if card % 10 == 0:
        return 3
    return 2 if card % 5 == 0 else 1


HEADS = {card: bullheads(card) for card in DECK}
PRINTED_HEADS = tuple(HEADS.values())
# Ready values for `Rules.heads`. Links name them, so none may change.
HEAD_SETS = {
    "printed": PRINTED_HEADS,
    "equal": (1,) * HIGHEST_CARD,
    "special": tuple(heads if heads > 1 else 0 for heads in PRINTED_HEADS),
    "rising": tuple(min(1 + (card - 1) // 20, 5) for card in DECK),
}


def heads_in(cards: Iterable[int]) -> int:
    """As printed on the cards. `Rules.heads_in` follows house rules."""
    return sum(map(HEADS.__getitem__, cards))
