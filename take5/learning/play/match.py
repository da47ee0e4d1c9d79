"""A game against bots with its options, as a link and as a file. The person sits in seat 0."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from zlib import crc32

from take5.analysis.players import BOT_LEVELS
from take5.core.errors import Take5Error
from take5.core.formats import links, saved
from take5.core.formats.game_link import read_game_link, write_game_link
from take5.core.formats.links import write_query
from take5.core.game import Game, shuffle_deal
from take5.core.limits import MAX_TEXT_LENGTH
from take5.core.rules import Rules
from take5.learning.play.settings import HELPS, PACES, levels_under

_GAME_FIELDS = ("v", "players", "seed", "moves", "dealt", *links.RULE_FIELDS)
_ROOM_FOR_SETTINGS = 200  # characters in a link's fields other than `moves` and `dealt`
_SAMPLED_DEALS = 20


@dataclass(frozen=True)
class Match:
    """`dealt_in` is set once the player has left the last deal's score for the new hand.

    `to_beat` is what a friend took with these cards. In the day's deal, `first_try` has the moves
    that count; it comes from the stored record, and is in no link.
    """

    game: Game
    level: str = "easy"
    helps: tuple[str, ...] = ()
    speed: str = "normal"
    dealt_in: bool = False
    to_beat: int | None = None
    first_try: str | None = None

    @property
    def is_first_try(self) -> bool:
        """That one is played without Undo and without the coach."""
        return self.moves == self.first_try

    def __post_init__(self) -> None:
        if self.game.rules.house_rules and self.level not in levels_under(self.game.rules):
            raise Take5Error("coach_house_rules")

    @property
    def has_coach(self) -> bool:
        """For hints, warnings and the review."""
        return not self.game.rules.house_rules

    @property
    def may_review(self) -> bool:
        return self.has_coach and (self.game.is_over or not self.is_first_try)

    @property
    def may_warn(self) -> bool:
        return self.has_coach and not self.is_first_try

    @property
    def between_deals(self) -> bool:
        return len(self.game.deals) > 1 and not self.game.deal.turns and not self.dealt_in

    @property
    def counts_down(self) -> bool:
        return "countdown" in self.helps

    @cached_property
    def _game_link(self) -> dict[str, str]:
        return write_game_link(self.game)

    @property
    def moves(self) -> str:
        """Every decision so far. A later moment of the same game starts with this text."""
        return self._game_link.get("moves", "")

    @cached_property
    def query(self) -> str:
        return write_query(self.to_link())

    def is_same_game(self, other: "Match") -> bool:
        """Whether both began alike, whatever was played since."""
        mine, theirs = self.game, other.game
        return mine.seed == theirs.seed and (
            replace(mine.deals[0], turns=()) == replace(theirs.deals[0], turns=())
        )

    def with_game(self, game: Game) -> "Match":
        return replace(self, game=game, dealt_in=False)

    def to_link(self) -> dict[str, str]:
        return self._game_link | links.versioned(
            bots=self.level,
            help="-".join(self.helps),
            speed=None if self.speed == Match.speed else self.speed,
            go=1 if self.dealt_in else None,
            beat=self.to_beat,
        )

    def to_file(self) -> str:
        return saved.write_game(self.game.seed, self.game.deals, bots=self.level)


@lru_cache(maxsize=256)
def _low_heads_a_deal(players: int, rules: Rules) -> float:
    """Under house rules a deal may cost nothing, so this is a small share of a sample's mean."""
    total = 0
    for number in range(_SAMPLED_DEALS):
        deal = shuffle_deal(0, number, players, rules)
        for cards in zip(*deal.start_hands, strict=True):
            deal = deal.play(cards).with_turn_finished()
        total += sum(deal.heads)
    return max(total, 1) / _SAMPLED_DEALS / 4


def _deals_at_worst(players: int, rules: Rules) -> int:
    if rules.deals:
        return rules.deals
    # The cards that the rows cannot hold are taken, and as printed each has a head or more.
    fewest: float = rules.cards_dealt(players) - rules.row_count * rules.row_length
    if rules.house_rules:
        fewest = _low_heads_a_deal(players, rules.within_a_deal)
    return int(players * (rules.target - 1) // fewest) + 1


def fitting_a_link(game: Game) -> Game:
    """Refuse at once a game that could outgrow its link, which would lose it halfway."""
    link = write_game_link(game)
    longest_deal = 2 * game.rules.hand_size * game.players + 1  # every card picks a row
    moves = _deals_at_worst(game.players, game.rules) * longest_deal
    if game.is_over:
        moves = len(link["moves"])
    if moves + len(link.get("dealt", "")) + _ROOM_FOR_SETTINGS > MAX_TEXT_LENGTH:
        raise Take5Error("slow_house" if game.rules.house_rules else "file_too_long_for_app")
    return game


def _reworded(error: Take5Error) -> Take5Error:
    values = error.values
    if isinstance(cause := values.get("cause"), Take5Error):
        return Take5Error(error.code, **values | {"cause": _reworded(cause)})
    if error.code == "not_in_hand" and values["player"] == 1:
        return Take5Error("not_in_your_hand", card=values["card"])
    if error.code == "row_index":
        if (index := str(values["text"])).isdecimal():
            return Take5Error("no_such_row", row=int(index) + 1)
        return Take5Error("file_field", text="choices")
    return error


@contextmanager
def _in_the_pages_words() -> Iterator[None]:
    """The library says "Player 1" and row 0 where the page shows "You" and row 1."""
    try:
        yield
    except Take5Error as error:
        raise _reworded(error) from None


def has_game(params: links.Params) -> bool:
    return not params.keys().isdisjoint(_GAME_FIELDS)


def read_to_beat(params: links.Params) -> int | None:
    return int(links.read_field(params, "beat", r"\d{1,3}")) if "beat" in params else None


def read_match(params: links.Params) -> Match:
    links.check_link(params)
    helps = links.read_field(params, "help", rf"(?:(?:{'|'.join(HELPS)})-?)*", "")
    level = links.read_option(params, "bots", BOT_LEVELS, Match.level)
    speed = links.read_option(params, "speed", PACES, Match.speed)
    with _in_the_pages_words():
        game = fitting_a_link(read_game_link(params))
    chosen = tuple(name for name in HELPS if name in helps)
    to_beat = read_to_beat(params) if game.rules.deals == 1 else None
    return Match(game, level, chosen, speed, "go" in params, to_beat)


def match_from_file(data: bytes) -> Match:
    document = saved.parse_document(data)
    level = document.get("bots", Match.level)
    if not isinstance(level, str) or level not in BOT_LEVELS:
        raise Take5Error("file_field", text="bots")
    with _in_the_pages_words():
        return Match(fitting_a_link(Game.from_deals(*saved.read_game(document))), level)


def is_under_way(match: Match) -> bool:
    return bool(match.game.deals[0].turns) and not match.game.is_over


def match_id(params: links.Params) -> str:
    """The same for every link to a game that began alike, whatever was played since."""
    start = [params.get(name, "") for name in ("players", "seed", *links.RULE_FIELDS)]
    start.append(params.get("dealt", "").partition("_")[0])
    return f"{crc32(repr(start).encode()):x}"
