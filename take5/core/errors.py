"""The one error that bad input raises, and the checks that need no knowledge of the game."""

import operator
import re
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

from take5.locales import DEFAULT_LANGUAGE, LANGUAGES, Translator, match_language

_LONGEST_QUOTE = 30
# Not printable to Python: the joiners of emoji and Persian, emoji newer than it, and flags' tags.
_ALSO_SHOWN = re.compile("[\u200c\u200d\U0001f000-\U0001faff\U000e0020-\U000e007f]")
_EXACT_FLOATS = 2**53  # a larger float may be a rounded form of another number


class Take5Error(ValueError):
    """Bad input. `code` and `values` name the cause, so that it can be told in any language.

    A value named `text` quotes the input; no other value holds a user's words.
    """

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    def message(self, lang: str = DEFAULT_LANGUAGE) -> str:
        known = check_language(lang)
        causes = {k: v.message(known) for k, v in self.values.items() if isinstance(v, Take5Error)}
        return Translator(known)(f"error.{self.code}", **self.values | causes)

    def __str__(self) -> str:
        return self.message()


def can_be_shown(text: str) -> bool:
    return _ALSO_SHOWN.sub("", text).isprintable()


def quote(value: object) -> str:
    """A short, printable, one-line form of some input, for an error's `text`."""
    try:
        text = str(value)
    except ValueError:  # str() refuses enormous integers
        return "…"
    short = "".join(c if can_be_shown(c) else " " for c in text[:_LONGEST_QUOTE]).strip()
    return (short + "…" if len(text) > _LONGEST_QUOTE else short) or "…"


def _as_int(value: Any) -> int | None:
    """A row of a DataFrame holds its whole numbers as floats, so those count too."""
    if type(value) is int:
        return value
    if isinstance(value, Real) and not isinstance(value, Integral):
        number = float(value)
        return int(number) if number.is_integer() and abs(number) < _EXACT_FLOATS else None
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def whole_number(value: Any, low: int, high: int, code: str, /, **values: object) -> int:
    """`value` as a plain int from `low` to `high`; otherwise the error `code`."""
    number = _as_int(value)
    if number is None or not low <= number <= high:
        shown = repr(value) if isinstance(value, str) and value.isdigit() else value
        raise Take5Error(code, text=quote(shown), low=low, high=high, **values)
    return number


def as_tuple(values: Any, *, any_order: bool = False) -> tuple[Any, ...]:
    if isinstance(values, set | frozenset) and len(values) > 1 and not any_order:
        raise Take5Error("unordered", text=quote(values))
    if hasattr(values, "columns"):  # looping over a DataFrame gives its column labels
        raise Take5Error("whole_table")
    try:
        items = None if isinstance(values, str | bytes | Mapping) else iter(values)
    except TypeError:
        items = None
    if items is None:
        raise Take5Error("not_a_list", text=quote(values))
    return tuple(items)


def as_bool(value: Any) -> bool:
    """NumPy's booleans are no subclass of `bool`."""
    is_numpys = getattr(value, "dtype", None) == "bool" and value.shape == ()
    if not is_numpys:
        check_type(value, bool)
    return bool(value)


def check_language(lang: object) -> str:
    if (known := match_language(str(lang))) is None:
        raise Take5Error("language", text=quote(lang), languages=", ".join(LANGUAGES))
    return known


def check_type(value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise Take5Error("wrong_type", text=type(value).__name__, expected=kind.__name__)
