"""The kinds of document, and how many of each the record keeps."""

from typing import Any

from take5.core.formats import real_links
from take5.core.real_game import RealGame
from take5.learning.classroom.record import KEPT_ATTEMPTS, KEPT_SETS, Attempt, ClassSet
from take5.learning.play.match import Match, is_under_way, match_id, read_match
from take5.ui.storage.documents import Kind


def is_listed(game: RealGame) -> bool:
    """Among the earlier games. A position that was only asked about in the Advisor is not."""
    has_scores = any(deal not in game.played or game.played[deal].is_whole for deal in game.lines)
    return not game.against_bots and (has_scores or any(game.names))


def _worth_of_real_game(game: RealGame) -> int:
    has_turns = any(played.table.turns for played in game.played.values())
    return bool(has_turns or game.lines) * (1 + is_listed(game))


BOT_GAMES = Kind("bot_games", read_match, Match.to_link, 10, is_under_way, match_id)
REAL_GAMES = Kind(
    "real_games",
    real_links.read_real_game,
    real_links.write_real_game,
    30,
    _worth_of_real_game,
    real_links.link_id,
    real_links.fitting_a_link,
)
# Answers that were not handed in yet are worth most.
ATTEMPTS = Kind(
    "attempts", Attempt.from_link, Attempt.to_link, KEPT_ATTEMPTS, lambda a: 2 - bool(a.name)
)
# Fewer sets can have results than are kept, so results never make room.
SETS = Kind(
    "sets",
    ClassSet.from_link,
    ClassSet.to_link,
    KEPT_SETS,
    lambda kept: 1 + bool(kept.title) + 2 * bool(kept.handed_in),
)
KINDS: tuple[Kind[Any], ...] = (BOT_GAMES, REAL_GAMES, ATTEMPTS, SETS)
