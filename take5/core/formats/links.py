"""The pieces of a share link: readable, versioned, and safe in any address."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import Field, fields
from typing import Any
from urllib.parse import parse_qsl, urlencode

from take5.core.cards import HEAD_SETS, Cards, Rows
from take5.core.errors import Take5Error, quote
from take5.core.limits import MAX_TEXT_LENGTH
from take5.core.rules import HOUSE_FIELDS, Rules
from take5.core.turn import Turn

LINK_VERSION = 1

Params = Mapping[str, str]


def versioned(**values: object) -> dict[str, str]:
    """A link's parameters. Empty fields are left out."""
    filled = {name: str(value) for name, value in values.items() if value not in ("", None)}
    return {"v": str(LINK_VERSION), **filled}


def check_link(params: Params) -> None:
    length = sum(map(len, params.values()))
    if length > MAX_TEXT_LENGTH:
        raise Take5Error("text_too_long", length=length, limit=MAX_TEXT_LENGTH)
    check_version(params)


def check_version(params: Params) -> None:
    if read_number(params, "v", LINK_VERSION) != LINK_VERSION:
        raise Take5Error("link_version", text=quote(params["v"]))


def damaged(name: str, value: str) -> Take5Error:
    return Take5Error("link_value", name=name, text=quote(value))


def read_field(params: Params, name: str, pattern: str, default: str | None = None) -> str:
    """The parameter, if it has the right form. Without a default it is required."""
    if name not in params:
        if default is None:
            raise Take5Error("link_missing", name=name)
        return default
    if not re.fullmatch(pattern, params[name], re.ASCII):
        raise damaged(name, params[name])
    return params[name]


def read_number(params: Params, name: str, default: int | None = None) -> int:
    return int(read_field(params, name, r"\d{1,19}", None if default is None else str(default)))


def read_option(params: Params, name: str, options: Iterable[str], default: str | None) -> str:
    return read_field(params, name, "|".join(map(re.escape, options)), default)


_CARDS = r"\d{1,3}(?:-\d{1,3})*"


def _split_cards(text: str) -> Cards:
    return tuple(map(int, text.split("-"))) if text else ()


def write_cards(cards: Iterable[int]) -> str:
    return "-".join(map(str, cards))


def read_cards(params: Params, name: str) -> Cards:
    return _split_cards(read_field(params, name, f"(?:{_CARDS})?", ""))


def read_scores(params: Params) -> tuple[int, ...]:
    return _split_cards(read_field(params, "scores", r"\d{1,4}(?:-\d{1,4})*", ""))


def write_rows(rows: Rows) -> str:
    return "_".join(map(write_cards, rows))


def read_rows(params: Params) -> Rows:
    return tuple(
        map(_split_cards, read_field(params, "rows", f"{_CARDS}(?:_{_CARDS})*").split("_"))
    )


def write_turn(cards: Cards, choices: Iterable[int]) -> str:
    """The cards by seat, then the rows picked: "3-9-68-83r2"."""
    return write_cards(cards) + "".join(f"r{row + 1}" for row in choices)


def write_turns(turns: Iterable[Turn]) -> str:
    return "_".join(write_turn(turn.cards, turn.choices) for turn in turns)


def read_turns(params: Params) -> Iterator[tuple[Cards, tuple[int, ...]]]:
    turn = rf"{_CARDS}(?:r[1-{read_variant(params).row_count}])*"
    for text in filter(None, read_field(params, "turns", f"(?:{turn}_?)*+", "").split("_")):
        if not re.fullmatch(turn, text):
            raise damaged("turns", text)
        cards, *choices = text.split("r")
        yield _split_cards(cards), tuple(int(row) - 1 for row in choices)


# A field of `Rules` has its own name in a link, and a number as its value, unless it is named here.
_RULE_NAMES = {field.name: field.name for field in fields(Rules)}
_RULE_NAMES |= {"highest_card": "deck", "both_ends": "ends"}
_BOTH_ENDS = "both"
RULE_FIELDS = tuple(_RULE_NAMES.values())
VARIANT_FIELDS = tuple(name for name in RULE_FIELDS if name not in ("target", "deals"))


def _write_rule(name: str, value: Any) -> object:
    if name == "heads":  # a ready set by its name, any other as a digit for each card
        ready = (key for key, heads in HEAD_SETS.items() if heads == value)
        return next(ready, "".join(map(str, value)))
    return _BOTH_ENDS if name == "both_ends" else int(value)


def write_rules(rules: Rules) -> dict[str, object]:
    """Fields for `versioned`; none in the base game."""
    return {_RULE_NAMES[name]: _write_rule(name, value) for name, value in rules.changes.items()}


def _read_rule(params: Params, field: Field[Any]) -> object:
    name = _RULE_NAMES[field.name]
    if field.name == "both_ends":
        return bool(read_option(params, name, [_BOTH_ENDS], None))
    if field.name == "heads":
        text = read_field(params, name, "|".join([*HEAD_SETS, r"\d+"]))
        return HEAD_SETS.get(text) or tuple(map(int, text))
    number = read_number(params, name)
    return bool(number) if isinstance(field.default, bool) else number


def read_rules(params: Params) -> Rules:
    given = (field for field in fields(Rules) if _RULE_NAMES[field.name] in params)
    changes: dict[str, Any] = {field.name: _read_rule(params, field) for field in given}
    return Rules(**changes)


def write_variant(rules: Rules) -> dict[str, object]:
    """For a link to a position or one deal, where the game's end does not matter."""
    return write_rules(rules.within_a_deal)


def read_variant(params: Params) -> Rules:
    return read_rules({name: params[name] for name in VARIANT_FIELDS if name in params})


AFTER_A_LINK = ".,;:!?)]}>*'\"…’”»“。、،\uff01\uff1f\uff09 "  # what a chat may take along
FREE_TEXT = ("names", "new_names", "text")  # only these can end in such a mark themselves


def read_query(query: str) -> dict[str, str]:
    pairs = parse_qsl(query, keep_blank_values=True)
    if pairs and pairs[-1][0] not in FREE_TEXT:
        name, value = (part.rstrip(AFTER_A_LINK) for part in pairs.pop())
        pairs += [(name, value)] if name else []
    return dict(pairs)


def write_query(params: Params) -> str:
    return urlencode(params)


def write_house(house: Rules) -> dict[str, str]:
    return {name: str(value) for name, value in write_rules(house).items()}


def read_house(params: Params) -> Rules:
    return read_rules({name: params[name] for name in HOUSE_FIELDS if name in params})
