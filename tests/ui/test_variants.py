import pytest

from take5 import Rules
from take5.core.game_link import read_game_link
from take5.core.rules import VARIANTS
from take5.core.sandbox import Sandbox
from take5.core.tracker import Tracker
from take5.locales import Translator
from take5.teach.examples import EXAMPLES
from take5.teach.lessons import STEPS, VARIANT_STEPS
from take5.ui.match import Match
from tests.games import after_turns
from tests.ui.visitor import errors, open_page, rows, scene

OTHERS = [name for name in VARIANTS if name != "base"]


def texts(app):
    return [frame["text"] for frame in scene(app)["frames"]]


def test_next_never_leads_a_beginner_into_a_variant():
    assert not STEPS[-1].scene(Translator()).has_next
    assert [step.id for step in VARIANT_STEPS] == ["tactics", "professional", "tie"]


def test_the_professional_lesson_lays_cards_in_front_and_says_why():
    app = open_page("learn", step="professional")
    assert rows(app) == "17 / 5 8 20 61 62 / 58 60 70 / 55 90"
    assert "5 goes in front of 8: a gap of 3, against 35, 50 and 55." in texts(app)
    sixth = next(frame for frame in scene(app)["frames"] if len(frame["rows"][0]) == 6)
    assert sixth["rows"][0] == [17, 40, 41, 45, 50, 52]
    assert sixth["totals"][0] == 10


@pytest.mark.parametrize(
    ("row", "after"),
    [("2", "10 20 / 49 50 52 / 54 58 / 80 90"), ("3", "10 20 / 49 50 / 52 54 58 / 80 90")],
)
def test_the_learner_settles_a_tie(row, after):
    assert rows(open_page("learn", step="tie", row=row)) == after


def test_a_link_to_a_row_that_is_not_tied_is_named():
    assert errors(open_page("learn", step="tie", row="1")) == [
        "This link is damaged. 52 cannot go to row 1."
    ]


def test_an_example_keeps_its_rules_in_the_sandbox():
    link = EXAMPLES["professional"].ready.to_link()
    assert link["ends"] == "both"
    assert Sandbox.from_link(link) == EXAMPLES["professional"].ready


@pytest.mark.parametrize("name", OTHERS)
def test_a_variant_can_be_chosen_in_the_sandbox_and_undone(name):
    app = open_page("sandbox")
    before = dict(app.query_params)
    app.selectbox(key="variant").select(name).run()
    assert Sandbox.from_link(app.query_params).rules == VARIANTS[name].rules(4)
    app.button(key="undo").click().run()
    assert app.query_params == before
    assert app.selectbox(key="variant").value == "base"


@pytest.mark.parametrize("name", OTHERS)
def test_a_variant_can_be_chosen_in_play(name):
    app = open_page("play")
    app.selectbox(key="play_variant").select(name).run()
    app.button(key="start").click().run()
    assert read_game_link(app.query_params).rules == VARIANTS[name].rules(4, deals=1)


@pytest.mark.parametrize("name", OTHERS)
def test_a_variant_can_be_chosen_in_the_lab_and_in_statistics(name):
    lab = open_page("lab")
    base = [text.value for text in lab.markdown]
    lab.selectbox(key="lab_variant").select(name).run()
    lab.button(key="run").click().run()
    assert lab.query_params["variant"] == name
    assert [text.value for text in lab.markdown] != base

    statistics = open_page("statistics")
    base = [text.value for text in statistics.markdown]
    statistics.selectbox(key="variant").select(name).run()
    assert statistics.query_params["variant"] == name
    assert [text.value for text in statistics.markdown] != base
    assert not errors(statistics)


def test_a_variant_can_be_chosen_in_the_advisor_which_says_that_it_samples():
    app = open_page("advisor")
    app.session_state["screen"] = {"mode": "blank"}
    app.run().selectbox(key="advisor_variant").select("both").run()
    app.text_area(key="advisor_rows").input("10 20 / 25 / 30 / 40")
    app.text_input(key="advisor_hand").input("5 22 44")
    app.button(key="done").click().run()
    assert Tracker.from_link(app.query_params).view.rules == Rules.tactics(4, both_ends=True)
    assert all("≈" in note for note in scene(app)["frames"][0]["card_notes"].values())
    assert any("sampled" in caption.value for caption in app.caption)


def test_the_sandbox_hands_its_variant_to_the_advisor():
    box = Sandbox.new([[3], [8], [12], [20]], Rules.tactics(2)).lay_out([5, 9])
    view = Tracker.from_link(Tracker.from_sandbox(box).to_link()).view
    assert (view.rules, view.players, view.hand) == (Rules.tactics(2), 2, (5, 9))


def test_scores_can_count_down_from_the_target():
    link = Match(after_turns(8)).to_link()
    up, down = (scene(open_page("play", **link, **more)) for more in ({}, {"help": "countdown"}))
    assert (up["counts_down_from"], down["counts_down_from"]) == (None, 66)
    sheet = open_page("play", **link, help="countdown").table[0].value
    assert sheet["Total"].any()
    assert (sheet["Total"] + sheet["Points left"]).tolist() == [66] * 4
