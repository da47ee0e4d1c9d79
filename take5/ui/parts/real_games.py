"""What the score pad, the Advisor and Review share: the sheet, and how its deals count."""

from dataclasses import replace

from take5.analysis.review.grading import grade_deal
from take5.core.errors import Take5Error
from take5.core.game import Game
from take5.core.real_game import BEFORE, MOST_DEALS, MOST_HEADS, Played, RealGame
from take5.learning.progress.assessing import assess
from take5.learning.progress.history import HINT, PEOPLE, GameLog
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.address import Address, address
from take5.ui.frame.blocks import Blocks, ScorePad
from take5.ui.parts.history import Learner, fingerprint, place_in, tags_of
from take5.ui.parts.standings import chance_bars
from take5.ui.storage.documents import Documents

RealGames = Documents[RealGame]


class EnterHeads(Action, frozen=True):
    """Each entry is a deal's place on the pad, a seat, its heads, and the heads that were there.

    They may have waited long for a connection, and come twice.
    """

    drops = "sheet_entry"
    sheet: str = ""
    first: int = 1
    entries: tuple[tuple[int | None, ...], ...] = ()

    def applied_to(self, games: RealGames) -> RealGames:
        game = games.open
        if game is None or self.sheet != games.id.partition(".")[0]:
            raise Take5Error("entry_out_of_place")
        for entry in self.entries:
            place, seat, heads, *seen = entry
            if place is None or seat is None or heads is None:
                raise Take5Error("entry_out_of_place")
            deal = place + self.first
            entered = game.with_entry(deal, seat, heads)
            if seen and (there := game.line(deal)[seat]) not in (None, heads, *seen):
                raise Take5Error("entered_elsewhere", deal=deal, there=there, heads=heads)
            game = entered
        return games.changed(game)


def display_names(game: RealGame, t: Translator) -> list[str]:
    t = replace(t, names=game.names)
    return [t.player(seat) for seat in range(len(game.names))]


def score_pad(games: RealGames, t: Translator, *, is_following: bool = False) -> ScorePad:
    """One who `is_following` a deal sees its heads so far, and may enter those from before."""
    game = games.open
    assert game
    first = BEFORE if BEFORE in game.lines or (is_following and game.deals == 1) else 1
    lines = [game.line(deal) for deal in range(first, game.deals + 1)]
    live = game.under_way if is_following else None
    if live:
        lines[-1] = tuple(map(live.heads.get, range(len(game.names))))
    return ScorePad(
        EnterHeads(games.id.partition(".")[0], first),
        display_names(game, t),
        lines,
        game.rules.target,
        MOST_HEADS,
        room=0 if game.is_over or is_following else MOST_DEALS,
        left=sorted(game.left),
        doubted=[deal - first for deal in game.doubted],
        fixed=[len(lines) - 1] if live else [],
        first=first,
        is_under_way=not game.is_over and (games.is_kept or not is_following),
    )


def chances(game: RealGame, t: Translator) -> Blocks:
    scores, played, turns = game.standing
    if game.doubted or (not turns and game.rules.ends_game(played, max(scores.values()))):
        return []
    names = display_names(game, t)
    named = {names[seat]: score for seat, score in scores.items()}
    return chance_bars(named, game.rules, played, turns, t)


def review_address(games: RealGames, deal: int) -> Address:
    game = games.open
    assert game
    place = game.reviewable.index(deal) + 1
    return address("review", games.reference(review=str(place), seat=str(game.me + 1)))


def _log_id(played: Played) -> str:
    """The same from every seat, and in every copy of the game."""
    table = played.table
    return fingerprint(sorted(table.start_rows), sorted(table.turns[0].cards))


def log_of(learner: Learner, played: Played) -> GameLog | None:
    return learner.history.find(_log_id(played)) if played.is_whole else None


def without_deal(learner: Learner, played: Played) -> Learner:
    history = learner.history.without(_log_id(played))
    return Learner(history, learner.mistakes.without_deal(played.table.start_rows))


def with_deal(learner: Learner, game: RealGame, number: int, day: str, helps: str = "") -> Learner:
    """It counts as a game of one deal. It is graded at once, with all that its review knows."""
    played = game.played[number]
    deal, so_far = played.as_deal(game.me), game.so_far(number, played.seen_from(game.me))
    found = assess(grade_deal(Game(0, (deal,)), 0, so_far=so_far), deal.heads[0])
    if known := log_of(learner, played):
        day, helps = known.day, helps + known.deal(0).helps
    log = GameLog(_log_id(played), day, PEOPLE, deal.players, *place_in(deal.heads))
    log = replace(log, deals=(found.deal.with_helps(helps),), tags=tags_of(deal.rules))
    learner = without_deal(learner, played)
    return Learner(learner.history.with_latest(log), learner.mistakes.adding(found.mistakes))


def counted(learner: Learner, games: RealGames) -> Learner:
    """The history after a tap. A deal that was followed to its end counts as one with hints, and
    a deal that is corrected takes its own place."""
    game, before = games.open, games.was.played if games.was else {}
    for number, played in game.played.items() if game else ():
        was = before.get(number)
        if game is None or was is None or was.table == played.table:
            continue
        if log := log_of(learner, was):
            learner = without_deal(learner, was)
        if played.is_whole and log:
            learner = with_deal(learner, game, number, log.day, log.deal(0).helps)
        elif played.is_whole and played.hand:
            learner = with_deal(learner, game, number, games.today, HINT)
    return learner
