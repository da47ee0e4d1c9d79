"""Learn, play and analyse the card game Take 5! (6 nimmt!). Unofficial."""

from take5.core.cards import bullheads
from take5.core.errors import Take5Error
from take5.core.game import Game
from take5.core.notation import parse_cards, parse_rows
from take5.core.rules import Rules
from take5.core.turn import play_turn
from take5.core.view import View
from take5.teach.narration import explain

__all__ = [
    "Game",
    "Rules",
    "Take5Error",
    "View",
    "bullheads",
    "explain",
    "parse_cards",
    "parse_rows",
    "play_turn",
]
