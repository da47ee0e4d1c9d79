"""What Play adds to the history. Nothing is graded here: that can wait."""

from dataclasses import replace
from hashlib import blake2b

from take5.core.formats.game_link import write_game_link
from take5.core.game import Game
from take5.teach.progress.history import GameLog, History
from take5.ui.frame.address import write_query
from take5.ui.frame.page import Visit
from take5.ui.pages.progress.own_puzzles import OwnPuzzles
from take5.ui.storage.stored import Stored


def fingerprint(*facts: object) -> str:
    return blake2b(repr(facts).encode(), digest_size=4).hexdigest()


def game_id(game: Game) -> str:
    """The same for every try at these cards."""
    first = game.deals[0]
    return fingerprint(game.seed, first.start_rows, first.start_hands, first.rules.changes)


def place_in(scores: tuple[int, ...]) -> tuple[int, bool]:
    """The first seat's rank, and whether it shares that."""
    own, *others = scores
    return 1 + sum(score < own for score in others), own in others


def _cards(game: Game) -> str:
    """Nothing under house rules, which the coach does not grade."""
    if game.rules.house_rules:
        return ""
    link = write_game_link(game)
    return write_query({name: text for name, text in link.items() if name != "v"})


def _keeping(stored: Stored, history: History) -> Stored:
    return replace(OwnPuzzles.of(stored), history=history).kept_in(stored)


def _log_of(game: Game, level: str, visit: Visit) -> GameLog:
    name = game_id(game)
    return History(visit.stored.history).find(name) or GameLog(name, visit.day, level, game.players)


def with_help(visit: Visit, game: Game, level: str, kind: str) -> Stored:
    """The deal in progress gets the mark HINT or UNDO."""
    log, number = _log_of(game, level, visit), len(game.deals) - 1
    deal = log.deal(number)
    if deal.heads is not None or kind in deal.helps:
        return visit.stored
    log = log.with_deal(number, deal.with_helps(kind))
    return _keeping(visit.stored, History(visit.stored.history).with_changed([log]))


def with_finished_deal(visit: Visit, game: Game, level: str, number: int) -> Stored:
    """Only the first try at a deal counts, because after it the cards are known."""
    log = _log_of(game, level, visit)
    deal = log.deal(number)
    if deal.heads is not None:
        return visit.stored
    rank, is_shared = place_in(game.scores) if game.is_over else (0, False)
    log = replace(log, day=visit.day, opponents=level, rank=rank, is_shared=is_shared)
    log = log.with_deal(number, replace(deal, heads=game.deals[number].heads[0]))
    log = replace(log, cards=_cards(game))
    return _keeping(visit.stored, History(visit.stored.history).with_latest(log))
