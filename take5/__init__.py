"""Learn, play and analyse the card game Take 5! (6 nimmt!). Unofficial."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from take5.core.cards import bullheads
from take5.core.errors import Take5Error
from take5.core.game import Game
from take5.core.notation import parse_cards, parse_rows
from take5.core.rules import Rules
from take5.core.turn import play_turn
from take5.core.view import View
from take5.teach.narration import explain

if TYPE_CHECKING:
    from take5.analysis.coach import advise
    from take5.analysis.grading import review
    from take5.analysis.risk import odds
    from take5.analysis.simulation import simulate
    from take5.analysis.winning import win_chances

__all__ = [
    "Game",
    "Rules",
    "Take5Error",
    "View",
    "advise",
    "bullheads",
    "explain",
    "odds",
    "parse_cards",
    "parse_rows",
    "play_turn",
    "review",
    "simulate",
    "win_chances",
]

# These need pandas and numba, so they load on first use.
_ANALYSIS = {
    "advise": "coach",
    "odds": "risk",
    "review": "grading",
    "simulate": "simulation",
    "win_chances": "winning",
}


def __getattr__(name: str) -> Any:
    if name not in _ANALYSIS:
        raise AttributeError(f"module 'take5' has no attribute {name!r}")
    return getattr(import_module(f"take5.analysis.{_ANALYSIS[name]}"), name)


def __dir__() -> list[str]:
    return __all__
