import json
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import pytest

from take5 import Take5Error, bullheads, play_turn
from take5.learning.puzzles.chance import Chance
from take5.learning.puzzles.evidence import sample_turn, usual_counts
from take5.learning.puzzles.kinds import make_puzzle, read_puzzle
from take5.locales import Translator

EN = Translator("en")
FROZEN = json.loads((Path(__file__).parents[1] / "samples/chance_puzzles_v1.json").read_text())
ROWS = ((11, 51, 57, 61), (56, 70), (69, 74, 79, 83, 89), (55, 63, 96))


def unseen(puzzle):
    return sorted(set(range(1, 105)).difference(puzzle.cards, *puzzle.rows))


def taking(puzzle, picked):
    return [
        others
        for others in combinations(unseen(puzzle), puzzle.opponents)
        if play_turn(puzzle.rows, (puzzle.card, *others), [picked]).penalties[0]
    ]


def check_against_the_rules(puzzle):
    worths = [sum(map(bullheads, row)) for row in puzzle.rows]
    for picked in (row for row in range(4) if worths[row] == min(worths)):
        found = taking(puzzle, picked)
        assert puzzle.answers == {len(found)}
        # The story that is told: exactly so many of the marked cards.
        plays = list(combinations(unseen(puzzle), puzzle.opponents))
        marked = set(puzzle.deck(EN)[0].cards)
        assert found == [p for p in plays if len(marked.intersection(p)) == puzzle.needed]
        assert puzzle.plays == len(plays)


@pytest.mark.parametrize("seed", range(25))
def test_the_fraction_is_that_of_playing_every_unseen_card(seed):
    check_against_the_rules(make_puzzle("chance", seed))


@pytest.mark.parametrize("rows", [ROWS, ((20, 21, 23, 24, 26), (30, 33), (40, 41, 42, 43), (55,))])
def test_every_card_that_a_link_accepts_is_counted_right(rows):
    puzzles = [Chance(rows, (card,)) for card in set(range(1, 105)).difference(*rows)]
    fair = [puzzle for puzzle in puzzles if puzzle.answers]
    assert len(fair) > 20
    for puzzle in fair:
        check_against_the_rules(puzzle)


@pytest.mark.parametrize("card", [8, 66, 94, 102])
def test_two_opponents_are_counted_in_sets(card):
    check_against_the_rules(Chance(ROWS, (card,), 2))


@pytest.mark.parametrize("card", [8, 66, 94, 102])
def test_the_product_told_for_three_opponents_is_the_exact_count(card):
    puzzle = Chance(ROWS, (card,), 3)
    marked, needed = len(puzzle.deciding), puzzle.needed
    assert puzzle.answers == {comb(marked, needed) * comb(89 - marked, 3 - needed)}


@pytest.mark.parametrize(
    ("card", "opponents", "words"),
    [
        (68, 1, "5 unseen cards fit: 62 and 64 to 67. So the chance is 5 in 89."),
        (94, 1, "90 to 93. That leaves 89 − 4 = 85, so the chance is 85 in 89."),
        (68, 2, "5 × 84 = 420 sets."),
    ],
)
def test_the_explanation_holds_the_whole_count(card, opponents, words):
    frame = Chance(ROWS, (card,), opponents).explanation(0, EN).frames[-1]
    assert frame.text.endswith(words)


def test_the_right_button_is_in_every_place_about_as_often():
    puzzles = [make_puzzle("chance", seed) for seed in range(1000, 1080)]
    places = Counter(puzzle.options.index(puzzle.taking_plays) for puzzle in puzzles)
    assert sorted(places) == [0, 1, 2, 3]
    assert min(places.values()) >= 12


@pytest.mark.parametrize("sample", FROZEN, ids=range(len(FROZEN)))
def test_a_seed_keeps_its_puzzle_and_options(sample):
    puzzle = make_puzzle("chance", sample["seed"])
    assert urlencode(puzzle.to_link()) == sample["query"]
    assert (puzzle.options, puzzle.answers) == (sample["options"], {sample["answer"]})


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("rows=12_37_43_58&cards=14", "unfair_puzzle"),  # no chance at all
        ("rows=6-7-8-9_55_22_33&cards=14", "unfair_puzzle"),  # the row may vanish
        ("rows=12_37_43_58&cards=5&opponents=4", "link_value"),
        ("rows=12_37_43_58&cards=5-6", "link_value"),
    ],
)
def test_a_bad_link_is_refused(query, code):
    with pytest.raises(Take5Error) as caught:
        read_puzzle(dict(parse_qsl(f"kind=chance&{query}")))
    assert caught.value.code == code


def test_the_deck_holds_every_card_once():
    parts = Chance(ROWS, (68,)).deck(EN)
    assert sorted(card for part in parts for card in part.cards) == list(range(1, 105))


@pytest.mark.parametrize("opponents", [1, 3])
def test_samples_settle_on_the_exact_chance(opponents):
    puzzle = Chance(ROWS, (40,), opponents)
    turns = [sample_turn(puzzle.view, 40, 5, number) for number in range(1000)]
    fewest, most = usual_counts(puzzle.taking_plays / puzzle.plays, 1000)
    assert fewest <= sum(turn.penalties[0] > 0 for turn in turns) <= most
    assert {card for turn in turns for card in turn.cards[1:]} == set(unseen(puzzle))


def test_an_experiment_keeps_a_running_share():
    experiment = Chance(ROWS, (40,)).experiment(1, EN)
    hits = [trial.hit for trial in experiment.trials]
    assert [t.share for t in experiment.trials] == [sum(hits[:n]) / n for n in range(1, 101)]
    assert f"in {sum(hits)} of 100 turns" in experiment.conclusion
    assert experiment.exact == float(Fraction(51, 89))


def test_a_fair_coin_usually_falls_40_to_60_times_in_a_hundred():
    assert usual_counts(0.5, 100) == (40, 60)
