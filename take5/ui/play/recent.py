"""The games that the browser keeps, so that no link, reload or Back loses one."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from take5.core.errors import Take5Error
from take5.ui.play.match import Match, match_from_query

KEPT_GAMES = 5


@dataclass(frozen=True)
class RecentGames:
    """Latest first, with one entry for each game."""

    matches: tuple[Match, ...] = ()

    @classmethod
    def from_queries(cls, queries: Iterable[str]) -> "RecentGames":
        """A damaged entry is left out, and the others are kept."""
        matches = []
        for query in tuple(queries)[:KEPT_GAMES]:
            with suppress(Take5Error):
                matches.append(match_from_query(query))
        return cls(tuple(matches))

    @property
    def queries(self) -> tuple[str, ...]:
        return tuple(match.query for match in self.matches)

    @property
    def unfinished(self) -> Match | None:
        """The latest game that is not over."""
        return next((match for match in self.matches if not match.game.is_over), None)

    def find(self, match: Match) -> Match | None:
        """That game, as the visitor last left it."""
        return next((kept for kept in self.matches if kept.is_same_game(match)), None)

    def with_other_moves(self, match: Match) -> Match | None:
        """The kept form of that game, if it has moves that `match` lacks."""
        kept = self.find(match)
        return kept if kept and not match.moves.startswith(kept.moves) else None

    def without(self, match: Match) -> "RecentGames":
        return RecentGames(tuple(kept for kept in self.matches if not kept.is_same_game(match)))

    def after_playing(self, match: Match) -> "RecentGames":
        """`match` comes first. To make room, the oldest game that has nothing to lose goes."""
        others = list(self.without(match).matches)
        if len(others) >= KEPT_GAMES:
            spare = [kept for kept in others if not is_under_way(kept)]
            others.remove((spare or others)[-1])
        return RecentGames((match, *others))

    def after_opening(self, match: Match) -> "RecentGames":
        """Merely looking at a link never costs a kept game, or one of its moves."""
        no_room = sum(map(is_under_way, self.without(match).matches)) >= KEPT_GAMES
        return self if no_room or self.with_other_moves(match) else self.after_playing(match)


def is_under_way(match: Match) -> bool:
    return bool(match.game.deals[0].turns) and not match.game.is_over
