"""The entries of a short list, each with a note under its label. web/lines.js draws them."""

from take5.ui.frame.blocks import Block, Button


class Line(Block, frozen=True):
    """`sign` stands before it, in a circle, and `aside` at its end."""

    label: str
    note: str = ""
    aside: str = ""
    sign: str = ""


class LineButton(Button, frozen=True):
    """A line to tap. In a `tiles` group, they stand side by side, each with its `card`."""

    note: str = ""
    aside: str = ""
    card: int = 0
