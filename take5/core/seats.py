"""The players' names, and cards that were typed with them."""

from collections.abc import Iterable, Sequence

from take5.core.cards import Cards
from take5.core.errors import Take5Error, quote
from take5.core.formats import links
from take5.core.formats.names import check_name

Names = tuple[str, ...]  # by seat; empty if nobody is named
NamedCards = Sequence[tuple[str | None, int]]


def check_names(names: Iterable[str], players: int) -> Names:
    checked = tuple(names)
    if checked and len(checked) != players:
        raise Take5Error("name_count", players=players, names=len(checked))
    for seat, name in enumerate(checked):
        if "," in check_name(name):  # links and saved games have commas between the names
            raise Take5Error("comma_in_name", text=quote(name))
        if name and name.casefold() in map(str.casefold, checked[:seat]):
            raise Take5Error("name_twice", text=quote(name))
    return checked if any(checked) else ()


def seated(names: Names, players: int) -> Names:
    """For a table of another size: the last seats are dropped, or added without a name."""
    return check_names((*names, *[""] * players)[:players], players)


def read_names(params: links.Params, players: int) -> Names:
    return check_names(params["names"].split(",") if params.get("names") else (), players)


def cards_by_seat(typed: NamedCards, names: Names) -> Cards:
    """A named card goes to its name's seat. The others fill the free seats in the order typed."""
    if not names:
        return tuple(card for _, card in typed)
    if len(typed) != len(names):
        raise Take5Error("one_card_each", players=len(names), cards=len(typed))
    known, seated = [name.casefold() for name in names], {}
    for name, card in typed:
        if name is None:
            continue
        if name.casefold() not in known:
            raise Take5Error("name_unknown", text=quote(name))
        if known.index(name.casefold()) in seated:
            raise Take5Error("name_twice", text=quote(name))
        seated[known.index(name.casefold())] = card
    unnamed = (card for name, card in typed if name is None)
    return tuple(seated.get(seat) or next(unnamed) for seat in range(len(names)))
