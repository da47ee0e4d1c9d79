"""The learner's history in the record: what a game adds to it, and how mistakes come back."""

from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import TYPE_CHECKING

import msgspec

from take5.analysis.kernel.warm_up import NotReadyError
from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.formats.game_link import write_game_link
from take5.core.formats.links import write_query
from take5.core.game import Game
from take5.core.rules import Rules, Variant, ranks
from take5.learning.play.daily import day_of
from take5.learning.play.match import Match
from take5.learning.progress.history import GameLog, History, WaitingDeal, size_of
from take5.learning.progress.mistakes import KIND, Mistakes
from take5.learning.puzzles.base import Answer, Puzzle
from take5.locales import Translator
from take5.ui.storage.stored import Stored

if TYPE_CHECKING:
    from take5.learning.progress.puzzle import OwnMistake

ONLY_OWN = {"own": "1"}  # in an address: ask these for as long as any is due
_MOST_CHARACTERS = 19_900  # of history and mistakes together, which travel with every tap
_MOST_WAITING = 2_000  # characters of cards that wait to be graded: some 25 deals
_GRADED_AT_ONCE = 3


def _puzzle_class() -> "type[OwnMistake]":
    from take5.learning.progress.puzzle import OwnMistake  # other puzzles need not wait for numba

    return OwnMistake


def read_own(params: links.Params) -> Puzzle | None:
    return _puzzle_class().from_link(params) if params.get("kind") == KIND else None


@dataclass(frozen=True)
class Learner:
    """The history and the mistakes, as the record has them."""

    history: History
    mistakes: Mistakes

    @classmethod
    def of(cls, stored: Stored) -> "Learner":
        return cls(History(stored.history), Mistakes.from_lines(stored.mistakes))

    def kept_in(self, stored: Stored) -> Stored:
        mistakes = self.mistakes.within(_MOST_CHARACTERS - size_of(self.history.lines))
        return msgspec.structs.replace(stored, history=self.history.lines, mistakes=mistakes.lines)

    def graded(self, deals: tuple[WaitingDeal, ...]) -> "Learner":
        """With these deals graded, unless the kernel is still being compiled."""
        from take5.learning.progress.assessing import assess_deals, with_assessments

        with suppress(NotReadyError):
            return Learner(*with_assessments(self.history, self.mistakes, assess_deals(deals)))
        return self

    def _log_of(self, match: Match, day: str) -> GameLog:
        game, name = match.game, game_id(match.game)
        tags = ("d" if day_of(match) else "") + tags_of(game.rules)
        return self.history.find(name) or GameLog(name, day, match.level, game.players, tags=tags)

    def with_help(self, match: Match, day: str, kind: str) -> "Learner":
        """The deal in progress gets the mark HINT or UNDO."""
        log, number = self._log_of(match, day), len(match.game.deals) - 1
        deal = log.deal(number)
        if deal.heads is not None or kind in deal.helps:
            return self
        log = log.with_deal(number, deal.with_helps(kind))
        return replace(self, history=self.history.with_changed([log]))

    def with_finished_deal(self, match: Match, day: str, number: int) -> "Learner":
        """Only the first try at a deal counts, because after it the cards are known.

        Grading waits for a visit to Progress, unless the waiting deals take too much room.
        """
        log, game = self._log_of(match, day), match.game
        deal = log.deal(number)
        if deal.heads is not None:
            return self
        rank, is_shared = place_in(game.scores) if game.is_over else (0, False)
        log = replace(log, day=day, opponents=match.level, rank=rank, is_shared=is_shared)
        log = log.with_deal(number, replace(deal, heads=game.deals[number].heads[0]))
        history = self.history.with_latest(replace(log, cards=_cards(game)))
        is_full = size_of({cards for cards, _ in history.waiting}) > _MOST_WAITING
        learner = replace(self, history=history)
        return learner.graded(history.waiting[:_GRADED_AT_ONCE]) if is_full else learner

    def next(self, answered: int) -> "tuple[Learner, Puzzle | None]":
        """The puzzle that is due, if any. Practice goes on without while the kernel compiles."""
        own = self
        with suppress(NotReadyError):
            if not own.mistakes.due(answered) and own.history.waiting:
                own = own.graded(own.history.waiting[-1:])  # for one who never opens Progress
            while due := own.mistakes.due(answered):
                with suppress(Take5Error):
                    puzzle = _puzzle_class().from_stored(due.position, answered + 1)
                    if puzzle.played not in puzzle.answers:
                        return own, puzzle
                # It is damaged, or today's coach no longer faults it.
                own = replace(own, mistakes=own.mistakes.without([due.position]))
        return own, None

    def after(self, puzzle: Puzzle, answer: Answer, answered: int) -> "Learner":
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


def tags_of(rules: Rules) -> str:
    variant = Variant.of(rules)
    return "t" * variant.tactics + "p" * variant.both_ends + "h" * bool(rules.house_rules)


def result_in_words(rank: int, is_shared: bool, players: int, t: Translator) -> str:
    if rank == 1:
        return t("progress.result.shared_win" if is_shared else "progress.result.won")
    return (
        t("progress.result.place", rank=rank, players=players)
        if rank
        else t("progress.result.open")
    )
