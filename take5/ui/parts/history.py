"""The learner's history in the record: what a game adds to it, and how mistakes come back."""

from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import TYPE_CHECKING

import msgspec

from take5.analysis.kernel.warm_up import NotReadyError
from take5.analysis.players import BOT_LEVELS
from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.formats.game_link import write_game_link
from take5.core.formats.links import write_query
from take5.core.game import Game
from take5.core.rules import ranks
from take5.learning.progress.history import HINT, UNDO, GameLog, History, size_of
from take5.learning.progress.mistakes import KIND, Mistakes
from take5.learning.puzzles.base import Answer, Puzzle
from take5.locales import Translator
from take5.ui.frame.blocks import Blocks, Fold, Group, Heading, Line
from take5.ui.frame.page import Visit
from take5.ui.storage.stored import Stored

if TYPE_CHECKING:
    from take5.learning.progress.puzzle import OwnMistake

ONLY_OWN = {"own": "1"}  # in an address: ask these for as long as any is due
_MOST_CHARACTERS = 19_900  # of history and mistakes together, which travel with every tap


def _puzzle_class() -> "type[OwnMistake]":
    from take5.learning.progress.puzzle import OwnMistake  # other puzzles need not wait for numba

    return OwnMistake


def read_own(params: links.Params) -> Puzzle | None:
    return _puzzle_class().from_link(params) if params.get("kind") == KIND else None


@dataclass(frozen=True)
class OwnPuzzles:
    history: History
    mistakes: Mistakes

    @classmethod
    def of(cls, stored: Stored) -> "OwnPuzzles":
        return cls(History(stored.history), Mistakes.from_lines(stored.mistakes))

    def kept_in(self, stored: Stored) -> Stored:
        mistakes = self.mistakes.within(_MOST_CHARACTERS - size_of(self.history.lines))
        return msgspec.structs.replace(stored, history=self.history.lines, mistakes=mistakes.lines)

    def _refilled(self) -> "OwnPuzzles":
        """With the latest deal graded, for a learner who never opens their progress."""
        from take5.learning.progress.assessing import assess_deals, with_assessments

        found = assess_deals(self.history.waiting[-1:])
        return OwnPuzzles(*with_assessments(self.history, self.mistakes, found))

    def next(self, answered: int) -> "tuple[OwnPuzzles, Puzzle | None]":
        """The puzzle that is due, if any. Practice goes on without while the kernel compiles."""
        own = self
        with suppress(NotReadyError):
            if not own.mistakes.due(answered) and own.history.waiting:
                own = own._refilled()
            while due := own.mistakes.due(answered):
                with suppress(Take5Error):
                    puzzle = _puzzle_class().from_stored(due.position, answered + 1)
                    if puzzle.played not in puzzle.answers:
                        return own, puzzle
                # It is damaged, or today's coach no longer faults it.
                own = replace(own, mistakes=own.mistakes.without([due.position]))
        return own, None

    def after(self, puzzle: Puzzle, answer: Answer, answered: int) -> "OwnPuzzles":
        if puzzle.kind != KIND or not isinstance(puzzle, _puzzle_class()):
            return self
        mistakes = self.mistakes.after_answer(puzzle.stored, answer in puzzle.answers, answered)
        return replace(self, mistakes=mistakes)


def fingerprint(*facts: object) -> str:
    return blake2b(repr(facts).encode(), digest_size=4).hexdigest()


def game_id(game: Game) -> str:
    """The same for every try at these cards."""
    first = game.deals[0]
    return fingerprint(game.seed, first.start_rows, first.start_hands, first.rules.changes)


def place_in(scores: tuple[int, ...]) -> tuple[int, bool]:
    """The first seat's rank, and whether it shares that."""
    return ranks(scores)[0], scores.count(scores[0]) > 1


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


_IN_SIGHT = 5


def result_in_words(rank: int, is_shared: bool, players: int, t: Translator) -> str:
    if rank == 1:
        return t("progress.result.shared_win" if is_shared else "progress.result.won")
    return (
        t("progress.result.place", rank=rank, players=players)
        if rank
        else t("progress.result.open")
    )


def helps_in_words(game: GameLog, t: Translator) -> list[str]:
    """In a game of more deals, it says in which."""
    words = []
    for letter, name in ((HINT, "hints"), (UNDO, "undo")):
        numbers = [number for number, deal in enumerate(game.deals, 1) if letter in deal.helps]
        if numbers and len(game.deals) > 1:
            words.append(t(f"progress.{name}_in", count=len(numbers), deals=t.join(numbers)))
        elif numbers:
            words.append(t(f"progress.{name}"))
    return words


def _line(game: GameLog, t: Translator) -> Line:
    label = t("progress.people", players=game.players)
    if game.opponents in BOT_LEVELS:
        label = t("play.against", count=game.players - 1, level=t(f"play.levels.{game.opponents}"))
    heads = t.heads(sum(deal.heads or 0 for deal in game.deals))
    if len(game.deals) > 1:
        heads = t("progress.heads_in", heads=heads, count=len(game.finished))
    note = " · ".join(filter(None, [t.day(game.day), heads, *helps_in_words(game, t)]))
    return Line(label, note, result_in_words(game.rank, game.is_shared, game.players, t))


def games_group(games: list[GameLog], t: Translator) -> Group:
    lines = [_line(game, t) for game in reversed(games)]
    ended = [game for game in games if game.rank]
    wins = t("progress.wins", won=sum(game.rank == 1 for game in ended), games=len(ended))
    earlier = Fold(t("play.earlier"), [Group(lines[_IN_SIGHT:], "tight")], icon="history")
    blocks: Blocks = [
        Heading(t("progress.games"), 2, wins if ended else ""),
        Group(lines[:_IN_SIGHT], "tight"),
        earlier if lines[_IN_SIGHT:] else None,
    ]
    return Group(blocks, key="games")
