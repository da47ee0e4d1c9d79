"""One remembered table, which the pages start from and which decides the lessons."""

import pytest

from take5.analysis.scripted.savings import savings_at
from take5.core.rules import VARIANTS, Seating
from take5.core.view import View
from take5.learning.lessons.course import COURSE_LESSONS, lesson_for
from take5.learning.lessons.record import RIGHT_TO_MASTER
from take5.learning.progress.habits import named_habits
from take5.learning.progress.history import Tally
from take5.learning.puzzles.kinds import read_puzzle
from take5.locales import LANGUAGES
from take5.ui.frame.blocks import Choice, Text
from take5.ui.frame.pictures import Stop
from take5.ui.storage.stored import read_stored
from tests.ui.test_course import answer, go_on
from tests.ui.visitor import Visitor

MAP = "step=strategy"


def at(players, variant="base", **options):
    visitor = Visitor("learn", MAP, **options)
    return visitor.choose("players", str(players)).choose("variant", variant)


def own(visitor):
    return read_stored(visitor.stored).play.table


def shown(visitor):
    return visitor.find(Choice, name="players").value, visitor.find(Choice, name="variant").value


def lessons(visitor):
    return [tip for stop in visitor.all(Stop) if (tip := stop.to.params.get("lesson"))]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_page_starts_from_it(variant):
    visitor = at(7, variant)
    assert visitor.open("play").find(Choice, name="bots").value == "6"
    assert visitor.find(Choice, name="variant").value == variant
    assert shown(visitor.open("advisor").press("Enter your game")) == ("7", variant)
    params = visitor.open("statistics").params
    assert (params["players"], params["variant"]) == ("7", variant)
    params = visitor.open("sandbox").press("Try a hand").params
    assert (params["seats"], "ends" in params) == ("7", VARIANTS[variant].both_ends)
    assert params.get("deck") == ("74" if VARIANTS[variant].tactics else None)
    puzzle = read_puzzle(visitor.open("practice", "level=best").params)
    assert (puzzle.view.players, puzzle.view.rules) == (7, VARIANTS[variant].rules(7))
    assert visitor.frame.text.startswith("7 players")
    wrong = next(card for card in puzzle.options if card not in puzzle.answers)
    assert "the coach expects" in visitor.tap_card(wrong).frame.text
    assert (visitor.errors, own(visitor)) == ([], (7, variant))


def test_play_and_the_advisor_choose_it_too_and_the_charts_follow():
    visitor = Visitor("statistics", "v=1&players=4&hands=1000")
    assert own(visitor.open("play").choose("bots", "8")) == (9, "base")
    assert visitor.menu("statistics").params.items() >= {"players": "9", "hands": "1000"}.items()
    visitor.open("advisor").press("Enter your game").choose("variant", "professional")
    assert shown(visitor.open("learn", MAP)) == ("9", "professional")


def test_a_link_shows_what_it_says_and_changes_nothing():
    visitor = at(7, "professional")
    assert visitor.open("statistics", "v=1&strategy=greedy").params["players"] == "4"
    visitor.open("practice", "v=1&kind=best&rows=12_37_43_58&cards=3-44-70")
    assert visitor.frame.text.startswith("4 players.")
    visitor.open("advisor", "v=1&rows=12_37_43_58&hand=3-44&players=3")
    visitor.open("advisor", "edit=position&new_players=2")
    visitor.open("sandbox", "v=1&rows=12_37_43_58&cards=1-2-3").press("Try a hand")
    assert visitor.params["seats"] == "3"
    visitor.open("play", "v=1&players=3&seed=1").press("New game")
    assert own(visitor) == (7, "professional")


def test_a_puzzle_with_cards_beyond_its_deck_is_a_damaged_link():
    query = "v=1&kind=best&rows=12_37_43_58&cards=3-44-70&players=2&variant=tactics"
    assert "damaged" in Visitor("practice", query).errors[0]


@pytest.mark.parametrize(
    ("table", "tips"),
    [
        ((4, "base"), "gap full count high cheap heads slip"),
        ((10, "base"), "gap full count cheap heads slip keep"),
        ((10, "professional"), "gap full count heads edges"),
    ],
)
def test_the_map_has_the_lessons_that_hold_there(table, tips):
    assert lessons(at(*table)) == [*tips.split(), "rival", "ending"]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("table", [(7, "base"), (5, "professional")])
def test_another_tables_course_is_finished_with_the_primary_button(table, lang):
    visitor = at(*table, locale=lang)
    tips = lessons(visitor)
    visitor.open("learn", f"{MAP}&lesson=gap")
    for tip in tips:
        assert visitor.params["lesson"] == tip
        for _ in range(RIGHT_TO_MASTER):
            go_on(answer(visitor))
    assert visitor.params == {"step": "strategy"}


def test_a_lesson_that_hurts_says_so_before_its_puzzle_and_the_lab_agrees():
    visitor = at(10, "professional").open("learn", f"{MAP}&lesson=high")
    cost = f"{-savings_at(Seating(10, 'professional'))['high'].mean:.2f}"
    warning = visitor.find(Text, lead="Not a lesson for your table.").text
    assert f"With 10 players (Professional), this tip does harm: it costs {cost}" in warning
    assert f"does harm: it costs {cost}" in visitor.press("Test this tip in the lab").text


def test_a_lesson_shows_its_saving_with_its_tip():
    visitor = at(7).open("learn", f"{MAP}&lesson=keep")
    assert "saves" not in visitor.text
    assert "With 7 players, this tip saves" in answer(visitor).text
    assert "the other tips build on it" in answer(visitor.open("learn", f"{MAP}&lesson=gap")).text
    assert "With all the tips" in visitor.open("learn", MAP).press("Test the whole course").text
    assert visitor.params["tip"] == "table"


def test_no_habit_or_lesson_is_named_where_its_tip_does_not_hold():
    deals = [{"k": Tally(5, 5, 9.0)}] * 9
    assert [habit.name for habit, _ in named_habits(deals)] == ["high"]
    assert not named_habits(deals, Seating(10))
    for position in COURSE_LESSONS["high"].positions:
        crowded = View(position.rows, position.hand, 10)
        assert lesson_for(crowded, position.answer, position.tempting) != COURSE_LESSONS["high"]
