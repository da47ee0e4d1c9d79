"""Saved games and game links: both give back the very game, or name the cause."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.parse import parse_qsl, urlencode

import pytest

from take5 import Game, Rules, Take5Error
from take5.core.formats.game_link import read_game_link, write_game_link
from take5.core.formats.saved import parse_document
from take5.core.limits import MAX_FILE_BYTES, MAX_GAME_BYTES, MAX_SEED
from tests.core.positions import play_out, play_turns

SAMPLES = Path(__file__).parents[1] / "samples"
SAVED = (SAMPLES / "saved_game_v1.json").read_text()
LINKS = json.loads((SAMPLES / "play_links_v1.json").read_text())


def every_moment(game):
    rng = Random(0)
    yield game
    while not game.is_over:
        if game.pending:
            game = game.choose(rng.choice(game.pending.options))
        else:
            game = game.play([rng.choice(game.deal.hand(seat)) for seat in range(game.players)])
        yield game


def through_link(game):
    return read_game_link(dict(parse_qsl(urlencode(write_game_link(game)))))


def refusal(read, given):
    with pytest.raises(Take5Error) as caught:
        read(given)
    assert caught.value.message()
    return caught.value.values.get("cause", caught.value).code


@pytest.mark.parametrize(
    ("players", "seed", "rules"),
    [
        (2, MAX_SEED, Rules(target=20)),
        (10, 1, Rules(deals=1)),
        (3, 2, Rules.tactics(3, deals=2)),
        (5, 3, Rules(both_ends=True, deals=2)),
    ],
)
def test_every_moment_of_a_game_survives_a_file_and_a_link(players, seed, rules):
    moments = list(every_moment(Game.new(players, seed, rules)))
    assert any(game.pending for game in moments)
    for game in moments:
        assert Game.from_json(game.to_json()) == game == through_link(game)


def test_deals_that_the_seed_does_not_give_survive():
    game = play_turns(replace(play_turns(Game.new(3, 1, Rules(deals=4)), 12), seed=2), 10)
    assert write_game_link(game)["dealt"].count("_") == 1  # the third is the new seed's
    assert Game.from_json(game.to_json()) == game == through_link(game)


def test_the_frozen_game_opens_whole_and_20_20_20_70_has_three_winners():
    game = Game.from_json(SAVED)
    assert (game.scores, game.winners) == ((20, 20, 20, 70), (0, 1, 2))
    assert [len(deal.turns) for deal in game.deals] == [10, 10, 10]
    assert json.loads(game.to_json()) == json.loads(SAVED)


@pytest.mark.parametrize(
    "data",
    [
        "\ufeff" + SAVED,
        SAVED.encode("utf-8-sig"),
        SAVED.encode("utf-16"),
        SAVED.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(SAVED), separators=(",", ":"), sort_keys=True),
        json.dumps(json.loads(SAVED, parse_int=float), indent="\t"),
        json.dumps(json.loads(SAVED) | {"note": '"' + "[" * 50}),
        SAVED.ljust(MAX_FILE_BYTES),
    ],
    ids=["bom", "bom bytes", "utf-16", "crlf", "compact", "floats", "extra", "at the limit"],
)
def test_the_way_a_file_is_written_makes_no_difference(data):
    assert Game.from_json(data) == Game.from_json(SAVED)


def test_a_file_cut_off_anywhere_is_refused():
    for length in range(1, len(SAVED.rstrip()), 13):
        assert refusal(Game.from_json, SAVED[:length]) == "file_broken"


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ("", "file_not_game"),
        ("[1, 2]", "file_not_game"),
        (b"\x89PNG\r\n", "file_not_game"),
        (None, "wrong_type"),
        ("[" * 100_000, "file_too_deep"),
        (SAVED.replace('"version": 1', '"version": 2'), "file_version"),
        (SAVED.replace('"version": 1', '"version": ' + "9" * 5000), "file_field"),
        (SAVED.replace('"seed"', '"seed": "1", "seed"'), "file_field"),
    ],
    ids=lambda value: str(value)[:14],
)
def test_a_bad_file_is_refused_with_its_cause(data, code):
    assert refusal(Game.from_json, data) == code


@pytest.mark.parametrize(
    ("read", "most"), [(parse_document, MAX_FILE_BYTES), (Game.from_json, MAX_GAME_BYTES)]
)
def test_the_app_and_the_library_each_refuse_a_file_beyond_their_limit(read, most):
    assert refusal(read, SAVED.ljust(most + 1)) == "file_too_large"
    assert refusal(read, "é" * (most // 2 + 1)) == "file_too_large"


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda deals: deals[1]["turns"][0]["cards"].reverse(), "not_in_hand"),
        (lambda deals: deals[1]["turns"][0]["choices"].extend([0, 0]), "no_choice_due"),
        (lambda deals: [turn["choices"].clear() for turn in deals[0]["turns"]], "choice_due"),
        (lambda deals: deals[0]["hands"][0].pop(), "file_deal_size"),
        (lambda deals: deals[0]["rows"].pop(), "file_deal_size"),
        (lambda deals: deals[0]["hands"].append(deals[0]["hands"][0]), "repeated_card"),
        (lambda deals: deals[0]["rows"].append(deals[0]["hands"][0].pop()), "file_deal_size"),
        (lambda deals: deals[0]["turns"].pop(), "deal_out_of_place"),
        (lambda deals: deals.append(deals[0]), "deal_out_of_place"),
        (lambda deals: deals.clear(), "file_field"),
    ],
)
def test_an_illegal_game_is_refused(damage, code):
    document = json.loads(SAVED)
    damage(document["deals"])
    assert refusal(Game.from_json, json.dumps(document)) == code


def places(holder):
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places(holder[key])


def test_a_wrong_value_anywhere_is_refused():
    document = json.loads(play_turns(Game.new(2, 2, Rules(deals=1)), 2).to_json())
    for holder, key in places(document):
        kept = holder[key]
        for wrong in ("x", -1, 1.5, float("nan"), 1e300, {"x": 1}, [None]):
            holder[key] = wrong
            refusal(Game.from_json, json.dumps(document))
        holder[key] = kept


@pytest.mark.parametrize("sample", LINKS, ids=range(len(LINKS)))
def test_frozen_links_keep_their_meaning(sample):
    game = read_game_link(dict(parse_qsl(sample["query"])))
    assert list(map(list, game.rows)) == sample["rows"]
    assert (list(game.view(0).hand), list(game.scores)) == (sample["hand"], sample["scores"])
    assert (game.pending and game.pending.card) == sample["pending"]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"v": "2"}, "link_version"),
        ({"players": "11"}, "players"),
        ({"deck": "23"}, "deck_too_small"),
        ({"moves": "999"}, "link_value"),
        ({"moves": "9999"}, "not_in_hand"),
        ({"moves": "a"}, "no_choice_due"),
        ({"moves": "_00"}, "deal_out_of_place"),
        ({"moves": "0" * 10_001}, "text_too_long"),
        ({"dealt": "010"}, "link_value"),
        ({"dealt": "0102"}, "file_deal_size"),
        ({"dealt": "01" * 24}, "repeated_card"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_link_is_refused_with_its_cause(change, code):
    assert refusal(read_game_link, write_game_link(Game.new(2, 1)) | change) == code


def test_a_game_of_ten_players_to_66_has_a_short_link():
    assert len(urlencode(write_game_link(play_out(Game.new(10))))) < 1000
