"""What a visitor can do. Each page defines its own actions as subclasses of `Action`."""

from typing import ClassVar

from msgspec import Struct

from take5.ui.storage.documents import Change


class Action(Struct, frozen=True, tag=True, tag_field="do"):
    """A control carries one, ready-made. The browser fills in what was tapped or typed.

    A field that the browser fills in needs a default, and has the name of its control.
    `drops` names the text under [lost] with which the page offers Undo, if the action removes or
    overwrites something in a document.
    """

    drops: ClassVar[str] = ""


class Undo(Action, frozen=True):
    pass


class Redo(Action, frozen=True):
    pass


class MoveCard(Action, frozen=True):
    card: int = 0
    to: str = ""


class MakeQrCode(Action, frozen=True):
    """Every page understands this one and those below."""

    link: str


class ChooseLanguage(Action, frozen=True):
    lang: str


class LoadBackup(Action, frozen=True):
    content: bytes = b""


class TakeBack(Action, frozen=True):
    """Accepts an offer to undo. With a `query`, the page returns there."""

    changes: tuple[Change, ...] = ()
    query: str | None = None
