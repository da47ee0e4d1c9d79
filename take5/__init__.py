"""Learn, play and analyse the card game Take 5! (6 nimmt!). Unofficial."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from take5.core.cards import bullheads
from take5.core.drawing import draw
from take5.core.errors import Take5Error
from take5.core.formats.notation import parse_cards, parse_rows
from take5.core.game import Game
from take5.core.rules import Rules
from take5.core.turn import play_turn
from take5.core.view import View
from take5.learning.words.narration import explain

if TYPE_CHECKING:
    from take5.analysis.coach.advice import advise
    from take5.analysis.odds.risk import odds
    from take5.analysis.ranking import compare, compare_games, try_out
    from take5.analysis.review.grading import review
    from take5.analysis.simulation import simulate, simulate_games, simulate_turns
    from take5.analysis.winning import win_chances

__all__ = [
    "Game",
    "Rules",
    "Take5Error",
    "View",
    "advise",
    "bullheads",
    "compare",
    "compare_games",
    "draw",
    "explain",
    "odds",
    "parse_cards",
    "parse_rows",
    "play_turn",
    "review",
    "simulate",
    "simulate_games",
    "simulate_turns",
    "try_out",
    "win_chances",
]

# These need pandas, numba or plotly, so they load on first use.
_ANALYSIS = {
    "advise": "coach.advice",
    "compare": "ranking",
    "compare_games": "ranking",
    "odds": "odds.risk",
    "review": "review.grading",
    "simulate": "simulation",
    "simulate_games": "simulation",
    "simulate_turns": "simulation",
    "try_out": "ranking",
    "win_chances": "winning",
}
_MODULES = ("charts", "strategies")


def __getattr__(name: str) -> Any:
    if name in (*_MODULES, "env"):  # `dir` leaves env out, since it may not be installed
        return import_module(f"take5.{name}")
    if name not in _ANALYSIS:
        raise AttributeError(f"module 'take5' has no attribute {name!r}")
    return getattr(import_module(f"take5.analysis.{_ANALYSIS[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, *_MODULES]
