import pytest
from playwright.sync_api import expect

from tests.browser.driver import press
from tests.browser.layout import layout_faults

pytestmark = pytest.mark.before_streamlit
PUZZLE = "/practice?v=1&kind=chance&rows=11-51-57-61_56-70_69-74-79-83-89_2-63-96&cards=68"


def test_a_guess_marks_the_deck_and_the_keyboard_plays_a_hundred_turns(visit):
    page = visit(PUZZLE)
    press(page, "5 in 89 (6%)")
    expect(page.locator(".numbers .mark-deciding")).to_have_text(["62", "64", "65", "66", "67"])
    assert not layout_faults(page)
    page.emulate_media(reduced_motion="reduce")
    page.get_by_role("button", name="Play this turn 100 times").press("Enter")
    expect(page.locator(".trials :is(.hit, .miss)")).to_have_count(100)
    hits = page.locator(".trials .hit").count()
    expect(page.locator(".samples").get_by_role("status")).to_contain_text(f"in {hits} of 100")
    expect(page.get_by_role("button", name="Play it another 100 times")).to_be_focused()
