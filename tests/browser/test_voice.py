"""Reading aloud, with a stand-in for the browser's voices that speaks until it is told to stop."""

import pytest
from playwright.sync_api import expect

from take5.locales import Translator
from tests.browser.driver import Table, choose_language, press, settle, stored, use_menu

pytestmark = pytest.mark.before_streamlit
VOICES = """
window.heard = [];
window.voices = [["en-GB", false], ["en-US", true], ["de_DE", true], ["nl-NL", false]].map(
    ([lang, localService]) => ({lang, localService, voiceURI: lang, default: !localService}));
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {writable: true, value: new EventTarget()});
Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak({text, voice}) { heard.push([text, voice.lang]); this.speaking = true; },
    cancel() { this.speaking = false; },
});
"""
t = Translator()


def heard(page, voice="en-US"):
    """Since the last time of asking."""
    sentences = page.evaluate("heard.splice(0)")
    assert {lang for _, lang in sentences} <= {voice}
    return [text for text, _ in sentences]


def is_speaking(page):
    return page.evaluate("speechSynthesis.speaking")


def test_it_speaks_once_asked_in_the_pages_language_and_is_remembered(visit):
    table = Table(page := visit("/?step=placement&at=4", script=VOICES))
    table.forward()
    assert heard(page) == []
    press(page, t("voice.label"))
    assert heard(page) == [
        "Where a card goes",
        "15 goes behind 14",
        "Where does 44 go?",
        "Tap a row.",
    ]
    table.row(4).tap()
    assert heard(page) == ["No: 44 is lower than 58", "Rule 1, a row only goes up."]

    choose_language(page, "nl")  # its only voice is not on the device
    expect(page.locator(".read-aloud")).to_be_hidden()
    assert (heard(page), is_speaking(page)) == ([], False)
    choose_language(page, "de")
    assert "Wohin kommt die 44?" in heard(page, "de_DE")

    page.goto(page.url.split("?")[0] + "rules?lang=en")
    settle(page)
    assert {"Goal", "Only 55, minus 7", t("mistake.highest.answer")} <= set(heard(page))
    page.get_by_text(t("mistake.stop.answer")).tap()
    assert heard(page)[0] == t("mistake.stop.question")
    with Table(page).answered():
        use_menu(page, "sandbox")
    page.wait_for_function("!speechSynthesis.speaking")
    assert heard(page) == []

    with Table(page).answered():
        use_menu(page, "practice")
    assert "Tap a row." in heard(page)
    press(page, t("voice.label"))
    assert (is_speaking(page), "voice" in stored(page)) == (False, False)


def test_play_all_waits_for_the_voice(visit):
    table = Table(page := visit("/?step=placement", script=VOICES, own_context=True))
    press(page, t("voice.label"))
    page.clock.install()
    table.board.get_by_role("button", name=t("table.play")).press("Enter")
    page.clock.run_for(20_000)
    assert table.frame == 1
    page.evaluate("speechSynthesis.speaking = false")
    page.clock.run_for(1000)
    assert (table.frame, heard(page)[-1]) == (2, "Tap a row.")


@pytest.mark.parametrize(
    ("lack", "arrive"),
    [("window.later = voices.splice(0)", True), ("speechSynthesis = undefined", False)],
)
def test_the_button_is_absent_until_there_is_a_voice(visit, lack, arrive):
    page = visit(script=VOICES + lack)
    expect(page.locator(".read-aloud")).to_be_hidden()
    if arrive:
        page.evaluate("voices = later; speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
        expect(page.locator(".read-aloud")).to_be_visible()
    assert heard(page) == []
