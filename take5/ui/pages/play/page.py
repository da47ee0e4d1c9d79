"""The Play page: its address, its part of the stored record, and its screens."""

from dataclasses import replace

import msgspec

from take5.core.formats import links
from take5.core.formats.links import Params
from take5.core.formats.notation import format_cards
from take5.learning.play import daily
from take5.learning.play.daily import day_of
from take5.learning.play.match import (
    Match,
    has_game,
    match_id,
    read_match,
    read_to_beat,
)
from take5.learning.play.settings import HELPS, PACES
from take5.learning.scenes.play import LastTap, explained, play_scene
from take5.learning.words.narration import titled
from take5.locales import Translator
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Choice,
    Download,
    Fold,
    Group,
    Heading,
    House,
    Table,
    Text,
    Toggle,
    Tools,
)
from take5.ui.frame.page import Page, Visit
from take5.ui.pages.play import state as play
from take5.ui.pages.play.result import draw_result, score_sheet
from take5.ui.pages.play.setup import draw_setup, load_control
from take5.ui.pages.play.state import PlayState, update
from take5.ui.parts.challenge import as_played, challenge
from take5.ui.parts.comparison import comparison
from take5.ui.parts.controls import LARGEST_SEED, other_version
from take5.ui.parts.history import Learner
from take5.ui.parts.house import ChangeHouse, house_in_words
from take5.ui.parts.review import draw_review
from take5.ui.parts.review_place import (
    REVIEW_ACTIONS,
    WHOLE_GAME,
    first_place,
    played_deals,
    read_review,
)
from take5.ui.storage.documents import Documents
from take5.ui.storage.kinds import BOT_GAMES
from take5.ui.storage.stored import Stored


def _buttons(match: Match, t: Translator) -> list[Button]:
    game, after = match.game, len(match.moves)
    review = Button(t("play.review"), play.OpenReview())
    if game.is_over:
        return [Button(t("play.result.show"), play.ShowResult(), primary=True)]
    if match.between_deals:
        onward = Button(t("play.next_deal"), play.NextDeal(after=after), primary=True)
        return [review, onward] if match.has_coach else [onward]
    if match.is_first_try:
        return []
    buttons = [Button(t("app.undo"), play.Undo(after=after))] if game.deal.turns else []
    if match.has_coach and (game.pending or len(game.deal.hand(0)) > 1):
        buttons.append(Button(t("play.hint"), play.Hint()))
    return buttons


def _occasion(match: Match, t: Translator) -> str:
    """In place of the turn's number: what is special about this deal, if anything."""
    game, day = match.game, day_of(match)
    turn = len(game.deal.turns) + 1
    if turn == 1 and match.is_first_try:
        return t("daily.opening" if match.to_beat is None else "daily.dared", heads=match.to_beat)
    if turn == 1 and match.to_beat is not None:
        return t("challenge.opening", heads=t.heads(match.to_beat))
    parts = [
        t("nav.daily" if match.is_first_try else "daily.practice") if day else "",
        "" if match.to_beat is None else t("challenge.goal", heads=match.to_beat),
    ]
    place = t("daily.turn", turn=turn, turns=game.rules.hand_size)
    return " · ".join([place, *filter(None, parts)]) if any(parts) else ""


def _table(match: Match, moment: LastTap, t: Translator) -> Table:
    scene = play_scene(match.game, match.between_deals, match.helps, moment, t)
    *frames, last = scene.frames
    if last.playable and not moment.hint and moment.warned is None:
        last = replace(last, text=_occasion(match, t) or last.text)
        scene = replace(scene, frames=[*frames, last])
    start = match.game.rules.target if match.counts_down else None
    return Table(
        replace(scene, pace=PACES[match.speed], counts_down_from=start),
        _buttons(match, t),
        on_card=play.PlayCard(warned=moment.warned, after=len(match.moves)),
        on_row=play.PickRow(warned=moment.warned, after=len(match.moves)),
        house=House.of(match.game.rules),
        key="table",
    )


def _gone(match: Match, t: Translator) -> Group | None:
    game = match.game
    if "seen" not in match.helps or game.is_over or match.between_deals:
        return None
    gone = format_cards(game.view(0).seen)
    words = t("play.seen", cards=gone) if gone else t("play.none_seen")
    return Group([Text(words)], "after_table", key="gone")


def _scores(match: Match, t: Translator) -> Fold:
    """It waits for the cards, or it would tell how a turn ends while they are still landing."""
    review = None
    is_under_way = played_deals(match.game) and not (match.between_deals or match.game.is_over)
    if is_under_way and match.may_review:
        review = Button(t("play.review"), play.OpenReview(), icon="review")
    sheet = Group([*score_sheet(match, t), review], "after_table")
    return Fold(t("tool.scores"), [sheet], match.between_deals, "scores", key="sheet")


