from dataclasses import replace

import pytest

from take5.analysis.deals import heads_taken, play_in_core, shuffled_decks
from take5.analysis.lab.experiments import TABLES_COURSE, WHOLE_COURSE, TipExperiment
from take5.analysis.lab.results import run_trial
from take5.analysis.players import STRATEGIES
from take5.analysis.scripted.savings import course_at, savings_at
from take5.analysis.scripted.tips import COURSE, TIPS, UNTAUGHT, deciding_tip, worry_about
from take5.analysis.strategy import following
from take5.core.rules import BASE_RULES, Seating
from take5.core.view import View

SEED = 77  # not the one that the tips were chosen on
ROWS = ((10, 11, 12, 13, 14), (40, 41, 42, 43), (61,), (70, 75))


@pytest.mark.slow
@pytest.mark.parametrize("tip", TIPS)
@pytest.mark.parametrize("players", [2, 4, 7])
def test_the_kernel_follows_the_plain_lines(tip, players):
    seats = [following(*TipExperiment(tip).followed)] * (players - 1) + [STRATEGIES["careful"]]
    decks = shuffled_decks(range(6), SEED, players, BASE_RULES).tolist()
    plain = [replace(seat, style=None) for seat in seats]
    in_core = [list(play_in_core(plain, deck, SEED, 0, BASE_RULES).heads) for deck in decks]
    assert heads_taken(seats, range(6), SEED, BASE_RULES).tolist() == in_core


@pytest.mark.parametrize(
    ("card", "worry"),
    [(3, 15), (15, 1 + 100 + 55), (39, 25 + 100 + 55 - 50), (44, 1), (46, 3 + 30 + 30), (90, -35)],
)
def test_worry_points_worked_by_hand(card, worry):
    assert worry_about(View(ROWS, [card]), card, tuple(COURSE)) == worry


@pytest.mark.parametrize(
    ("better", "worse", "tip"),
    [
        (62, 68, "gap"),
        (68, 15, "full"),
        (68, 46, "count"),
        (3, 46, "cheap"),
        (39, 15, "slip"),
        (90, 62, "high"),
        (15, 68, None),
    ],
)
def test_the_tip_that_decides_between_two_cards(better, worse, tip):
    assert deciding_tip(View(ROWS, [better, worse]), better, worse) == tip


@pytest.mark.parametrize("tip", COURSE)
def test_every_taught_tip_clearly_saves_heads(tip):
    saved = run_trial(TipExperiment(tip, seed=SEED), 30_000).saved["without"]
    assert saved.mean > 2 * saved.margin


@pytest.mark.parametrize("tip", UNTAUGHT)
def test_no_untaught_tip_saves_a_tenth_of_a_head(tip):
    assert run_trial(TipExperiment(tip, seed=SEED), 30_000).saved["without"].mean < 0.1


@pytest.mark.parametrize("others", ["mixed", "greedy", "careful"])
def test_the_whole_course_clearly_beats_greedy(others):
    saved = run_trial(TipExperiment(WHOLE_COURSE, others=others, seed=SEED), 10_000).saved["greedy"]
    assert saved.mean - saved.margin > 1


@pytest.mark.parametrize(
    ("tip", "table"),
    [("keep", Seating(7)), ("edges", Seating(5, "both")), ("high", Seating(10, "professional"))],
)
def test_the_stored_savings_are_the_labs(tip, table):
    """If this fails, run scripts/measure_tips.py."""
    saved = run_trial(TipExperiment.at(table, tip)).saved["without"]
    assert savings_at(table)[tip][:2] == pytest.approx(tuple(saved), abs=1e-4)


@pytest.mark.parametrize("others", ["greedy", "careful"])
@pytest.mark.parametrize(
    ("tip", "table"), [("keep", Seating(7)), ("edges", Seating(7, "professional"))]
)
def test_a_tip_for_another_table_holds_on_fresh_deals_against_others(tip, table, others):
    trial = TipExperiment(tip, table.players, others, SEED, table.variant)
    saved = run_trial(trial, 20_000).saved["without"]
    assert tip in course_at(table)
    assert saved.mean > saved.margin


@pytest.mark.parametrize("variant", ["base", "professional"])
@pytest.mark.parametrize("players", [2, 5, 7, 10])
def test_a_tables_own_course_takes_no_more_than_the_seven_tips(players, variant):
    own, seven = (
        run_trial(TipExperiment(course, players, seed=SEED, variant=variant), 10_000).taken["with"]
        for course in (TABLES_COURSE, WHOLE_COURSE)
    )
    assert own.mean <= seven.mean
