"""A name stays as it was typed, in every place that takes one."""

import csv

import pytest

from take5 import Rules
from take5.core.errors import quote
from take5.core.formats.deal_notation import format_turns, parse_deal
from take5.core.formats.names import clean_name, split_names
from take5.core.formats.notation import parse_seats
from take5.core.formats.real_links import read_real_file, write_real_file
from take5.learning.classroom.marking import Marking, comma_csv
from take5.learning.classroom.result import Result, legible_name
from take5.ui.frame import blocks
from tests.core.test_real_deal import TEXT, TURNS
from tests.learning.test_classroom import SET, result
from tests.ui.player import game_of
from tests.ui.test_real_games import SUBMIT, t
from tests.ui.visitor import Visitor

WORDS = ["👩\u200d👩\u200d👧", "Zoë🩷", "نیک\u200cرخ", "प्रिया", "🏴\U000e0067\U000e0062\U000e007f"]
PHRASES = ["Jan v/d Berg", "Li En Tan", "Mum and Dad", "Ann - mum"]
PAD, ADVISOR = "names=Ann,Bo", "v=1&rows=12_37_43_58&hand=3-44&players=2"


@pytest.mark.parametrize("name", WORDS + PHRASES)
class TestName:
    def test_on_the_score_pad(self, name):
        visitor = Visitor("scores").press(t("scores.start"), names=f"{name}\nBo")
        assert visitor.menu("rules").menu("scores").params["names"] == f"{name},Bo"
        visitor = Visitor("scores", PAD).press(t("scores.join"), name=name)
        assert visitor.params["names"] == f"Ann,Bo,{name}"

    def test_in_a_turn(self, name):
        assert parse_seats(f"{name}: 30, Bo: 12") == ((name, 30), ("Bo", 12))

    def test_in_a_review_and_its_file(self, name):
        visitor = Visitor("review").press(
            SUBMIT, rows="40 7 93 58", turns=f"Players: {name}, Bo\n{TEXT}"
        )
        real = game_of(visitor.tap_row(0).tap_row(3).press(t("real.confirm")))
        assert read_real_file(write_real_file(real).encode()).names == (name, "Bo")
        assert (
            parse_deal(format_turns(real.names, TURNS, [()] * 10, t), Rules()).names == real.names
        )

    def test_of_a_pupil(self, name):
        token = result(clean_name(f" {name}\u200b")).token
        assert Result.from_token(token).name == name
        assert list(csv.reader(comma_csv(Marking.of(SET, [token])).splitlines()))[1][0] == name

    def test_in_a_message(self, name):
        assert quote(name) == name


@pytest.mark.parametrize("name", WORDS)
def test_a_name_of_one_word_needs_no_colon_and_shows_in_a_damaged_result(name):
    assert parse_seats(f"{name} 30, Bo 12") == ((name, 30), ("Bo", 12))
    assert split_names(f"{name} Bo") == [name, "Bo"]
    assert legible_name(result(name).token[:-2]) == name


@pytest.mark.parametrize("query", [PAD, f"{PAD}&rows1=12_37_43_58&seats1=1-2&hand1=3-44"])
@pytest.mark.parametrize(
    "names", [PHRASES[:2], PHRASES[2:], WORDS[:2], ["1. Ann", "2. Bo"], ["Players: A", "B、C"]]
)
def test_renaming_gives_any_name_and_shows_it_again(query, names):
    visitor = Visitor("scores", query).press(t("scores.rename"), names="\n".join(names))
    assert visitor.find(blocks.Entry, name="names").value == "\n".join(names)
    assert visitor.press(t("scores.rename")).params["names"] == ",".join(names)


@pytest.mark.parametrize(("typed", "names"), [("\nAunt Di", ",Aunt Di"), ("Aunt Di\n", "Aunt Di,")])
def test_an_empty_line_leaves_a_seat_unnamed(typed, names):
    visitor = Visitor("advisor", ADVISOR).press(t("advisor.to_pad"))
    visitor.press(t("scores.rename"), names=typed)
    assert visitor.params["names"] == names


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Léa et Tom", ["Léa", "Tom"]),
        ("ana y luis", ["ana", "luis"]),
        ("太郎、花子", ["太郎", "花子"]),
        ("علی، سارا", ["علی", "سارا"]),
        ("Ann/Bo+Cy", ["Ann", "Bo", "Cy"]),
        ("Ann bo cy", ["Ann", "bo", "cy"]),
        ("Jan v/d Berg, Li En Tan and Ann - mum", ["Jan v/d Berg", "Li En Tan", "Ann - mum"]),
    ],
)
def test_a_single_line_is_split(line, names):
    assert split_names(line) == names
