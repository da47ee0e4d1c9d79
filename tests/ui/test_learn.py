import pytest

from take5.core.sandbox import Sandbox
from take5.learning.lessons.walkthrough import COURSES, LESSONS
from take5.locales import LANGUAGES
from take5.ui.frame.address import Address
from take5.ui.frame.blocks import Heading, Link, Menu
from tests.ui.visitor import Visitor


def test_the_bare_address_stays_bare():
    visitor = Visitor("learn")
    assert (visitor.at, visitor.table.previous) == (Address("learn"), None)
    assert visitor.find(Heading).text == "The goal"


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("course", COURSES, ids=["walkthrough", "variants"])
def test_next_leads_through_a_course_and_then_onward(course, lang):
    visitor = Visitor("learn", {"step": course[0].id}, locale=lang)
    for number in range(1, len(course)):
        assert (visitor.find(Heading).done, visitor.table.buttons) == (number, [])
        visitor.open("learn", visitor.table.next.query)
    assert (visitor.params, visitor.table.next) == ({"step": course[-1].id}, None)
    onward = visitor.table.buttons[0]
    assert visitor.all(Link, primary=True) == [onward]
    assert onward.to.page != "learn"


def test_the_first_screen_says_what_this_is():
    assert "card game" in Visitor("learn").table.scene.frames[0].banner


def test_the_step_on_bull_heads_adds_up_55_and_leads_to_the_charts():
    visitor = Visitor("learn", "step=heads")
    assert (visitor.frame.showcase, [n for n, _ in visitor.frame.addition]) == ((55,), [2, 5, 7])
    assert visitor.find(Link, label="Bull heads in charts").to == Address("statistics")


def test_the_last_step_offers_the_sandbox_and_the_charts_first():
    buttons = Visitor("learn", "step=done").table.buttons
    assert [link.to.page for link in buttons] == ["sandbox", "statistics"]


def test_the_walkthrough_ends_with_a_way_to_the_variants():
    visitor = Visitor("learn", "step=done").press("Variants")
    assert visitor.params == {"step": "tactics"}


@pytest.mark.parametrize("step", [lesson.id for course in COURSES for lesson in course[1:]])
def test_previous_is_the_last_frame_of_the_step_before(step):
    visitor = Visitor("learn", {"step": step})
    scene = visitor.open("learn", visitor.table.previous.query).table.scene
    assert scene.start == len(scene.frames) - 1
    assert visitor.table.next.params == {"step": step}


@pytest.mark.parametrize(("given", "kept"), [("2", 2), ("0", 1), ("99", 3)])
def test_a_reload_keeps_the_frame_within_the_step(given, kept):
    visitor = Visitor("learn", {"step": "setup", "frame": given}).reload()
    assert (visitor.params["frame"], visitor.table.scene.start) == (str(kept), kept - 1)


def test_a_picked_row_is_in_the_address_and_shows_its_result():
    visitor = Visitor("learn", "step=undercut&frame=3").tap_row(3)
    assert visitor.params == {"step": "undercut", "row": "4"}
    scene = visitor.reload().table.scene
    assert scene.frames[scene.start].rows[3] == (3,)
    assert visitor.rows == "30 36 / 37 / 43 44 68 83 / 3 9"


@pytest.mark.parametrize(("row", "rows"), [(2, "49 50 52 / 54 58"), (3, "49 50 / 52 54 58")])
def test_either_end_of_a_tie_can_be_picked(row, rows):
    assert rows in Visitor("learn", f"step=tie&row={row}").rows


@pytest.mark.parametrize("query", ["step=tie&row=1", "step=vanishing&row=2", "step=end&row=2"])
def test_a_row_that_is_not_the_learners_to_pick_is_dropped(query):
    visitor = Visitor("learn", query)
    assert (list(visitor.params), visitor.errors) == (["step"], [])


@pytest.mark.parametrize("query", ["step=nowhere", "step=undercut&row=5", "frame=x"])
def test_a_damaged_link_offers_a_fresh_start(query):
    visitor = Visitor("learn", query)
    assert "This link is damaged" in visitor.errors[0]
    assert not visitor.press("Start afresh").errors


def test_all_steps_lists_every_lesson_and_marks_this_one():
    items = Visitor("learn", "step=heads").find(Menu).items
    assert [link.label for link in items if link.current] == ["Bull heads"]
    opened = [Visitor("learn", link.to.query).find(Heading).text for link in items]
    assert opened == [link.label for link in items]
    assert len(set(opened)) == len(LESSONS)


def test_an_example_links_to_its_position_in_the_sandbox():
    link = Visitor("learn", "step=overflow").find(Link, label="What if?")
    assert link.to.page == "sandbox"
    assert Sandbox.from_link(link.to.params) == LESSONS["overflow"].content.position
