"""Every sentence that a person reads: a folder for each language, a TOML file for each topic."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(path.parent.name for path in _FOLDER.glob("*/common.toml")))
_PEOPLE = ("who", "winners", "others")  # placeholders for what the players are called
_AGREEING = re.compile(r"\{(\w+):([^{|]*)\|([^}]*)\}")


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in table.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{name}.")
        else:
            yield prefix + name, entry


@cache
def catalogue(lang: str) -> dict[str, str]:
    """All texts of a language by dotted key."""
    topics = (path.read_text(encoding="utf-8") for path in sorted((_FOLDER / lang).glob("*.toml")))
    return {key: text for topic in topics for key, text in _flatten(tomllib.loads(topic))}


def match_language(tag: str | None) -> str | None:
    """Our language for a browser tag such as "nl-BE", if we have it."""
    code = (tag or "").lower().replace("_", "-").split("-")[0]
    return code if code in LANGUAGES else None


def decimals_for(margin: float) -> int:
    """The fewest decimals with which the margin does not round to zero."""
    return next((d for d in (1, 2, 3) if round(margin, d) or not margin), 4)


@cache
def _number_marks(lang: str) -> dict[int, str]:
    t = Translator(lang)
    return str.maketrans({",": t("language.thousands"), ".": t("language.decimal"), "-": "−"})


@dataclass(frozen=True)
class Translator:
    """Call it with a key and values. A value named `count` picks `key.one` or `key.other`.

    `key.one` is for exactly one. Where more numbers are singular, as 0 and 1,5 are in French, a
    text has `{mean:tête|têtes}`: the number, and the form that `language.singular` gives it.

    `names` are what the players are called, by seat, where someone has named them.
    """

    lang: str = DEFAULT_LANGUAGE
    names: tuple[str, ...] = ()

    def __call__(self, key: str, /, **values: object) -> str:
        texts = catalogue(self.lang)
        if key not in texts:
            if f"{key}.other" not in texts:
                raise KeyError(f"take5/locales/{self.lang} has no text {key!r}")
            key += ".one" if values.get("count") == 1 else ".other"
        for name in _PEOPLE:
            if name in values and not texts[key].startswith(f"{{{name}}}"):
                values[name] = self._in_mid_sentence(str(values[name]))
        text = texts[key]
        if "|" in text:
            text = _AGREEING.sub(lambda found: self._agree(found, values), text)
        return text.format_map(values)

    def _agree(self, found: re.Match[str], values: Mapping[str, object]) -> str:
        name, singular, plural = found.groups()
        number = str(values[name]).partition("±")[0].strip()
        is_singular = re.fullmatch(self("language.singular"), number)
        return f"{{{name}}} {singular if is_singular else plural}"

    def _in_mid_sentence(self, text: str) -> str:
        """A label such as "You" loses its capital. A name keeps it."""
        is_label = text.partition(" ")[0] in self("language.not_names").split()
        return text[0].lower() + text[1:] if is_label else text

    def number(self, value: float, decimals: int = 0) -> str:
        # Adding zero turns a rounded -0.0 into 0.0.
        return f"{round(value, decimals) + 0:,.{decimals}f}".translate(_number_marks(self.lang))

    def percent(self, share: float, decimals: int = 0) -> str:
        """A share as a percentage that never rounds to "impossible" or "certain"."""
        step = 10**-decimals
        shown = min(max(100 * share, step), 100 - step) if 0 < share < 1 else 100 * share
        sign = "<" if shown > 100 * share else ">" if shown < 100 * share else ""
        return sign + self("language.percent", number=self.number(shown, decimals))

    def estimate(self, mean: float, margin: float, *, decimals: int | None = None) -> str:
        """Such as "9.5 ± 0.3". A margin too small for the given `decimals` is rounded up."""
        if decimals is None:
            decimals = decimals_for(margin)
        elif margin:
            margin = max(margin, 10**-decimals)
        return "\u00a0±\u00a0".join(self.number(x, decimals) for x in (mean, margin))

    def join(self, items: Iterable[object]) -> str:
        """The items as "a, b and c"."""
        head, *rest = map(str, items)
        *first, last = head, *map(self._in_mid_sentence, rest)
        return self("language.list", first=", ".join(first), last=last) if first else last

    def pair(self, label: object, value: object) -> str:
        """Such as "Ann: 12", with the language's own spacing."""
        return self("language.pair", label=label, value=value)

    def day(self, day: str) -> str:
        """A date such as 2026-12-27 in words. Anything else gives nothing."""
        try:
            when = date.fromisoformat(day)
        except ValueError:
            return ""
        month = self("class.months").split()[when.month - 1]
        return self("class.day", day=when.day, month=month, year=when.year)

    def player(self, seat: int) -> str:
        name = self.names[seat] if seat < len(self.names) else ""
        return name or self("unit.player", player=seat + 1)

    def heads(self, count: int) -> str:
        return self("unit.heads", count=count)
