"""The offer to undo, and the notices about storage and the connection, cover nothing."""

import pytest
from playwright.sync_api import expect

from take5.locales import Translator
from tests.browser.driver import Table, press
from tests.browser.layout import text_faults
from tests.browser.states import STATES

pytestmark = pytest.mark.cuts_the_line
t = Translator("de")
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def test_all_three_at_once_leave_the_bar_and_the_tools_free(visit):
    page = visit("/advisor?v=1&rows=12_37_43_58&hand=3-44-70&players=3&turns=44-13-14", locale="de")
    page.evaluate(f"() => {{ {FULL} }}")
    press(page, t("advisor.correct"))
    press(page, t("tool.type"))
    page.get_by_label(t("sandbox.rows_label")).fill("20 / 30 / 40 / 50")
    press(page, t("advisor.blank"))
    page.context.set_offline(True)
    try:
        for key in ("app.undo", "app.not_kept", "app.offline"):
            expect(page.locator(".notices").get_by_text(t(key))).to_be_in_viewport(ratio=1)
        for part in (".felt", ".tools", ".footer"):
            page.locator(part).first.evaluate("part => part.scrollIntoView({block: 'end'})")
            assert not text_faults(page)
    finally:
        page.context.set_offline(False)


@pytest.mark.parametrize("name", ["wrong guess", "game"])
def test_a_lost_connection_moves_no_card_and_leaves_the_buttons_in_reach(visit, name):
    table = Table(page := visit(STATES[name].path, locale="de"))
    before = table.board.bounding_box()
    page.context.set_offline(True)
    try:
        expect(page.locator(".notice")).to_have_text(t("app.offline"))
        assert table.board.bounding_box() == before
        assert not text_faults(page)
        expect(table.board.locator(".controls")).to_be_in_viewport(ratio=0.7)
    finally:
        page.context.set_offline(False)


def test_the_page_ends_above_a_notice_before_that_is_first_painted(visit):
    page = visit("/?step=placement", locale="de")
    page_end, notice = page.evaluate("""async () => {
        Object.defineProperty(navigator, "onLine", { value: false });
        dispatchEvent(new Event("offline"));
        await new Promise(requestAnimationFrame);
        const box = (part) => document.querySelector(part).getBoundingClientRect();
        return [box("main").bottom, box(".notice").toJSON()];
    }""")
    assert notice["height"] > 0
    assert page_end == pytest.approx(notice["top"], abs=1)
