"""A game against bots as the Play page keeps it: all of it is in the address."""

import secrets
from dataclasses import dataclass, replace
from functools import lru_cache

from take5.analysis.styles import BOT_LEVELS
from take5.core import links, saved
from take5.core.errors import Take5Error, whole_number
from take5.core.game import Game
from take5.core.game_link import read_game_link, write_game_link
from take5.core.limits import MAX_TEXT_LENGTH
from take5.core.rules import HAND_SIZE, ROW_COUNT, ROW_LENGTH, Rules, cards_dealt
from take5.ui import address
from take5.ui.settings import LARGEST_SEED

HELPS = ("landing", "risk", "seen", "warning", "countdown")
PACES = {"slow": 1.0, "normal": 0.5, "fast": 0.15}
_GAME_FIELDS = ("v", "players", "seed", "target", "deals", "moves", "dealt", *links.VARIANT_FIELDS)
_ROOM_FOR_SETTINGS = 200  # characters in a link's fields other than `moves` and `dealt`


def _most_deals(players: int, rules: Rules) -> int:
    # The cards that the rows cannot hold are taken, and each has a head or more.
    fewest_heads = cards_dealt(players) - ROW_COUNT * ROW_LENGTH
    return rules.deals or players * (rules.target - 1) // fewest_heads + 1


def _fitting_a_link(game: Game) -> Game:
    """Refuse at once a game that could outgrow its link, which would lose it halfway."""
    link = write_game_link(game)
    longest_deal = 2 * HAND_SIZE * game.players + 1  # every card picks a row
    moves = _most_deals(game.players, game.rules) * longest_deal
    if game.is_over:
        moves = len(link["moves"])
    if moves + len(link.get("dealt", "")) + _ROOM_FOR_SETTINGS > MAX_TEXT_LENGTH:
        raise Take5Error("file_too_long_for_app")
    return game


@lru_cache(maxsize=64)
def _replayed(fields: tuple[tuple[str, str], ...]) -> Game:
    return _fitting_a_link(read_game_link(dict(fields)))


@dataclass(frozen=True)
class Match:
    """`dealt_in` is set once the player has left the last deal's score for the new hand."""

    game: Game
    level: str = "easy"
    helps: tuple[str, ...] = ()
    speed: str = "normal"
    dealt_in: bool = False
    reviewing: int | None = None

    @property
    def between_deals(self) -> bool:
        return len(self.game.deals) > 1 and not self.game.deal.turns and not self.dealt_in

    @property
    def played_deals(self) -> int:
        return sum(bool(deal.turns) for deal in self.game.deals)

    def with_game(self, game: Game) -> "Match":
        return replace(self, game=game, dealt_in=False, reviewing=None)

    def to_link(self) -> dict[str, str]:
        return write_game_link(self.game) | links.versioned(
            bots=self.level,
            help="-".join(self.helps),
            speed=None if self.speed == Match.speed else self.speed,
            go=1 if self.dealt_in else None,
            review=None if self.reviewing is None else self.reviewing + 1,
        )

    def show(self, **screen: object) -> None:
        """Make this the page's state, with `screen` in place of whatever was selected."""
        # The screen first: a run that is cut short here must not carry out its tap again.
        address.screen().clear()
        address.screen().update(screen)
        address.write(self.to_link())

    def to_file(self) -> str:
        return saved.write_game(self.game.seed, self.game.deals, bots=self.level)


def new_game(players: int, rules: Rules) -> Game:
    return Game.new(players, secrets.randbelow(LARGEST_SEED), rules)


def read_match(params: links.Params) -> Match | None:
    if not params.keys() & set(_GAME_FIELDS):
        return None
    links.check_link(params)
    helps = links.read_field(params, "help", rf"(?:(?:{'|'.join(HELPS)})-?)*", "")
    match = Match(
        _replayed(tuple((name, params[name]) for name in _GAME_FIELDS if name in params)),
        links.read_option(params, "bots", BOT_LEVELS, Match.level),
        tuple(name for name in HELPS if name in helps),
        links.read_option(params, "speed", PACES, Match.speed),
        "go" in params,
    )
    if "review" not in params:
        return match
    deal = whole_number(links.read_number(params, "review"), 1, match.played_deals, "review_deal")
    return replace(match, reviewing=deal - 1)


def match_from_file(data: bytes) -> Match:
    document = saved.parse_document(data)
    level = document.get("bots", Match.level)
    if not isinstance(level, str) or level not in BOT_LEVELS:
        raise Take5Error("file_field", text="bots")
    return Match(_fitting_a_link(Game.from_deals(*saved.read_game(document))), level)
