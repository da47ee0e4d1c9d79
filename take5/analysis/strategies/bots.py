"""Bots for a person in seat 0 to play against. A bot is given its view and nothing else."""

from itertools import chain
from random import Random

from take5.analysis.strategies.built_in import BOT_LEVELS, STRATEGIES
from take5.core.chance import derive_seed
from take5.core.game import Game


def bot_rng(game: Game, move: str, seat: int) -> Random:
    """For the "card" or the "row" that this seat picks next."""
    place = len(game.deals), len(game.deal.turns), seat
    return Random(derive_seed(game.seed, f"bot {move}", *place))


def let_bots_choose(game: Game, level: str) -> Game:
    """Answer pending choices until one is the person's."""
    while game.pending and (seat := game.pending.seat):
        bot = STRATEGIES[BOT_LEVELS[level]]
        game = game.choose(bot.pick_row(game.view(seat), bot_rng(game, "row", seat)))
    return game


def play_against_bots(game: Game, card: int, level: str) -> Game:
    bot = STRATEGIES[BOT_LEVELS[level]]
    # Lazy, so that the game refuses a move out of turn before a bot is asked for a card.
    others = (bot(game.view(s), bot_rng(game, "card", s)) for s in range(1, game.players))
    return let_bots_choose(game.play(chain([card], others)), level)


def played_by_bot(game: Game, level: str, against: str) -> Game:
    """The game to its end, with a bot of this level in the person's seat."""
    bot = STRATEGIES[BOT_LEVELS[level]]
    while not game.is_over:
        if game.pending:
            row = bot.pick_row(game.view(0), bot_rng(game, "bot row", 0))
            game = let_bots_choose(game.choose(row), against)
        else:
            game = play_against_bots(game, bot(game.view(0), bot_rng(game, "bot card", 0)), against)
    return game
