from collections import Counter
from itertools import combinations
from random import Random

import pytest

from take5 import Rules, View, odds, parse_rows, play_turn
from take5.analysis.odds.risk import Way, ways_to_take
from take5.learning.words.risks import risk_in_words
from take5.locales import LANGUAGES, Translator
from tests.analysis.test_odds import small_view

ROWS = parse_rows("8 19 / 27 31 36 43 / 58 61 / 72 75 80 85 88")
BOTH_ENDS = Rules(both_ends=True)


def words(view, card, lang="en"):
    return risk_in_words(view, card, ways_to_take(view)[card], Translator(lang))


def random_views(rules, count):
    rng = Random(0)
    for _ in range(count):
        deck = rng.sample(rules.deck, 104)
        rows = [sorted(deck.pop() for _ in range(rng.randint(1, 5))) for _ in range(4)]
        yield View(rows, deck[:8], rng.randint(2, 10), deck[8 : rng.randint(8, 70)], rules)


@pytest.mark.parametrize(
    ("card", "players", "seen", "parts"),
    [
        (47, 4, (), ["fifth card in row 2.", "one other player plays a card between 43 and 47"]),
        (47, 4, (44, 45, 46), ["It cannot take a row"]),
        (64, 4, (), ["third card in row 3", "It is safe, unless"]),
        (70, 4, (), ["exactly 3 others play a card between 61 and 70 (<1%)"]),
        (91, 4, (), ["sixth card in row 4 and take 13", "if nobody gets there first"]),
        (5, 4, (), ["too low", "cheapest costs 2", "if nobody plays a lower card"]),
    ],
)
def test_a_risk_names_its_cause(card, players, seen, parts):
    text = words(View(ROWS, [card], players, seen), card)
    assert [part for part in parts if part not in text] == []


@pytest.mark.parametrize("players", [2, 3, 4, 7])
def test_each_way_has_the_chance_that_playing_every_turn_gives(players):
    for seed in range(8):
        view = small_view(seed, players)
        plays = list(combinations(view.unseen, players - 1))
        for card, ways in ways_to_take(view).items():
            played, told = Counter(), Counter()
            for others in plays:
                events = play_turn(view.rows, (card, *others)).finished().events
                own = next(event for event in events if event.seat == 0)
                if own.taken:
                    played[own.row if own.landing.fits else None] += 1
            for way, chance in ways.items():
                told[way.row] += round(chance * len(plays))
            assert told == played


@pytest.mark.parametrize(("rules", "count"), [(Rules(), 60), (BOTH_ENDS, 8)])
def test_the_ways_add_up_to_the_odds_and_each_is_told_in_every_language(rules, count):
    for view in random_views(rules, count):
        ways = ways_to_take(view)
        for card, p_take in odds(view)[["card", "p_take"]].itertuples(index=False):
            assert sum(ways[card].values()) == pytest.approx(p_take, abs=1e-12)
            assert bool(ways[card]) == (p_take > 0)
            for lang in LANGUAGES:
                text = risk_in_words(view, card, ways[card], Translator(lang))
                assert text.count("%") == len(ways[card])


def test_a_card_may_be_sent_to_a_row_that_then_fills():
    view = View(parse_rows("4 42 / 11 23 24 46 / 51 / 55 56 65 76 83"), [82])
    assert list(ways_to_take(view)[82]) == [Way("moved_filled", 1)]
    assert "takes row 3 first and other cards then fill row 2" in words(view, 82)


def test_a_card_that_could_go_in_front_may_end_up_as_a_sixth_elsewhere():
    view = View(parse_rows("10 12 13 14 16 / 20 / 60 / 90"), [18], rules=BOTH_ENDS)
    assert "in front of row 2. It takes row 1 if lower cards change the rows" in words(view, 18)


def test_a_vanishing_row_says_where_the_card_goes_then():
    view = View(parse_rows("61 / 70 77 / 85 90 / 31 35 44 52 58"), [62])
    assert "It takes row 4 if a too-low card takes row 1 first" in words(view, 62)


def test_a_card_is_not_called_safe_outright_if_a_dearer_pick_can_hurt_it():
    view = View(parse_rows("55 61 / 70 / 85 90 / 31 35 44 52 58"), [62])
    assert words(view, 62).endswith("picks a row other than row 2.")


def test_german_declines_one_bull_head():
    assert "kostet 1 Hornochsen" in words(View(parse_rows("12 / 37 / 43 / 58"), [3]), 3, "de")
