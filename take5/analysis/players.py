"""Who sits in a seat: the strategies by name, a caller's own, and the bots. Loads no numba."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain
from random import Random
from typing import Any

from take5.analysis.strategy import SCRIPTED, CardPicker, Strategy, cheapest_row
from take5.core.chance import derive_seed
from take5.core.errors import Take5Error, as_tuple, quote
from take5.core.game import Game
from take5.core.view import View

Seating = Iterable[str | CardPicker] | Mapping[Any, str | CardPicker]


def coach(view: View, rng: Random) -> int:
    """The card that the coach ranks first, or the row if one is due."""
    from take5.analysis.coach.advice import best_option  # loads numba

    return best_option(view, rng)


def champion(view: View, rng: Random) -> int:
    """The card or row that gives the best chance to win the game."""
    from take5.analysis.coach.advice import best_option  # loads numba

    return best_option(view, rng, "win")


# They pick their own rows, also inside a strategy that borrows or wraps them.
coach.pick_row = coach  # type: ignore[attr-defined]
champion.pick_row = champion  # type: ignore[attr-defined]


_BUILT_IN = (
    *SCRIPTED.values(),
    Strategy("coach", coach, coach, cost=9_000, imagines_hands=True, level="hard"),
    Strategy("champion", champion, champion, cost=9_000, imagines_hands=True, level="champion"),
)
STRATEGIES = {strategy.name: strategy for strategy in _BUILT_IN}
IN_KERNEL = tuple(strategy.name for strategy in _BUILT_IN if strategy.style)
BOT_LEVELS = {strategy.level: strategy.name for strategy in _BUILT_IN if strategy.level}


def find_strategy(wanted: object) -> Strategy:
    if isinstance(wanted, Strategy):
        return wanted
    if callable(wanted):
        name = getattr(wanted, "__name__", type(wanted).__name__)
        own = Strategy(name, wanted, getattr(wanted, "pick_row", cheapest_row))
        return next((known for known in STRATEGIES.values() if known.pick_card is wanted), own)
    if not isinstance(wanted, str) or wanted not in STRATEGIES:
        raise Take5Error("strategy", text=quote(wanted), names=", ".join(STRATEGIES))
    return STRATEGIES[wanted]


def _is_same(one: Strategy, other: Strategy) -> bool:
    try:
        return one.pick_card is other.pick_card or bool(one.pick_card == other.pick_card)
    except ValueError:  # objects that hold arrays cannot say whether they are equal
        return False


def _names_in_list(strategies: Iterable[Strategy]) -> list[str]:
    """Different strategies with one name, such as lambdas, are numbered."""
    names: list[str] = []
    by_own_name: dict[str, dict[str, Strategy]] = {}
    for strategy in strategies:
        namesakes = by_own_name.setdefault(strategy.name, {})
        numbered = f"{strategy.name} {len(namesakes) + 1}" if namesakes else strategy.name
        names.append(next((n for n, s in namesakes.items() if _is_same(s, strategy)), numbered))
        namesakes[names[-1]] = strategy
    return names


def named_strategies(given: Seating) -> tuple[Strategy, ...]:
    """A strategy for each entry. A dict's keys become the names."""
    if isinstance(given, Mapping):
        strategies, names = list(map(find_strategy, given.values())), list(map(str, given))
        if len(set(names)) < len(names):  # such as 1 and "1"
            raise Take5Error("strategy_name_twice", text=quote(max(names, key=names.count)))
    else:
        strategies = list(map(find_strategy, as_tuple(given)))
        names = _names_in_list(strategies)
    return tuple(replace(s, name=name) for s, name in zip(strategies, names, strict=True))


def bot_rng(game: Game, move: str, seat: int) -> Random:
    """The random numbers for the "card" or the "row" that this seat picks next."""
    place = len(game.deals), len(game.deal.turns), seat
    return Random(derive_seed(game.seed, f"bot {move}", *place))


def let_bots_choose(game: Game, level: str) -> Game:
    """Let the bots pick their rows, until none is due or the person in seat 0 must pick."""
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
