"""Numbers that describe typed cards and are not cards: "55 (7)", "5* 99", "3 cards: 9 12 40".

One that agrees with the cards beside it is dropped. Any other is refused.
"""

import re
from functools import cache
from itertools import accumulate

from take5.core.errors import Take5Error, quote
from take5.core.formats.tokens import GAME_NAME, LETTER, ORDINAL, scan, words
from take5.core.rules import BASE_RULES, Rules

_TWO_CARDS = r"\d{1,3}[ \t,;-]+\d"


@cache
def _remark() -> re.Pattern[str]:
    counted = rf"{words('things')}(?! ?\d\d? ?:)|{words('card')}(?= ?[:)\]])"
    labelled = r" ?\d*(?: ?\[\d+\]| ?\(\d+\)(?! ?[:\d])| ?=)?"  # "Row 2 (28)" holds the card 28
    out_of = r"(?<=\d )\(\d\d?/\d\d?\)"
    italic = r"(?<![\w*])\*\d[^*\n]*\d\*"
    # "5 left: 20 30 …", but not "1 Ann: 20" or "1 Reihe: 20 30"
    announced = rf"(?m:^)(?:10|\d)[ -](?!{words('row')})(?:{LETTER}| ){{1,30}}(?=: ?{_TWO_CARDS})"
    forms = {  # the first that fits is taken
        "other": rf"(?:{words('row', 'numbered')}|{GAME_NAME}){labelled}|{italic}",
        "heads": rf"[(\[]? ?\d{{1,3}} ?(?:{words('heads')}|[🐮🐂])(?: ?[)\]])?",
        "count": rf"{announced}|[(\[]? ?\d{{1,3}} ?(?:{counted})(?: ?[)\]])?|{out_of}",
        "bare": r"(?<=[\d\]]) ?\(\d\d?\)|(?<=\d) ?\[\d\d?\]|(?<=\d) ?= ?\d\d?\b|\(\d\d?\)(?= ?:)",
        "starred": r"(?<![*\w])\d\d? ?\*(?![*\d])",
        "number": r"\d+",
    }
    return re.compile("|".join(f"(?P<{kind}>{form})" for kind, form in forms.items()))


def _number(match: re.Match[str]) -> int:
    return int(re.findall(r"\d+", match[0])[0])


def _cards(text: str) -> list[int]:
    return [token.number or 0 for token in scan(text) if token.kind == "card"]


def _heads(cards: list[int], rules: Rules) -> list[int]:
    """A number that is no card has none."""
    return [rules.heads[card - 1] if 0 < card <= len(rules.heads) else 0 for card in cards]


def _fits(match: re.Match[str], blanked: str, rules: Rules) -> bool:
    """`blanked` is the text with spaces in the place of all remarks."""
    before, after = blanked[: match.start()], blanked[match.end() :]
    sides = [_cards(before.rpartition("\n")[2])[::-1], _cards(after.partition("\n")[0])]
    heads = {total for side in sides for total in accumulate(_heads(side, rules))}
    parts = re.split(r"[/|;\n]", before)[-1], re.split(r"[/|;\n]", after)[0]
    counts = {*map(len, sides), *(len(_cards(text)) for text in (*parts, blanked))}
    if match.lastgroup == "count":
        is_of_rows = re.search(words("rows"), match[0])
        return _number(match) in ({rules.row_count} if is_of_rows else counts)
    return _number(match) in (heads | counts if match.lastgroup == "bare" else heads)


def _remarks(text: str, rules: Rules) -> list[re.Match[str]]:
    found = [m for m in _remark().finditer(text) if m.lastgroup not in ("other", "number")]
    if re.match(r"\D*\(1\)[ \t]*\w", text):  # "(1) 9 (2) 3" is a list
        found = [match for match in found if match.lastgroup != "bare"]
    stars = [match for match in found if match.lastgroup == "starred"]
    most_in_a_row = sum(sorted(rules.heads)[-rules.row_length :])
    if any(_number(star) > most_in_a_row for star in stars):  # the stars mark cards
        return [match for match in found if match not in stars]
    if len(stars) == 1:
        raise Take5Error("heads_or_card", text=quote(stars[0][0]))
    return found


def _are_with_heads(groups: list[list[int]], rules: Rules) -> bool:
    """Whether all groups start, or all end, with the heads of their other cards."""
    if len(groups) < 2 or not all(0 < min(g) <= max(g) <= len(rules.heads) for g in groups):
        return False
    first = all(group[0] == rules.heads_in(group[1:]) for group in groups)
    return first or all(group[-1] == rules.heads_in(group[:-1]) for group in groups)


def _refuse_unmarked_heads(text: str, rules: Rules) -> None:
    """Such as "55 7, 10 3". Four cards with nothing to pair them may look like that by chance."""
    parts = re.split("\n" if "\n" in text else "[,;|]| / ", text)
    cards, gaps = _cards(text), set(re.findall(r"(?<=\d)[^\d.]+(?=\d)", text))
    pairs = [cards[start : start + 2] for start in range(0, len(cards), 2)]
    are_paired = (len(pairs) > 2 or len(gaps) > 1) and _are_with_heads(pairs, rules)
    if are_paired or _are_with_heads([*filter(None, map(_cards, parts))], rules):
        raise Take5Error("heads_or_card", text=quote(text))


def _refuse_figures(text: str) -> None:
    """Such as "Total: 15" or "Turn: 3" beside a list of cards."""
    figure = rf"{words('total', 'heads')}: ?\d+|{words('turn', 'players', 'amount')}: ?(?:10|\d)"
    found = re.search(rf"(?m)(?:{figure})(?=[ \t,;.]*(?:$|{LETTER}))", text)
    if found and re.search(_TWO_CARDS, text):
        raise Take5Error("doubtful_number", text=quote(found[0]))


def without_remarks(text: str, rules: Rules = BASE_RULES) -> str:
    _refuse_figures(text)
    text = re.sub(rf"(?m)^(\d\d?){ORDINAL} ?({words('turn')}):", r"\2 \1:", text)  # "3. Zug:"
    remarks, blanked = _remarks(text, rules), text
    for match in remarks:
        blanked = blanked[: match.start()] + " " * len(match[0]) + blanked[match.end() :]
    for match in remarks:
        if not _fits(match, blanked, rules):
            code = "count_differs" if match.lastgroup == "count" else "heads_differ"
            raise Take5Error(code, text=quote(match[0]))
    if remarks:  # a colon that no word stands before has lost its caption
        text = re.sub(rf"(?m)(^|[/|;])(?:(?!{LETTER})[^\d\n/|;])*:", r"\1", blanked)
        text = re.sub(r"(?m)^ +| +$|(?<= ) +", "", text)
    _refuse_unmarked_heads(text.strip(), rules)
    return text
