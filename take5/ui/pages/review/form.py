"""The form in which a deal is typed."""

from take5.core.errors import Take5Error
from take5.core.formats.deal_notation import format_turns
from take5.core.formats.notation import format_cards
from take5.core.limits import MAX_FILE_BYTES
from take5.core.rules import BASE_RULES, variant_name
from take5.locales import Translator
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Entry,
    Fold,
    Form,
    Group,
    Heading,
    Text,
    Tools,
    Upload,
)
from take5.ui.frame.pictures import Banner
from take5.ui.pages.review.entry import DealEntry
from take5.ui.pages.review.state import AnotherDeal, Load, ShowExample, Submit
from take5.ui.parts import controls

_PICTURED_HAND = (8, 25, 40, 66, 91)
_PICTURED_MARKS = {25: "?", 66: "★"}


def draw_form(entry: DealEntry | None, t: Translator) -> Blocks:
    rows, turns, rules = "", "", BASE_RULES
    if entry:
        deal = entry.real.deal
        rows, rules = format_cards(tuple(row[0] for row in deal.rows)), deal.rules
        turns = entry.text or format_turns(entry.real.names, deal.turns, deal.choices, t)
    variant = controls.variant_choice(variant_name(rules), None, t)
    fields = [
        Entry("rows", t("real.rows"), rows, example="40 7 93 58"),
        Entry("turns", t("real.turns"), turns, lines=6, example=t("real.turns_example")),
        Fold(t("variant.section"), [variant], rules != BASE_RULES, "variants"),
        Button(t("real.submit"), Submit(), primary=True),
    ]
    too_large = Take5Error("file_too_large").message(t.lang)
    example = Button(t("real.example"), ShowExample(), icon="examples")
    tools = (
        Button(t("real.another"), AnotherDeal(), icon="clear") if entry else example,
        Fold(t("tool.help"), [Text(t("real.help"))], icon="info", key="help"),
        Upload(t("play.load"), Load(), MAX_FILE_BYTES, too_large),
    )
    picture = Banner(_PICTURED_HAND, t("real.intro"), marks=_PICTURED_MARKS)
    # The tools replace what was typed, so they stand inside the form, which offers it back.
    form = Form([Group([picture, Group(fields)], "stage"), Tools(tools)], key="deal")
    return [Heading(t("real.title")), form]
