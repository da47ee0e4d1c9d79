from playwright.sync_api import expect

from take5.teach.course.lessons import STRATEGY_LESSONS
from tests.browser.driver import Table, address, settle, use_menu
from tests.browser.layout import layout_faults


def test_a_lesson_is_answered_by_keyboard_and_fits_a_phone(visit):
    page = visit("/?step=strategy&lesson=count&lang=de")
    table = Table(page)
    with table.answered():
        table.card(STRATEGY_LESSONS["count"].positions[0].tempting).press("Enter")
    assert not layout_faults(page)
    table.action("Nächste Aufgabe").press("Enter")
    settle(page)
    assert address(page)["position"] == "2"


def test_the_menu_tells_the_course_from_the_walkthrough(visit):
    page = visit("/")
    for name, title in (("strategy", "Learn to play well"), ("learn", "The goal")):
        use_menu(page, name)
        expect(page.locator(".take5 h1")).to_have_text(title)
        settle(page)
