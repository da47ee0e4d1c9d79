"""What a visitor can do. Each page defines its own actions as subclasses of `Action`."""

from msgspec import Struct


class Action(Struct, frozen=True, tag=True, tag_field="do"):
    """A control carries one, ready-made. The browser fills in what was tapped or typed.

    A field that the browser fills in needs a default, and has the name of its control.
    """


class Undo(Action, frozen=True):
    pass


class Redo(Action, frozen=True):
    pass


class MoveCard(Action, frozen=True):
    card: int = 0
    to: str = ""


class MakeQrCode(Action, frozen=True):
    """Every page understands this one and the next."""

    link: str


class ChooseLanguage(Action, frozen=True):
    lang: str
