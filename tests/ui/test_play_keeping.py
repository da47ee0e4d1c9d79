"""Moving about, starting anew or loading a file never loses a game or a setting unasked."""

import json
from base64 import b64encode

import pytest

from take5 import Game, Rules, Take5Error
from take5.core.limits import MAX_FILE_BYTES
from take5.learning.play.match import Match
from take5.ui.frame.blocks import Button, Choice, Download, Line, Link, Upload
from take5.ui.storage.kinds import BOT_GAMES
from take5.ui.storage.stored import read_stored
from tests.games import SHARED_WIN, after_turns, in_a_row_choice
from tests.ui.player import match_of, move, open_game, played
from tests.ui.visitor import Visitor

GAME = after_turns(4)
OTHER = after_turns(2, seed=77)


def load(visitor, text):
    return visitor.do(visitor.find(Upload).action, content=b64encode(text.encode()).decode())


def kept(visitor):
    return [match.game for match in BOT_GAMES.of(read_stored(visitor.stored)).all().values()]


def continued(visitor):
    """The game that a new tab offers."""
    tab = Visitor("play", stored=dict(visitor.stored))
    assert tab.all((Button, Link), primary=True) == [tab.all((Button, Link))[0]]
    return match_of(tab.press("Continue")).game


def test_a_new_tab_and_the_menu_lead_back_to_the_game():
    visitor = move(open_game(GAME))
    game = match_of(visitor).game
    assert continued(visitor) == game
    assert match_of(visitor.menu("play")).game == game


def test_a_finished_game_is_not_offered_and_does_not_hide_an_unfinished_one():
    assert load(Visitor("play"), SHARED_WIN.to_json()).open("play").labels[0] == "Start a game"
    assert continued(load(played(OTHER), SHARED_WIN.to_json())) == OTHER


def test_links_to_other_games_destroy_no_game():
    visitor = played(GAME)
    for seed in range(10, 12 + BOT_GAMES.most):
        shared = after_turns(1, seed=seed)
        assert match_of(visitor.open("play", Match(shared).to_link())).game == shared
    assert kept(visitor) == [continued(visitor)] == [GAME]


def test_an_old_link_to_the_same_game_shows_its_moves_and_keeps_the_later_ones():
    visitor = played(GAME).open("play", Match(after_turns(1)).to_link()).choose("risk", True)
    assert match_of(visitor).game == after_turns(1)
    assert continued(visitor) == GAME
    assert match_of(visitor.press("Continue where I was")).game == GAME
    assert "Continue where I was" not in visitor.labels


def test_back_and_forward_keep_the_screen_and_never_change_a_move():
    visitor = open_game(GAME)
    table = visitor.at
    review = visitor.press("Review").choose("turn", "3").at
    assert visitor.press("Back to the game").reply.history == "back"
    later = match_of(move(visitor)).game
    assert match_of(visitor.back_to(review)).game == later
    assert visitor.params["turn"] == "4"
    assert match_of(visitor.back_to(table)).game == later
    assert "review" not in visitor.params
    visitor.press("Undo").press("Undo").back_to(review)
    assert (match_of(visitor).game, visitor.params["turn"]) == (after_turns(3), "3")


def test_starting_keeps_an_unfinished_game():
    visitor = played(GAME).press("New game").press("Start a game")
    assert (match_of(visitor).moves, visitor.reply.loss) == ("", None)
    assert visitor.open("play").find(Line).label == "Deal 1, turn 5 of 10 · 3 bots (Easy)"
    assert match_of(visitor.press(visitor.find(Line).label)).game == GAME


@pytest.mark.parametrize("saved", [OTHER, after_turns(1)], ids=["another game", "an older save"])
def test_loading_keeps_the_game_and_the_helps(saved):
    visitor = load(played(GAME, helps=("risk",), speed="fast"), saved.to_json())
    assert match_of(visitor.reload()) == Match(saved, helps=("risk",), speed="fast")
    assert kept(visitor) == [saved, GAME]


def test_loading_from_a_link_without_moves_keeps_the_visitors_own():
    visitor = played(GAME).open("play", Match(after_turns(0)).to_link())
    assert kept(load(visitor, OTHER.to_json())) == [OTHER, GAME]


@pytest.mark.parametrize("game", [SHARED_WIN, after_turns(0)], ids=["finished", "not begun"])
def test_a_new_game_starts_at_once(game):
    set_up = "Change options" if game.is_over else "New game"
    assert open_game(game).press(set_up).press("Start a game").frame.playable


def test_a_saved_game_comes_back_with_its_bots():
    game = in_a_row_choice()
    file = open_game(game, level="medium").find(Download).text
    assert match_of(load(Visitor("play"), file)) == Match(game, "medium")


@pytest.mark.parametrize("rules", [Rules(target=200), Rules.tactics(5, both_ends=True, deals=25)])
def test_a_new_game_keeps_the_settings_of_a_link(rules):
    old = Match(Game.new(5, 77, rules), "medium", ("seen", "countdown"), "slow")
    visitor = Visitor("play", old.to_link()).press("New game").reload()
    assert all(choice.value in choice.options for choice in visitor.all(Choice))
    new = match_of(visitor.press("Start a game"))
    assert new.game.seed != 77
    assert new == old.with_game(Game.new(5, new.game.seed, rules))


def test_a_game_too_long_for_its_link_is_refused_at_the_start():
    visitor = Visitor("play", stored={"play": {"bots": 9, "length": "target", "target": 1000}})
    assert "too long" in visitor.press("Start a game").errors[0]


@pytest.mark.parametrize(
    "play", [{"bots": 0}, {"level": "x"}, {"helps": ["x"]}, {"target": 0}, {"speed": 1}, []]
)
def test_a_damaged_record_loses_only_what_is_damaged(play):
    visitor = Visitor(
        "play", stored={"version": 1, "play": play, "games": ["", "v=9", Match(GAME).query]}
    )
    assert visitor.find(Choice, name="bots").value == "3"
    assert continued(visitor) == GAME


@pytest.mark.parametrize(
    ("turn", "on_the_page", "in_the_library"),
    [
        ({"cards": [104, 1, 2, 5]}, "Deal 1: You do not hold 104.", "Player 1 does not hold"),
        ({"choices": [4]}, "Deal 1: There is no row 5.", "0 to 3"),
        ({"choices": [-1]}, "Deal 1: The part “choices” is missing", "0 to 3"),
    ],
)
def test_a_refused_file_names_seats_and_rows_as_the_page_does(turn, on_the_page, in_the_library):
    document = json.loads(in_a_row_choice().to_json())
    document["deals"][0]["turns"][0] |= turn
    visitor = load(open_game(GAME), json.dumps(document))
    assert visitor.errors[0].startswith(on_the_page)
    assert match_of(visitor).game == GAME
    with pytest.raises(Take5Error, match=in_the_library):
        Game.from_json(json.dumps(document))


def test_the_browser_refuses_a_large_file_in_our_words():
    upload = Visitor("play", {"lang": "nl"}).find(Upload)
    assert upload.most_bytes == MAX_FILE_BYTES
    assert "groter dan 1 MB" in upload.too_large
