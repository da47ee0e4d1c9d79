import pytest
from playwright.sync_api import expect

from take5.locales import Translator
from tests.browser.driver import DESKTOP, address, press, settle, stored
from tests.browser.layout import layout_faults

pytestmark = pytest.mark.before_streamlit
t = Translator()


def test_ten_players_fit_a_phone_and_quick_taps_on_a_key_all_count(visit):
    heads = "_".join(["-".join("3" * 10)] * 7)
    page = visit(f"/scores?v=1&names={','.join('ABCDEFGHIJ')}&heads={heads}")
    press(page, "Enter deal 8")
    expect(page.locator(".adders button")).to_have_text(["+1", "+2", "+3", "+5", "+7"])
    page.get_by_role("button", name="Add 5 bull heads").click(click_count=3)
    page.get_by_role("button", name="Add 1 bull head").tap()
    page.get_by_role("button", name=t("pad.erase")).tap()
    for part in (".pad-keys", '.pad-grid [aria-current="true"]'):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert not layout_faults(page)
    page.reload()  # before Next
    expect(page.get_by_role("button", name="A · Deal 8: 15 bull heads")).to_be_visible()
    page.wait_for_url("**heads8=15-x-*")
    settle(page)
    assert not stored(page)["drafts"]


def test_a_keyboard_enters_and_corrects_a_deal(visit):
    page = visit("/scores?v=1&names=Ann,Bo,Cy", device=DESKTOP)
    page.get_by_role("button", name="Enter deal 1").press("Enter")
    page.keyboard.type("5+7\n\n1 2\n")
    expect(page.get_by_role("alert")).to_contain_text("“1 2” is not a whole number")
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Enter deal 2")).to_be_focused()
    for key in ("Shift+Tab", "ArrowLeft", "ArrowDown", "Enter", "9", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Bo · Deal 1: 9 bull heads")).to_be_focused()
    settle(page)
    assert address(page)["heads1"] == "12-9-1"
