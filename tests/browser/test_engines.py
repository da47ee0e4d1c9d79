"""A short run in Safari's engine and in Firefox. All other browser tests use Chromium."""

import json
import shutil
from urllib.parse import parse_qsl, urlsplit

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from take5.core.game import Game
from take5.learning.lessons.walkthrough import STEPS
from take5.learning.play.match import Match, read_match
from take5.locales import Translator
from tests.browser.conftest import missing
from tests.browser.engines import PROGRAMS, running_engine
from tests.browser.watch import SCRIPT
from tests.games import after_turns

t = Translator()
# Selenium does not pass the console on, so its lines are kept until the test ends.
_WATCH = f"""
    const keep = (kind, text) => sessionStorage.log += JSON.stringify([kind, String(text)]) + "\\n";
    for (const kind of ["debug", "error"]) console[kind] = (...all) => keep(kind, all.join(" "));
    addEventListener("error", event => keep("uncaught", event.message));
    addEventListener("unhandledrejection", event => keep("uncaught", event.reason));
    {SCRIPT}
"""


@pytest.fixture(scope="module", params=PROGRAMS)
def tab(request, tmp_path_factory):
    for program in PROGRAMS[request.param]:
        if not shutil.which(program):
            missing(f"{program} is not on PATH (.ci/run shows how to install it)")
    with running_engine(request.param, tmp_path_factory.mktemp(request.param)) as tab:
        yield tab


@pytest.fixture
def go(tab, watch, request):
    """Open a path as a new visitor. It is watched once it has loaded."""
    home = request.getfixturevalue("server").url
    tab.browser.get(f"{home}/_stcore/health")  # the app's storage, without the app
    tab.run("localStorage.clear(); sessionStorage.clear(); sessionStorage.log = ''")

    def open_page(path):
        tab.browser.get(home + path)
        tab.run(_WATCH)
        tab.settle()

    yield open_page
    for line in tab.run("return sessionStorage.log").splitlines():
        watch.read(*json.loads(line))
    assert watch.cards_seen


def reload(tab):
    tab.browser.refresh()
    tab.run(_WATCH)
    tab.settle()


def rows_of(tab):
    return tuple(tab.cards(f'.table .row[data-row="{row}"]') for row in range(4))


def game_of(tab):
    return read_match(dict(parse_qsl(urlsplit(tab.run("return location.href")).query))).game


def skip_to_end(tab):
    tab.run("""const table = document.querySelector(".table");
        for (let left = 99; left && table.dataset.atEnd !== "true"; left--)
            table.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight", bubbles: true}));
    """)


def test_next_shows_every_frame_of_the_walkthrough(tab, go):
    go("/")
    tab.run("arguments[0].focus()", tab.find(".table .next"))
    for step in STEPS:
        assert tab.text("h1") == t(f"learn.{step.id}.title")
        card = max(step.scene(t).frames[0].playable, default=None)
        for number, frame in enumerate(step.scene(t, card=card).frames):
            if card and number == 1:
                with tab.answered():
                    tab.find(f'.hand button:has([data-card="{card}"])').send_keys(Keys.ENTER)
            elif number:
                ActionChains(tab.browser).send_keys(Keys.ENTER).perform()
            tab.wait(lambda text=frame.text: tab.text(".caption .text") == text, frame.text)
        if step != STEPS[-1]:
            with tab.answered():
                ActionChains(tab.browser).send_keys(Keys.ENTER).perform()


def test_a_dragged_card_lands_in_a_row_and_is_there_after_a_reload(tab, go):
    go("/sandbox?v=1&rows=20_38_42_80")
    card, row = tab.find('.key:has([data-card="25"])'), tab.find('.row[data-row="0"]')
    with tab.answered():
        ActionChains(tab.browser).drag_and_drop(card, row).perform()
    assert rows_of(tab) == ((20, 25), (38,), (42,), (80,))
    reload(tab)
    assert rows_of(tab) == ((20, 25), (38,), (42,), (80,))


def test_a_deal_is_played_to_its_end(tab, go):
    go(f"/play?{Match(after_turns(0), speed='fast').query}")
    while not (game := game_of(tab)).is_over:
        if game.pending:
            target = '.row[data-row="0"]'
        else:
            assert tab.cards(".hand") == game.deal.hand(0)
            target = ".hand button"
        with tab.answered():
            tab.find(target).click()
        skip_to_end(tab)
    assert game == after_turns(10)
    piles = tab.run("return [...document.querySelectorAll('.pile')].map(n => +n.textContent)")
    assert tuple(piles) == game.scores


def test_back_leaves_a_game_and_storage_brings_it_back(tab, go):
    go("/play")
    tab.press("Start a game")
    with tab.answered():
        tab.find(".hand button:last-of-type").click()
    played = game_of(tab)
    with tab.answered():
        tab.browser.back()
    assert tab.cards(".hand") == ()
    reload(tab)
    tab.press("Continue")
    assert game_of(tab) == played
    assert len(played.deal.turns) == 1


def test_a_click_on_a_bar_of_a_chart_shows_its_cards(tab, go):
    go("/statistics")
    chart = tab.run("return document.querySelectorAll('.chart')[1]")
    tab.run("arguments[0].scrollIntoView({block: 'center'})", chart)
    second_bar = "return arguments[0].querySelectorAll('.bars .point')[1]"
    bar = tab.wait(lambda: tab.run(second_bar, chart), "a bar")
    # By its place: a clear layer over the bars takes the pointer, and WebKit's driver minds that.
    box = tab.run("return arguments[0].getBoundingClientRect().toJSON()", bar)
    mouse = ActionBuilder(tab.browser)
    mouse.pointer_action.move_to_location(box["x"] + 4, box["y"] + 9).click()
    mouse.perform()
    fives = (5, 15, 25, 35, 45, 65, 75, 85, 95)
    shown = "return [...arguments[0].querySelectorAll('.card')].map(card => +card.dataset.card)"
    tab.wait(lambda: tuple(tab.run(shown, chart)) == fives, "the cards with two bull heads")


def test_a_saved_game_arrives_as_a_file(tab, go):
    game = after_turns(4)
    go(f"/play?{Match(game).query}")
    tab.press(t("tool.file"))
    tab.press(t("play.save"))
    # A browser may reserve the name with an empty file until the download is complete.
    [saved] = tab.wait(
        lambda: [file for file in tab.home.glob("*.json") if file.stat().st_size], "the file"
    )
    assert Game.from_json(saved.read_bytes()) == game
