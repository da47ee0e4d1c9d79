import json
import re
from pathlib import Path

import pytest

from take5 import Rules, simulate, simulate_games
from take5.analysis.statistics import DEALS, GAMES
from take5.learning.play.match import read_match
from take5.locales import LANGUAGES, Translator
from take5.ui.frame import blocks
from take5.ui.parts.exhibits import Chart
from tests.ui.visitor import Visitor

t = Translator()
NO_COACH = t("error.coach_house_rules")
LINKS = json.loads((Path(__file__).parents[1] / "samples/house_pages_v1.json").read_text())


def test_the_sandbox_keeps_its_cards_under_rules_that_they_fit():
    visitor = Visitor("sandbox", "v=1&rows=1-2-3-4-5_20_30_40&cards=6-7")
    visitor.choose("row_length", "6").choose("heads", "equal").press(t("sandbox.play"))
    assert visitor.rows == "7 / 20 / 30 / 40"
    assert visitor.frame.piles == (0, 6)
    assert visitor.table.totals[-1] == [1, 1, 1, 1]
    told = " ".join(frame.text for frame in visitor.table.scene.frames)
    assert "seventh" in told
    assert "sixth" not in told
    assert t("sandbox.to_advisor") not in visitor.press("Try a hand").labels


def test_the_sandbox_deals_anew_for_other_rows_and_undo_brings_the_old_ones_back():
    visitor = Visitor("sandbox", "v=1&rows=1-2_20_30_40&cards=6-7")
    visitor.choose("row_count", "6").choose("variant", "both")
    assert len(visitor.frame.rows) == 6
    assert (visitor.params["deck"], visitor.params["ends"]) == ("46", "both")
    assert visitor.press(t("app.undo")).press(t("app.undo")).rows == "1 2 / 20 / 30 / 40"


def test_a_deck_that_does_not_suffice_is_refused_and_nothing_changes():
    visitor = Visitor("sandbox").choose("variant", "tactics").choose("players", "10")
    before = visitor.params
    assert visitor.choose("hand_size", "11").errors == [
        "10 players need 114 cards, but this deck has 104."
    ]
    assert visitor.params == before


def test_a_free_row_still_counts_as_taken_on_the_deck():
    editor = Visitor(
        "sandbox", "v=1&rows=1-2_50&row_count=2&row_length=2&heads=special"
    ).table.editor
    assert editor.stretches[0] == (3, 49, "takes", (0,), 0)


def started(**lists):
    visitor = Visitor("play").choose("level", "hard").choose("variant", "house")
    for name, value in lists.items():
        visitor.choose(name, value)
    return visitor.press(t("play.start"))


@pytest.mark.parametrize("variant", ["base", "both"])
def test_a_whole_game_against_scripted_bots_never_offers_the_coach(variant):
    visitor = started(row_count="5", hand_size="3", heads="rising", beside_house=variant)
    visitor.choose("risk", True)
    match = read_match(visitor.params)
    assert (match.level, match.game.rules.row_length) == ("tricky", 6)
    assert match.game.rules.highest_card == {"base": 104, "both": 17}[variant]
    assert "turn 1 of 3" in visitor.frame.text.lower()
    assert visitor.text.count(t("house.no_coach")) == 1
    offered = set()
    while not read_match(visitor.params).game.is_over:
        frame = visitor.frame
        visitor.tap_row(frame.options[-1]) if frame.options else visitor.tap_card(frame.playable[0])
        offered |= {*visitor.labels, *visitor.errors}
    offered |= set(visitor.reload().labels)
    assert t("play.again") in offered
    assert not offered & {t("play.hint"), t("play.review"), NO_COACH}
    assert visitor.press(t("play.change")).find(blocks.Choice, name="row_count").value == "5"


def test_leaving_house_rules_brings_back_the_level_and_the_printed_game():
    visitor = Visitor("play").choose("level", "hard").choose("variant", "house")
    match = read_match(visitor.choose("variant", "base").press(t("play.start")).params)
    assert (match.level, match.game.rules) == ("hard", Rules(deals=1))


@pytest.mark.parametrize(
    ("page", "query"),
    [
        ("play", "v=1&players=2&seed=1&row_length=6&bots=hard"),
        ("play", "v=1&players=2&seed=1&row_length=6&moves=99&review=1"),
        ("advisor", "v=1&rows=12_37_43_58&hand=3-44&players=2&row_length=6"),
        ("review", "v=1&rows=1_2_3_4&turns=5-6_7-8&hand_size=2"),
    ],
)
def test_a_link_that_needs_the_coach_says_so(page, query):
    assert NO_COACH in " ".join(Visitor(page, query).errors)


def test_a_game_that_would_outgrow_its_link_is_refused_before_it_starts():
    query = "v=1&players=2&seed=1&heads=" + "0" * 103 + "1"
    assert t("error.slow_house") in " ".join(Visitor("play", query).errors)


def what_if(**params):
    return Visitor("statistics", {"topic": "changes", **params})


def test_the_guess_comes_first_and_then_both_games_as_the_library_plays_them():
    visitor = what_if()
    assert not visitor.all(Chart, key="what_if.heads")
    text = visitor.press("More").text
    assert t("what_if.wrong", guess="More") in text
    both = [Rules(row_length=6), Rules()]
    heads = [simulate(["random"] * 4, DEALS, 0, rules)["heads"].mean() for rules in both]
    deals = [simulate_games(["random"] * 4, GAMES, 0, rules)["deals"].mean() for rules in both]
    assert "fewer bull heads: {:.1f} instead of {:.1f}".format(*heads) in text
    assert "longer: {:.1f} deals instead of {:.1f}".format(*deals) in text
    assert visitor.press(t("what_if.try")).params["row_length"] == "6"


def test_another_rule_asks_for_a_new_guess():
    visitor = what_if(guess="fewer")
    assert "Right!" in visitor.text
    assert t("what_if.guess") in visitor.choose("row_length", "4").text
    assert t("what_if.no_change") in visitor.choose("row_length", "5").reload().text
    assert t("what_if.guess") in visitor.choose("other", "tactics").text


@pytest.mark.parametrize(
    ("params", "words"),
    [
        ({"players": "10", "row_count": "5"}, "10 players need 105 cards"),
        ({"players": "2", "hand_size": "2", "other": "professional"}, "over 100 deals"),
        ({"players": "10", "heads": "printed", "other": "tactics"}, "already has"),
        ({"heads": "printed", "other": "tactics"}, "Right!"),
    ],
)
def test_a_change_that_shows_little_or_cannot_be_played_says_so(params, words):
    assert words in what_if(guess="same", **params).text


@pytest.mark.parametrize("sample", LINKS)
def test_frozen_links_and_settings_open(sample):
    visitor = Visitor(sample["page"], sample["query"], stored=sample.get("stored"))
    lists = {choice.name: choice.value for choice in visitor.all(blocks.Choice)}
    assert sample["lists"].items() <= lists.items()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_rules_page_tells_the_anniversary_boxs_pro_from_ours(lang):
    assert re.search(r"\bPro\b", Visitor("rules", locale=lang).text)