def _helps(match: Match, t: Translator) -> Fold:
    rules = match.game.rules
    speeds = {speed: t(f"play.speeds.{speed}") for speed in PACES}
    speed = Choice("speed", t("play.speed"), speeds, match.speed, play.Adjust(), "pills")
    toggles = [
        Toggle(
            name, t(f"play.helps.{name}", target=rules.target), name in match.helps, play.Adjust()
        )
        for name in HELPS
        if name != "warning" or match.may_warn
    ]
    risk = None
    if "risk" in match.helps:
        risk = Text(t("play.risk_sampled" if rules.both_ends else "play.risk_exact"), "small")
    house = (
        None
        if match.has_coach
        else Text(f"{house_in_words(rules, t)} {t('house.no_coach')}", "small")
    )
    inside = [speed, Group(toggles, "tight"), risk, house]
    return Fold(t("tool.options"), inside, icon="settings", key="settings")


def _other_version(games: Documents[Match], match: Match, t: Translator) -> Group | None:
    own = games.get(games.id) if games.has_other_version else None
    if (
        own is None
        or match.moves.startswith(own.moves)
        or (match.is_first_try and match.game.is_over)
    ):
        return None
    text = t("daily.own_moves") if own.moves == match.first_try else ""
    to_beat = {} if match.to_beat is None else {"beat": str(match.to_beat)}
    return other_version(games, "play", t, text, **to_beat)


def draw_game(games: Documents[Match], match: Match, moment: LastTap, t: Translator) -> Blocks:
    notice = _other_version(games, match, t)
    save = Download(t("play.save"), "take5-game.json", "application/json", match.to_file())
    files = [Group([save, load_control(t)], "row")]
    new = "play.change" if match.game.is_over else "play.new"
    tools: list[Fold | Button] = [
        _helps(match, t),
        Fold(t("tool.file"), files, icon="file", key="files"),
        Button(t(new), play.NewGame(), icon="dice", key="new"),
    ]
    if match.game.is_over and not moment.is_move:
        return [notice, *draw_result(match, Tools(tools), t)]
    send = challenge(match.game, -2, match.level, t) if match.between_deals else None
    return [
        Heading(titled(t("play.title"), match.game.rules, t), spoken=True),
        notice,
        _table(match, moment, t),
        _gone(match, t),
        Tools([_scores(match, t), send, *tools, comparison(explained(match.game, moment), t)]),
    ]


def _days_deal(visit: Visit) -> Match:
    """The first try as far as it has come, with the visitor's own options."""
    links.check_link(visit.params)
    match = daily.first_try(daily.read_day(visit.params), visit.stored.dailies)
    options, to_beat = visit.stored.play, read_to_beat(visit.params)
    if to_beat is None and (kept := visit.documents(BOT_GAMES).get(match_id(match.to_link()))):
        to_beat = kept.to_beat
    return replace(match, helps=options.helps, speed=options.speed, to_beat=to_beat)


def _games(visit: Visit) -> Documents[Match]:
    params, games = visit.params, visit.documents(BOT_GAMES)
    if daily.PARAMETER in params and "seed" not in params:
        return games.showing(_days_deal(visit))
    if not (has_game(params) or "id" in params):
        return games
    games = visit.opening(BOT_GAMES)
    assert games.open
    played = as_played(games.open, games) if visit.arrival == "link" else games.open
    return games if played is games.open else games.showing(played)


def read(visit: Visit) -> PlayState:
    stored, seed = visit.stored, visit.dice % (LARGEST_SEED + 1)
    state = PlayState(stored.play, _games(visit), seed, stored.dailies, Learner.of(stored))
    match = state.match
    if (
        match is None
        or "review" not in visit.params
        or (match.is_first_try and not match.may_review)
    ):
        return state
    # Moves may have been taken back since this address was made.
    then = read_match(visit.params) if has_game(visit.params) else match
    review = read_review(visit.params, then.game)
    return replace(state, review=review and review.within(match.game))


def write(state: PlayState, stored: Stored) -> tuple[Params, Stored]:
    params = daily.day_in_link(state.match) | state.games.link if state.match else {}
    if state.learner != Learner.of(stored):
        stored = state.learner.kept_in(stored)
    stored = stored.at_table(state.settings.table)
    stored = msgspec.structs.replace(stored, play=state.settings, dailies=state.first_tries)
    return params | (state.review.to_link() if state.review else {}), stored


def draw(state: PlayState, t: Translator) -> Blocks:
    if state.match is None:
        return draw_setup(state.settings, state.games, state.learner.history, t)
    if state.review:
        way_back = Button(t("review.back"), play.CloseReview(), icon="back")
        game, level = state.match.game, state.match.level
        return draw_review(
            game, state.review, way_back, level, t, whole=game, counts_down=state.match.counts_down
        )
    return draw_game(state.games, state.match, state.moment, t)


def screen(state: PlayState) -> tuple[str, ...]:
    if state.match is None:
        return ()
    if state.review is None:
        return ("game",)
    is_inside_whole = first_place(state.match.game).deal == WHOLE_GAME != state.review.deal
    return ("game", "review", "deal") if is_inside_whole else ("game", "review")


def shared(state: PlayState) -> Params | None:
    return daily.link_for_others(state.match) if state.match else None


_ACTIONS = (
    play.Configure,
    ChangeHouse,
    play.Start,
    play.Load,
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
    documents=lambda state: [state.games],
    shared=shared,
)
