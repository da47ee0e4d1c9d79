"""Games at the moments that the tests of the Play page need."""

from dataclasses import replace
from itertools import count

from take5.analysis.players import let_bots_choose, play_against_bots
from take5.core.formats.game_link import read_game_link
from take5.core.game import Game
from take5.core.rules import Rules


def _recorded(*deals: str) -> Game:
    return read_game_link({"v": "1", "players": "4", "seed": "1", "moves": "_".join(deals)})


SHARED_WIN = _recorded(  # 20, 20, 20 and 70
    "241066928025b026858567573a9734a4347a1981c3109a",
    "9852b0008b7233b2521b1387d6916c4645b3160d57948479",
    "9011d35258198530674736847b4239b1952d2664c0780c",
)
EXACTLY_66 = _recorded(  # player 4 has 66 before the last turn, and after it
    "21301718d4053b06063367557578419284d89996422",
    "8330b94290558d2075d1743a5167a76164992d3204d6881b",
    "8116135329486271d0885d55393767b4022a7400a9694",
)


def after_turns(turns: int, players: int = 4, deals: int = 1, seed: int = 1) -> Game:
    """The person has played their lowest card each turn, and picked row 1 when asked."""
    game = Game.new(players, seed, Rules(deals=deals))
    for _ in range(turns):
        game = play_against_bots(game, game.deal.hand(0)[0], "easy")
        while game.pending:
            game = let_bots_choose(game.choose(0), "easy")
    return game


def in_a_row_choice(players: int = 4) -> Game:
    games = (after_turns(0, players, seed=seed) for seed in count())
    played = (play_against_bots(game, game.deal.hand(0)[0], "easy") for game in games)
    return next(game for game in played if game.pending)


def before_last_turn(game: Game) -> Game:
    return game.with_deal(replace(game.deal, turns=game.deal.turns[:-1]))
