import pytest

from take5.locales import LANGUAGES, Translator
from take5.teach.advice import BEST_MARK
from tests.ui.visitor import errors, open_page, rows, scene

t = Translator()
START = "12 / 37 / 43 / 58"
LINK = {"v": "1", "rows": "12_37_43_58", "hand": "3-44-70", "players": "3"}


def in_mode(mode, **params):
    """The page as after a tap on one of the table's buttons, which AppTest cannot make."""
    app = open_page("advisor", **LINK | params)
    app.session_state["screen"] = {"mode": mode}
    return app.run()


def submit(app, **texts):
    for name, text in texts.items():
        field = app.text_area if name == "rows" else app.text_input
        field(f"advisor_{name}").set_value(text)
    app.button("done").click().run()
    assert not app.exception


def frame(app):
    return scene(app)["frames"][-1]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_opens_on_advice_for_a_ready_position(lang):
    app = open_page("advisor", lang=lang)
    notes = frame(app)["card_notes"]
    assert list(map(int, notes)) == frame(app)["hand"]
    assert any(BEST_MARK in note for note in notes.values())
    assert len(app.get("plotly_chart")) == 1


def test_a_typed_position_goes_into_the_address():
    app = in_mode("blank")
    app.slider("advisor_players").set_value(6)
    submit(app, rows="10 11 / 20 / 30 / 40", hand="50, 5", seen="1 2")
    link = {"v": "1", "rows": "10-11_20_30_40", "hand": "5-50", "players": "6", "seen": "1-2"}
    assert app.query_params == link
    assert frame(open_page("advisor", **link)) == frame(app)


@pytest.mark.parametrize(
    ("hand", "seen", "named"),
    [
        ("3 37", "", "37 is already in row 2"),
        ("3 3", "", "3 is there twice"),
        ("3", "3", "3 is in your hand"),
        ("", "", "no cards in the hand"),
        ("1 2 3 4 5 6 7 8 9 10 11", "", "ten cards at most"),
        ("1 2 3 4 5 6 7 8 9 10", "104", "Needed: 90. Unseen: 89"),
    ],
)
def test_an_impossible_position_is_named_and_loses_nothing(hand, seen, named):
    app = in_mode("position")
    app.slider("advisor_players").set_value(10)
    submit(app, hand=hand, seen=seen)
    (message,) = errors(app)
    assert named in message
    assert [field.value for field in app.text_input] == [hand, seen]
    assert (app.slider("advisor_players").value, app.query_params) == (10, LINK)


def test_a_turn_moves_rows_hand_and_beliefs_and_can_be_undone():
    app = in_mode("turn")
    submit(app, revealed="14 44 61")
    assert (rows(app), frame(app)["hand"]) == ("12 14 / 37 / 43 44 / 58 61", [3, 70])
    assert app.query_params == LINK | {"turns": "44-14-61"}
    assert sum("best guess" in caption.value for caption in app.caption) == 2
    app.button("undo").click().run()
    assert (rows(app), app.query_params) == (START, LINK)


@pytest.mark.parametrize(
    ("text", "named"),
    [("44 14", "3 players play 3"), ("13 14 15", "from your hand"), ("44 14 1", "seen earlier")],
)
def test_an_impossible_turn_is_named_and_loses_nothing(text, named):
    app = in_mode("turn", seen="1")
    submit(app, revealed=text)
    (message,) = errors(app)
    assert named in message
    assert app.text_input("advisor_revealed").value == text
    assert app.query_params == LINK | {"seen": "1"}


def test_confirming_an_unchanged_position_keeps_its_turns():
    app = in_mode("position", turns="44-14-61")
    submit(app)
    assert app.query_params == LINK | {"turns": "44-14-61"}


def test_the_opponents_style_is_kept_in_the_address():
    app = open_page("advisor", **LINK)
    app.selectbox("opponents").select("highest").run()
    assert app.query_params == LINK | {"opponents": "highest"}
    assert open_page("advisor", **app.query_params).selectbox("opponents").value == "highest"


def test_the_end_of_the_deal_asks_for_the_next():
    app = open_page("advisor", **LINK, turns="44-14-61_3-9-68r2_70-71-72")
    assert frame(app)["text"] == t("advisor.deal_over")


@pytest.mark.parametrize(
    "damage", [{"players": "11"}, {"hand": "12"}, {"opponents": "clever"}, {"turns": "1-2-4"}]
)
def test_a_damaged_link_is_named_and_offers_a_fresh_start(damage):
    app = open_page("advisor", **LINK | damage)
    assert len(errors(app)) == 1
    next(button for button in app.button if button.label == t("app.fresh_start")).click().run()
    assert frame(app)["hand"]
