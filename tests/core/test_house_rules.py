import json
from pathlib import Path
from random import Random

import pytest

from take5 import Game, Rules, Take5Error, View, draw, explain, parse_cards, parse_rows, play_turn
from take5.core.cards import HEAD_SETS
from take5.core.formats.game_link import read_game_link, write_game_link
from take5.core.rules import Variant
from take5.core.sandbox import Sandbox
from take5.locales import LANGUAGES

SAMPLES = json.loads((Path(__file__).parents[1] / "samples/house_rules_v1.json").read_text())


def any_rules(rng, players, **fixed):
    sizes = {"row_count": rng.randint(2, 6), "row_length": rng.randint(2, 7)}
    sizes["hand_size"] = rng.randint(2, min(14, 98 // players))
    heads = rng.choice([*HEAD_SETS.values(), [rng.randint(0, 9) for _ in range(104)]])
    fields = sizes | {"heads": heads, "both_ends": rng.random() < 0.4} | fixed
    return Rules.tactics(players, **fields) if rng.random() < 0.4 else Rules(**fields)


def played_at_random(game, rng):
    while not game.is_over:
        if game.pending:
            game = game.choose(rng.choice(game.pending.options))
        else:
            game = game.play([rng.choice(game.view(seat).hand) for seat in range(game.players)])
    return game


def refusal(make):
    with pytest.raises(Take5Error) as caught:
        make()
    assert all(caught.value.message(lang) for lang in LANGUAGES)
    return caught.value.code


@pytest.mark.parametrize("seed", range(40))
def test_a_game_keeps_its_rules_and_survives_a_file_and_a_link(seed):
    rng = Random(seed)
    players = rng.randint(2, 10)
    rules = any_rules(rng, players, deals=2)
    game = played_at_random(Game.new(players, seed, rules), rng)
    for deal in game.deals:
        assert (len(deal.rows), len(deal.turns)) == (rules.row_count, rules.hand_size)
        events = [event for turn in deal.turns for event in turn.events]
        for event in (event for event in events if event.landing.fits):
            is_full = len(event.landing.rows[event.row]) == rules.row_length
            assert event.reason == ("full_row" if is_full else "placed")
        gone = {card for cards in (*deal.start_rows, *deal.start_hands) for card in cards}
        assert sum(deal.heads) == sum(rules.heads[c - 1] for c in gone.difference(*deal.rows))
    assert Game.from_json(game.to_json()) == game == read_game_link(write_game_link(game))
    first = game.deals[0]
    cards, rows = zip(*((turn.cards, turn.choices) for turn in first.turns), strict=True)
    assert Game.from_turns(first.start_rows, cards, sum(rows, ()), rules).scores == first.heads
    box = Sandbox.new(first.start_rows, rules.within_a_deal).replay(cards[0], rows[0])
    assert Sandbox.from_link(box.to_link()) == box
    assert Variant.of(rules).rules(players, deals=2) == rules


@pytest.mark.parametrize("sample", SAMPLES)
def test_frozen_links_and_files_open(sample):
    games = read_game_link(sample["link"]), Game.from_json(json.dumps(sample["file"]))
    assert [list(game.scores) for game in games] == [sample["scores"]] * 2


@pytest.mark.parametrize(
    ("length", "words"),
    [
        (2, {"en": "third", "nl": "derde", "de": "dritte"}),
        (6, {"en": "seventh", "nl": "zevende", "de": "siebte"}),
        (7, {"en": "eighth", "nl": "achtste", "de": "achte"}),
    ],
)
def test_the_card_that_takes_is_called_by_its_place(length, words):
    rules = Rules(row_count=2, row_length=length)
    [event] = play_turn([range(1, length + 1), [50]], [9], rules=rules).events
    assert all(word in explain(event, lang) for lang, word in words.items())


def test_a_row_without_heads_is_still_taken():
    rules = Rules(row_count=2, row_length=2, heads=HEAD_SETS["special"])
    turn = play_turn([[1, 2], [50]], [3], rules=rules)
    assert (turn.rows[0], turn.penalties, turn.events[0].reason) == ((3,), (0,), "full_row")


@pytest.mark.parametrize("heads", range(10))
def test_a_card_shows_the_heads_that_it_has(heads):
    rules, rows = Rules(row_count=2, heads=[heads] * 104), [[55], [3]]
    shown = draw(rows, rules), View(rows, [], rules=rules)
    for picture in (shown[0].to_svg(), *(each._repr_html_() for each in shown)):
        assert picture.count('<use href="#take5-bull"') == 2 * heads + 2  # and one for each total


def test_typed_text_is_read_under_the_rules():
    rules = Rules(row_count=5, row_length=2, heads=HEAD_SETS["equal"])
    for text in ("1 / 2 / 3 / 4 / 55", "1 2 3 4 55", "1\n2\n3\n4\nFifth row: 55 (1 head)"):
        assert parse_rows(text, rules) == ((1,), (2,), (3,), (4,), (55,))
    assert refusal(lambda: parse_rows("1 / 2 / 3 / 4", rules)) == "row_count"
    assert refusal(lambda: parse_rows("1 / 2 / 3 / 4 / 5 6 7", rules)) == "long_row"
    assert refusal(lambda: parse_cards("55 (7 heads), 20", rules)) == "heads_differ"


@pytest.mark.parametrize(
    ("code", "make"),
    [
        ("rule_row_count", lambda: Rules(row_count=7)),
        ("rule_row_length", lambda: Rules(row_length=1)),
        ("rule_hand_size", lambda: Rules(hand_size=15)),
        ("card_heads", lambda: Rules(heads=[10] * 104)),
        ("heads_count", lambda: Rules(heads=[1] * 103)),
        ("heads_count", lambda: Rules(heads=[1] * 105)),
        ("not_a_list", lambda: Rules(heads=dict.fromkeys(range(1, 105), 1))),
        ("deck_too_small", lambda: Rules.tactics(10, hand_size=11)),
        ("deck_too_small", lambda: Game.new(10, rules=Rules(row_count=5))),
        ("no_heads", lambda: Game.new(rules=Rules(heads=[0] * 104))),
        ("no_heads", lambda: Game.new(2, rules=Rules.tactics(2, heads=[0] * 24 + [1] * 80))),
        ("no_takes", lambda: Game.new(2, rules=Rules(both_ends=True, hand_size=2))),
        ("hand_size", lambda: View([[1], [2], [3], [4]], [5, 6, 7], rules=Rules(hand_size=2))),
        ("row_index", lambda: play_turn([[5], [6]], [1], [2], Rules(row_count=2))),
    ],
)
def test_rules_that_cannot_work_are_refused_with_the_cause(code, make):
    assert refusal(make) == code


def test_a_game_in_which_nobody_takes_heads_is_stopped():
    game = Game.new(2, rules=Rules(hand_size=2, heads=[0] * 103 + [1]))

    def play_on(game):
        while True:
            game = game.play([game.view(seat).hand[0] for seat in range(2)])
            game = game.choose(game.pending.landing.cheapest) if game.pending else game

    assert refusal(lambda: play_on(game)) == "endless"


def test_the_printed_rules_spelled_out_are_the_base_game():
    assert Rules(row_count=4, row_length=5.0, heads=list(HEAD_SETS["printed"])) == Rules()
    assert repr(Rules()) == "Rules(highest_card=104, both_ends=False, target=66, deals=None)"
    assert repr(Rules(row_length=6)).endswith("deals=None, row_length=6)")
