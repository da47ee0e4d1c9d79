"""The work of a tap does not grow with the game, and a link that cannot be is refused at once."""

import pytest

from take5.analysis.players import play_against_bots
from take5.core import deal
from take5.core.errors import Take5Error
from take5.core.formats import game_link
from take5.core.game import Game
from take5.core.rules import Rules
from take5.learning.play.match import Match, read_match
from tests.ui.visitor import Visitor


def calls_of(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args: calls.append(args) or real(*args))
    return calls


def test_a_tap_replays_no_finished_deal(monkeypatch):
    game = Game.new(3, 1, Rules(deals=48))
    while len(game.deals) < 12:
        hand = game.deal.hand(0)
        game = game.choose(0) if game.pending else play_against_bots(game, hand[0], "easy")
        while game.pending:
            game = game.choose(0)
    visitor = Visitor("play", Match(game, dealt_in=True).to_link())
    turns = calls_of(monkeypatch, deal, "resolve")
    visitor.tap_card(game.deal.hand(0)[-1]).reload()
    assert not visitor.errors
    assert len(turns) == 2  # the move, and reading it from the address
    assert Game.from_json(read_match(visitor.params).to_file()).deals[:-1] == game.deals[:-1]


@pytest.mark.parametrize("name", ["moves", "dealt"])
def test_no_deal_is_dealt_after_one_that_cannot_follow(monkeypatch, name):
    read = calls_of(monkeypatch, game_link, "_read_deal")
    with pytest.raises(Take5Error, match="Deal 2 cannot follow"):
        read_match({"players": "10", "seed": "1", name: "_" * 9900})
    assert len(read) == 2
