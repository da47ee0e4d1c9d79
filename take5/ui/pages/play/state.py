"""What the Play page knows, and what each action does to it."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from msgspec.structs import asdict

from take5.analysis.players import let_bots_choose, play_against_bots
from take5.core.formats.links import write_house, write_query
from take5.core.game import Game
from take5.core.rules import USUAL_TABLE
from take5.learning.play import daily
from take5.learning.play.daily import FirstTries
from take5.learning.play.match import (
    Match,
    fitting_a_link,
    match_from_file,
)
from take5.learning.play.settings import HELPS, HOUSE, PlaySettings
from take5.learning.progress.history import HINT, UNDO
from take5.learning.scenes.play import LastTap, is_blunder
from take5.ui.frame.actions import Action
from take5.ui.parts.history import Learner
from take5.ui.parts.house import ChangeHouse
from take5.ui.parts.review_place import ReviewPlace, first_place, played_deals, update_review
from take5.ui.storage.documents import Documents


@dataclass(frozen=True)
class PlayState:
    """Without an open game the set-up shows. `moment` lasts until the next action."""

    settings: PlaySettings
    games: Documents[Match]
    next_seed: int
    first_tries: FirstTries
    learner: Learner
    review: ReviewPlace | None = None
    moment: LastTap = field(default_factory=LastTap)

    @cached_property
    def match(self) -> Match | None:
        opened = self.games.open
        return opened and daily.beside_first_try(ready_for_player(opened), self.first_tries)


class Configure(Action, frozen=True):
    """Each control of the set-up fills in its own field."""

    bots: int | None = None
    level: str | None = None
    length: str | None = None
    deals: int | None = None
    target: int | None = None
    variant: str | None = None
    beside_house: str | None = None  # the variant that goes with house rules


class Start(Action, frozen=True):
    pass


class Load(Action, frozen=True):
    content: bytes = b""


class GameAction(Action, frozen=True, kw_only=True):
    """`after` is the length of the moves that the table showed, since another tab may play on."""

    after: int | None = None


class PlayCard(GameAction, frozen=True):
    """`warned` is the card about which the table is showing a warning."""

    card: int = 0
    warned: int | None = None


class PickRow(GameAction, frozen=True):
    """`warned` is the row about which the table is showing a warning."""

    row: int = 0
    warned: int | None = None


class Undo(GameAction, frozen=True):
    pass


class Hint(Action, frozen=True):
    pass


class NextDeal(GameAction, frozen=True):
    pass


class ShowResult(Action, frozen=True):
    """Leave the last turn of a finished game."""


class PlayAgain(Action, frozen=True):
    pass


class TryAgain(Action, frozen=True):
    """The same cards once more."""

    drops = "moves"


class NewGame(Action, frozen=True):
    pass


class Adjust(Action, frozen=True):
    """The speed, or one of the helps."""

    speed: str | None = None
    landing: bool | None = None
    risk: bool | None = None
    seen: bool | None = None
    warning: bool | None = None
    countdown: bool | None = None


class OpenReview(Action, frozen=True):
    pass


class CloseReview(Action, frozen=True):
    pass


def ready_for_player(match: Match) -> Match:
    """A link or a file may stop where a bot has to pick a row."""
    return replace(match, game=let_bots_choose(match.game, match.level))


def _playing(state: PlayState, match: Match, moment: LastTap | None = None) -> PlayState:
    games = state.games.changed(replace(ready_for_player(match), first_try=None))
    return replace(state, games=games, review=None, moment=moment or LastTap())


def _beginning(state: PlayState, new: Match) -> PlayState:
    """With the helps in use. The game that was open stays among the earlier ones."""
    options = state.match or state.settings
    new = ready_for_player(replace(new, helps=options.helps, speed=options.speed))
    games = state.games.showing(new)
    if not games.is_kept:
        games = games.started(new, games.id)
    return replace(state, games=games, review=None, moment=LastTap())


def _adjusted(state: PlayState, match: Match, action: Adjust) -> PlayState:
    switched = {name: on for name, on in asdict(action).items() if on is not None}
    helps = tuple(name for name in HELPS if switched.get(name, name in match.helps))
    settings = state.settings.changed(helps=helps, speed=action.speed or match.speed)
    adjusted = replace(match, helps=helps, speed=settings.speed, first_try=None)
    return replace(state, settings=settings, games=state.games.changed(adjusted))


def _needs_warning(match: Match, option: int, warned: int | None) -> bool:
    is_on = match.may_warn and "warning" in match.helps
    return is_on and option != warned and is_blunder(match.game.view(0), option)


def _in_game(state: PlayState, match: Match, action: Action) -> PlayState:
    game = match.game
    match action:
        case GameAction(after=int(after)) if after != len(match.moves):
            return state
        case Undo() | Hint() if match.is_first_try:
            return state
        case PlayCard(card, warned):
            if not game.pending and _needs_warning(match, card, warned):
                return replace(state, moment=LastTap(warned=card))
            played = play_against_bots(game, card, match.level)
            return _playing(state, match.with_game(played), LastTap(played=True))
        case PickRow(row, warned):
            if game.pending and _needs_warning(match, row, warned):
                return replace(state, moment=LastTap(warned=row))
            moment = LastTap(chose=len(game.deal.turns[-1].choices))
            return _playing(state, match.with_game(game.choose(row)), moment)
        case Undo():
            earlier = game.with_deal(replace(game.deal, turns=game.deal.turns[:-1]))
            return _playing(state, replace(match, game=earlier, dealt_in=True))
        case Hint() if match.has_coach:
            return replace(state, moment=LastTap(hint=True))
        case NextDeal():
            return _playing(state, replace(match, dealt_in=True))
        case ShowResult():
            return replace(state, moment=LastTap())
        case PlayAgain():
            again = Game.new(game.players, state.next_seed, game.rules)
            return _beginning(state, Match(fitting_a_link(again), match.level))
        case TryAgain() if game.is_over and game.rules.deals == 1:
            return _playing(state, match.with_game(game.with_deal(replace(game.deal, turns=()))))
        case NewGame():
            settings = state.settings.for_table(game.players, game.rules)
            if state.settings.table != USUAL_TABLE:  # a friend's game leaves a chosen table alone
                settings = settings.at(state.settings.table)
            settings = settings.changed(level=match.level, helps=match.helps, speed=match.speed)
            return replace(state, settings=settings, games=state.games.closed(), review=None)
        case Adjust():
            return _adjusted(state, match, action)
        case OpenReview() if match.may_review and played_deals(game):
            return replace(state, review=first_place(game))
        case CloseReview():
            return replace(state, review=None)
    return replace(state, review=state.review and update_review(state.review, action, game))


def _configured(settings: PlaySettings, action: Configure) -> PlaySettings:
    values = asdict(action)
    beside_house, is_house = values.pop("beside_house"), action.variant == HOUSE
    values["variant"] = beside_house or (None if is_house else action.variant)
    return settings.changed(**values, with_house=is_house if action.variant else None)


def _updated(state: PlayState, action: Action) -> PlayState:
    settings = state.settings
    match action:
        case Configure():
            return replace(state, settings=_configured(settings, action))
        case ChangeHouse():
            house = write_query(write_house(action.applied_to(settings.house_rules)))
            return replace(state, settings=settings.changed(house=house))
        case Start():
            game = fitting_a_link(Game.new(settings.players, state.next_seed, settings.rules))
            return _beginning(state, Match(game, settings.offered_level))
        case Load(content):
            return _beginning(state, match_from_file(content))
    return _in_game(state, state.match, action) if state.match else state


def _noted(before: PlayState, action: Action, after: PlayState) -> Learner:
    """A warning counts as a hint, and playing on from an older link as Undo."""
    learner, day, then, now = before.learner, before.games.today, before.match, after.match
    if then is None or now is None:
        return learner
    if after.moment.hint or after.moment.warned is not None:
        return learner.with_help(now, day, HINT)
    if not isinstance(action, GameAction) or then.moves == now.moves:
        return learner
    other = before.games.get(before.games.id) if before.games.has_other_version else None
    if isinstance(action, Undo) or (other and not then.moves.startswith(other.moves)):
        learner = learner.with_help(then, day, UNDO)
    number = len(then.game.deals) - 1
    return (
        learner.with_finished_deal(now, day, number) if now.game.deals[number].is_over else learner
    )


def update(state: PlayState, action: Action) -> PlayState:
    after, tries = _updated(state, action), state.first_tries
    if state.match and after.match and isinstance(action, GameAction):
        tries = daily.after_move(tries, state.match, after.match)
    return replace(after, first_tries=tries, learner=_noted(state, action, after))
