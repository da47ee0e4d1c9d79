"""What only a browser shows of Play: taps, keys, files, history and what fits a phone."""

import pytest
from playwright.sync_api import expect

from take5.core.game import Game
from take5.core.limits import MAX_FILE_BYTES
from take5.learning.play.match import Match, read_match
from take5.learning.play.settings import HELPS
from tests.browser.driver import DESKTOP, Table, address, file_input, press, settle
from tests.browser.layout import layout_faults, text_faults
from tests.games import SHARED_WIN, after_turns, in_a_row_choice

SIX_CARDS_LEFT = after_turns(4)
ROW_CHOICE = in_a_row_choice()


def path(game, **options):
    return f"/play?{Match(game, **{'speed': 'fast', **options}).query}"


def game_of(page):
    return read_match(address(page)).game


def test_one_tap_starts_a_game_and_back_takes_no_move_back(visit):
    page = visit("/play")
    press(page, "Start a game")
    table = Table(page)
    assert table.hand == game_of(page).deal.start_hands[0]
    with table.answered():
        table.card(table.hand[-1]).tap()
    played = game_of(page)
    page.go_back()
    expect(page.get_by_role("link", name="Continue")).to_be_in_viewport(ratio=1)
    page.go_forward()
    expect(table.board).to_be_visible()
    assert game_of(page) == played
    assert len(played.deal.turns) == 1


def test_a_double_tap_plays_one_card(visit):
    table = Table(visit(path(SIX_CARDS_LEFT)))
    with table.answered():
        table.card(64).dblclick()
    expect(table.board).to_have_attribute("data-at-end", "true")  # the cards land by themselves
    assert table.hand == (30, 43, 75, 76, 80)
    assert len(game_of(table.page).deal.turns) == 5


def test_a_double_tap_does_not_confirm_the_warning(visit):
    table = Table(visit(path(after_turns(2), helps=("warning",))))
    with table.answered():
        table.card(25).dblclick()
    expect(table.prompt).to_contain_text("Tap 25 again")
    with table.answered():
        table.card(25).tap()
    assert 25 not in table.hand


def test_the_score_sheet_waits_until_the_last_cards_lie(visit):
    page = visit(path(after_turns(9, deals=2), speed="slow"))
    table, sheet = Table(page), page.get_by_role("table")
    with table.answered():
        table.card(table.hand[0]).tap()
    assert not table.at_end
    assert not sheet.is_visible()
    table.to_end()
    expect(sheet).to_be_visible()
    assert tuple(table.piles) == game_of(page).scores


def test_play_again_does_not_come_under_the_finger_that_tapped_next(visit):
    table = Table(page := visit(path(after_turns(9), speed="slow")))
    with table.answered():
        table.card(table.hand[0]).tap()
    finger = table.next.bounding_box()
    table.to_end()
    press(page, "See the result")
    again = page.get_by_role("button", name="Play again").bounding_box()
    assert 0 < again["y"] < finger["y"] - again["height"]


def test_start_is_in_the_first_screen_below_the_options(visit):
    page = visit("/play?lang=de")
    for level in ("hard", "target"):
        page.locator(f"[value={level}]").check()
        settle(page)
    start = page.get_by_role("button", name="Spiel starten").and_(page.locator(".primary"))
    expect(start).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("game", "helps"),
    [(after_turns(0, 10), ()), (after_turns(1, 10), HELPS), (in_a_row_choice(10), ())],
    ids=["full hand", "all helps", "row choice"],
)
def test_ten_players_fit_a_phone(visit, game, helps):
    page = visit(path(game, helps=helps) + "&lang=nl")
    expect(page.locator(".seat")).to_have_count(10)
    assert not layout_faults(page)


def test_the_notes_under_the_cards_do_not_overlap(visit):
    link = "/play?v=1&players=4&seed=773786345&deals=1&moves=95480216d8637&help=landing-risk"
    page = visit(f"{link}&lang=de")
    expect(page.locator(".hand .note:not(:empty)")).to_have_count(7)
    assert not text_faults(page)


def test_the_keyboard_comes_to_rest_on_a_card_and_not_on_undo(visit):
    table = Table(visit(path(SIX_CARDS_LEFT), device=DESKTOP))
    with table.answered():
        table.card(64).press("Enter")
    table.to_end()
    assert table.board.locator(".hand :focus").count() == 1


def test_a_deal_is_played_to_its_end_by_keyboard(visit):
    page = visit(path(after_turns(7), speed="slow"), device=DESKTOP)
    table = Table(page)
    due = table.board.locator(":is(.row.offered, .hand [aria-disabled=false]):focus")
    focused = table.board.locator(":focus")
    for _ in range(30):
        if due.count():
            break
        page.keyboard.press("Tab")
    while not game_of(page).is_over:
        # The cards come after the rows and before the buttons.
        towards_cards = "Tab" if table.board.locator(".row:focus").count() else "Shift+Tab"
        while not due.count():
            expect(focused).to_have_count(1)
            page.keyboard.press(towards_cards)
        with table.answered():
            page.keyboard.press("Enter")
        while not table.at_end:
            expect(focused).to_have_count(1)
            page.keyboard.press("ArrowRight")
    expect(focused).to_have_count(1)
    expect(table.text).to_contain_text("with the fewest")


def test_a_game_is_saved_and_loaded_and_a_refused_file_keeps_it(visit):
    page = visit(path(ROW_CHOICE))
    press(page, "Save")
    with page.expect_download() as download:
        page.get_by_text("Save this game").tap()
    data = download.value.path().read_bytes()
    assert Game.from_json(data) == ROW_CHOICE

    page = visit(path(SHARED_WIN))

    def upload(content):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
        file_input(page).set_input_files(file)

    for content, cause in ((data[:200], "cut off"), (data.ljust(3 * MAX_FILE_BYTES), "over 1 MB")):
        upload(content)
        expect(page.locator(".refusal")).to_contain_text(cause)
    assert game_of(page) == SHARED_WIN
    upload(data)
    expect(page.locator(".row.offered")).to_have_count(4)
    assert game_of(page) == ROW_CHOICE


def test_a_phone_shows_the_hand_to_retry_without_scrolling(visit):
    page = visit(path(after_turns(10)) + "&lang=de")
    press(page, "Auswertung")
    retry = Table(page)
    expect(retry.board.locator(".hand")).to_be_in_viewport(ratio=1)
    expect(retry.board).not_to_contain_text("★")
    with retry.answered():
        retry.card(retry.hand[0]).tap()
    expect(retry.board.locator(".hand")).to_contain_text("★")
