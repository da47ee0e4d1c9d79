"""The game on one printable page."""

from take5.core.cards import HEADS, Rows
from take5.core.landing import find_landing
from take5.core.rules import BASE_RULES
from take5.learning.lessons.stories import CARD_KINDS
from take5.learning.lessons.walkthrough import MISTAKES, REAL_CARDS
from take5.locales import Translator
from take5.ui.frame.address import Address
from take5.ui.frame.blocks import (
    Block,
    Blocks,
    CardRow,
    Group,
    Heading,
    Link,
    Print,
    ReadAloud,
    Text,
    Tools,
)
from take5.ui.frame.page import Page
from take5.ui.frame.pictures import Diagram

# For each rule, rows and a card that shows it.
_PLACING: dict[str, tuple[Rows, int]] = {
    "ascending": (((12, 14), (37,), (43,), (58,)), 15),
    "nearest": (((12, 14, 15), (37,), (43,), (58,)), 44),
    "full_row": (((12, 14, 15, 21, 26), (37,), (43, 44), (58,)), 30),
    "too_low": (((30, 36), (37,), (43, 44), (58, 61)), 3),
}
_VARIANTS = ("tactics", "professional", "anniversary")


def _section(name: str, t: Translator) -> list[Block]:
    return [Heading(t(f"rules.{name}.title"), 2), Text(t(f"rules.{name}.text"))]


def _card_kinds(t: Translator) -> CardRow:
    notes = {
        card: t(f"rules.heads.{kind}", count=HEADS[card]) for kind, (card, *_) in CARD_KINDS.items()
    }
    return CardRow(tuple(notes), notes)


def _figure(number: int, rule: str, t: Translator) -> Group:
    rows, card = _PLACING[rule]
    landing = find_landing(rows, card, BASE_RULES)
    row = landing.cheapest
    after = (*rows[:row], (*rows[row], card), *rows[row + 1 :])
    words = Text(t(f"rules.{rule}.text"), lead=f"{number}. {t(f'rules.{rule}.lead')}")
    return Group([Diagram(after, card, landing.taken(row)), words])


def draw(state: None, t: Translator) -> Blocks:
    opening = [Group(_section(name, t)) for name in ("goal", "setup", "turn")]
    figures = [_figure(number, rule, t) for number, rule in enumerate(_PLACING, start=1)]
    heads = [Heading(t("rules.heads.title"), 2), _card_kinds(t), Text(t("rules.turn.pile"))]
    answers = [Text(t(f"mistake.{m}.answer"), lead=t(f"mistake.{m}.question")) for m in MISTAKES]
    variants = [Text(t(f"rules.{name}.text"), lead=t(f"rules.{name}.lead")) for name in _VARIANTS]
    to_table = Address(REAL_CARDS.page, REAL_CARDS.query)
    return [
        Heading(t("rules.title", game=t("app.name"))),
        Text(t("rules.facts"), "small"),
        Tools([ReadAloud(), Link(t(REAL_CARDS.label), to_table, icon="people")]),
        Group(opening, "columns"),
        Group(figures, "figures"),
        Group([Group(heads), Group(_section("end", t))], "columns"),
        Heading(t("rules.questions"), 2),
        Group(answers, "answers"),
        Heading(t("rules.variants.title"), 2),
        Group(variants, "answers"),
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
