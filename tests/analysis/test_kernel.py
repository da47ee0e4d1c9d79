import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from take5 import View, simulate
from take5.analysis.deals import heads_taken, new_move_counts, shuffled_decks
from take5.analysis.kernel import loops
from take5.analysis.kernel.loops import LANES
from take5.analysis.kernel.styles import STYLES
from take5.analysis.players import IN_KERNEL, STRATEGIES
from take5.analysis.scripted.careful import careful_score
from take5.core.rules import BASE_RULES, Rules
from tests.analysis import oracle

VARIANTS = {
    "base": lambda players: Rules(),
    "both_ends": lambda players: Rules(both_ends=True),
    "tactics": Rules.tactics,
    "tactics_both_ends": lambda players: Rules.tactics(players, both_ends=True),
}
# From an independent C implementation, for 2 to 10 random players.
REFERENCE = {
    "base": (8.19, 10.77, 12.12, 12.97, 13.58, 14.01, 14.28, 14.49, 14.67),
    "tactics": (7.70, 10.39, 11.88, 12.55, 13.25, 13.82, 14.18, 14.44, 14.67),
}


def assert_same_as_core(names, numbers, seed, rules):
    moves, expected = new_move_counts(20), new_move_counts(20)
    heads = heads_taken([STRATEGIES[name] for name in names], numbers, seed, rules, moves)
    decks = shuffled_decks(numbers, seed, len(names), rules).tolist()
    deals = [oracle.play(names, deck, rules) for deck in decks]
    assert heads.tolist() == [list(deal.heads) for deal in deals]
    for place, deal in enumerate(deals):
        batch = expected[10 * (place >= len(deals) / 2) :]
        for number, turn in enumerate(deal.turns):
            for event in turn.events:
                fits = int(event.landing.fits)
                batch[number, event.card, fits, turn.penalties[event.seat]] += 1
    np.testing.assert_array_equal(moves, expected)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("players", range(2, 11))
def test_every_style_in_every_seat_plays_as_in_the_core(players, variant):
    styles = list(IN_KERNEL)
    for shift in range(len(styles)):
        names = [styles[(seat + shift) % len(styles)] for seat in range(players)]
        assert_same_as_core(names, range(4), 10 * players + shift, VARIANTS[variant](players))


def test_every_lane_plays_as_in_the_core_also_when_used_again():
    assert_same_as_core(["greedy", "random"], range(7, LANES + 20), 1, Rules(both_ends=True))


@pytest.mark.parametrize("variant", VARIANTS)
def test_kept_decks_give_the_same_deals(variant):
    seats, rules = [STRATEGIES["careful"], STRATEGIES["random"]], VARIANTS[variant](2)
    for numbers in (range(500), range(201, 203), range(450, 550)):
        expected = heads_taken(seats, numbers, 3, rules)
        assert (heads_taken(seats, numbers, 3, rules, kept_decks=500) == expected).all()


@pytest.mark.parametrize("variant", REFERENCE)
@pytest.mark.parametrize("players", range(2, 11))
def test_random_play_gives_the_reference_mean(players, variant):
    table = simulate(["random"] * players, 300_000, rules=VARIANTS[variant](players))
    assert table["heads"].mean() == pytest.approx(REFERENCE[variant][players - 2], abs=0.025)


@pytest.mark.parametrize(
    ("player", "others", "mean"),
    [
        ("random", "random", 12.12),
        ("random", "greedy", 18.23),
        ("greedy", "random", 7.89),
        ("greedy", "greedy", 12.96),
    ],
)
def test_one_against_three_gives_the_reference_mean(player, others, mean):
    table = simulate([player, *[others] * 3], 500_000)
    assert table["heads"][table["seat"] == 0].mean() == pytest.approx(mean, abs=0.05)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("players", range(2, 11))
def test_the_kernel_scores_every_card_as_careful_does(players, variant):
    rules = VARIANTS[variant](players)
    deck = shuffled_decks(range(1), 5, players, rules)[0].tolist()
    for number, turn in enumerate(oracle.play(["random"] * players, deck, rules).turns):
        free = [card for card in rules.deck if not any(card in row for row in turn.start_rows)]
        view = View(
            turn.start_rows, free[: min(10 - number, len(free) - players)], players, (), rules
        )
        state, later = loops.row_state(view.rows, rules)[np.newaxis], [len(view.hand) - 1]
        tables = loops.new_tables(rules, players)
        ranks = loops.rank_cards(tables, state, np.array(later), np.array([STYLES["careful"]]))
        assert (ranks[0, 0, free] >> 7).tolist() == [careful_score(view, card) for card in free]


def first_seat(player, others, players=4, rules=BASE_RULES, deals=100_000):
    table = simulate([player, *[others] * (players - 1)], deals, rules=rules)
    return table["heads"][table["seat"] == 0].mean()


def test_careful_is_strong_at_a_table_of_four():
    assert first_seat("careful", "random") <= 7.0
    assert first_seat("careful", "greedy") <= 11.3
    assert first_seat("greedy", "careful") >= 14.5


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("players", range(2, 11))
def test_careful_beats_greedy_at_every_table(players, variant):
    rules = VARIANTS[variant](players)
    for others in ("random", "greedy", "careful"):
        careful, greedy = (
            first_seat(s, others, players, rules, 4_000) for s in ("careful", "greedy")
        )
        only_level = rules.both_ends and players >= 9 and others == "greedy"  # as the docs say
        assert careful < greedy + (0.5 if only_level else 0)


def test_every_card_is_equally_likely_in_every_place():
    decks = shuffled_decks(range(52_000), 3, 10, Rules())
    assert (np.sort(decks) == np.arange(1, 105)).all()
    counts = np.array([np.bincount(place)[1:] for place in decks.T])
    chi_squared = ((counts - 500) ** 2 / 500).sum()
    assert chi_squared == pytest.approx(104 * 103, abs=600)  # four standard deviations


@pytest.mark.slow
def test_it_runs_where_numba_has_nowhere_to_cache():
    # Without locators numba finds no place, as in a read-only install, whoever runs the test.
    script = """
from numba.core import caching
caching.CacheImpl._locator_classes = []
from take5 import simulate
from take5.analysis.kernel import loops
print(simulate(["greedy", "random"], 3)["heads"].tolist())
assert loops.play_deals.stats.cache_path is None
"""
    root = Path(__file__).parents[2]
    output = subprocess.check_output(
        [sys.executable, "-c", script], cwd=root, env=os.environ | {"NUMBA_OPT": "0"}, text=True
    )
    assert output.strip() == str(simulate(["greedy", "random"], 3)["heads"].tolist())
