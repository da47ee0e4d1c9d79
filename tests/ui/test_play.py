import pytest

from take5.analysis.styles import BOT_LEVELS
from take5.core.rules import HAND_SIZE
from take5.teach.play_scene import is_blunder
from take5.ui.match import HELPS, Match, read_match
from tests.games import SHARED_WIN, after_turns, in_a_row_choice
from tests.ui.visitor import errors, open_page, scene


def open_game(game, **options):
    return open_page("play", **Match(game, **options).to_link())


def match_of(app):
    return read_match(app.query_params)


def last_frame(app):
    return scene(app)["frames"][-1]


def tap(app, kind, **details):
    """AppTest cannot tap the table, so this leaves the tap where the table does."""
    app.session_state["screen"]["tap"] = {"kind": kind, **details}
    assert not app.run().exception
    assert not errors(app)


def move(app):
    frame = last_frame(app)
    if frame["options"]:
        tap(app, "row", row=frame["options"][0])
    else:
        tap(app, "card", card=frame["playable"][0])


def numbers_in(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return set().union(*map(numbers_in, value))
    return {value}


def test_the_options_make_the_game():
    app = open_page("play")
    app.slider("play_bots").set_value(9)
    app.segmented_control("play_level").set_value("hard")
    app.segmented_control("play_length").set_value("target").run()
    app.button("start").click().run()
    match = match_of(app)
    assert (match.game.players, match.level) == (10, "hard")
    assert (match.game.rules.deals, match.game.rules.target) == (None, 66)


@pytest.mark.parametrize(("players", "level"), list(zip((10, 5, 2), BOT_LEVELS, strict=True)))
def test_a_game_reaches_its_end_and_the_table_never_gets_a_bots_hand(players, level):
    app = open_game(after_turns(0, players), level=level, helps=("landing", "seen"))
    while not (game := match_of(app).game).is_over:
        hidden = {card for seat in range(1, players) for card in game.deal.hand(seat)}
        for frame in scene(app)["frames"]:
            cards = {k: v for k, v in frame.items() if k not in ("piles", "totals")}
            positions = ("options", "choice", "taker", "spotlight")
            assert not hidden & numbers_in([v for k, v in cards.items() if k not in positions])
        move(app)
    assert "with the fewest" in last_frame(app)["text"]
    assert list(app.table[0].value["Total"]) == list(game.scores)
    tap(app, "again")
    again = match_of(app)
    assert (again.game.players, again.level, again.game.deal.turns) == (players, level, ())


def test_the_next_deal_waits_for_the_player_also_after_a_reload():
    app = open_game(after_turns(HAND_SIZE, deals=2))
    assert list(scene(app)["actions"]) == ["review", "next_deal"]
    assert not last_frame(app)["hand"]
    tap(app, "next_deal")
    move(app)
    tap(app, "undo")
    assert len(last_frame(open_page("play", **app.query_params))["playable"]) == HAND_SIZE


def test_the_score_sheet_has_each_deal():
    sheet = open_game(SHARED_WIN).table[0].value
    assert list(sheet) == ["Player", "Total", "Deal 1", "Deal 2", "Deal 3"]
    assert list(sheet["Total"]) == [20, 20, 20, 70]


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_hint_and_undo_never_change_the_deal(level):
    game = after_turns(4)
    app = open_game(game, level=level)
    move(app)
    first_try = match_of(app).game
    tap(app, "undo")
    tap(app, "hint")
    assert last_frame(app)["focus"]
    assert match_of(app).game == game
    move(app)
    assert match_of(app).game == first_try


def test_undo_leaves_a_row_choice():
    app = open_game(in_a_row_choice())
    tap(app, "undo")
    assert len(last_frame(app)["playable"]) == HAND_SIZE


@pytest.mark.parametrize("helps", [(), ("warning",)])
def test_a_blunder_takes_a_second_tap_only_with_the_warning_on(helps):
    game = after_turns(2)
    card = next(card for card in game.deal.hand(0) if is_blunder(game.view(0), card))
    app = open_game(game, helps=helps)
    tap(app, "card", card=card)
    if helps:
        assert match_of(app).game == game
        assert f"Tap {card} again" in last_frame(app)["prompt"]
        tap(app, "card", card=card)
    assert card not in match_of(app).game.deal.hand(0)


def test_helps_and_speed_go_into_the_address():
    game = after_turns(4)
    app = open_game(game)
    for name in HELPS:
        app.toggle(f"help_{name}").set_value(True).run()
    app.segmented_control("speed").set_value("slow").run()
    assert match_of(app) == Match(game, helps=HELPS, speed="slow")
    assert len(last_frame(app)["card_notes"]) == 6
    assert any("3 9 11 13 16 32 34 41" in text.value for text in app.markdown)


def test_the_game_stays_until_a_new_one_is_started():
    app = open_game(after_turns(4))
    app.button("new").click().run()
    app.button("back").click().run()
    assert last_frame(app)["playable"] == list(after_turns(4).deal.hand(0))


def test_a_review_moves_between_deals_of_unequal_length():
    app = open_game(after_turns(HAND_SIZE + 1, deals=2), reviewing=0)
    app.pills("turn").set_value(9).run()
    app.button("deal_1").click().run()
    assert not errors(app)
    assert (app.title[0].value, app.pills("turn").value) == ("Review of deal 2", 0)


def test_a_review_opens_during_a_row_choice():
    assert not errors(open_game(in_a_row_choice(), reviewing=0))


@pytest.mark.parametrize(
    "damage", [{"moves": "12"}, {"bots": "x"}, {"speed": "x"}, {"help": "x"}, {"review": "2"}]
)
def test_a_damaged_link_offers_a_fresh_start(damage):
    app = open_page("play", **Match(after_turns(4)).to_link() | damage)
    assert len(errors(app)) == 1
    assert app.button[0].click().run().button("start")
