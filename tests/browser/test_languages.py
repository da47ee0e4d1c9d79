"""The browser sends a choice back by its label, which a change of language makes unknown."""

import pytest
from playwright.sync_api import expect

from take5.locales import Translator
from tests.browser.driver import Table, address, choose_language, settle
from tests.browser.states import STATES

dutch, german = Translator("nl"), Translator("de")
CHOSEN = {
    "sandbox": "/sandbox?v=1&rows=10_20_30_40&ends=both",
    "advisor": "/advisor?v=1&rows=12_37_43_58&hand=3-44&players=3&opponents=greedy",
    "statistics": "/statistics?v=1&players=2&strategy=highest&variant=tactics&hands=1000",
    "lab": "/lab?v=1&seats=highest-lowest&deals=100&variant=tactics",
    "practice": "/practice",
    "game": STATES["game"].path,
    "review": STATES["review"].path,
}


def speak(page, t):
    choose_language(page, t.lang)
    expect(page.get_by_text(t("app.credit"))).to_be_attached()
    settle(page)


def selected(page):
    """For each row of buttons, which one is on."""
    return page.get_by_test_id("stButtonGroup").evaluate_all(
        """groups => groups.map(group => [...group.querySelectorAll("button")].findIndex(
            button => button.matches('[aria-checked="true"], [aria-pressed="true"]')))"""
    )


@pytest.mark.parametrize("name", CHOSEN)
def test_choices_survive_two_changes_of_language(visit, name):
    page = visit(CHOSEN[name])
    place, buttons = address(page), selected(page)
    for t in (dutch, german):
        speak(page, t)
        assert (address(page), selected(page)) == (place | {"lang": t.lang}, buttons)
    expect(page.get_by_test_id("stAlertContentError")).to_have_count(0)
    expect(page.get_by_test_id("stException")).to_have_count(0)


def test_a_game_starts_with_the_options_chosen_in_another_language(visit):
    page, t = visit("/play", viewport={"width": 360, "height": 900}), Translator()
    page.get_by_text(t("play.levels.medium"), exact=True).tap()
    expect(page.get_by_text(t("strategy.greedy.about"))).to_be_attached()
    settle(page)
    page.get_by_text(t("variant.section"), exact=True).tap()
    expect(page.get_by_role("combobox")).to_be_in_viewport(ratio=1)
    page.get_by_role("combobox").press("ArrowDown")
    page.get_by_role("option", name=t("variant.professional.name"), exact=True).tap()
    expect(page.get_by_text(t("variant.professional.about"))).to_be_attached()
    speak(page, dutch)
    page.get_by_role("button", name=dutch("play.start")).tap()
    expect(Table(page).text).to_contain_text(dutch("variant.professional.name"))
    assert (address(page)["bots"], address(page)["ends"]) == ("medium", "both")


def test_the_sandbox_plays_after_a_change_of_language_and_after_going_back(visit):
    page = visit("/sandbox?lang=de")
    speak(page, dutch)
    page.go_back()
    table = Table(page)
    expect(table.action(german("sandbox.play"))).to_be_visible()
    settle(page)
    with table.answered():
        table.action(german("sandbox.play")).tap()
    assert address(page)["turns"] == "14-15-44-61"
