from take5.ui.frame.blocks import Sheet
from tests.ui.visitor import Visitor

THREE_PLAYERS = (
    "v=1&rows=6_28_45_98&hand=11-14-26-33-41-69-80-83-84-85&players=3"
    "&turns=26-62-99_14-22-44r2_41-38-57"
)


def test_a_card_has_the_same_figures_in_the_comparison_and_in_the_chart():
    visitor = Visitor("advisor", THREE_PLAYERS)
    compared = visitor.find(Sheet, label="Bull heads")
    (charted,) = (sheet for sheet in visitor.all(Sheet) if "Rest of the deal" in sheet.columns)
    by_card = {card: figures for card, *figures in charted.lines}
    now, _, total = compared.lines
    for column in (1, 2):
        assert by_card[compared.columns[column]] == [now[column], total[column]]
    assert by_card["85"][1].split() == ["9.5", "±", "0.3"]
    assert "fitted for four players in the base game" in visitor.text
