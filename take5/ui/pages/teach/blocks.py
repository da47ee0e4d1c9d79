"""The blocks that only /teach has. web/classroom.js shows them."""

from take5.ui.frame.blocks import Block, Link


class Today(Block, frozen=True):
    """An unseen field of a `Form`. It sends the visitor's own date, which no server knows."""

    name: str = "today"


class SaveBackup(Block, frozen=True):
    """Saves the same file as the foot of every page."""

    label: str


class SetLink(Link, frozen=True):
    """A line in the list of a teacher's sets, with `about` below its label and `tally` beside."""

    about: str = ""
    tally: str = ""
