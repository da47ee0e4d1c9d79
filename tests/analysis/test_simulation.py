from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np
import pytest

from take5 import Take5Error, simulate
from take5.analysis.deals import heads_taken, shuffled_decks
from take5.analysis.players import IN_KERNEL, STRATEGIES
from take5.core.rules import Rules

BASE = Rules()


def first_card(view, rng):
    return view.hand[0]


def any_card(view, rng):
    return rng.choice(view.hand)


def test_there_is_a_line_for_each_deal_and_seat():
    table = simulate(["greedy", "random", "greedy"], 2)
    assert list(table) == ["deal", "seat", "strategy", "heads"]
    assert table["deal"].tolist() == [0, 0, 0, 1, 1, 1]
    assert table["seat"].tolist() == [0, 1, 2] * 2
    assert table["strategy"].tolist() == ["greedy", "random", "greedy"] * 2


RELEASED = ["random", "lowest", "highest", "middle", "greedy"]


@pytest.mark.parametrize(
    ("rules", "totals"),
    [
        (BASE, [27906, 32739, 20182, 34226, 18576]),
        (Rules.tactics(5, both_ends=True), [30678, 25312, 26540, 34087, 17598]),
    ],
)
def test_the_first_strategies_play_as_in_the_first_release(rules, totals):
    assert simulate(RELEASED, 2_000, 7, rules).groupby("seat")["heads"].sum().tolist() == totals


def test_a_seed_keeps_its_meaning():
    """Shared links depend on these numbers."""
    assert shuffled_decks(range(1), 1, 2, BASE)[0, :14].tolist() == [
        74,
        17,
        20,
        29,
        30,
        44,
        46,
        72,
        66,
        85,
        65,
        12,
        68,
        76,
    ]
    assert simulate(RELEASED, 2, seed=1)["heads"].tolist() == [
        16,
        11,
        15,
        13,
        13,
        8,
        26,
        3,
        12,
        7,
    ]


def test_other_seeds_give_other_deals():
    decks = [shuffled_decks(range(500), seed, 2, BASE) for seed in (0, 1, 2, 2**63 - 1)]
    assert len(np.unique(np.concatenate(decks), axis=0)) == 2000


def test_the_deals_do_not_depend_on_the_line_up():
    def dealt(*others):
        starts = []

        def watcher(view, rng):
            if len(view.hand) == 10:
                starts.append((view.rows, view.hand))
            return view.hand[0]

        simulate([watcher, *others], 3, seed=5)
        return starts

    assert len(set(dealt("random"))) == 3
    assert dealt("random") == dealt("greedy") == dealt(any_card, "highest", "random")


def test_the_results_do_not_depend_on_chunks_or_threads():
    seats = [STRATEGIES[name] for name in IN_KERNEL]
    chunks = [range(*ends) for ends in pairwise((0, 1, 191, 192, 385, 9_000, 20_000, 30_000))]
    with ThreadPoolExecutor(4) as pool:
        parts = list(pool.map(lambda chunk: heads_taken(seats, chunk, 9, BASE), chunks))
    np.testing.assert_array_equal(np.concatenate(parts), heads_taken(seats, range(30_000), 9, BASE))


@pytest.mark.parametrize("rules", [BASE, Rules.tactics(7, both_ends=True)])
def test_a_function_at_the_table_changes_nothing_for_the_others(rules):
    own = simulate([first_card, *IN_KERNEL], 10, 2, rules)
    assert own["heads"].equals(simulate(["lowest", *IN_KERNEL], 10, 2, rules)["heads"])
    assert own["strategy"][0] == "first_card"


def test_a_function_gets_seeded_randomness():
    assert simulate([any_card, any_card], 5, 3).equals(simulate([any_card, any_card], 5, 3))


def test_functions_with_one_name_stay_apart():
    table = simulate([lambda view, rng: view.hand[0], lambda view, rng: view.hand[-1]], 1)
    assert table["strategy"].tolist() == ["<lambda>", "<lambda> 2"]


@pytest.mark.parametrize("card", [0, 105, None, "12", True, 1.5])
def test_an_illegal_card_names_the_strategy_and_the_card(card):
    def cheat(view, rng):
        return card

    with pytest.raises(Take5Error) as caught:
        simulate(["random", cheat], 1)
    assert caught.value.code == "illegal_card"
    assert "cheat" in str(caught.value)
    assert str(card) in caught.value.values["text"]


def test_a_card_from_the_rows_is_illegal_and_a_numpy_card_from_the_hand_is_not():
    simulate(["random", lambda view, rng: np.int64(view.hand[0])], 1)
    with pytest.raises(Take5Error, match="not in its hand"):
        simulate(["random", lambda view, rng: view.rows[0][0]], 1)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ((["random"],), "players"),
        ((["random"] * 11,), "players"),
        ((["random", "clever"],), "strategy"),
        ((["random"] * 2, 0), "deals"),
        ((["random"] * 2, 1, -1), "seed"),
        ((["random"] * 3, 1, 0, Rules.tactics(2)), "deck_too_small"),
    ],
)
def test_bad_arguments_are_refused(arguments, code):
    with pytest.raises(Take5Error) as caught:
        simulate(*arguments)
    assert caught.value.code == code
