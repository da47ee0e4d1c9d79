"""What Play, the Advisor and Review add to the history. Nothing is graded here: that can wait."""

from dataclasses import replace
from hashlib import blake2b

import msgspec

from take5.core.deal import Deal
from take5.core.formats.game_link import write_game_link
from take5.core.game import Game
from take5.core.game_so_far import GameSoFar
from take5.teach.progress.history import PEOPLE, DealLog, GameLog, History
from take5.ui.frame.address import write_query
from take5.ui.frame.page import Visit
from take5.ui.storage.stored import Stored


def _fingerprint(*facts: object) -> str:
    return blake2b(repr(facts).encode(), digest_size=4).hexdigest()


def game_id(game: Game) -> str:
    """The same for every try at these cards."""
    first = game.deals[0]
    return _fingerprint(game.seed, first.start_rows, first.start_hands, first.rules.changes)


def real_id(deal: Deal) -> str:
    """The same from every seat, and after a later turn was corrected."""
    return _fingerprint(sorted(deal.start_rows), sorted(deal.turns[0].cards))


def place_in(scores: tuple[int, ...]) -> tuple[int, bool]:
    """The first seat's rank, and whether it shares that."""
    own, *others = scores
    return 1 + sum(score < own for score in others), own in others


def _cards(game: Game, so_far: GameSoFar | None = None) -> str:
    """Nothing under house rules, which the coach does not grade."""
    if game.rules.house_rules:
        return ""
    link = write_game_link(game) | (so_far.to_link() if so_far and any(so_far.scores) else {})
    return write_query({name: text for name, text in link.items() if name != "v"})


def _keeping(stored: Stored, history: History) -> Stored:
    return msgspec.structs.replace(stored, history=history.lines)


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


def with_real_deals(visit: Visit, deals: list[tuple[Deal, GameSoFar]], helps: str = "") -> Stored:
    """Each counts as a game of one deal, of whoever has the first seat."""
    history = History(visit.stored.history)
    for deal, so_far in deals:
        log = GameLog(real_id(deal), visit.day, PEOPLE, deal.players, *place_in(deal.heads))
        known = history.find(log.id) or log
        played = DealLog(deal.heads[0], known.deal(0).helps).with_helps(helps)
        cards = _cards(Game(0, (deal,)), so_far)
        history = history.with_latest(replace(log, day=known.day, deals=(played,), cards=cards))
    return _keeping(visit.stored, history)


def without_real_deals(visit: Visit, deals: list[Deal]) -> Stored:
    history = History(visit.stored.history)
    for deal in deals:
        history = history.without(real_id(deal))
    return _keeping(visit.stored, history)
