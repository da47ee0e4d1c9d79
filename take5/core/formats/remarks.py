"""What stands around typed cards and is no card: headings, and bull heads or counts.

A number such as the 7 in "55 (7)" is dropped if it agrees with the cards beside it, and refused
otherwise.
"""

import re
from functools import cache
from itertools import accumulate

from take5.core.errors import Take5Error, quote
from take5.core.formats.tokens import (
    CELL_BREAK,
    DASH,
    GAME_NAME,
    LETTER,
    content,
    filled_lines,
    plain_lines,
    scan,
    turn_title,
    words,
)
from take5.core.rules import Rules

# What stands where a number should: a spreadsheet's error, or letters that look like digits.
FAILED_NUMBER = r"(?i:#?n/?a|nan|-?inf(?:inity)?|null|none|#\w+[!?])|[lIoO\d]+"
_DATE = r"\b(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4})\b|(?<=\S )\d\d?(?::\d\d)+\b"
_SLIP = 2  # bull heads by which someone may miscount


def is_heading(line: str, above_rows: bool) -> bool:
    """Whether the line is a title or a table's header, above rows or else above cards."""
    kinds = [token.kind for token in content(scan(line))]
    if re.fullmatch(FAILED_NUMBER, line.strip('\t,;" ')) or kinds[0] in ("label", "item"):
        return False
    if kinds == ["caption"]:  # above cards, "Ann:" is a name
        return above_rows or bool(re.search(words("card", "filler"), line))
    rest = re.sub(f"{_DATE}|{GAME_NAME}", " ", re.sub(DASH, "-", line))
    cells = [cell.strip(' "') for cell in re.split(CELL_BREAK, rest) if re.search(r"\d", cell)]
    if len(cells) > 1 and re.fullmatch(rf"{LETTER}\D*1\D*", cells[0]):
        counted = [cells[0].replace("1", str(n + 1)).lower() for n in range(len(cells))]
        if [cell.lower() for cell in cells] == counted:
            return True  # "Card 1, Card 2"
    if not above_rows:
        return not cells
    # Four rows must follow, so a title may hold numbers ("Turn 3"), though not a run of them.
    title = " ".join(t.text for t in content(scan(rest)) if t.kind not in ("caption", "filler"))
    has_word = re.match(rf"[\W_]*+{LETTER}.*?(?<={LETTER}{{2}})", title)
    return not re.search(r"\d", title) or bool(has_word and not re.search(r"\d\W++\d", title))


def _first_column_as_list(heading: str, text: str, any_order: bool) -> str:
    """Under a heading such as "Row Cards", lines start with their own number, not with a card."""
    lines = filled_lines(text)
    starts = (re.match(r'\W*(10|\d)(?:\.0+)?"?[ \t,;|](.*\w.*)', line) for line in lines)
    column = [(int(start[1]), start[2]) for start in starts if start]
    numbers = [number for number, _ in (sorted(column) if any_order else column)]
    counts_up = numbers == list(range(1, len(lines) + 1))
    index = rf"\W*(?:#|{words('row', 'counted')})\D*?(?:{CELL_BREAK}\W*\w| {words('card')})"
    index_last = rf"{words('card')}(?:[ \d\"]*{CELL_BREAK}\W*| ){words('row', 'counted')}(?! ?\d)"
    if re.search(index_last, heading):
        is_doubtful = bool(re.search(r"\d[^\w\n]+\d", text))
    elif re.match(index, heading):
        if counts_up:
            return "\n".join(f"{number}: {rest}" for number, rest in column)
        is_doubtful = 2 * len(column) > len(lines)
    else:
        has_columns = re.search(rf"{CELL_BREAK}\W*\w|{words('row', 'card')}", heading)
        are_cards = re.match(rf"\|?[^\w\t,;|]*{words('card')}", heading)
        is_doubtful = counts_up and len(lines) > 1 and bool(has_columns) and not are_cards
    if is_doubtful:
        raise Take5Error("doubtful_column", text=quote(heading))
    return text


def below_headings(text: str, *, above_rows: bool) -> str:
    lines = plain_lines(text)
    heading, start = "", 0
    for index in [i for i, line in enumerate(lines) if content(scan(line))][:-1]:
        if not is_heading(lines[index], above_rows):
            break
        heading, start = lines[index], index + 1
        if not above_rows and re.search(rf'{CELL_BREAK}[ "]*{words("card")}', heading):
            break  # under "Name,Card", a line without a card is a slip
    return _first_column_as_list(heading, "\n".join(lines[start:]), any_order=above_rows)


@cache
def _remark() -> re.Pattern[str]:
    title = rf"{turn_title()}|{words('row', 'numbered')} ?\d*|{GAME_NAME}"
    counted = rf"{words('things')}(?! ?\d\d? ?:)|{words('card')}(?= ?[:)\]])"
    # "5 left: 20 30", but not "1 Ann: 20" or "1 Reihe: 20 30"
    announced = rf"^(?:10|\d)[ -](?!{words('row')})(?:{LETTER}| ){{1,30}}(?=: ?\d+[ \t,;-]+\d)"
    bracketed = r"[(\[{][^\w\n()\[\]{}]*\d[^\n()\[\]{}]*[)\]}]"
    forms = {  # the first that fits is taken
        # "Row 2 (28)" holds the card 28, and a chat makes "*20 21*" bold.
        "other": rf"(?:{title})(?: ?{bracketed}(?! ?[:\d])| ?=)?|(?<![\w*])\*\d[^*\n]*\d\*",
        "heads": rf"[(\[]? ?\d{{1,3}} ?{words('heads')}(?: ?[)\]])?",
        "count": rf"{announced}|[(\[]? ?\d{{1,3}} ?(?:{counted})(?: ?[)\]])?",
        "after": rf"(?<=\d) ?(?:{bracketed}|= ?\d\d?\b)|(?<=\]) ?\(\d\d?\)",
        "before": r"[(\[{]\d\d?[)\]}](?= ?:|[ \t|-]*\d++(?! ?[):]|\. ))",
        "starred": r"(?<![*\w])\d\d? ?\*(?![*\d])",
        "number": r"\d+",
    }
    return re.compile("|".join(f"(?P<{kind}>{form})" for kind, form in forms.items()), re.M)


