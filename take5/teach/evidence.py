"""What a puzzle can show beside the table once it is answered."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, runtime_checkable

from take5.core.cards import Cards
from take5.locales import Translator

SAMPLED_TURNS = 100


@dataclass(frozen=True)
class DeckPart:
    """Cards that are marked alike. A deck's parts hold each card once."""

    mark: Literal["deciding", "unseen", "seen", "own"]
    label: str
    cards: Cards


@dataclass(frozen=True)
class SampledTurn:
    """One sampled turn. `share` and `caption` count the turns up to this one."""

    hit: bool
    share: float
    caption: str


@dataclass(frozen=True)
class SampledTurns:
    trials: Sequence[SampledTurn]
    exact: float
    exact_label: str
    conclusion: str


@runtime_checkable
class HasEvidence(Protocol):
    """A puzzle whose answer can be counted on the deck, and tried out."""

    def assumption(self, t: Translator) -> str: ...

    def deck(self, t: Translator) -> Sequence[DeckPart]: ...

    def experiment(self, seed: int, t: Translator) -> SampledTurns: ...
