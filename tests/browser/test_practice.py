from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from take5.learning.puzzles.kinds import make_puzzle, read_puzzle
from take5.locales import Translator
from tests.browser.driver import Table, address, press, settle
from tests.browser.layout import layout_faults

pytestmark = pytest.mark.before_streamlit


def answer(table, right, lang="en"):
    """Answer the puzzle that the address holds."""
    puzzle, t = read_puzzle(address(table.page)), Translator(lang)
    option = next(option for option in puzzle.options if (option in puzzle.answers) == right)
    if labels := puzzle.buttons(t):
        control = table.action(labels[option])
    else:
        control = table.card(option) if table.hand else table.row(option + 1)
    with table.answered():
        control.tap()


@pytest.mark.parametrize(("drill", "lang"), [("pick", "en"), ("who", "nl"), ("safe", "de")])
def test_a_question_and_its_wrong_answer_fit_a_phone(visit, drill, lang):
    page = visit(f"/practice?{urlencode(make_puzzle(drill, 1).to_link())}&lang={lang}")
    table = Table(page)
    assert not layout_faults(page)
    answer(table, False, lang)
    assert not table.at_end
    expect(table.action(Translator(lang)("practice.next"))).to_be_in_viewport(ratio=1)
    table.board.get_by_role("button", name=Translator(lang)("table.pause")).press("Enter")
    expect(table.board.get_by_role("button", name=Translator(lang)("table.play"))).to_be_visible()
    assert not layout_faults(page)


def test_reload_and_back_keep_the_streak_and_the_answers(visit):
    page = visit("/practice")
    table, first = Table(page), address(page)
    answer(table, True)
    press(page, "Next puzzle")
    answer(table, True)
    page.reload()
    settle(page)
    expect(table.prompt).to_have_text("Right!")
    with table.answered():
        page.go_back()
    assert address(page) == first
    expect(table.prompt).to_have_text("Right!")
    expect(page.get_by_text("2 right in a row!")).to_be_visible()
