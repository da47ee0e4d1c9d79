"""The learner's games as the browser stores them, each on one line. docs/formats.md has the form.

The lines travel with every tap, so they are short, and a line is only read when it is needed.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

DEALS_FOR_HABITS = 20  # only the latest count, so that a habit can be shaken off


class Tally(NamedTuple):
    """How often a mistake of this kind could be made, how often it was, and its summed loss."""

    chances: int = 0
    times: int = 0
    loss: float = 0.0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.chances + other.chances, self.times + other.times, self.loss + other.loss)


KEPT_DEALS = 200
PEOPLE = "people"  # in place of the bots' level
HINT, UNDO = "h", "u"
TAGS = {
    "d": "nav.daily",
    "t": "variant.tactics.name",
    "p": "variant.professional.name",
    "h": "variant.house.name",
}

WaitingDeal = tuple[str, int]  # its game's cards, and its number

_KEPT_UNREAD = 2 * KEPT_DEALS
_KEPT_BEGUN = 5  # games of which no deal is finished yet
_LINE = re.compile(
    r"1\|(\w{8})\|(\d{4}-\d\d-\d\d|)\|([a-z]{1,12})\|(\d\d?)([a-z]{0,4})"
    r"\|(\d\d?=?|)\|([\w,/.]*)\|([\w=&%.-]*)",
    re.ASCII,
)
_TALLY = r"([a-z])(\d)(?:(\d)(\d{1,4}))?"
_LOSSES = r"\.".join([r"(\d{1,4})"] * 4)
_DEAL = re.compile(rf"(\d{{0,4}})(h?u?)(?:/{_LOSSES}((?:{_TALLY})*))?")


def size_of(lines: Iterable[str]) -> int:
    """The characters that they take as a JSON list."""
    return sum(len(f'"{line}",') for line in lines)


@dataclass(frozen=True)
class DealLog:
    """`heads` is None until the deal is finished here. `losses` come with the coach's grading.

    `helps` has HINT and UNDO if they were used. `habits` are by letter.
    """

    heads: int | None = None
    helps: str = ""
    losses: tuple[int, ...] = ()
    habits: Mapping[str, Tally] = field(default_factory=dict)

    @classmethod
    def from_text(cls, text: str) -> "DealLog | None":
        if not (found := _DEAL.fullmatch(text)):
            return None
        heads, helps, *losses, tallies = found.groups("")[:7]
        habits = {
            letter: Tally(int(chances), int(times or 0), int(tenths or 0) / 10)
            for letter, chances, times, tenths in re.findall(_TALLY, tallies)
            if int(chances) >= int(times or 0)
        }
        return cls(int(heads) if heads else None, helps, (*map(int, filter(None, losses)),), habits)

    @property
    def text(self) -> str:
        tallies = (
            f"{letter}{min(chances, 9)}" + (f"{min(times, 9)}{round(10 * loss)}" if times else "")
            for letter, (chances, times, loss) in self.habits.items()
        )
        grading = f"/{'.'.join(map(str, self.losses))}{''.join(tallies)}" if self.losses else ""
        return f"{'' if self.heads is None else self.heads}{self.helps}{grading}"

    def with_helps(self, helps: str) -> "DealLog":
        return replace(self, helps="".join(sorted({*self.helps, *helps})))


@dataclass(frozen=True)
class GameLog:
    """`rank` is the learner's, from 1, once the game is over. `deals` stand at their number.

    `cards` is the game's query, which is kept until its finished deals are graded. `tags` has
    the letters in TAGS that apply.
    """

    id: str
    day: str
    opponents: str
    players: int
    rank: int = 0
    is_shared: bool = False
    deals: tuple[DealLog, ...] = ()
    cards: str = ""
    tags: str = ""

    @classmethod
    def from_line(cls, line: str) -> "GameLog | None":
        if not (found := _LINE.fullmatch(line)):
            return None
        name, day, opponents, players, tags, rank, texts, cards = found.groups()
        deals = [DealLog.from_text(text) for text in texts.split(",")]
        if not all(deals):
            return None
        result = int(rank.rstrip("=") or 0), rank.endswith("=")
        return cls(
            name, day, opponents, int(players), *result, (*filter(None, deals),), cards, tags
        )

    @property
    def line(self) -> str:
        rank = f"{self.rank or ''}{'=' * self.is_shared}"
        deals = ",".join(deal.text for deal in self.deals)
        table = f"{self.opponents}|{self.players}{self.tags}"
        return f"1|{self.id}|{self.day}|{table}|{rank}|{deals}|{self.cards}"

    @property
    def finished(self) -> list[DealLog]:
        return [deal for deal in self.deals if deal.heads is not None]

    @property
    def waiting(self) -> list[int]:
        """The deals that can be graded and are not yet."""
        deals = enumerate(self.deals if self.cards else ())
        return [number for number, deal in deals if deal.heads is not None and not deal.losses]

    def deal(self, number: int) -> DealLog:
        return self.deals[number] if number < len(self.deals) else DealLog()

    def with_deal(self, number: int, deal: DealLog) -> "GameLog":
        count = max(len(self.deals), number + 1)
        deals = (deal if n == number else self.deal(n) for n in range(count))
        return replace(self, deals=tuple(deals))


def _joined(mine: GameLog, theirs: GameLog) -> GameLog:
    """The one with more finished deals, and with all that the other knows about the same deals."""
    game, other = (theirs, mine) if len(theirs.finished) > len(mine.finished) else (mine, theirs)
    for number, deal in enumerate(other.deals):
        own = game.deal(number)
        if deal.losses and not own.losses and deal.heads == own.heads:
            own = deal.with_helps(own.helps)
        game = game.with_deal(number, own.with_helps(deal.helps))
    return game


def _trimmed(games: Iterable[GameLog]) -> list[GameLog]:
    kept, deals, graded, begun = [], 0, 0, 0
    for game in reversed(list(games)):
        begun += not game.finished
        if deals >= KEPT_DEALS or (not game.finished and begun > _KEPT_BEGUN):
            continue
        for number, deal in reversed(list(enumerate(game.deals))):
            graded += bool(deal.losses)
            if deal.habits and graded > DEALS_FOR_HABITS:
                game = game.with_deal(number, replace(deal, habits={}))
        kept.append(replace(game, cards="") if game.cards and not game.waiting else game)
        deals += len(game.finished)
    return kept[::-1]


@dataclass(frozen=True)
class History:
    """Latest last. A line of another release stays as it is."""

    lines: tuple[str, ...] = ()

    def find(self, name: str) -> GameLog | None:
        start = f"1|{name}|"
        return next(
            (GameLog.from_line(line) for line in self.lines if line.startswith(start)), None
        )

    def _read(self) -> tuple[dict[str, GameLog], list[str]]:
        games, unread = {}, []
        for line in self.lines:
            if game := GameLog.from_line(line):
                games[game.id] = game
            else:
                unread.append(line)
        return games, unread

    @classmethod
    def _of(cls, games: Iterable[GameLog], unread: list[str]) -> "History":
        return cls((*unread[:_KEPT_UNREAD], *(game.line for game in _trimmed(games))))

    @property
    def games(self) -> list[GameLog]:
        """Those with a finished deal."""
        return [game for game in self._read()[0].values() if game.finished]

    @property
    def waiting(self) -> tuple[WaitingDeal, ...]:
        """The deals still to be graded, oldest first."""
        with_cards = History(tuple(line for line in self.lines if not line.endswith("|"))).games
        return tuple((game.cards, number) for game in with_cards for number in game.waiting)

    def with_latest(self, game: GameLog) -> "History":
        games, unread = self._read()
        games.pop(game.id, None)
        return self._of([*games.values(), game], unread)

    def with_changed(self, changed: Iterable[GameLog]) -> "History":
        games, unread = self._read()
        return self._of((games | {game.id: game for game in changed}).values(), unread)

    def without(self, name: str) -> "History":
        return History(tuple(line for line in self.lines if not line.startswith(f"1|{name}|")))

    def merged(self, other: "History") -> "History":
        (mine, own_unread), (theirs, their_unread) = self._read(), other._read()
        both = [_joined(game, theirs.get(name, game)) for name, game in mine.items()]
        games = [*(game for name, game in theirs.items() if name not in mine), *both]
        unread = list(dict.fromkeys([*own_unread, *their_unread]))
        return self._of(sorted(games, key=lambda game: game.day), unread)
