"""Asking the coach about the deals that wait in the history, and keeping a summary of each."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from urllib.parse import parse_qsl

from take5.analysis.estimates import ProgressCallback, no_progress
from take5.analysis.review.grading import Move, costliest_first, grade_deal, loss_of
from take5.analysis.review.skill import losses_in
from take5.core.errors import Take5Error
from take5.core.formats.game_link import read_game_link
from take5.core.formats.real_links import read_so_far
from take5.learning.progress.habits import habits_in
from take5.learning.progress.history import DealLog, History, Tally, WaitingDeal
from take5.learning.progress.mistakes import Mistake, Mistakes
from take5.learning.progress.puzzle import OwnMistake


def habits_shown(move: Move) -> str:
    best, chosen = move.judgements[0].option, move.chosen.option
    return habits_in(move.view, chosen, best) if move.loss else ""


def tally_habits(moves: Iterable[Move]) -> dict[str, Tally]:
    """By letter. A move is a chance if a mistake that it allows is a case of the habit."""
    tallies: dict[str, Tally] = {}
    for move in (d for d in moves if d.is_about_heads):
        view, best, shown = move.view, move.judgements[0].option, habits_shown(move)
        open_to = (habits_in(view, j.option, best) for j in move.judgements if loss_of(j))
        for letter in dict.fromkeys("".join(open_to) + shown):
            case = Tally(1, 1, move.loss) if letter in shown else Tally(1)
            tallies[letter] = tallies.get(letter, Tally()).plus(case)
    return tallies


_WORTH_A_PUZZLE = 1.0  # heads lost, unless the mistake is the example of a habit


@dataclass(frozen=True)
class Assessment:
    deal: DealLog
    mistakes: tuple[Mistake, ...]


def _as_puzzles(moves: list[Move]) -> tuple[Mistake, ...]:
    """The costliest mistake, and a case of each habit."""
    found: list[Mistake] = []
    for move in costliest_first([d for d in moves if d.is_about_heads]):
        shown = {letter for mistake in found for letter in mistake.habits}
        is_first = not found and move.loss > _WORTH_A_PUZZLE
        if is_first or not shown.issuperset(habits_shown(move)):
            found.append(Mistake(OwnMistake.of(move).stored, habits_shown(move)))
    return tuple(reversed(found))


def assess(moves: list[Move], heads: int) -> Assessment:
    deal = DealLog(heads, losses=losses_in(moves), habits=tally_habits(moves))
    return Assessment(deal, _as_puzzles(moves))


def assess_deals(
    deals: tuple[WaitingDeal, ...], progress: ProgressCallback = no_progress
) -> dict[WaitingDeal, Assessment | None]:
    """None for a deal that cannot be read, or whose rules the coach does not know."""
    found: dict[WaitingDeal, Assessment | None] = dict.fromkeys(deals)
    for done, (cards, number) in enumerate(deals):
        progress(done / len(deals))
        try:
            game = read_game_link(params := dict(parse_qsl(cards)))
            if number < len(game.deals) and game.deals[number].is_over:
                so_far = read_so_far(params, game.players)
                graded = grade_deal(game, number, 0, no_progress, so_far)
                found[cards, number] = assess(graded, game.deals[number].heads[0])
        except Take5Error:
            continue
    return found


def with_assessments(
    history: History, mistakes: Mistakes, found: dict[WaitingDeal, Assessment | None]
) -> tuple[History, Mistakes]:
    """A deal that cannot be graded, or was played again with other moves, stops waiting."""
    changed = []
    for game in history.games:
        asked = {n: found[game.cards, n] for n in game.waiting if (game.cards, n) in found}
        for number, assessed in asked.items():
            logged = game.deal(number)
            if assessed and assessed.deal.heads == logged.heads:
                game = game.with_deal(number, assessed.deal.with_helps(logged.helps))
                mistakes = mistakes.adding(assessed.mistakes)
        if asked:
            has_only_failures = game.waiting and set(game.waiting) <= set(asked)
            changed.append(replace(game, cards="") if has_only_failures else game)
    return history.with_changed(changed), mistakes
