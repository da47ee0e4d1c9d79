import pytest
from playwright.sync_api import expect

from take5.learning.lessons.course import STRATEGY_LESSONS
from tests.browser.driver import Table, address, settle, use_menu
from tests.browser.layout import layout_faults

pytestmark = pytest.mark.before_streamlit


def test_a_lesson_is_answered_by_keyboard_and_fits_a_phone(visit):
    page = visit("/?step=strategy&lesson=count&lang=de")
    table, lesson = Table(page), STRATEGY_LESSONS["count"]
    first, second, *_ = lesson.offered
    with table.answered():
        table.card(lesson.positions[first - 1].tempting).press("Enter")
    assert not layout_faults(page)
    table.action("Nächste Aufgabe").press("Enter")
    settle(page)
    assert address(page)["position"] == str(second)


def test_the_menu_tells_the_course_from_the_walkthrough(visit):
    page = visit("/")
    for name, title in (("strategy", "Learn to play well"), ("learn", "The goal")):
        use_menu(page, name)
        expect(page.locator(".take5 h1")).to_have_text(title)
        settle(page)


def test_the_bar_leads_from_the_course_back_to_the_step_that_was_left(visit):
    page = visit("/?step=overflow")
    for name in ("strategy", "learn"):
        with Table(page).answered():
            use_menu(page, name)
    assert address(page)["step"] == "overflow"


def test_the_scores_after_the_better_row_are_on_a_phones_first_screen(visit):
    page = visit("/?step=strategy&lesson=ending&lang=de")
    table = Table(page)
    with table.answered():
        table.row(4).click()
    expect(table.prompt).to_contain_text("(72)")
    expect(table.prompt).to_be_in_viewport(ratio=1)
    assert not layout_faults(page)
