import pytest
from playwright.sync_api import expect

from take5.locales import Translator
from tests.browser.accessibility import serious_faults
from tests.browser.driver import Table

pytestmark = pytest.mark.before_streamlit
t = Translator()


def test_axe_sees_into_our_components(axe, visit):
    page = visit()
    Table(page).next.evaluate("button => { button.replaceChildren(); button.ariaLabel = null }")
    page.locator("h1").evaluate("title => title.style.color = '#222'")
    found = {fault.split(" at ")[0] for fault in serious_faults(page, axe)}
    assert found == {"light: button-name", "dark: color-contrast"}


def test_cards_have_spoken_names_in_rows_hand_and_keypad(visit):
    page = visit("/advisor?v=1&rows=12-55_37_43_58&hand=3-44&players=3")
    table = Table(page)
    expect(table.row(1)).to_have_accessible_name(
        "Row 1, 8 bull heads: Card 12, 1 bull head; Card 55, 7 bull heads."
    )
    expect(table.board.get_by_role("button", name="Card 44, 5 bull heads")).to_have_count(1)
    table.action(t("advisor.correct")).click()
    expect(page.get_by_role("button", name="Card 66, 5 bull heads", exact=True)).to_have_count(1)


def test_narration_is_announced_from_one_lasting_region(visit):
    table = Table(visit("/?step=turn"))
    region = table.board.get_by_role("status").element_handle()
    table.to_end()
    assert t("learn.turn.reveal") in region.text_content()
    with table.answered():
        table.forward()
    assert region.evaluate("node => node.isConnected")
    assert t("learn.placement.brief.ascending") in region.text_content()
