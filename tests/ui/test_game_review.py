"""The review of a whole game."""

from base64 import b64encode
from dataclasses import replace

import pytest

from take5 import Rules, review
from take5.analysis.review import chances
from take5.analysis.review.chances import chances_over_game, turning_points
from take5.analysis.winning import win_chances
from take5.core.formats.real_links import (
    as_played,
    from_deals,
    read_real_file,
    read_real_game,
    write_real_file,
    write_real_game,
)
from take5.ui.frame.blocks import Choice, Line, LineButton
from take5.ui.pages.review.state import Load
from take5.ui.parts.exhibits import Chart
from take5.ui.storage.kinds import REAL_GAMES
from take5.ui.storage.stored import read_stored
from tests.games import EXACTLY_66, SHARED_WIN, after_turns
from tests.ui.player import open_game
from tests.ui.visitor import Visitor

GAME = after_turns(20, deals=2)


def test_between_deals_the_chance_is_that_of_the_score_sheet():
    standings = chances_over_game(EXACTLY_66)
    assert len(standings) == 31
    assert standings[0].chance == pytest.approx(1 / 4)
    for standing in standings[10], standings[20]:
        assert standing.chance == pytest.approx(win_chances(standing.scores)["p_win"][0])
    first_of_two = chances_over_game(GAME)[10]
    sheet = win_chances(first_of_two.scores, Rules(deals=1))
    assert first_of_two.chance == pytest.approx(sheet["p_win"][0])


def test_the_chance_ends_on_the_result():
    last = chances_over_game(SHARED_WIN)[-1]
    assert (last.chance, last.margin) == pytest.approx((1 / 3, 0))


def test_a_long_game_is_followed_deal_by_deal(monkeypatch):
    by_turn = chances_over_game(SHARED_WIN)
    monkeypatch.setattr(chances, "MOST_DEALS_BY_TURN", 2)
    assert chances_over_game(SHARED_WIN) == by_turn[::10]


def test_a_finished_game_opens_as_a_whole_and_its_deals_lie_one_tap_further():
    visitor = open_game(GAME).press("Review")
    whole = visitor.at
    assert visitor.params["review"] == "game"
    assert len(visitor.all(Chart)) == 1
    swings = turning_points(chances_over_game(GAME), 2)
    moments = [f"Deal {s.after.deal + 1}, turn {s.after.turns}" for s in swings]
    assert [line.label for line in visitor.all(Line)] == moments != []
    assert (visitor.choose("deal", "0").reply.history, visitor.params["review"]) == ("push", "1")
    assert visitor.choose("deal", "-1").reply.history == "back"
    assert visitor.at == whole == visitor.back_to(whole).at


def test_the_three_costliest_moves_of_all_deals_each_open_to_be_tried_again():
    worst = review(GAME).nlargest(3, "loss")
    whole = open_game(GAME).press("Review")
    tiles, at = whole.all(LineButton), whole.at
    assert [tile.card for tile in tiles] == list(worst["card"])
    for tile, move in zip(tiles, worst.itertuples(), strict=True):
        visitor = Visitor("play", at.query).do(tile.action)
        assert f"Review of deal {move.deal + 1}" in visitor.text
        assert f"In turn {move.turn + 1} " in visitor.frame.text
        assert str(move.card) in visitor.frame.text


def test_it_names_the_habit_of_someone_who_always_plays_their_lowest_card():
    assert "You often just play your lowest card" in open_game(GAME).press("Review").text


def test_a_game_that_goes_on_opens_at_its_last_deal_and_one_deal_has_no_whole():
    going = open_game(after_turns(20, deals=3)).press("Review")
    assert going.params["review"] == "2"
    assert "Your chance to win is now" in going.choose("deal", "-1").text
    single = open_game(after_turns(10)).params | {"review": "game"}
    assert Visitor("play", single).params["review"] == "1"


def test_the_frozen_link_opens():
    moves = "241066928025b026858567573a9734a4347a1981c3109a_9852b0008b7233b2521b1387d6916c4645b3160d57948479"  # noqa: E501
    visitor = Visitor("play", f"v=1&players=4&seed=1&deals=2&moves={moves}&bots=easy&review=game")
    assert "Review of the game" in visitor.text


def test_real_deals_are_a_whole_game_only_if_none_is_missing_and_the_rules_stayed():
    deals = [as_played(deal.turns) for deal in SHARED_WIN.deals]
    real = from_deals(deals, ())
    visitor = Visitor("review", write_real_game(real)).choose("deal", "-1")
    assert "You shared the win" in visitor.text
    for other in (from_deals(deals, (), (1, 3, 4)), replace(real, rules=Rules(both_ends=True))):
        visitor = Visitor("review", write_real_game(other) | {"review": "game"})
        assert f"Review of deal {other.deals}" in visitor.text
        assert "-1" not in visitor.find(Choice, name="deal").options


def test_a_game_too_long_for_a_link_stays_whole_in_the_browser_and_in_its_file():
    content = b64encode(after_turns(300, players=10, deals=30).to_json().encode()).decode()
    visitor = Visitor("review").do(Load(), content=content).do(Load(), content=content).reload()
    [kept] = REAL_GAMES.of(read_stored(visitor.stored)).all().values()
    assert len(kept.played) == len(read_real_file(write_real_file(kept).encode()).played) == 30
    shared = read_real_game(visitor.params)
    assert 20 < len(shared.played) < 30
    assert (shared.lines, max(shared.played)) == (kept.lines, 30)
    for stored in (visitor.stored, None):
        assert "Review of deal 30" in Visitor("review", visitor.params, stored=stored).text
    first = visitor.choose("deal", "0").params
    assert "Review of deal 1\n" in Visitor("review", first, stored=visitor.stored).text
    assert "Review of deal 30" in Visitor("review", first).text
    assert "too long" in Visitor("review", write_real_game(kept)).errors[0]
