"""Asking the coach about the deals that wait in the history, and keeping a summary of each."""

from dataclasses import dataclass, replace
from urllib.parse import parse_qsl

from take5.analysis.estimates import ProgressCallback, no_progress
from take5.analysis.review.grading import Decision, grade_deal
from take5.analysis.review.skill import losses_in
from take5.core.errors import Take5Error
from take5.core.formats.game_link import read_game_link
from take5.core.game_so_far import GameSoFar
from take5.teach.progress.history import DealLog, History, WaitingDeal
from take5.teach.progress.mistakes import Mistake, Mistakes
from take5.teach.progress.puzzle import OwnMistake
from take5.teach.progress.tallies import habits_shown, tally_habits
from take5.teach.whole_game import costliest_first

_WORTH_A_PUZZLE = 1.0  # heads lost, unless the mistake is the example of a habit


@dataclass(frozen=True)
class Assessment:
    deal: DealLog
    mistakes: tuple[Mistake, ...]


def _as_puzzles(decisions: list[Decision]) -> tuple[Mistake, ...]:
    """The costliest mistake, and a case of each habit."""
    found: list[Mistake] = []
    for decision in costliest_first([d for d in decisions if d.is_about_heads]):
        shown = {letter for mistake in found for letter in mistake.habits}
        is_first = not found and decision.loss > _WORTH_A_PUZZLE
        if is_first or not shown.issuperset(habits_shown(decision)):
            found.append(Mistake(OwnMistake.of(decision).stored, habits_shown(decision)))
    return tuple(reversed(found))


def assess(decisions: list[Decision], heads: int) -> Assessment:
    deal = DealLog(heads, losses=losses_in(decisions), habits=tally_habits(decisions))
    return Assessment(deal, _as_puzzles(decisions))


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
                so_far = GameSoFar.from_link(params, game.players)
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
