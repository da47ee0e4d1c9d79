"""The Play page: its address, its part of the stored record, and its screens."""

from dataclasses import replace

import msgspec

from take5.core.formats import links
from take5.core.formats.links import Params
from take5.locales import Translator
from take5.teach.progress.history import History
from take5.ui.frame.address import write_query
from take5.ui.frame.blocks import Blocks, Button
from take5.ui.frame.page import Page, Visit
from take5.ui.pages.play import daily
from take5.ui.pages.play import state as play
from take5.ui.pages.play.challenge import as_played
from take5.ui.pages.play.match import Match, has_game, match_from_query, read_match, read_to_beat
from take5.ui.pages.play.noting import note
from take5.ui.pages.play.recent import RecentGames, is_under_way
from take5.ui.pages.play.setup import draw_question, draw_setup
from take5.ui.pages.play.state import PlayState
from take5.ui.pages.play.table import draw_game
from take5.ui.pages.play.update import ready_for_player, update
from take5.ui.pages.review.place import REVIEW_ACTIONS, WHOLE_GAME, first_place, read_review
from take5.ui.pages.review.view import draw_review
from take5.ui.parts.controls import LARGEST_SEED
from take5.ui.parts.house import ChangeHouse
from take5.ui.storage.stored import Stored


def _is_only_a_date(params: Params) -> bool:
    return daily.PARAMETER in params and "seed" not in params


def _days_deal(visit: Visit, recent: RecentGames) -> Match:
    """The first try as far as it has come, with the visitor's own options."""
    links.check_link(visit.params)
    match = daily.first_try(daily.read_day(visit.params), visit.stored.dailies)
    options, to_beat = visit.stored.play, read_to_beat(visit.params)
    if to_beat is None and (kept := recent.find(match)):
        to_beat = kept.to_beat
    return replace(match, helps=options.helps, speed=options.speed, to_beat=to_beat)


def _read_game(visit: Visit) -> PlayState:
    recent = RecentGames.from_queries(visit.stored.games)
    settings, seed = visit.stored.play, visit.dice % (LARGEST_SEED + 1)
    if not (has_game(visit.params) or daily.PARAMETER in visit.params):
        return PlayState(settings, recent, seed)
    if _is_only_a_date(visit.params):
        match = _days_deal(visit, recent)
    else:  # mostly the latest of the recent games, which has just been read
        match = as_played(match_from_query(write_query(visit.params)), recent)
    match = daily.beside_first_try(ready_for_player(match), visit.stored.dailies)
    review = read_review(visit.params, match.game)
    if match.is_first_try and not match.may_review:
        review = None
    return PlayState(settings, recent.after_opening(match), seed, match, review)


def read(visit: Visit) -> PlayState:
    stored = visit.stored
    return replace(_read_game(visit), first_tries=stored.dailies, history=History(stored.history))


def write(state: PlayState, stored: Stored) -> tuple[Params, Stored]:
    params, recent = {}, state.recent
    if state.match:
        params = daily.day_in_link(state.match) | state.match.to_link()
        params |= state.review.to_link() if state.review else {}
        recent = recent.after_opening(state.match)
    stored = msgspec.structs.replace(stored, dailies=state.first_tries)
    return params, msgspec.structs.replace(stored, play=state.settings, games=recent.queries)


def draw(state: PlayState, t: Translator) -> Blocks:
    if state.question:
        return draw_question(state.question, t)
    if state.match is None:
        return draw_setup(state.settings, state.recent, state.history, t)
    if state.review:
        way_back = Button(t("review.back"), play.CloseReview(), icon="back")
        game, level = state.match.game, state.match.level
        return draw_review(
            game, state.review, way_back, level, t, whole=game, counts_down=state.match.counts_down
        )
    return draw_game(state.match, state.moment, state.recent.with_other_moves(state.match), t)


def screen(state: PlayState) -> tuple[str, ...]:
    if state.match is None:
        return ()
    if state.review is None:
        return ("game",)
    is_inside_whole = first_place(state.match.game).deal == WHOLE_GAME != state.review.deal
    return ("game", "review", "deal") if is_inside_whole else ("game", "review")


def lost(before: PlayState, after: PlayState) -> str:
    for match in before.recent.matches:
        kept = after.recent.find(match)
        if (kept and kept.moves.startswith(match.moves)) or daily.is_kept(match, after.first_tries):
            continue
        if is_under_way(match) or (kept and not daily.day_of(match)):
            return "moves" if kept else "oldest_game"
    return ""


def shared(state: PlayState) -> Params | None:
    return daily.link_for_others(state.match) if state.match else None


def revisit(visit: Visit) -> Params:
    """The history entry's screen, with the moves that its game has now."""
    if not has_game(visit.params) or _is_only_a_date(visit.params):
        return visit.params
    then = read_match(visit.params)
    now = RecentGames.from_queries(visit.stored.games).find(then) or then
    review = read_review(visit.params, then.game)
    review = review and review.within(now.game)
    return now.to_link() | (review.to_link() if review else {})


_ACTIONS = (
    play.Configure,
    ChangeHouse,
    play.Start,
    play.Load,
    play.Replace,
    play.Resume,
    play.PlayCard,
    play.PickRow,
    play.Undo,
    play.Hint,
    play.NextDeal,
    play.ShowResult,
    play.PlayAgain,
    play.TryAgain,
    play.NewGame,
    play.Adjust,
    play.OpenReview,
    play.CloseReview,
    *REVIEW_ACTIONS,
)

PAGE = Page(
    "play",
    _ACTIONS,
    read,
    update,
    write,
    draw,
    screen,
    revisit,
    lost=lost,
    note=note,
    shared=shared,
)
