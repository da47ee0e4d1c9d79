from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect
from take5.ui.match import HELPS, Match, read_match

from take5.analysis.grading import grade_deal
from take5.core.game import Game
from take5.core.tracker import Tracker
from tests.browser.driver import DESKTOP, Table, address, running_server, settle
from tests.browser.layout import layout_faults
from tests.games import SHARED_WIN, after_turns, in_a_row_choice

SIX_CARDS_LEFT = after_turns(4)
ROW_CHOICE = in_a_row_choice()


def path(game, **options):
    return f"/play?{urlencode(Match(game, **{'speed': 'fast', **options}).to_link())}"


def game_of(page):
    return read_match(address(page)).game


def picture(table):
    expect(table.board).to_have_attribute("data-at-end", "true")
    return table.rows, table.hand, table.piles, table.text.inner_text(), table.prompt.inner_text()


def move(table):
    """Pick the first row if one is due, or else play the lowest card."""
    with table.answered():
        table.board.locator(".row.offered, .hand [aria-disabled=false]").first.tap()
    table.to_end()


def test_one_tap_starts_a_game(visit):
    page = visit("/play")
    page.get_by_role("button", name="Start a game").tap()
    table = Table(page)
    expect(table.prompt).to_have_text("Tap a card to play it.")
    assert table.hand == game_of(page).deal.start_hands[0]


def test_a_double_tap_plays_one_card(visit):
    table = Table(visit(path(SIX_CARDS_LEFT)))
    with table.answered():
        table.card(64).dblclick()
    expect(table.board).to_have_attribute("data-at-end", "true")  # the cards land by themselves
    assert table.hand == (30, 43, 75, 76, 80)
    assert len(game_of(table.page).deal.turns) == 5


def test_tapping_a_row_does_nothing_when_no_choice_is_due(visit):
    table = Table(visit(path(SIX_CARDS_LEFT)))
    before = picture(table)
    for row in range(1, 5):
        table.row(row).tap(force=True)
    assert picture(table) == before
    with table.answered():  # any earlier tap has been dealt with by the time this is answered
        table.action("Hint").tap()
    assert table.board.get_attribute("data-revision").endswith(".1")
    assert game_of(table.page) == SIX_CARDS_LEFT


@pytest.mark.parametrize("moment", ["six cards left", "row choice"])
def test_a_reload_and_a_visit_to_another_page_resume_exactly(visit, moment):
    start = after_turns(3) if moment == "six cards left" else after_turns(0, seed=ROW_CHOICE.seed)
    page = visit(path(start))
    table = Table(page)
    move(table)
    if moment == "six cards left":
        while game_of(page).pending:
            move(table)
        assert len(table.hand) == 6
    else:
        expect(table.board.locator(".row.offered")).to_have_count(4)
    before, game = picture(table), game_of(page)

    page.reload()
    assert picture(table) == before

    page.get_by_role("button", name="Learn").tap()
    page.get_by_role("link", name="Rules").tap()
    expect(table.board).to_have_count(0)
    settle(page)
    page.locator(".st-key-bar").get_by_role("link", name="Play").tap()
    assert picture(table) == before
    move(table)
    assert game_of(page) != game


def test_a_game_outlives_the_server(visit):
    with running_server() as first:
        table = Table(visit(path(after_turns(0, seed=ROW_CHOICE.seed)), server=first))
        move(table)
        before = picture(table)
    with running_server(urlsplit(first.url).port):
        table.page.reload()
        assert picture(table) == before
        move(table)
        assert game_of(table.page).deal.turns[0].choices[0] == 0


def test_the_ending_names_all_who_share_the_win(visit):
    table = Table(visit(path(SHARED_WIN)))
    expect(table.text).to_contain_text("You, Player 2 and Player 3 share the win")
    expect(table.board.locator(".pile.taking")).to_have_text(["20", "20", "20"])
    expect(table.action("Play again")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("players", [2, 5, 10])
def test_the_last_card_ends_a_game(visit, players):
    table = Table(visit(path(after_turns(9, players))))
    while not game_of(table.page).is_over:
        move(table)
    expect(table.text).to_contain_text("with the fewest")
    assert tuple(table.piles) == game_of(table.page).scores


@pytest.mark.parametrize(
    ("game", "helps"),
    [(after_turns(0, 10), ()), (after_turns(1, 10), HELPS), (in_a_row_choice(10), ())],
    ids=["full hand", "all helps", "row choice"],
)
def test_ten_players_fit_a_phone(visit, game, helps):
    page = visit(path(game, helps=helps) + "&lang=nl")
    expect(page.locator(".seat")).to_have_count(10)
    assert not layout_faults(page)


def test_a_warning_outlasts_a_double_tap_and_a_move_can_be_undone(visit):
    game = after_turns(2)
    table = Table(visit(path(game, helps=("warning",))))
    before = picture(table)
    with table.answered():
        table.card(25).dblclick()
    expect(table.prompt).to_contain_text("Tap 25 again")
    with table.answered():
        table.card(25).tap()
    assert 25 not in table.hand
    with table.answered():
        table.action("Undo").tap()
    assert (picture(table), game_of(table.page)) == (before, game)


def test_a_whole_deal_by_keyboard(visit):
    page = visit(path(after_turns(0), speed="slow"), device=DESKTOP)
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


def test_the_keyboard_comes_to_rest_on_a_card_and_not_on_undo(visit):
    table = Table(visit(path(SIX_CARDS_LEFT), device=DESKTOP))
    with table.answered():
        table.card(64).press("Enter")
    table.to_end()
    assert table.board.locator(".hand :focus").count() == 1


def test_a_game_is_saved_and_loaded_and_a_refused_file_keeps_it(visit):
    page = visit(path(ROW_CHOICE))
    before = picture(Table(page))
    page.get_by_text("Save or load").tap()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save this game").tap()
    data = download.value.path().read_bytes()
    assert Game.from_json(data) == ROW_CHOICE

    page = visit(path(SIX_CARDS_LEFT))
    page.get_by_text("Save or load").tap()

    def upload(name, content):
        file = {"name": name, "mimeType": "application/json", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)

    upload("half.json", data[: len(data) // 2])
    expect(page.get_by_test_id("stAlertContentError")).to_contain_text("cut off")
    settle(page)
    assert game_of(page) == SIX_CARDS_LEFT
    upload("whole.json", data)
    expect(page.locator(".row.offered")).to_have_count(4)
    assert picture(Table(page)) == before


def test_a_mistake_is_retried_before_its_answer_and_opens_in_the_advisor(visit):
    game = after_turns(10)
    worst = max(grade_deal(game, 0), key=lambda decision: decision.loss)
    page = visit(path(game))
    Table(page).action("Review").tap()
    retry = Table(page, "retry")
    expect(retry.text).to_contain_text(f"you played {worst.card}")
    settle(page)
    expect(retry.board).not_to_contain_text("★")
    best = worst.judgements[0].option
    for card, verdict in [(worst.card, f"more than {best}"), (best, "Yes!")]:
        with retry.answered():
            retry.card(card).tap()
        expect(retry.prompt).to_contain_text(verdict)
    expect(retry.card(best)).to_contain_text("★")

    page.get_by_role("link", name="Open in the Advisor").tap()
    page.wait_for_url("**/advisor?*")
    assert address(page) == Tracker.from_deal(worst.before).to_link()
    expect(Table(page, "retry").board).to_have_count(0)
    settle(page)
    assert Table(page).hand == worst.view.hand
