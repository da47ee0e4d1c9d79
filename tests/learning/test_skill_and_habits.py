"""A small seeded version of tests/benchmarks/progress.py, and the rules of evidence."""

from functools import cache
from math import inf
from statistics import mean

import pytest

from take5.analysis.estimates import Estimate
from take5.analysis.review.skill import (
    DEALS_FOR_SKILL,
    Losses,
    Placing,
    level_skills,
    place_among_levels,
    place_in_deal,
    skill_of,
    skill_over_time,
)
from take5.learning.lessons.course import STRATEGY_LESSONS
from take5.learning.progress.habits import HABITS, named_habits
from take5.learning.progress.history import DEALS_FOR_HABITS, Tally
from take5.locales import catalogue
from tests.learners import HIGHEST_AND_ROW_1, LEVELS, draws, graded, habits_of, level_of


@cache
def deals_of(player):
    return [graded(player, seed) for seed in range(25 if player in ("random", "greedy") else 12)]


@pytest.mark.slow
@pytest.mark.parametrize("player", ["random", "greedy", "careful"])
def test_a_bot_is_placed_at_its_level_within_ten_deals_nine_times_in_ten(player):
    assert mean(level_of(ten) == LEVELS[player] for ten in draws(deals_of(player), 10)) >= 0.9


@pytest.mark.slow
@pytest.mark.parametrize("player", ["random", "greedy", "careful"])
def test_what_is_said_of_one_deal_is_true_of_its_losses(player):
    for losses in (Losses(*deal.losses) for deal in deals_of(player)):
        alike, below, above = place_in_deal(losses)
        theirs = losses._asdict() | {"hard": 0, "": inf}
        assert player == "random" or LEVELS[player] in alike
        assert alike or theirs[below] > losses.own > theirs[above]


def test_planted_habits_are_found():
    found = [habits_of(ten) for ten in draws(deals_of(HIGHEST_AND_ROW_1), 10)]
    assert all({"highest", "first_row"} <= habits and len(habits) <= 3 for habits in found)


def test_a_random_player_is_not_told_of_a_pattern():
    assert not habits_of(deals_of("random")) & {"highest", "lowest", "first_row", "dear_row"}


def test_the_coach_is_told_of_no_habit_and_is_placed_on_top():
    deals = [graded("coach", seed) for seed in range(6)]
    assert (habits_of(deals), level_of(deals)) == (set(), "hard")


def test_hard_deals_do_not_lower_a_player_who_chooses_as_a_bot_does():
    deals = sorted((deal.losses for deal in deals_of("greedy")), key=lambda losses: losses[0])
    skills = [skill_of(half).mean for half in (deals[:12], deals[12:])]
    assert skills == pytest.approx([level_skills()["medium"].mean] * 2, abs=4)


def test_the_margin_shrinks_with_more_deals_and_old_deals_drop_out():
    weak = [deal.losses for deal in deals_of("random")]
    over_time = skill_over_time([*weak, *[(0, 80, 60, 50)] * DEALS_FOR_SKILL])
    assert over_time[3].margin > over_time[20].margin > 0
    assert over_time[max(over_time)] == skill_of([(0, 80, 60, 50)] * DEALS_FOR_SKILL)


def test_a_skill_far_from_every_level_is_not_called_like_one():
    tricky, hard = (level_skills()[level].mean for level in ("tricky", "hard"))
    assert place_among_levels(Estimate((tricky + hard) / 2, 8)) == Placing([], "tricky", "hard")
    assert place_among_levels(Estimate(-40, 8)) == Placing([], "", "easy")


@pytest.mark.parametrize(
    ("deals", "is_named"),
    [
        ([Tally(2, 2, 4.0)] * 2, True),
        ([Tally(9, 9, 30.0)], False),  # in one deal only
        ([Tally(1, 1, 9.0)] * 2, False),  # only twice
        ([Tally(9, 1, 2.0)] * 5, False),  # seldom
        ([Tally(5, 5, 9.0)] * 9 + [Tally()] * DEALS_FOR_HABITS, False),  # shaken off
    ],
)
def test_a_habit_needs_evidence(deals, is_named):
    assert bool(named_habits({"f": tally} for tally in deals)) == is_named


def test_every_habit_has_words_and_every_lesson_a_habit():
    assert {f"habit.{habit.name}" for habit in HABITS.values()} <= catalogue("en").keys()
    assert {habit.tip for habit in HABITS.values()} == {"", *STRATEGY_LESSONS}
