"""What the table does on every page: the arrow keys, and a phone that is held sideways."""

import pytest
from playwright.sync_api import expect

from take5.locales import Translator
from tests.browser.driver import DESKTOP, PHONE, Table
from tests.browser.layout import layout_faults
from tests.browser.states import STATES

pytestmark = pytest.mark.before_streamlit
SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}
TURN = "/sandbox?v=1&rows=20_40_60_80&turns=21-41-61"


def test_the_arrow_keys_work_straight_after_loading(visit):
    page = visit("/?step=turn", device=DESKTOP)
    for key, frame in (("ArrowRight", 1), ("Alt+ArrowRight", 1), ("ArrowLeft", 0)):
        page.keyboard.press(key)
        assert Table(page).frame == frame


def test_the_arrow_keys_are_left_to_the_deck_a_field_and_an_open_menu(visit):
    page, t = visit(TURN, device=DESKTOP), Translator()
    table, last = Table(page), Table(page).frame
    page.locator(".key").nth(5).press("ArrowLeft")
    page.get_by_role("button", name=t("sandbox.tool.type"), exact=True).press("Enter")
    page.get_by_label(t("sandbox.cards_label")).press("ArrowLeft")
    menu = page.get_by_role("button", name=t("sandbox.examples"))
    for key in ("Enter", "ArrowLeft", "Escape"):
        menu.press(key)
    assert table.frame == last
    menu.press("ArrowLeft")
    assert table.frame == last - 1


def test_of_two_tables_the_arrow_keys_step_the_one_in_view(visit):
    page = visit("/?step=turn", device=DESKTOP)
    page.evaluate("""() => {
        const first = document.querySelector(".table-box"), second = new first.table.constructor();
        first.parentNode.append(second.node);
        second.update(first.table.data);
        second.node.scrollIntoView();
    }""")
    first, second = Table(page), Table(page, -1)
    start = first.frame
    page.keyboard.press("ArrowLeft" if start else "ArrowRight")
    assert (first.frame, abs(second.frame - start)) == (start, 1)


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/?step=professional",
        "/?step=own_full",
        "/?step=done",
        "/practice",
        "/advisor",
        TURN,
        *(STATES[name].path for name in ("game", "row choice", "class question")),
    ],
)
def test_a_phone_held_sideways_shows_the_table_with_its_buttons(visit, path):
    page = visit(path, device=SIDEWAYS, locale="de")
    expect(page.locator(".felt").first).to_be_visible()
    assert not layout_faults(page)
