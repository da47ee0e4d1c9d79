import pytest

from take5.learning.lessons.walkthrough import MISTAKES
from take5.locales import LANGUAGES, Translator
from take5.ui.frame.blocks import CardRow, Group, Heading, Print, Text
from take5.ui.frame.pictures import Diagram
from tests.ui.visitor import Visitor


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_page_names_the_game_and_has_every_rule_and_question_in_plain_text(lang):
    visitor, t = Visitor("rules", locale=lang), Translator(lang)
    assert t("app.name") in visitor.find(Heading, level=1).text
    assert len(visitor.find(Group, layout="figures").blocks) == 4
    assert {t(f"mistake.{m}.question") for m in MISTAKES} <= {b.lead for b in visitor.all(Text)}
    assert "*" not in visitor.text


def test_each_picture_shows_its_own_rule():
    shown = [
        (next(row for row in d.rows if d.card in row), d.taken)
        for d in Visitor("rules").all(Diagram)
    ]
    full = (12, 14, 15, 21, 26)
    assert shown == [((12, 14, 15), ()), ((43, 44), ()), ((*full, 30), full), ((37, 3), (37,))]


def test_each_kind_of_card_is_shown_with_its_minus_points():
    row = Visitor("rules").find(CardRow)
    points = {card: row.notes[card][-2:] for card in row.cards}
    assert points == {1: "−1", 5: "−2", 10: "−3", 11: "−5", 55: "−7"}


def test_the_print_button_is_not_printed():
    visitor = Visitor("rules")
    assert visitor.find(Group, layout="screen_only").blocks == [visitor.find(Print)]
