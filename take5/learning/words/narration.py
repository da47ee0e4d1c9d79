"""Events in words."""

from take5.core.errors import check_language, check_type
from take5.core.landing import Landing
from take5.core.rules import Rules, Seating, variant_name
from take5.core.turn import Event
from take5.locales import DEFAULT_LANGUAGE, Translator


def variants_in_words(variant: str, rules: Rules, t: Translator) -> list[str]:
    names = [variant] * (variant != "base") + ["house"] * bool(rules.house_rules)
    return [t(f"variant.{name}.name") for name in names]


def titled(title: str, rules: Rules, t: Translator) -> str:
    """A title that names the variant, if there is one."""
    return " · ".join([title, *variants_in_words(variant_name(rules), rules, t)])


def table_in_words(table: Seating, t: Translator) -> str:
    """Such as "7 players (Professional)"."""
    key = "setting.table" if table.variant == "base" else "setting.table_with"
    return t(key, players=table.players, variant=t(f"variant.{table.variant}.name"))


def taking_place(rules: Rules, t: Translator) -> str:
    """The place of the card that takes a full row: "sixth" in the base game."""
    return t(f"ordinal.{rules.row_length + 1}")


def why_there(event: Event, t: Translator) -> str:
    """Why a card that fits goes to its row."""
    landing, row = event.landing, event.row
    fits_elsewhere = any(gap is not None for r, gap in enumerate(landing.gaps) if r != row)
    values = {"card": event.card, "neighbour": landing.neighbour(row)}
    if landing.needs_choice:
        return t("narration.tie_chosen", **values)
    side = "front" if landing.in_front(row) else "behind"
    if fits_elsewhere:
        return t(f"narration.{side}", gap=landing.gaps[row], **values)
    if side == "behind" and event.rules.both_ends:
        return t("narration.behind_only_end", **values)
    return t(f"narration.{side}_only", **values)


def why_choose(landing: Landing, rules: Rules, t: Translator, *, yours: bool = False) -> str:
    """Why the card's player has to pick a row."""
    reason = "tie" if landing.fits else "no_end" if rules.both_ends else "too_low"
    return t(f"narration.{reason}" + "_you" * yours, card=landing.card)


def what_is_taken(event: Event, t: Translator, you: int | None = None) -> str:
    key = "narration.full_row" if event.landing.fits else "narration.takes_row"
    return t(
        f"{key}_you" if event.seat == you else key,
        who=t.player(event.seat),
        card=event.card,
        row=event.row + 1,
        nth=taking_place(event.rules, t),
        taken=t.join(event.taken),
        heads=t.heads(event.heads),
    )


def why_not(landing: Landing, row: int, rules: Rules, t: Translator) -> str:
    """The rule that laying the card in `row` would break."""
    gap = landing.gaps[row]
    if gap is not None:
        key = "farther"
    elif rules.both_ends:
        key = "no_end"
    else:
        key = "lower" if landing.fits else "no_row"
    return t(f"guess.{key}", card=landing.card, neighbour=landing.neighbour(row), gap=gap)


def explain(event: Event, lang: str = DEFAULT_LANGUAGE) -> str:
    """What happened to one card, and why."""
    check_type(event, Event)
    t = Translator(check_language(lang))
    why = why_there(event, t) if event.landing.fits else why_choose(event.landing, event.rules, t)
    return f"{why} {what_is_taken(event, t)}" if event.taken else why
