"""What every page is: four functions, none of which knows Streamlit or keeps anything."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from take5.core.formats.links import Params
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.blocks import Blocks
from take5.ui.storage.documents import Documents, Kind
from take5.ui.storage.stored import Stored

State = TypeVar("State")
D = TypeVar("D")
Arrival = Literal["link", "menu", "history", "stay"]


@dataclass(frozen=True)
class Visit:
    """All that a page may know. `dice` is a fresh random seed, the same if a tap is sent again.

    `day` is the visitor's own date, as 2026-12-27, or empty if the browser has not said. `arrival`
    is how they came to this address; it is "stay" for all that happens on a page that is open.
    """

    params: Params
    stored: Stored
    dice: int
    day: str = ""
    arrival: Arrival = "link"

    def documents(self, kind: Kind[D]) -> Documents[D]:
        return kind.of(self.stored, self.dice, self.day)

    def opening(self, kind: Kind[D], params: Params | None = None) -> Documents[D]:
        """A link shows what it says. Back, a reload and a tap get the document as it is now."""
        follows = self.arrival != "link"
        return self.documents(kind).opening(params or self.params, follows=follows)


def _one_screen(state: object) -> tuple[str, ...]:
    return ()


def _its_address(state: object) -> None:
    return None


def _nothing(before: object, after: object) -> str:
    return ""


def _no_documents(state: object) -> Sequence[Documents[Any]]:
    return ()


@dataclass(frozen=True)
class Page(Generic[State]):
    """A `Take5Error` from `read` means a damaged link; from `update`, a refused action.

    `write` gives the address and the stored record. What it leaves out of both, such as a hint,
    lasts until the next action.

    `screen` names what is open, as a path such as ("game", "review"). An action that opens another
    screen adds an entry to the browser's history; one that closes a screen goes back in it; any
    other replaces the entry. With `resumes`, the bare address opens the page where it was left, as
    the menu does, so that a sample position never takes the place of the visitor's work.

    `documents` are those of a state. The frame stores them, and offers to undo what a tap drops.
    `lost` is for work that is in the address alone: it names what a first state has and a second
    lacks, by its text under [lost], or gives "". It is also asked when a link takes the place of
    where a page that `resumes` was left.

    `shared` gives the link for the bar's Share, where the address would give something away.
    """

    name: str
    actions: tuple[type[Action], ...]
    read: Callable[[Visit], State]
    update: Callable[[State, Any], State]
    write: Callable[[State, Stored], tuple[Params, Stored]]
    draw: Callable[[State, Translator], Blocks]
    screen: Callable[[State], tuple[str, ...]] = _one_screen
    resumes: bool = False
    lost: Callable[[State, State], str] = _nothing
    documents: Callable[[State], Sequence[Documents[Any]]] = _no_documents
    shared: Callable[[State], Params | None] = _its_address
