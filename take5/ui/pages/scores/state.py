"""The score pad's state, and what each action does to it."""

from contextlib import suppress
from dataclasses import dataclass, replace

from take5.core.errors import Take5Error, whole_number
from take5.core.formats import links
from take5.core.formats.links import Params
from take5.core.formats.names import clean_name, names_by_seat, split_names
from take5.core.real_game import RealGame
from take5.core.rules import BASE_RULES, VARIANTS, Rules, variant_name
from take5.core.seats import Names, check_names
from take5.ui.frame.actions import Action
from take5.ui.frame.page import Visit
from take5.ui.parts.real_games import EnterHeads, RealGames
from take5.ui.storage.kinds import REAL_GAMES
from take5.ui.storage.stored import Stored

NAME = "scores"
# The screens that lie over the sheet, as the address names them. FIRST sets up a first game.
NAMES, GAMES, FIRST = _SCREENS = "new", "games", "first"


@dataclass(frozen=True)
class State:
    """While it `reminds`, the steps of a turn stand above the sheet."""

    games: RealGames
    screen: str = ""
    reminds: bool = False


class Start(Action, frozen=True):
    names: str = ""
    target: int = BASE_RULES.target


class Show(Action, frozen=True):
    screen: str = ""


class PlayAgain(Action, frozen=True):
    pass


class RemoveGame(Action, frozen=True):
    drops = "real_game"
    id: str


class ConfirmDeal(Action, frozen=True):
    deal: int


class RemoveDeal(Action, frozen=True):
    drops = "sheet_deal"
    deal: int


class SetRules(Action, frozen=True):
    """Each list fills in its own field."""

    target: int | None = None
    variant: str | None = None


class Rename(Action, frozen=True):
    drops = "names"
    names: str = ""


class Join(Action, frozen=True):
    name: str = ""


class SetPlaying(Action, frozen=True):
    seat: int
    plays: bool = True


ScoresAction = (
    Start
    | Show
    | PlayAgain
    | RemoveGame
    | EnterHeads
    | ConfirmDeal
    | RemoveDeal
    | SetRules
    | Rename
    | Join
    | SetPlaying
)


def read(visit: Visit) -> State:
    has_game = visit.params.keys() & {"v", "id", "names", "heads"}
    games = visit.opening(REAL_GAMES) if has_game else visit.documents(REAL_GAMES)
    shown = next((name for name in _SCREENS if name in visit.params), "")
    if shown == FIRST and not has_game:
        # The game that was on the pad stays open beneath the set-up.
        left = links.read_query(visit.stored.places.get(NAME, ""))
        left.pop(FIRST, None)
        with suppress(Take5Error):
            return replace(read(replace(visit, params=left, arrival="menu")), screen=FIRST)
    return State(games, shown, "remind" in visit.params)


def write(state: State, stored: Stored) -> tuple[Params, Stored]:
    flags = filter(None, [state.screen, "remind" if state.reminds else ""])
    return state.games.link | dict.fromkeys(flags, "1"), stored


def screen(state: State) -> tuple[str, ...]:
    return (state.screen,) if state.screen else ()


def _filled(typed: list[str]) -> Names:
    if not (names := tuple(filter(None, typed))):
        raise Take5Error("no_names")
    return names


def _with_rules(game: RealGame, target: int | None = None, variant: str | None = None) -> RealGame:
    """A target takes the place of a fixed number of deals."""
    name = links.read_option(
        {"variant": variant or variant_name(game.rules)}, "variant", VARIANTS, None
    )
    end = (game.rules.target, game.rules.deals) if target is None else (target, None)
    return replace(game, rules=VARIANTS[name].rules(len(game.playing), *end))


def _changed(game: RealGame, action: ScoresAction) -> RealGame:
    seats = len(game.names)
    match action:
        case ConfirmDeal(deal) if deal in game.doubted:
            return replace(game, confirmed=game.confirmed | {deal})
        case RemoveDeal(deal):
            return game.without_deal(deal)
        case SetRules(target, variant):
            return _with_rules(game, target, variant)
        case Rename(text):
            names = names_by_seat(text, seats)
            return replace(game, names=check_names(names, seats) or _filled(names))
        case Join(text):
            for name in _filled([part.strip() for part in text.split(",")]):
                game = game.joined_by(clean_name(name))
        case SetPlaying(seat, plays):
            return game.with_playing(whole_number(seat, 0, seats - 1, "seat"), plays)
    return game


def update(state: State, action: ScoresAction) -> State:
    games, game = state.games, state.games.open
    match action:
        case Start(text, target):
            names = _filled(split_names(text))
            is_first = state.screen == FIRST
            again = game.again() if game and not is_first else RealGame(names, Rules())
            new = again if again.names == names else RealGame(names, again.rules)
            return State(games.started(_with_rules(new, target)), reminds=is_first)
        case Show(shown):
            return replace(state, screen=shown if shown in _SCREENS else "")
        case RemoveGame(name):
            return replace(state, games=games.without(name))
        case EnterHeads():
            return replace(state, games=action.applied_to(games))
        case PlayAgain() if game:
            return State(games.started(game.again()), reminds=state.reminds)
    return replace(state, games=games.changed(_changed(game, action))) if game else state