def _cards(text: str) -> list[int]:
    return [token.number or 0 for token in scan(re.sub(" +", " ", text)) if token.kind == "card"]


def _heads(cards: list[int], rules: Rules) -> list[int]:
    """A number that is no card has none."""
    return [rules.heads[card - 1] if 0 < card <= len(rules.heads) else 0 for card in cards]


def _check_remark(match: re.Match[str], blanked: str, rules: Rules) -> None:
    """`blanked` is the text with spaces in the place of all remarks."""
    number, *more = map(int, re.findall(r"\d{1,9}", match[0]))
    before, after = blanked[: match.start()], blanked[match.end() :]
    sides = [_cards(before.rpartition("\n")[2])[::-1], _cards(after.partition("\n")[0])]
    heads = {total for side in sides for total in accumulate(_heads(side, rules))}
    parts = re.split(r"[/|;\n]", before)[-1], re.split(r"[/|;\n]", after)[0]
    counts = {*map(len, sides), *(len(_cards(part)) for part in parts)} - {0}
    if match.lastgroup == "count" or not counts:
        counts.add(len(_cards(blanked)))
    if more:
        raise Take5Error("doubtful_number", text=quote(match[0]))
    if match.lastgroup == "count":
        if number not in ({rules.row_count} if re.search(words("rows"), match[0]) else counts):
            raise Take5Error("count_differs", text=quote(match[0]))
    elif number not in (heads | counts if match.lastgroup in ("before", "after") else heads):
        raise Take5Error("heads_differ", text=quote(match[0]))


def _are_with_heads(groups: list[list[int]], rules: Rules) -> bool:
    """Whether the groups start, or end, with the heads of their other cards, but for a slip."""
    for ordered in (groups, [group[::-1] for group in groups]):
        slips = [abs(first - sum(_heads(rest, rules))) for first, *rest in ordered]
        right = slips.count(0)
        if right > max(2, len(slips) / 2) or (right > 1 and max(slips) <= _SLIP):
            return True
    return False


def _refuse_unmarked_heads(text: str, rules: Rules) -> None:
    """Such as "55 7, 10 3". Four cards with nothing to pair them may look like that by chance."""
    parts = re.split("\n" if "\n" in text else "[,;|]| / ", text)
    cards, gaps = _cards(text), set(re.findall(r"(?<=\d)[^\d.]+(?=\d)", text))
    pairs = [cards[start : start + 2] for start in range(0, len(cards), 2)]
    are_paired = (len(pairs) > 2 or len(gaps) > 1) and _are_with_heads(pairs, rules)
    if are_paired or _are_with_heads([*filter(None, map(_cards, parts))], rules):
        raise Take5Error("heads_or_card", text=quote(text))


def _refuse_figures(text: str) -> None:
    """Such as "Total: 15" or "Cards: 3" beside a list of cards or rows."""
    small = words("turn", "players", "card", "rows")
    figure = rf"{words('amount', 'heads')} ?[:=] ?\d+|{small} ?[:=] ?(?:10|\d)"
    ends = rf"[ \t,;.)]*(?:$|(?!{words('conjunction')}){LETTER})| ?[,;-] ?\d+ \d"
    found = re.search(rf"(?m)(?:{figure})(?={ends})", text)
    if found and re.search(r"\d[\s,;/-]+\d", text):
        raise Take5Error("doubtful_number", text=quote(found[0]))


def without_remarks(text: str, rules: Rules) -> str:
    """The text without the heads and counts beside its cards. A wrong one is refused."""
    _refuse_figures(text)
    remarks = [m for m in _remark().finditer(text) if m.lastgroup not in ("other", "number")]
    items = re.findall(r"\((\d\d?)\)", text)
    if re.match(r"\D*\(1\)[ \t]*\w", text) and items == [str(n + 1) for n in range(len(items))]:
        remarks = [m for m in remarks if m.lastgroup not in ("before", "after")]  # "(1) 9 (2) 3"
    if len(stars := [match[0] for match in remarks if match.lastgroup == "starred"]) == 1:
        raise Take5Error("heads_or_card", text=quote(stars[0]))  # one star may mark a card
    if len(remarks) > len(rules.heads):  # more than there are cards, and slow to check
        raise Take5Error("doubtful_number", text=quote(remarks[-1][0]))
    for match in remarks:
        text = text[: match.start()] + " " * len(match[0]) + text[match.end() :]
    for match in remarks:
        _check_remark(match, text, rules)
    if remarks:  # a colon that no word stands before has lost its caption
        text = re.sub(rf"(?m)(^|[/|;])(?:(?!{LETTER})[^\d\n/|;])*:", r"\1", text)
        text = re.sub(r"(?m)^ +| +$|(?<= ) +", "", text)
    _refuse_unmarked_heads(text.strip(), rules)
    return text
