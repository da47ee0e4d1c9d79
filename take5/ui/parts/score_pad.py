"""The sheet that takes entries, for the score pad and the Advisor. web/pad.js shows it."""

from collections.abc import Sequence

from take5.core.errors import Take5Error
from take5.core.score_sheet import Line
from take5.ui.frame.actions import Action
from take5.ui.frame.blocks import Block


class EnterHeads(Action, frozen=True):
    """Each entry is a deal, a seat and its heads. They may have waited long for a connection."""

    sheet: str = ""
    entries: tuple[tuple[int, int, int], ...] = ()

    def entries_for(self, sheet: str) -> tuple[tuple[int, int, int], ...]:
        if sheet != self.sheet:
            raise Take5Error("entry_out_of_place")
        return self.entries


class ScorePad(Block, frozen=True):
    """The browser shows an entry at once, and keeps it until `on_enter` has been answered.

    `room` is how many deals the sheet may grow to. Deals are numbered unless they have `titles`,
    and those that are `fixed` take no entry. Each total has a bar that is full at `target`.
    """

    on_enter: EnterHeads
    names: Sequence[str]
    deals: Sequence[Line]
    target: int
    most_heads: int
    room: int = 0
    left: Sequence[int] = ()
    doubted: Sequence[int] = ()
    titles: Sequence[str] = ()
    fixed: Sequence[int] = ()
