"""Counting a deal's graded decisions by habit."""

from collections.abc import Iterable

from take5.analysis.review.grading import Decision, loss_of
from take5.teach.progress.habits import Tally, habits_in


def habits_shown(decision: Decision) -> str:
    best, chosen = decision.judgements[0].option, decision.chosen.option
    return habits_in(decision.view, chosen, best) if decision.loss else ""


def tally_habits(decisions: Iterable[Decision]) -> dict[str, Tally]:
    """By letter. A decision is a chance if a mistake that it allows is a case of the habit."""
    tallies: dict[str, Tally] = {}
    for decision in (d for d in decisions if d.is_about_heads):
        view, best, shown = decision.view, decision.judgements[0].option, habits_shown(decision)
        open_to = (habits_in(view, j.option, best) for j in decision.judgements if loss_of(j))
        for letter in dict.fromkeys("".join(open_to) + shown):
            case = Tally(1, 1, decision.loss) if letter in shown else Tally(1)
            tallies[letter] = tallies.get(letter, Tally()).plus(case)
    return tallies
