"""The block for a Plotly chart. web/chart.js draws it, wherever it stands."""

from collections.abc import Sequence

from msgspec import Raw, Struct

from take5.charts.exhibit import Probe
from take5.core.cards import Cards
from take5.ui.frame.blocks import Block


class Still(Struct, frozen=True):
    """One moment of a chart: the bar that just grew, all their heights, and what is under it."""

    at: int
    heights: Sequence[int]
    text: str
    cards: Cards


class Chart(Block, frozen=True):
    """`figure` is Plotly's JSON. With a `probe`, a tap on a bar shows what it has to say.

    The browser plays the `film` once whenever it changes, and keeps its last still.
    """

    figure: Raw
    alt: str
    probe: Probe | None = None
    film: Sequence[Still] = ()
