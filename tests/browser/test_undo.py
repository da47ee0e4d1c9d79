"""The offer to undo, and typed text that outlives other actions."""

from playwright.sync_api import expect

from take5.locales import Translator
from tests.browser.driver import Table, address, press, settle

t = Translator()
GAME = "/advisor?v=1&rows=12_37_43_58&hand=3-44-70&players=3&turns=44-13-14"


def take_the_offer(page):
    page.locator(".undo-offer").get_by_role("button", name=t("app.undo")).click()
    settle(page)


def test_a_game_that_a_link_replaced_comes_back_also_after_a_reload(visit, server):
    page = visit(GAME)
    press(page, t("app.undo"))  # a tap makes the link's game one's own
    press(page, t("app.redo"))
    page.goto(f"{server.url}/advisor?v=1&rows=1_2_5_6&hand=9&players=2")
    settle(page)
    page.reload()
    settle(page)
    expect(page.locator(".undo-offer")).to_contain_text(t("lost.game"))
    take_the_offer(page)
    assert address(page)["turns1"] == "44-13-14"
    expect(page.locator(".undo-offer")).not_to_contain_text(t("lost.game"))


def test_typed_text_outlives_a_moved_card_and_comes_back_after_clearing(visit):
    page = visit(GAME)
    press(page, t("advisor.correct"))
    press(page, t("tool.type"))
    (rows := page.get_by_label(t("sandbox.rows_label"))).fill("20 / 30 / 40 / 50")
    with Table(page).answered():
        page.locator('.key:has([data-card="60"]), .key[data-card="60"]').press("4")
    assert Table(page).rows.endswith("58 60")
    expect(rows).to_have_value("20 / 30 / 40 / 50")
    press(page, t("advisor.blank"))
    expect(rows).to_have_value("")
    take_the_offer(page)
    expect(rows).to_have_value("20 / 30 / 40 / 50")
    press(page, t("advisor.done"))
    assert Table(page).rows == "20 / 30 / 40 / 50"
