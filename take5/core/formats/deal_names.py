"""The players of a typed deal: from a line above the turns, or from the names in the turns."""

import re
from statistics import mode

from take5.core.errors import Take5Error, quote
from take5.core.formats.tokens import DASH, GAME_NAME, LETTER, words
from take5.core.seats import NamedCards, Names, check_names

NO_NAME = "?"


def players_caption() -> str:
    return rf"\W*{words('players')} ?[:\t,;=]+ *(?=.*[^\d\s,;])"


def has_turn_column(heading: str) -> bool:
    return bool(re.match(rf"\W*?(?:{words('turn', 'index')}|#)\.?\"? *[\t,;| ](?! ?\d)", heading))


def _cells(text: str, separator: str) -> list[str]:
    cells = (cell.strip(' "*') for cell in re.split(separator, text))
    return ["" if cell == NO_NAME else cell for cell in cells if cell]


def _marks() -> str:
    return rf"[\t,;|/&+·]| {DASH} | {words('conjunction', 'versus')}\.? "


def _in_sentence(heading: str) -> list[str]:
    """The names in "Game with Ann, Bo and Cy!" or "Deal 1 - Ann, Bo, Cy", or none."""
    lead = rf"^[^\t,;|]*?(?:(?:{words('with', 'players')}|\d)(?: {DASH})?|:) "
    names = _cells(re.sub(lead, "", heading).rstrip(".:!"), _marks())
    are_names = all(re.fullmatch(f"{LETTER}+", name) and name.istitle() for name in names)
    not_names = words("title", "card", "turn", "index", "players")
    return names if are_names and not re.search(not_names, " ".join(names)) else []


def _listed_in(heading: str, players: int) -> list[str]:
    """The names in this line. A title has none, and a list of another length is refused."""
    caption = re.match(players_caption(), heading)
    if len(names := _in_sentence(heading)) == players:
        return names
    text = heading[caption.end() :] if caption else re.sub(r"^[^\t,;|]*: |^#+ ", "", heading)
    if has_column := not caption and has_turn_column(text):
        text = re.sub(r"^\W*?(?:\w+|#)\.?", "", text)
    is_announced = bool(caption or has_column)
    if not is_announced and re.search(rf"{words('title', 'card')}|{GAME_NAME}|\d\d|!", text):
        return []
    listed = _cells(text.rstrip(".:"), _marks())
    exact = _cells(text, "," if caption else r"[\t;|]")
    spaced = _cells(text, r" (?!\d)") if len(listed) == 1 else []
    for names in (exact, listed, spaced):
        if len(names) == players:
            return names
    if is_announced or (len(listed) > 1 and all(name.istitle() for name in listed)):
        count = len(spaced or listed)
        raise Take5Error("names_line", text=quote(heading), names=count, players=players)
    return []


def _in_turns(typed: list[NamedCards]) -> list[str]:
    """The names that most lines agree on. One player may go without."""
    lines = ([name or "" for name, _ in line] for line in typed)
    orders = [tuple(names) for names in lines if any(names) and names.count("") <= 1]
    if not orders:
        return []
    folded = [tuple(map(str.casefold, order)) for order in orders]
    players = mode(map(frozenset, folded))
    agreed = [order for order in folded if frozenset(order) == players]
    if len(set(agreed)) > 1 and any(not any(name for name, _ in line) for line in typed):
        raise Take5Error("names_everywhere")  # which order do the lines without names have?
    return list(orders[folded.index(agreed[0])])


def find_names(headings: list[str], typed: list[NamedCards]) -> tuple[Names, list[str]]:
    """The names by seat, and the headings that are only titles."""
    if not typed:
        return (), headings
    used = {name.casefold() for line in typed for name, _ in line if name}
    players = mode(map(len, typed))
    # "Ann, Bo, Cy" goes before three words that may be a title, wherever it stands.
    lists = [heading for heading in headings if len(_cells(heading, _marks())) == players]
    for heading in reversed([*headings, *lists]):
        if used and not any(name in heading.casefold() for name in used):
            continue
        if names := _listed_in(heading, players):
            return check_names(names, len(names)), [h for h in headings if h != heading]
    names = _in_turns(typed)
    return check_names(names, len(names)), headings
