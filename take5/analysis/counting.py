"""Exact odds for one card, by counting the sets of cards that the opponents could play.

Only a turn's lowest card can be too low. Once that is settled our card's row is known, and only the
cards between that row's end and ours decide whether it is a sixth.
"""

from bisect import bisect
from fractions import Fraction
from functools import lru_cache
from math import comb

from take5.core.cards import HEADS, Cards, Rows, heads_in
from take5.core.rules import ROW_LENGTH


def between(unseen: Cards, low: int, high: int) -> Cards:
    return unseen[bisect(unseen, low) : bisect(unseen, high)]


@lru_cache(maxsize=256)
def _heads_in_highest(cards: Cards, drawn: int, kept: int) -> int:
    """The heads on the highest `kept` of `drawn` cards, summed over all ways to draw them."""
    return sum(
        HEADS[card] * comb(len(cards) - below - 1, above) * comb(below, drawn - above - 1)
        for below, card in enumerate(cards)
        for above in range(kept)
    )


def _sixth_card(rows: Rows, card: int, pool: Cards, draws: int) -> tuple[int, int]:
    """Of all ways to draw from `pool`: in how many `card` is a sixth, and their heads in all."""
    row = max((row for row in rows if row[-1] < card), key=lambda row: row[-1])
    ahead = between(pool, row[-1], card)
    ways = heads = 0
    # Our card is a sixth if lower cards fill the row, or if they take it and then fill it again.
    for drawn in range(ROW_LENGTH - len(row), min(draws, len(ahead)) + 1, ROW_LENGTH):
        others = comb(len(pool) - len(ahead), draws - drawn)
        sets = comb(len(ahead), drawn)
        lying = heads_in(row) if drawn < ROW_LENGTH else 0
        ways += others * sets
        heads += others * (sets * lying + _heads_in_highest(ahead, drawn, min(drawn, ROW_LENGTH)))
    return ways, heads


def exact_odds(rows: Rows, card: int, unseen: Cards, opponents: int) -> tuple[Fraction, Fraction]:
    """The chance of taking a row and the expected heads. `unseen` is sorted."""
    cheapest = min(rows, key=heads_in)
    lowest_end = min(row[-1] for row in rows)
    undercuts = between(unseen, 0, min(card, lowest_end))
    harmless = unseen[len(undercuts) :]
    if card < lowest_end:
        ways = comb(len(harmless), opponents)
        outcomes = [(ways, ways * heads_in(cheapest))]
    else:
        outcomes = [_sixth_card(rows, card, harmless, opponents)]
    for index, lowest in enumerate(undercuts):
        after = tuple((lowest,) if row == cheapest else row for row in rows)
        outcomes.append(_sixth_card(after, card, unseen[index + 1 :], opponents - 1))
    ways, heads = map(sum, zip(*outcomes, strict=True))
    everything = comb(len(unseen), opponents)
    return Fraction(ways, everything), Fraction(heads, everything)
