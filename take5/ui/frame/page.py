"""What every page is: four functions, none of which knows Streamlit or keeps anything."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from take5.core.formats.links import Params
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.blocks import Blocks
from take5.ui.storage.stored import Stored

State = TypeVar("State")


@dataclass(frozen=True)
class Visit:
    """All that a page may know. `dice` is a fresh random seed, the same if a tap is sent again.

    `day` is the visitor's own date, as 2026-12-27, or empty if the browser has not said.
    """

    params: Params
    stored: Stored
    dice: int
    day: str = ""


def _one_screen(state: object) -> tuple[str, ...]:
    return ()


def _as_it_was(visit: Visit) -> Params:
    return visit.params


def _its_address(state: object) -> None:
    return None


def _nothing(before: object, after: object) -> str:
    return ""


def _unchanged(visit: Visit, before: object, action: Action, after: object) -> Stored:
    return visit.stored


@dataclass(frozen=True)
class Page(Generic[State]):
    """A `Take5Error` from `read` means a damaged link; from `update`, a refused action.

    `write` gives the address and the stored record. What it leaves out of both, such as a hint,
    lasts until the next action.

    `screen` names what is open, as a path such as ("game", "review"). An action that opens another
    screen adds an entry to the browser's history; one that closes a screen goes back in it; any
    other replaces the entry. `revisit` brings an entry up to date when Back or Forward returns to
    it, so that neither undoes a move. With `resumes`, the bare address opens the page where it was
    left, as the menu does, so that a sample position never takes the place of the visitor's work.

    `lost` names the work that a first state has and a second lacks, by its text under [lost], or
    gives "". It is asked after each action, and when a link takes the place of where a page that
    `resumes` was left. The browser then says so, and offers the way back.

    `note` gives the stored record with what an action adds to the visitor's history.

    `shared` gives the link for the bar's Share, where the address would give something away.
    """

    name: str
    actions: tuple[type[Action], ...]
    read: Callable[[Visit], State]
    update: Callable[[State, Any], State]
    write: Callable[[State, Stored], tuple[Params, Stored]]
    draw: Callable[[State, Translator], Blocks]
    screen: Callable[[State], tuple[str, ...]] = _one_screen
    revisit: Callable[[Visit], Params] = _as_it_was
    resumes: bool = False
    lost: Callable[[State, State], str] = _nothing
    note: Callable[[Visit, State, Any, State], Stored] = _unchanged
    shared: Callable[[State], Params | None] = _its_address
