"""A whole game in an address: the seed and every move, so that it outlives the server."""

import re
from functools import lru_cache
from itertools import zip_longest

from take5.core.chance import check_seed
from take5.core.deal import Deal, written_once
from take5.core.formats import links
from take5.core.formats.saved import dealt
from take5.core.game import Game, shuffle_deal
from take5.core.rules import Rules, check_table_size

_ROW_LETTERS = "abcdef"
_PLACES = "0123456789wxyz"  # in the hand as dealt
_KEPT_DEALS = 512  # about 30 MB at ten players


@written_once
def _write_moves(deal: Deal) -> str:
    """For each turn, each seat's card as its place in the hand as dealt; then the rows picked."""
    return "".join(
        "".join(_PLACES[place] for place in map(tuple.index, deal.start_hands, turn.cards))
        + "".join(_ROW_LETTERS[row] for row in turn.choices)
        for turn in deal.turns
    )


def _replay(deal: Deal, moves: str) -> Deal:
    places, rows = _PLACES[: deal.rules.hand_size], _ROW_LETTERS[: deal.rules.row_count]
    step = f"[{places}]{{{deal.players}}}|[{rows}]"
    if not re.fullmatch(f"(?:{step})*", moves):
        raise links.damaged("moves", moves)
    for move in re.findall(step, moves):
        if move in _ROW_LETTERS:
            deal = deal.choose(_ROW_LETTERS.index(move))
        else:
            picks = zip(deal.start_hands, move, strict=True)
            deal = deal.play(hand[_PLACES.index(place)] for hand, place in picks)
    return deal


@written_once
def _write_cards(deal: Deal) -> str:
    return b"".join(map(bytes, (*deal.start_rows, *deal.start_hands))).hex()


def write_game_link(game: Game) -> dict[str, str]:
    rules = game.rules
    # A loaded game may have deals that its seed does not give; only those are spelled out.
    own = [
        cards if cards != _write_cards(shuffle_deal(game.seed, number, game.players, rules)) else ""
        for number, cards in enumerate(map(_write_cards, game.deals))
    ]
    return links.versioned(
        players=game.players,
        seed=game.seed,
        **links.write_rules(rules),
        moves="_".join(map(_write_moves, game.deals)).rstrip("_"),
        dealt="_".join(own).rstrip("_"),
    )


@lru_cache(maxsize=_KEPT_DEALS)  # one move later, all deals but the last are the same
def _read_deal(seed: int, number: int, players: int, rules: Rules, cards: str, moves: str) -> Deal:
    if cards:
        return _replay(dealt(list(bytes.fromhex(cards)), players, rules), moves)
    return _replay(shuffle_deal(seed, number, players, rules), moves)


def read_game_link(params: links.Params) -> Game:
    links.check_link(params)
    rules = links.read_rules(params)
    players = check_table_size(links.read_number(params, "players"), rules)
    seed = check_seed(links.read_number(params, "seed"))
    moves = links.read_field(params, "moves", f"[{_PLACES}{_ROW_LETTERS}_]*", "").split("_")
    own = links.read_field(params, "dealt", r"(?:[\da-f]{2}|_)*", "").split("_")
    texts = enumerate(zip_longest(own, moves, fillvalue=""))
    deals = (_read_deal(seed, number, players, rules, *text) for number, text in texts)
    return Game.from_deals(seed, deals)
