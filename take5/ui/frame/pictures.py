"""The blocks that are pictures on felt, for screens without a table. felt.js draws them."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, field

from take5.core.cards import Cards, Rows
from take5.ui.frame.blocks import Block, Link


class Banner(Block, frozen=True):
    """A fan of cards, facing as many hidden hands as there are `seats`."""

    cards: Cards
    caption: str = ""
    seats: int = 0
    marks: Mapping[int, str] = field(default_factory=dict)


class Diagram(Block, frozen=True):
    """Small rows in which `card` has just landed. The text beside it must say the same."""

    rows: Rows
    card: int = 0
    taken: Cards = ()


class Standing(Struct, frozen=True):
    rank: int
    name: str
    score: str


class Podium(Block, frozen=True):
    """The first few places. A sheet near it must have them all."""

    places: Sequence[Standing]
    with_heads: bool
    celebrates: bool


class Stop(Link, frozen=True):
    """A link in a `path` group. `sign` is its number, or the name of an icon."""

    sign: str = ""
    done: bool = False
    note: str = ""
