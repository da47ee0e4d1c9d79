"""The game on one printable page."""

from take5.core.cards import HEADS
from take5.locales import Translator
from take5.teach.lessons import MISTAKES
from take5.teach.stories import CARD_KINDS
from take5.ui.blocks import Block, Blocks, CardRow, Group, Heading, Listing, Print, Text
from take5.ui.page import Page

_PLACING = ("ascending", "nearest", "full_row", "too_low")
_VARIANTS = ("tactics", "professional")


def _led(key: str, t: Translator) -> Text:
    return Text(t(f"{key}.text"), lead=t(f"{key}.lead"))


def _section(name: str, t: Translator) -> list[Block]:
    return [Heading(t(f"rules.{name}.title"), 2), Text(t(f"rules.{name}.text"))]


def _card_kinds(t: Translator) -> CardRow:
    notes = {
        card: t(f"rules.heads.{kind}", count=HEADS[card]) for kind, (card, *_) in CARD_KINDS.items()
    }
    return CardRow(tuple(notes), notes)


def draw(state: None, t: Translator) -> Blocks:
    rules = [
        *_section("goal", t),
        *_section("setup", t),
        *_section("turn", t),
        Listing([_led(f"rules.{rule}", t) for rule in _PLACING], numbered=True),
        Text(t("rules.turn.pile")),
        Heading(t("rules.heads.title"), 2),
        _card_kinds(t),
        *_section("end", t),
    ]
    answers = [Text(t(f"mistake.{m}.answer"), lead=t(f"mistake.{m}.question")) for m in MISTAKES]
    return [
        Heading(t("rules.title", game=t("app.name"))),
        Text(t("rules.facts"), "small"),
        Group([Group(rules), Group([Heading(t("rules.questions"), 2), *answers])], "columns"),
        Heading(t("rules.variants.title"), 2),
        *(_led(f"rules.{variant}", t) for variant in _VARIANTS),
        Group([Print(t("rules.print"))], "screen_only"),
    ]


PAGE: Page[None] = Page(
    "rules",
    actions=(),
    read=lambda visit: None,
    update=lambda state, action: state,
    write=lambda state, stored: ({}, stored),
    draw=draw,
)
