"""What the Play page knows, and what each action does to it."""

from dataclasses import dataclass, field, replace

from msgspec.structs import asdict

from take5.analysis.players import let_bots_choose, play_against_bots
from take5.core.formats.links import write_house, write_query
from take5.core.game import Game
from take5.learning.play import daily
from take5.learning.play.daily import FirstTries
from take5.learning.play.match import (
    Match,
    RecentGames,
    fitting_a_link,
    is_under_way,
    match_from_file,
    match_from_query,
)
from take5.learning.play.settings import HELPS, HOUSE, PlaySettings
from take5.learning.progress.history import HINT, UNDO, History
from take5.learning.scenes.play import LastTap, is_blunder
from take5.ui.frame.actions import Action
from take5.ui.frame.page import Visit
from take5.ui.parts.history import with_finished_deal, with_help
from take5.ui.parts.house import ChangeHouse
from take5.ui.parts.review_place import ReviewPlace, first_place, played_deals, update_review
from take5.ui.storage.stored import Stored


@dataclass(frozen=True)
class Question:
    """May `new` take the place of the unfinished game `old`?"""

    old: Match
    new: Match
    from_file: bool


@dataclass(frozen=True)
class PlayState:
    """Without a `match` the set-up shows. `moment` and `question` last until the next action."""

    settings: PlaySettings
    recent: RecentGames
    next_seed: int
    match: Match | None = None
    review: ReviewPlace | None = None
    moment: LastTap = field(default_factory=LastTap)
    question: Question | None = None
    first_tries: FirstTries = field(default_factory=dict)
    history: History = field(default_factory=History)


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


class Replace(Action, frozen=True):
    """Yes to a `Question`, with the queries of both games."""

    is_reversible = True
    old: str
    new: str


class Resume(Action, frozen=True):
    """Open the game with this query, as the visitor last left it."""

    query: str


class GameAction(Action, frozen=True, kw_only=True):
    """`over_kept` is set if the page was saying that the browser keeps other moves of this game."""

    over_kept: bool = False


class PlayCard(GameAction, frozen=True):
    """`warned` is the card about which the table is showing a warning."""

    card: int = 0
    warned: int | None = None


class PickRow(GameAction, frozen=True):
    """`warned` is the row about which the table is showing a warning."""

    row: int = 0
    warned: int | None = None


class Undo(GameAction, frozen=True):
    is_reversible = True  # the same card gives the same turn again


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
    match = ready_for_player(match)
    recent = state.recent.after_playing(match)
    return replace(state, match=match, recent=recent, review=None, moment=moment or LastTap())


def _replacing(state: PlayState, old: Match, new: Match) -> PlayState:
    return _playing(replace(state, recent=state.recent.without(old)), new)


def _beginning(state: PlayState, new: Match, *, from_file: bool) -> PlayState:
    """Open `new` with the helps in use, or ask first if that would cost the visitor moves."""
    options = state.match or state.settings
    new = replace(new, helps=options.helps, speed=options.speed)
    if state.recent.find(new):
        old = state.recent.with_other_moves(new)
    elif state.match:
        old = state.recent.with_other_moves(state.match) or state.match
    else:
        old = state.recent.unfinished
    if old is None or old.game.is_over:
        return _playing(state, new)
    if is_under_way(old) and daily.is_kept(old, state.first_tries):
        return _playing(state, new)
    if is_under_way(old):
        return replace(state, question=Question(old, new, from_file))
    return _replacing(state, old, new)


def _adjusted(state: PlayState, match: Match, action: Adjust) -> PlayState:
    switched = {name: on for name, on in asdict(action).items() if on is not None}
    helps = tuple(name for name in HELPS if switched.get(name, name in match.helps))
    settings = state.settings.changed(helps=helps, speed=action.speed or match.speed)
    return replace(
        state, settings=settings, match=replace(match, helps=helps, speed=settings.speed)
    )


def _needs_warning(match: Match, option: int, warned: int | None) -> bool:
    is_on = match.may_warn and "warning" in match.helps
    return is_on and option != warned and is_blunder(match.game.view(0), option)


def _in_game(state: PlayState, match: Match, action: Action) -> PlayState:
    game = match.game
    match action:
        case GameAction(over_kept=False) if state.recent.with_other_moves(match):
            return state  # another tab has played on: say so before its moves are replaced
        case Undo() | Hint() if match.is_first_try:
            return state
        case PlayCard(card, warned):
            if not game.pending and _needs_warning(match, card, warned):
                return replace(state, moment=LastTap(warned=card))
            after = play_against_bots(game, card, match.level)
            return _playing(state, match.with_game(after), LastTap(played=True))
        case PickRow(row, warned):
            if game.pending and _needs_warning(match, row, warned):
                return replace(state, moment=LastTap(warned=row))
            after = game.choose(row)
            moment = LastTap(chose=len(game.deal.turns[-1].choices))
            return _playing(state, match.with_game(after), moment)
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
            return _playing(state, replace(match, to_beat=None).with_game(fitting_a_link(again)))
        case TryAgain() if game.is_over and game.rules.deals == 1:
            return _playing(state, match.with_game(game.with_deal(replace(game.deal, turns=()))))
        case NewGame():
            settings = state.settings.for_table(game.players, game.rules)
            settings = settings.changed(level=match.level, helps=match.helps, speed=match.speed)
            return replace(state, settings=settings, match=None, review=None)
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
            return _beginning(state, Match(game, settings.offered_level), from_file=False)
        case Load(content):
            return _beginning(state, match_from_file(content), from_file=True)
        case Replace(old, new):
            return _replacing(state, match_from_query(old), match_from_query(new))
        case Resume(query):
            offered = match_from_query(query)
            kept = state.recent.find(offered) or offered
            to_beat = kept.to_beat if offered.to_beat is None else offered.to_beat
            return _playing(state, replace(kept, to_beat=to_beat))
    return _in_game(state, state.match, action) if state.match else state


def update(state: PlayState, action: Action) -> PlayState:
    after = _updated(state, action)
    if after.match is None:
        return after
    tries = state.first_tries
    if state.match and isinstance(action, GameAction):
        tries = daily.after_move(tries, state.match, after.match)
    return replace(after, match=daily.beside_first_try(after.match, tries), first_tries=tries)


def note(visit: Visit, before: PlayState, action: Action, after: PlayState) -> Stored:
    """A warning counts as a hint, and playing over one's earlier moves as Undo."""
    if before.match is None or after.match is None:
        return visit.stored
    then, now, level = before.match.game, after.match.game, after.match.level
    if after.moment.hint or after.moment.warned is not None:
        return with_help(visit, now, level, HINT)
    if not isinstance(action, GameAction) or before.match.moves == after.match.moves:
        return visit.stored
    if isinstance(action, Undo) or action.over_kept:
        visit = replace(visit, stored=with_help(visit, then, level, UNDO))
    number = len(then.deals) - 1
    if now.deals[number].is_over:
        return with_finished_deal(visit, now, level, number)
    return visit.stored
