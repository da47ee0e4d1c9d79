import pytest

from take5.locales import Translator
from take5.teach.examples import EXAMPLES
from tests.ui.visitor import errors, open_page, rows, scene

START = "12 / 37 / 43 / 58"


@pytest.fixture
def app():
    return open_page("sandbox")


def submit(app, rows_text, cards_text, action="play"):
    app.text_area("rows_text").set_value(rows_text)
    app.text_input("cards_text").set_value(cards_text)
    app.button(f"submit_{action}").click().run()
    assert not app.exception


def test_it_opens_on_a_ready_position(app):
    assert rows(app) == START
    assert list(scene(app)["actions"]) == ["play"]


def test_typed_cards_are_played_and_the_address_restores_them(app):
    submit(app, "Rij 1: 10, 11\nRij 2: 20\nRij 3: 30\nRij 4: 40", "41; 12")
    assert rows(app) == "10 11 12 / 20 / 30 / 40 41"
    assert rows(open_page("sandbox", **app.query_params)) == rows(app)


def test_rows_can_be_set_without_playing(app):
    submit(app, "10 20 30 40", "11", "set")
    assert rows(app) == "10 / 20 / 30 / 40"


@pytest.mark.parametrize(
    ("rows_text", "cards_text", "named"),
    [
        (START, "0", "is not a card"),
        (START, "105", "is not a card"),
        (START, "12.5", "whole numbers"),
        (START, "58", "58 is already in row 4"),
        (START, "3 3", "3 is there twice"),
        (START, "", "Play 1 to 10 cards"),
        (START, "1 2 3 4 5 6 7 8 9 10 11", "Play 1 to 10 cards"),
        ("20 10 / 37 / 43 / 58", "3", "Row 1 must go up"),
        ("12 / / 43 / 58", "3", "Row 2 is empty"),
        ("1 2 3 4 5 6 / 37 / 43 / 58", "9", "Row 1 has 6 cards"),
        ("12 / 37 / 43", "3", "must be 4 rows"),
        ("12 / 37 / 43 / 58 / 60", "3", "must be 4 rows"),
        pytest.param("1" * 10_001, "3", "too long", id="too long"),
    ],
)
def test_a_refusal_names_the_fault_and_keeps_text_and_position(app, rows_text, cards_text, named):
    link = dict(app.query_params)
    submit(app, rows_text, cards_text)
    (message,) = errors(app)
    assert named in message
    assert app.text_area("rows_text").value == rows_text
    assert app.text_input("cards_text").value == cards_text
    assert (rows(app), app.query_params) == (START, link)


def test_a_refusal_is_in_the_visitors_language():
    app = open_page("sandbox", lang="nl")
    submit(app, START, "58")
    assert errors(app) == [Translator("nl")("error.already_in_row", card=58, row=4)]


@pytest.mark.parametrize("text", ["**bold**", "<b>bold</b>", "$x$", "x`*y*`"])
def test_typed_text_stays_text(app, text):
    submit(app, START, text)
    before, _, after = errors(app)[0].split("`")
    assert not set("*<$") & set(before + after)


def test_undo_redo_and_reset(app):
    assert app.button("undo").disabled
    assert app.button("redo").disabled
    submit(app, START, "14")
    played = "12 14 / 37 / 43 / 58"
    for button, expected in [("undo", START), ("redo", played), ("reset", START), ("undo", played)]:
        app.button(button).click().run()
        assert rows(app) == expected


def test_a_new_move_ends_redo(app):
    submit(app, START, "14")
    app.button("undo").click().run()
    submit(app, START, "15")
    assert app.button("redo").disabled


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_can_be_loaded(app, example):
    app.menu_button("example").click(example).run()
    assert app.query_params == EXAMPLES[example].ready.to_link()


def test_a_random_position_is_ready_to_play(app):
    app.button("random").click().run()
    assert rows(app) != START
    assert list(scene(app)["actions"]) == ["play"]
