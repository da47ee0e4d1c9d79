"""What a visitor can do. Each page defines its own actions as subclasses of `Action`."""

from typing import ClassVar

from msgspec import Struct

from take5.core.errors import Take5Error


class Action(Struct, frozen=True, tag=True, tag_field="do"):
    """A control carries one, ready-made. The browser fills in what was tapped or typed.

    A field that the browser fills in needs a default, and has the name of its control.
    One that `is_reversible` has its own way back in plain sight, or has asked first, so whatever it
    drops gets no offer to undo.
    """

    is_reversible: ClassVar[bool] = False


class Undo(Action, frozen=True):
    is_reversible = True


class Redo(Action, frozen=True):
    is_reversible = True


class MoveCard(Action, frozen=True):
    is_reversible = True
    card: int = 0
    to: str = ""


class MakeQrCode(Action, frozen=True):
    """Every page understands this one and those below."""

    link: str


class ChooseLanguage(Action, frozen=True):
    lang: str


class LoadBackup(Action, frozen=True):
    content: bytes = b""


class EnterHeads(Action, frozen=True):
    """Each entry is a deal, a seat and its heads. They may have waited long for a connection."""

    sheet: str = ""
    entries: tuple[tuple[int, int, int], ...] = ()

    def entries_for(self, sheet: str) -> tuple[tuple[int, int, int], ...]:
        if sheet != self.sheet:
            raise Take5Error("entry_out_of_place")
        return self.entries
