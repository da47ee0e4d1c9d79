"""Between the form and the review: the rows that are missing, and then what was understood."""

from dataclasses import replace

from take5.core.deal import Deal
from take5.core.turn import Turn
from take5.locales import Translator
from take5.teach.scenes import Scene, seat_names, turn_frames
from take5.ui.frame.actions import Undo
from take5.ui.frame.blocks import Blocks, Button, CardRow, Group, Heading, Sheet, Table, Text, Tools
from take5.ui.pages.review.entry import DealEntry
from take5.ui.pages.review.state import Confirm, Edit, SupplyRow

_MOST_QUOTES = 5
_PLAYERS_ON_A_PHONE = 5


def _ask_for_row(deal: Deal, corrections: Tools, t: Translator) -> Blocks:
    turn = deal.turns[-1]
    assert turn.pending
    piles = replace(deal, turns=deal.turns[:-1]).heads
    question = t("real.which_row", who=t.player(turn.pending.seat), card=turn.pending.card)
    frame = replace(turn_frames(turn, t, piles)[-1], prompt=question)
    return [
        Heading(t("real.missing", turn=len(deal.turns))),
        Table(Scene([frame], seat_names(deal.players, t)), on_row=SupplyRow()),
        corrections,
    ]


def _cells(turn: Turn, t: Translator) -> list[str]:
    picked = {e.card: e.row + 1 for e in turn.events if len(e.landing.options) > 1}
    return [t("real.picked", card=c, row=picked[c]) if c in picked else str(c) for c in turn.cards]


def _sheets(deal: Deal, t: Translator) -> Blocks:
    """The turns, above the heads that follow from them, to compare with the score pad."""
    names = seat_names(deal.players, t)
    lines = {str(number): _cells(turn, t) for number, turn in enumerate(deal.turns, start=1)}
    lines[t("real.heads")] = list(map(str, deal.heads))
    half = (deal.players + 1) // 2
    parts = (
        [slice(None)] if deal.players <= _PLAYERS_ON_A_PHONE else [slice(half), slice(half, None)]
    )
    return [
        Sheet(
            t("real.as_read", names=t.join(names[part])),
            [t("column.turn"), *names[part]],
            [[first, *cells[part]] for first, cells in lines.items()],
        )
        for part in parts
    ]


def _skipped(parts: list[str], t: Translator) -> Text | None:
    quotes = [t("real.quoted", text=part) for part in parts[:_MOST_QUOTES]]
    if len(parts) > _MOST_QUOTES:
        quotes.append(t("real.more", count=len(parts) - _MOST_QUOTES))
    return Text(t("real.skipped", parts=t.join(quotes)), "info") if parts else None


def draw_check(entry: DealEntry, t: Translator) -> Blocks:
    deal = entry.real.deal.replayed()
    undo = Button(t("real.undo_row"), Undo(), icon="undo") if entry.tapped else None
    corrections = Tools([Button(t("real.edit"), Edit(), icon="edit"), undo])
    if deal.pending:
        return _ask_for_row(deal, corrections, t)
    start = CardRow(tuple(row[0] for row in entry.real.deal.rows))
    summary = [
        Text(t("real.started", names=t.join(seat_names(deal.players, t)))),
        start,
        _skipped(entry.skipped, t),
        Button(t("real.confirm"), Confirm(), primary=True),
        corrections,
    ]
    return [Heading(t("real.check")), Group([Group(summary), Group(_sheets(deal, t))], "columns")]
