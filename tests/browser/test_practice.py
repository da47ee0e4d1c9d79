from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from take5.locales import Translator
from take5.teach.lessons import MISTAKES
from take5.teach.practice import make_puzzle
from take5.teach.puzzle_scene import choices
from take5.teach.puzzles import Quiz, read_puzzle
from tests.browser.driver import Table, address
from tests.browser.layout import layout_faults

t = Translator("en")


def answer(table, right):
    """Answer the puzzle that the address holds."""
    puzzle = read_puzzle(address(table.page))
    if offered := choices(puzzle, t):
        buttons = {option: table.action(label) for option, label in offered}
    elif puzzle.kind == "where":
        buttons = {row: table.row(row + 1) for row in range(4)}
    else:
        buttons = {card: table.card(card) for card in puzzle.cards}
    with table.answered():
        next(b for option, b in buttons.items() if (option in puzzle.answers) == right).tap()
    expect(table.board.locator(".caption")).to_contain_text("Right!" if right else "Not quite.")


@pytest.mark.parametrize("right", [True, False])
@pytest.mark.parametrize("topic", ["nearest", "cost", "who", "safe", "best", "quiz"])
def test_a_puzzle_is_answered(visit, topic, right):
    puzzle = Quiz(MISTAKES[0]) if topic == "quiz" else make_puzzle(topic, 1)
    page = visit(f"/practice?{urlencode(puzzle.to_link())}")
    table = Table(page)
    answer(table, right)
    table.to_end()
    expect(table.text).not_to_be_empty()
    expect(table.action("Next puzzle")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text(f"{int(right)} of 1 right")).to_be_attached()


def test_a_streak_grows_until_a_wrong_answer(visit):
    page = visit("/practice")
    table = Table(page)
    for right, streak in [(True, 1), (True, 2), (False, 0)]:
        answer(table, right)
        expect(page.get_by_text(f"Streak: {streak}")).to_be_visible()
        table.to_end()
        with table.answered():
            table.action("Next puzzle").tap()


def test_the_longest_question_fits_a_phone(visit):
    link = urlencode(make_puzzle("who", 1).to_link())
    assert not layout_faults(visit(f"/practice?{link}&lang=nl"))
