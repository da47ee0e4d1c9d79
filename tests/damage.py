"""Sound input for every parser, and seeded ways to damage it."""

import json
import re
from pathlib import Path
from random import Random
from urllib.parse import parse_qsl

SAMPLES = Path(__file__).parent / "samples"
NUMBERS = ("0", "1", "2", "4", "5", "9", "10", "11", "24", "55", "104", "105", "200", "1000")
SCRAPS = (
    *NUMBERS,
    *"-_ \t\r\n,;:/|.\"'`\\[](){}#%&=*$\0\ufeff\u2028\ud800é٣²①🐮İ",
    *("", "-1", "007", "1e400", "12.5", "nan", "r1", "r5", "a", "d", "both", "Row 1", "Ann:"),
    *("9" * 19, "9" * 5_000, "<b>x</b>", "{text}", "%s"),
)


def as_params(query: str) -> dict[str, str]:
    return dict(parse_qsl(query, keep_blank_values=True))


def _frozen(page: str) -> list[str]:
    samples = json.loads((SAMPLES / f"{page}_links_v1.json").read_text(encoding="utf-8"))
    return [sample["query"] for sample in samples]


_GAMES = json.loads((SAMPLES / "real_games_v1.json").read_text(encoding="utf-8"))["links"]
_REAL = [sample["query"] for sample in _GAMES]
LINKS = {
    "learn": ["step=goal", "step=undercut&row=2", "step=tie&row=1", "step=own_low&card=6&row=2"],
    "rules": ["lang=nl"],
    "practice": [*_frozen("practice"), "kind=best&rows=12_37_43_58-59-60-61-62&cards=13-63"],
    "play": [
        *_frozen("play"),
        *_frozen("daily"),
        "players=3&seed=1&moves=000&bots=hard&help=risk-seen&review=1",
    ],
    "sandbox": _frozen("sandbox"),
    "advisor": [*_frozen("advisor"), *_REAL],
    "scores": [*_frozen("scores"), *_REAL],
    "statistics": [
        "v=1&players=2&strategy=random&seed=7&hands=10&variant=base",
        "v=1&own=7&by=played&kept1=2-greedy-base-row_length.6",
    ],
    "lab": ["v=1&seats=greedy-random-highest&deals=50&seed=7&variant=both"],
}
_FIELDS = ("v", "deck", "ends", "players", "deals", "target", "review", "go", "row", "lang")


def damaged_text(text: str, rng: Random) -> str:
    """The text after a few slips: cut off, a piece lost, doubled or changed, a wrong number."""
    for _ in range(rng.choice((1, 1, 2, 4))):
        start = rng.randint(0, len(text))
        end = start + rng.randint(0, 4)
        piece = rng.choice(("", text[start:end] * 2, rng.choice(SCRAPS), rng.choice(SCRAPS)))
        slip = rng.random()
        if slip < 0.1:
            end = len(text)
        elif slip < 0.4 and (numbers := list(re.finditer(r"\d+", text))):
            (start, end), piece = rng.choice(numbers).span(), rng.choice(NUMBERS)
        text = text[:start] + piece + text[end:]
    return text


def damaged_link(page: str, rng: Random) -> dict[str, str]:
    """A link to `page` with one field lost, added, replaced or damaged."""
    params = as_params(rng.choice(LINKS[page]))
    name, slip = rng.choice(list(params)), rng.random()
    if slip < 0.1:
        del params[name]
    elif slip < 0.3:
        params[rng.choice(_FIELDS)] = rng.choice((*NUMBERS, "both", ""))
    elif slip < 0.4:
        params[name] = rng.choice(SCRAPS)
    else:
        params[name] = damaged_text(params[name], rng)
    return params
