"""The games that the browser keeps, so that no link, reload or Back loses one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from operator import eq

from take5.core.errors import Take5Error
from take5.ui.pages.play.match import Match, match_from_query

KEPT_GAMES = 5
OPENED_GAMES = 20  # a backup may bring more than five; any beyond these wait for their turn


@dataclass(frozen=True)
class RecentGames:
    """Latest first. A game has one entry, unless a backup brought it with other moves.

    `unread` are queries that are kept as they are: another release may be able to open them.
    """

    matches: tuple[Match, ...] = ()
    unread: tuple[str, ...] = ()

    @classmethod
    def from_queries(cls, queries: Iterable[str]) -> "RecentGames":
        given, matches, unread = tuple(queries), [], []
        for query in given[:OPENED_GAMES]:
            try:
                matches.append(match_from_query(query))
            except Take5Error:
                unread.append(query)
        return cls(tuple(matches), (*given[OPENED_GAMES:], *unread))

    @property
    def queries(self) -> tuple[str, ...]:
        return (*(match.query for match in self.matches), *self.unread)

    @property
    def unfinished(self) -> Match | None:
        """The latest game that is not over."""
        return next((match for match in self.matches if not match.game.is_over), None)

    def find(self, match: Match) -> Match | None:
        """That game, as the visitor last left it."""
        forms = [kept for kept in self.matches if kept.is_same_game(match)]
        if len(forms) < 2:
            return next(iter(forms), None)

        def likeness(kept: Match) -> tuple[int, bool]:
            alike = sum(takewhile(bool, map(eq, kept.moves, match.moves)))
            return alike, kept.moves == match.moves

        return max(forms, key=likeness)

    def with_other_moves(self, match: Match) -> Match | None:
        """The kept form of that game, if it has moves that `match` lacks."""
        kept = self.find(match)
        return kept if kept and not match.moves.startswith(kept.moves) else None

    def without(self, match: Match) -> "RecentGames":
        found = self.find(match)
        return replace(self, matches=tuple(kept for kept in self.matches if kept is not found))

    def after_playing(self, match: Match) -> "RecentGames":
        """`match` comes first. To make room for a new one, the oldest with nothing to lose goes."""
        others = list(self.without(match).matches)
        if len(others) == len(self.matches) >= KEPT_GAMES:
            spare = [kept for kept in others if not is_under_way(kept)]
            others.remove((spare or others)[-1])
        return replace(self, matches=(match, *others))

    def after_opening(self, match: Match) -> "RecentGames":
        """Merely looking at a link never costs a kept game, or one of its moves."""
        no_room = not self.find(match) and sum(map(is_under_way, self.matches)) >= KEPT_GAMES
        return self if no_room or self.with_other_moves(match) else self.after_playing(match)


def is_under_way(match: Match) -> bool:
    return bool(match.game.deals[0].turns) and not match.game.is_over
