"""A game at a real table as a link and as a file, and the links that hold only a part of one."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from zlib import crc32

from take5.core.errors import Take5Error
from take5.core.formats import links, saved
from take5.core.formats.links import Params, read_query, write_query
from take5.core.game import Game
from take5.core.limits import MAX_DEALS, MAX_TEXT_LENGTH
from take5.core.real_deal import RealDeal
from take5.core.real_game import Line, Played, RealGame, with_scores_before
from take5.core.rules import BASE_RULES, check_players, refuse_house_rules
from take5.core.sandbox import Sandbox
from take5.core.seats import Names, read_names
from take5.core.tracker import Tracker, read_earlier
from take5.core.turn import Turn
from take5.core.view import GameSoFar, check_scores

_NO_ENTRY = "x"
_ROOM_FOR_A_PAGE = 1_000  # characters that a page may add to the link
_LINE = rf"(?:\d{{1,4}}|{_NO_ENTRY})(?:-(?:\d{{1,4}}|{_NO_ENTRY}))*"
_OF_A_DEAL = re.compile(r"(heads|rows|turns|deck|ends|seats|hand|seen|taken)(0|[1-9]\d{0,2})")


def _from_1(indexes: Iterable[int]) -> str:
    return links.write_cards(index + 1 for index in indexes)


def _deal_fields(game: RealGame, deal: int) -> dict[str, object]:
    fields: dict[str, object] = {}
    if deal in game.lines:
        fields["heads"] = "-".join(_NO_ENTRY if n is None else str(n) for n in game.lines[deal])
    if played := game.played.get(deal):
        fields |= {name: text for name, text in played.table.to_link().items() if name != "v"}
        fields["seats"] = _from_1(played.seats)
        fields |= {n: links.write_cards(getattr(played, n)) for n in ("hand", "seen", "taken")}
    return {f"{name}{deal}": value for name, value in fields.items()}


def write_real_game(game: RealGame) -> dict[str, str]:
    """Each deal has fields of its own, so that a change to one deal touches no other."""
    fields = {"names": ",".join(game.names), **links.write_rules(game.rules)}
    for deal in sorted({*game.lines, *game.played}):
        fields |= _deal_fields(game, deal)
    return links.versioned(
        **fields,
        left=_from_1(sorted(game.left)),
        confirmed=links.write_cards(sorted(game.confirmed)),
        me=game.me + 1 if game.me else None,
        bots=1 if game.against_bots else None,
    )


def fitting_a_link(params: Params) -> Params:
    """A game of dozens of followed deals is shared without the turns of its oldest."""
    link, of_deals = dict(params), filter(None, map(_OF_A_DEAL.fullmatch, params))
    followed = [(found[0], found[2]) for found in of_deals if found[1] != "heads"]
    for oldest in sorted({deal for _, deal in followed}, key=int)[:-1]:
        if sum(map(len, link.values())) > MAX_TEXT_LENGTH - _ROOM_FOR_A_PAGE:
            link = {name: text for name, text in link.items() if (name, oldest) not in followed}
    return link


def _read_seats(params: Params, name: str, count: int) -> tuple[int, ...]:
    seats = tuple(number - 1 for number in links.read_cards(params, name))
    if not set(seats) <= set(range(count)) or len(set(seats)) < len(seats):
        raise links.damaged(name, params[name])
    return seats


def _read_line(text: str, seats: int) -> Line:
    links.read_field({"heads": text}, "heads", _LINE)
    line = tuple(None if entry == _NO_ENTRY else int(entry) for entry in text.split("-"))
    if len(line) != seats or set(line) == {None}:
        raise links.damaged("heads", text)
    return line


@lru_cache(maxsize=512)  # a tap changes one deal at most
def _read_played(fields: tuple[tuple[str, str], ...], names: int) -> Played:
    params = dict(fields)
    seats, table = _read_seats(params, "seats", names), Sandbox.from_link(params)
    hand, seen, taken = (links.read_cards(params, name) for name in ("hand", "seen", "taken"))
    check_players(len(seats))
    if len(taken) > len(seats) or any(len(turn.cards) != len(seats) for turn in table.turns):
        raise links.damaged("seats", params["seats"])
    if hand and not {turn.cards[0] for turn in table.turns} <= set(hand):
        raise links.damaged("hand", params["hand"])
    return Played(seats, table, hand, seen, taken)


def _by_deal(params: Params) -> Iterator[tuple[int, dict[str, str]]]:
    """`heads` without a number has all the deals, with "_" between them."""
    lines = filter(None, params.get("heads", "").split("_"))
    deals = {deal: {"heads": line} for deal, line in enumerate(lines, start=1)}
    for name, text in params.items():
        if found := _OF_A_DEAL.fullmatch(name):
            deals.setdefault(int(found[2]), {})[found[1]] = text
    yield from sorted(deals.items())


def _read_sheet(params: Params) -> RealGame:
    names = tuple(links.read_field(params, "names", "[^,]*(?:,[^,]*)*").split(","))
    lines, played = {}, {}
    for deal, fields in _by_deal(params):
        if "heads" in fields:
            lines[deal] = _read_line(fields.pop("heads"), len(names))
        if fields and deal:
            played[deal] = _read_played(tuple(fields.items()), len(names))
    rules = links.read_rules({name: text for name, text in params.items() if name != "heads"})
    refuse_house_rules(rules)
    left = frozenset(_read_seats(params, "left", len(names)))
    confirmed = frozenset(links.read_cards(params, "confirmed"))
    if not confirmed <= lines.keys():
        raise links.damaged("confirmed", params["confirmed"])
    me = links.read_number(params, "me", 1) - 1
    return RealGame(names, rules, lines, played, left, confirmed, me, "bots" in params)


def as_played(turns: Sequence[Turn]) -> Played:
    rules = turns[0].rules.within_a_deal
    seats = tuple(range(len(turns[0].cards)))
    return Played(seats, Sandbox(turns[0].start_rows, rules, tuple(turns)))


def from_deals(deals: Sequence[Played], names: Names, numbers: Sequence[int] = ()) -> RealGame:
    """`numbers` says which deals of the game these are, unless they simply count from 1."""
    last = deals[-1]
    if any(deal.seats != last.seats for deal in deals):
        raise links.damaged("earlier", "")
    if not numbers or numbers[-1] > MAX_DEALS:
        numbers = range(1, len(deals) + 1)
    game = RealGame(names or ("",) * len(last.seats), last.table.rules)
    for number, deal in zip(numbers, deals, strict=True):
        game = game.with_played(number, deal)
    return game


def from_tracker(tracker: Tracker) -> RealGame:
    start, seats = tracker.start, tuple(range(tracker.start.players))
    table = replace(tracker.table, rules=start.rules.within_a_deal)
    deals = [*map(as_played, start.earlier), Played(seats, table, start.hand, start.seen)]
    numbers = range(tracker.forgotten + 1, tracker.forgotten + 1 + len(deals))
    game = replace(from_deals(deals, tracker.names, numbers), rules=start.rules)
    return with_scores_before(game, tracker.carried or (0,) * start.players)


def read_so_far(params: Params, players: int) -> GameSoFar | None:
    if not (scores := links.read_scores(params)):
        return None
    left = links.read_number(params, "left") if "left" in params else None
    target = links.read_number(params, "to", BASE_RULES.target)
    return GameSoFar(check_scores(scores, players), target, left)


def _for_review(deals: Sequence[Played], params: Params) -> RealGame:
    """With the names, numbers and scores that a Review link or its file gives."""
    players = len(deals[-1].seats)
    text = links.read_field(params, "numbers", r"(?:[1-9]\d{0,19}(?:-[1-9]\d{0,19})*)?", "")
    numbers = [int(number) for number in text.split("-") if number]
    if numbers and (len(numbers) != len(deals) or numbers != sorted(set(numbers))):
        raise links.damaged("numbers", text)
    game = from_deals(deals, read_names(params, players), numbers)
    if so_far := read_so_far(params, players):
        game = replace(game, rules=so_far.ending(game.rules, game.deals - 1))
        return with_scores_before(game, so_far.scores)
    return game


def read_real_game(params: Params) -> RealGame:
    """From its own link, from a position in the Advisor, or from a deal to review.

    In the record or a file, a game may be longer than a link.
    """
    links.check_version(params)
    link_id(params)  # refuses a damaged number
    if "players" in params or "hand" in params:
        return from_tracker(Tracker.from_link(params))
    if "rows" not in params and "turns" not in params:
        return _read_sheet(params)
    deal = RealDeal.from_link(params)
    earlier = read_earlier(params, deal.rules)
    return _for_review([*map(as_played, (*earlier, deal.replayed().turns))], params)


def link_id(params: Params) -> str:
    """For a link that names no game. Links with the same players and first cards get the same."""
    start = (params.get(name, "") for name in ("names", "rows", "hand", "rows1", "hand1"))
    number = crc32("".join(start).encode(errors="replace")) % 1_000_000
    return str(links.read_number(params, "sheet", number))


def _text_field(document: Mapping[str, object], name: str) -> str:
    if not isinstance(text := document.get(name, ""), str):
        raise Take5Error("file_field", text=name)
    return text


def write_real_file(game: RealGame) -> str:
    """A saved game of the last players' whole deals, which also holds the sheet."""
    deals = game.as_game(0).deals
    alike = [d for d in deals if (d.players, d.rules) == (deals[-1].players, deals[-1].rules)]
    rules = replace(alike[0].rules, deals=len(alike))
    sheet = write_query(write_real_game(game))
    return saved.write_game(0, [replace(deal, rules=rules) for deal in alike], sheet=sheet)


def read_real_file(data: bytes) -> RealGame:
    document = saved.parse_document(data)
    saved_game = Game.from_deals(*saved.read_game(document))
    if not (whole := [as_played(deal.turns) for deal in saved_game.deals if deal.is_over]):
        raise Take5Error("no_whole_deal")
    refuse_house_rules(saved_game.rules)
    names, numbers, so_far, sheet = (
        _text_field(document, name) for name in ("names", "numbers", "so_far", "sheet")
    )
    try:
        given = read_query(so_far) | {"names": names, "numbers": numbers}
        game = read_real_game(read_query(sheet)) if sheet else _for_review(whole, given)
    except Take5Error as error:
        name = error.values.get("name") if error.code == "link_value" else None
        raise (Take5Error("file_field", text=name) if name else error) from None
    if not game.reviewable:
        raise Take5Error("no_whole_deal")
    if sheet or "names" in document:  # saved by Review, whose deals need not be a whole game
        return game
    return replace(game, rules=saved_game.rules, against_bots="bots" in document)
