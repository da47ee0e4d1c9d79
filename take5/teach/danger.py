"""Whether a card can go wrong at all, shown by a turn in which it does."""

from collections.abc import Iterator

from take5.analysis.counting import between
from take5.core.cards import Cards, Rows, heads_in
from take5.core.rules import ROW_COUNT, ROW_LENGTH
from take5.core.turn import Turn, resolve
from take5.core.view import View


def _crowding(rows: Rows, card: int, pool: Cards, count: int) -> Iterator[Cards]:
    """Sets of `count` cards from `pool` that make `card` a sixth."""
    row = max((row for row in rows if row[-1] < card), key=lambda row: row[-1])
    ahead = between(pool, row[-1], card)
    elsewhere = [other for other in reversed(pool) if other not in ahead]
    for needed in range(ROW_LENGTH - len(row), min(count, len(ahead)) + 1, ROW_LENGTH):
        if count - needed <= len(elsewhere):
            yield (*ahead[:needed], *elsewhere[: count - needed])


def _bad_turns(view: View, card: int) -> Iterator[tuple[Cards, int]]:
    rows, unseen, count = view.rows, view.unseen, view.players - 1
    lowest_end = min(row[-1] for row in rows)
    undercuts = between(unseen, 0, min(card, lowest_end))
    harmless = unseen[len(undercuts) :]
    if card > lowest_end:
        yield from ((others, 0) for others in _crowding(rows, card, harmless, count))
    elif len(harmless) >= count:
        yield harmless[-count:], min(range(ROW_COUNT), key=lambda row: heads_in(rows[row]))
    for index, low in enumerate(undercuts):
        for row in range(ROW_COUNT):
            after = (*rows[:row], (low,), *rows[row + 1 :])
            for others in _crowding(after, card, unseen[index + 1 :], count - 1):
                yield (low, *others), row


def worst_case(view: View, card: int) -> Turn | None:
    """A base-game turn in which `card` takes a row; None if no cards or choices can make it."""
    for others, row in _bad_turns(view, card):
        return resolve(view.rows, (card, *others), (row,), view.rules)
    return None
