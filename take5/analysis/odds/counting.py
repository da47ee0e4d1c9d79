"""Exact odds for one card, by counting the sets of cards that the opponents could play.

Only a turn's lowest card can be too low. Once that is settled our card's row is known, and only the
cards between that row's end and ours decide whether it finds the row full.
"""

from bisect import bisect
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from take5.core.cards import Cards, Rows
from take5.core.rules import BASE_RULES, Rules
from take5.core.turn import Turn, resolve
from take5.core.view import View


def between(unseen: Cards, low: int, high: int) -> Cards:
    return unseen[bisect(unseen, low) : bisect(unseen, high)]


@lru_cache(maxsize=256)
def _heads_in_highest(cards: Cards, drawn: int, kept: int, rules: Rules) -> int:
    """The heads on the highest `kept` of `drawn` cards, summed over all ways to draw them."""
    return sum(
        rules.heads[card - 1] * comb(len(cards) - below - 1, above) * comb(below, drawn - above - 1)
        for below, card in enumerate(cards)
        for above in range(kept)
    )


class Case(NamedTuple):
    """A family of plays by the opponents that make our card take `row`.

    One of them plays the too-low card `low`, if there is one. Exactly `drawn` play a card of
    `ahead`, which land just before ours. The rest play other cards of `pool`.
    """

    row: int
    low: int | None
    pool: Cards
    ahead: Cards
    drawn: int
    sets: int  # how many sets of cards do this
    heads: int  # what we take, summed over those sets


def _cheapest_first(rows: Rows, rules: Rules) -> list[int]:
    return sorted(range(len(rows)), key=lambda row: rules.heads_in(rows[row]))


def cheapest_row(rows: Rows, rules: Rules = BASE_RULES) -> int:
    return _cheapest_first(rows, rules)[0]


def _full_row(
    rows: Rows, card: int, low: int | None, pool: Cards, draws: int, rules: Rules
) -> Iterator[Case]:
    end, row = max((cards[-1], row) for row, cards in enumerate(rows) if cards[-1] < card)
    ahead, length = between(pool, end, card), rules.row_length
    # Our card takes if lower cards fill the row, or if they take it and then fill it again.
    for drawn in range(length - len(rows[row]), min(draws, len(ahead)) + 1, length):
        if others := comb(len(pool) - len(ahead), draws - drawn):
            sets = comb(len(ahead), drawn)
            lying = rules.heads_in(rows[row]) if drawn < length else 0
            heads = sets * lying + _heads_in_highest(ahead, drawn, min(drawn, length), rules)
            yield Case(row, low, pool, ahead, drawn, others * sets, others * heads)


def cases(view: View, card: int, picked: int) -> Iterator[Case]:
    """Every play that makes `card` take a row, once, if a too-low card picks row `picked`."""
    return _cases(view.rows, card, view.unseen, view.players - 1, picked, view.rules)


def _cases(
    rows: Rows, card: int, unseen: Cards, opponents: int, picked: int, rules: Rules
) -> Iterator[Case]:
    lowest_end = min(row[-1] for row in rows)
    undercuts = between(unseen, 0, min(card, lowest_end))
    harmless = unseen[len(undercuts) :]
    if card > lowest_end:
        yield from _full_row(rows, card, None, harmless, opponents, rules)
    elif sets := comb(len(harmless), opponents):
        yield Case(picked, None, harmless, (), 0, sets, sets * rules.heads_in(rows[picked]))
    # Whichever card undercuts, ours then joins the same row. Mostly that has too much room.
    below = [(cards[-1], len(cards)) for row, cards in enumerate(rows) if row != picked]
    _, length = max((pair for pair in below if pair[0] < card), default=(0, 1))
    for index, low in enumerate(undercuts if rules.row_length - length < opponents else ()):
        after = (*rows[:picked], (low,), *rows[picked + 1 :])
        yield from _full_row(after, card, low, unseen[index + 1 :], opponents - 1, rules)


def possible_plays(view: View) -> int:
    return comb(len(view.unseen), view.players - 1)


def exact_odds(
    rows: Rows, card: int, unseen: Cards, opponents: int, rules: Rules = BASE_RULES
) -> tuple[Fraction, Fraction]:
    """The chance of taking a row and the expected heads. `unseen` is sorted."""
    found = list(_cases(rows, card, unseen, opponents, cheapest_row(rows, rules), rules))
    plays = comb(len(unseen), opponents)
    sets, heads = sum(case.sets for case in found), sum(case.heads for case in found)
    return Fraction(sets, plays), Fraction(heads, plays)


def worst_case(view: View, card: int) -> Turn | None:
    """A turn, without both ends, in which `card` takes a row; None if nothing can make it."""
    for picked in _cheapest_first(view.rows, view.rules):
        for case in cases(view, card, picked):
            needed = (card, *filter(None, [case.low]), *case.ahead[: case.drawn])
            elsewhere = (other for other in reversed(case.pool) if other not in case.ahead)
            cards = (*needed, *elsewhere)[: view.players]
            return resolve(view.rows, cards, (picked,), view.rules)
    return None
