"""Saved games: JSON with the actual deals and decisions, replayed under the rules on loading."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from itertools import accumulate
from typing import Any

from take5.core.chance import check_seed
from take5.core.deal import Deal, written_once
from take5.core.errors import Take5Error, quote
from take5.core.limits import MAX_FILE_BYTES, MAX_GAME_BYTES, MAX_NESTING
from take5.core.rules import Rules, check_cards, check_table_size

FORMAT = "take5-game"
VERSION = 1
# Every file has these. Any other field of `Rules` is written only if it differs from the base game.
_FIRST_RULES = {"highest_card": 104, "both_ends": False, "target": 66, "deals": None}

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)


@written_once
def _write_deal(deal: Deal) -> str:
    """With a line for each hand and each turn, so that a person can read it."""

    def lines(items: Iterable[object]) -> str:
        return "[" + ",".join(f"\n    {json.dumps(item)}" for item in items) + "\n   ]"

    rows = json.dumps([row[0] for row in deal.start_rows])
    turns = lines({"cards": turn.cards, "choices": turn.choices} for turn in deal.turns)
    parts = (f'"rows": {rows}', f'"hands": {lines(deal.start_hands)}', f'"turns": {turns}')
    return "  {\n   " + ",\n   ".join(parts) + "\n  }"


def write_game(seed: int, deals: Sequence[Deal], **extra: str) -> str:
    head = {
        "format": FORMAT,
        "version": VERSION,
        "seed": str(seed),  # as text, because many JSON tools round large numbers
        "rules": _FIRST_RULES | deals[0].rules.changes,
        **extra,
    }
    start = "".join(f' "{name}": {json.dumps(value)},\n' for name, value in head.items())
    text = "{\n" + start + ' "deals": [\n' + ",\n".join(map(_write_deal, deals)) + "\n ]\n}\n"
    if len(text) > MAX_GAME_BYTES:  # it could not be read again
        raise too_large(MAX_GAME_BYTES)
    return text


def too_large(most: int = MAX_FILE_BYTES) -> Take5Error:
    return Take5Error("file_too_large", megabytes=most // 1_000_000)


def _decode(data: str | bytes, most: int) -> str:
    if not isinstance(data, str | bytes):
        raise Take5Error("wrong_type", text=type(data).__name__, expected="str")
    if len(data) > most:
        raise too_large(most)
    if isinstance(data, str):
        return _decode(data.encode(errors="replace"), most)
    try:
        return data.decode(json.detect_encoding(data)).lstrip("\ufeff")
    except UnicodeDecodeError:
        raise Take5Error("file_not_game") from None


def _number(text: str) -> int | float:
    """12.0 is 12. Unlike `int`, `float` copes with any number of digits."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise Take5Error("file_field", text=quote(name))
        found[name] = value
    return found


def parse_document(data: str | bytes, most: int = MAX_FILE_BYTES) -> dict[str, Any]:
    """The JSON object, if it is a saved game of a version that we know."""
    text = _decode(data, most)
    brackets = re.findall(r"[\[\]{}]", _STRING.sub("", text))
    if max(accumulate(1 if b in "[{" else -1 for b in brackets), default=0) > MAX_NESTING:
        raise Take5Error("file_too_deep", limit=MAX_NESTING)
    try:
        document = json.loads(
            text, parse_int=_number, parse_float=_number, object_pairs_hook=_unique_keys
        )
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise Take5Error("file_not_game") from None
        raise Take5Error("file_broken", line=error.lineno) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Take5Error("file_not_game")
    if _field(document, "version", int) != VERSION:
        raise Take5Error("file_version", text=quote(document["version"]), known=VERSION)
    return document


def _field(holder: object, name: str, kind: type) -> Any:
    if not isinstance(holder, dict) or type(holder.get(name)) is not kind:
        raise Take5Error("file_field", text=name)
    return holder[name]


def _wrong_size(rules: Rules) -> Take5Error:
    return Take5Error("file_deal_size", rows=rules.row_count, cards=rules.hand_size)


def dealt(cards: Iterable[int], players: int, rules: Rules) -> Deal:
    """A deal from its starting cards and its hands, if those are a proper deal."""
    checked = check_cards(cards, rules)
    if len(checked) != rules.cards_dealt(check_table_size(players, rules)):
        raise _wrong_size(rules)
    rows = tuple((card,) for card in checked[: rules.row_count])  # as they lay: choices need that
    return replace(Deal.from_deck(checked, players, rules), start_rows=rows)


def _read_deal(record: object, rules: Rules) -> Deal:
    rows, hands = _field(record, "rows", list), _field(record, "hands", list)
    if len(rows) != rules.row_count or any(
        not isinstance(hand, list) or len(hand) != rules.hand_size for hand in hands
    ):
        raise _wrong_size(rules)
    deal = dealt([*rows, *(card for hand in hands for card in hand)], len(hands), rules)
    for turn in _field(record, "turns", list):
        deal = deal.play(_field(turn, "cards", list))
        for row in _field(turn, "choices", list):
            deal = deal.choose(row)
    return deal


def read_game(document: dict[str, Any]) -> tuple[int, list[Deal]]:
    seed, settings = _field(document, "seed", str), _field(document, "rules", dict)
    if not re.fullmatch(r"[0-9]{1,19}", seed):
        raise Take5Error("file_field", text="seed")
    known = {field.name for field in fields(Rules)}
    if odd := (settings.keys() - known) | (_FIRST_RULES.keys() - settings.keys()):
        raise Take5Error("file_field", text=quote(min(odd)))
    rules, deals = Rules(**settings), []
    for number, record in enumerate(_field(document, "deals", list), start=1):
        try:
            deals.append(_read_deal(record, rules))
        except Take5Error as cause:
            raise Take5Error("in_deal", deal=number, cause=cause) from None
    if not deals:
        raise Take5Error("file_field", text="deals")
    return check_seed(int(seed)), deals
