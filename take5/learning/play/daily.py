"""The day's deal: the same cards and bots for everyone, in every release. Change no constant."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.game import Game
from take5.core.rules import Rules
from take5.learning.play.match import Match, read_match

PARAMETER = "daily"
LEVEL = "medium"  # scripted and without chance, unlike the coach, which improves
_PLAYERS = 4
_RULES = Rules(deals=1)
_SEED_PREFIX = "50"  # before YYYYMMDD, which puts it above all seeds that Play draws itself

FirstTries = Mapping[str, str]  # by date, the `moves` of the first try; the latest comes last
KEPT_DAYS = 60  # the record travels with every tap


def daily_match(day: date) -> Match:
    seed = int(_SEED_PREFIX + day.isoformat().replace("-", ""))
    return Match(Game.new(_PLAYERS, seed, _RULES), LEVEL)


def day_of(match: Match) -> date | None:
    """The seed tells, so the day's deal is known in any link or saved game."""
    digits = str(match.game.seed)
    try:
        day = date(int(digits[2:6]), int(digits[6:8]), int(digits[8:]))
    except (ValueError, OverflowError):
        return None
    return day if match.level == LEVEL and match.is_same_game(daily_match(day)) else None


def read_day(params: links.Params) -> date:
    text = links.read_field(params, PARAMETER, r"\d{4}-\d\d?-\d\d?")
    try:
        return date(*map(int, text.split("-")))
    except ValueError:
        raise links.damaged(PARAMETER, text) from None


def day_in_link(match: Match) -> dict[str, str]:
    return {PARAMETER: day.isoformat()} if (day := day_of(match)) else {}


def with_moves(day: date, moves: str) -> Match | None:
    """That day's deal after these moves, unless they are damaged."""
    try:
        return read_match(daily_match(day).to_link() | {"moves": moves})
    except Take5Error:
        return None


def first_try(day: date, tries: FirstTries) -> Match:
    """As far as it was played."""
    return with_moves(day, tries.get(day.isoformat(), "")) or daily_match(day)


def beside_first_try(match: Match, tries: FirstTries) -> Match:
    day = day_of(match)
    return replace(match, first_try=first_try(day, tries).moves if day else None)


def counted(match: Match) -> Match | None:
    """The first try at this deal, once it is over."""
    day = day_of(match)
    first = with_moves(day, match.first_try or "") if day else None
    return first if first and first.game.is_over else None


def link_for_others(match: Match) -> dict[str, str]:
    """The date and the score that counts, but no move. Empty for any other game."""
    first = counted(match)
    return day_in_link(match) | ({"beat": str(first.game.scores[0])} if first else {})


def after_move(tries: FirstTries, before: Match, after: Match) -> FirstTries:
    """Only a move that carries on the first try is noted, so opening a link counts for nothing."""
    day = day_of(after)
    if not (day and before.is_first_try and len(after.moves) > len(before.moves)):
        return tries
    others = [(name, moves) for name, moves in tries.items() if name != day.isoformat()]
    kept = others if len(others) < len(tries) else others[1 - KEPT_DAYS :]
    return dict([*kept, (day.isoformat(), after.moves)])
