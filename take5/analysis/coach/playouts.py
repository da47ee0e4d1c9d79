"""A look inside the coach's samples: what happens, turn by turn, after each option."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from take5.analysis.coach.samples import options_of, sample_outcomes
from take5.analysis.kernel import loops
from take5.analysis.kernel.loops import Array
from take5.core.turn import Turn, resolve
from take5.core.view import View


@dataclass(frozen=True)
class Playouts:
    """Arrays `[option, world, turn]` about our own card. Turn 0 is the one being decided.

    If a row is due, that is the turn that waits for it. `heads` summed over the turns and averaged
    over the worlds differs between two options exactly as their `expected_heads` do.
    """

    view: View
    options: tuple[int, ...]
    cards: Array
    heads: Array
    rows: Array  # counted from 0
    fits: Array  # False for a card that fitted no row
    table: Array  # everyone's cards, `[option, world, turn, seat]`

    def turns(self, option: int, world: int) -> list[Turn]:
        """One sample, played to the end. `option` is the card or row itself, not its index."""
        view, played = self.view, self.table[self.options.index(option), world].tolist()
        turns = [view.history[-1].choose(option).finished()] if view.pending else []
        for cards in played[len(turns) :]:
            rows = turns[-1].rows if turns else view.rows
            turns.append(resolve(rows, tuple(cards), (), view.rules).finished())
        return turns


def _waiting_turn(view: View, row: int) -> list[int]:
    """Our heads, row and fit, then everyone's cards."""
    turn = view.history[-1].choose(row).finished()
    own = next(event for event in turn.events if event.seat == view.seat)
    return [own.heads, own.row, own.landing.fits, *turn.cards]


def playouts(
    view: View, options: Iterable[int] | None = None, seed: int = 0, opponents: str = "people"
) -> Playouts:
    """The samples behind `advise(view, seed, opponents)`, for some of its options or all."""
    offered = options_of(view)
    wanted = offered if options is None else tuple(options)
    if not wanted or not set(wanted) <= set(offered):
        raise ValueError(f"options must be among {offered}")
    log = sample_outcomes(view, seed, opponents).log[[offered.index(each) for each in wanted]]
    count = log.shape[-1]
    # The kernel seats us first.
    order = [*range(1, view.seat + 1), 0, *range(view.seat + 1, view.players)]
    lines = np.concatenate([np.stack(loops.read_fits(log[:, :, -1]), 2), log[:, :, order]], 2)
    if view.pending:
        first = np.array([_waiting_turn(view, row) for row in wanted], np.int16)
        lines = np.concatenate([first[:, None, :, None].repeat(count, axis=3), lines], axis=1)
    lines = np.moveaxis(lines, 3, 1)  # worlds stay side by side in memory, where sums are quick
    heads, rows, fits, table = lines[..., 0], lines[..., 1], lines[..., 2] > 0, lines[..., 3:]
    return Playouts(view, wanted, table[..., view.seat], heads, rows, fits, table)
