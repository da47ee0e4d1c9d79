import re

from take5.ui.frame.blocks import Sheet
from tests.ui.visitor import Visitor

THREE_PLAYERS = (
    "v=1&rows=6_28_45_98&hand=11-14-26-33-41-69-80-83-84-85&players=3"
    "&turns=26-62-99_14-22-44r2_41-38-57"
)


def test_a_card_has_the_same_figures_in_the_comparison_and_in_the_chart():
    visitor = Visitor("advisor", THREE_PLAYERS)
    compared = visitor.find(Sheet, label="Bull heads")
    (charted,) = (sheet for sheet in visitor.all(Sheet) if "Extra bull heads" in sheet.columns)
    best, other = re.findall(r"\d+", visitor.frame.text)[:2]
    by_card = dict(charted.lines)
    assert compared.columns[1:] == [f"Saved with {best}"]
    assert by_card[other] == compared.lines[-1][1]
    assert by_card[best].startswith("0")
    assert "differences and no totals" in visitor.text


def test_a_last_card_is_compared_with_nothing():
    assert "44 is your last card" in Visitor("advisor", "rows=6_28_45_98&hand=44&players=3").text
