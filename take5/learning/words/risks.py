"""One card's risk in this turn, in words: where it lands, and each way in which it takes a row."""

from collections.abc import Mapping

from take5.analysis.odds.counting import cheapest_row, worst_case
from take5.analysis.odds.risk import Way
from take5.core.landing import find_landing
from take5.core.view import View
from take5.locales import Translator


def chance_in_words(chance: float, t: Translator, *, sampled: bool) -> str:
    """A sampled chance is marked as rough, unless it already reads "<1%" or ">99%"."""
    text = t.percent(chance)
    return f"≈{text}" if sampled and text[0].isdigit() else text


def _landing_in_words(view: View, card: int, t: Translator) -> str:
    landing = find_landing(view.rows, card, view.rules)
    row = landing.cheapest
    if not landing.fits:
        key = "no_end" if view.rules.both_ends else "too_low"
    else:
        key = "sixth" if landing.taken(row) else "in_front" if landing.in_front(row) else "lands"
    place = t(f"ordinal.{len(view.rows[row]) + 1}")
    return t(f"reason.{key}", card=card, row=row + 1, count=landing.cost(row), place=place)


def _way_in_words(view: View, card: int, way: Way, chance: float, t: Translator) -> str:
    row = way.row or 0
    return t(
        f"reason.way.{way.cause}",
        card=card,
        row=row + 1,
        end=view.rows[row][-1],
        count=way.others,
        cheapest=cheapest_row(view.rows) + 1,
        chance=chance_in_words(chance, t, sampled=view.rules.both_ends),
    )


def _safety(view: View, card: int, t: Translator) -> str:
    if view.rules.both_ends:
        return t("reason.safe.sampled")
    if worst_case(view, card):
        return t("reason.safe.if_cheapest", cheapest=cheapest_row(view.rows) + 1)
    return t("reason.safe.always")


def risk_in_words(view: View, card: int, ways: Mapping[Way, float], t: Translator) -> str:
    """`ways` are this card's, from `ways_to_take`."""
    dangers = [_way_in_words(view, card, way, chance, t) for way, chance in ways.items()]
    return " ".join([_landing_in_words(view, card, t), *(dangers or [_safety(view, card, t)])])
