"""Simulated learners, and what the Progress page would say of them."""

from random import Random

from scripts.measure_levels import played
from take5 import Rules
from take5.analysis.players import STRATEGIES
from take5.analysis.review.grading import grade_deal
from take5.analysis.review.skill import losses_in, place_among_levels, skill_of
from take5.analysis.strategy import Strategy
from take5.learning.progress.assessing import tally_habits
from take5.learning.progress.habits import named_habits
from take5.learning.progress.history import DealLog

LEVELS = {"random": "easy", "greedy": "medium", "careful": "tricky", "coach": "hard"}
ONE_DEAL = Rules(deals=1)


def first_row(view, rng):
    return view.pending.options[0]


def now_and_then_highest(view, rng):
    return STRATEGIES["highest" if rng.random() < 0.7 else "careful"](view, rng)


HIGHEST_AND_ROW_1 = Strategy("highest and row 1", STRATEGIES["highest"].pick_card, first_row)
MOSTLY_HIGHEST = Strategy("mostly highest", now_and_then_highest)


def graded(player, seed, players=4, level="easy", rules=ONE_DEAL):
    """A deal's summary, as it comes back from the stored record."""
    decisions = grade_deal(played(STRATEGIES.get(player, player), players, level, seed, rules), 0)
    summary = DealLog(0, losses=losses_in(decisions), habits=tally_habits(decisions))
    return DealLog.from_text(summary.text)


def level_of(deals):
    """The level in "You choose about as well as", if the page says that."""
    return next(iter(place_among_levels(skill_of([deal.losses for deal in deals])).alike), None)


def habits_of(deals):
    return {habit.name for habit, _ in named_habits(deal.habits for deal in deals)}


def draws(deals, size, count=100):
    rng = Random(0)
    return [rng.sample(deals, size) for _ in range(count)]
