"""From the walkthrough's trophy to a short game on the score pad."""

import pytest

from take5.ui.frame.blocks import Choice, Fold, Group, ScorePad, Toggle
from take5.ui.frame.pictures import Banner, Diagram
from tests.ui.visitor import Visitor, walk

REAL_CARDS, START = "Play with real cards", "Start keeping score"


def reminds(visitor):
    return bool(visitor.all(Fold, key="reminder", open=True))


@pytest.mark.parametrize("start", [("learn", "step=done"), ("rules", "")])
def test_a_checklist_with_pictures_leads_to_a_short_game_with_a_reminder(start):
    visitor = Visitor(*start).press(REAL_CARDS).reload()
    items = visitor.find(Group, layout="checklist").blocks
    assert len(items) == 4
    for box, picture in (walk(item.blocks) for item in items):
        assert isinstance(box, Toggle)
        assert isinstance(picture, Banner | Diagram)
    assert visitor.press(START).errors == ["Type a name for each player first."]
    assert visitor.press(START, names="Ann\nBo").find(ScorePad).target == 22
    assert reminds(visitor.enter((0, 0, 9), (0, 1, 12)).open("rules").menu("scores"))
    assert not reminds(visitor.enter((1, 0, 3), (1, 1, 12)))
    assert "Ann wins" in visitor.text


@pytest.mark.parametrize("names", ["Ann\nBo", "Cy\nDi"])
def test_a_first_game_leaves_the_game_under_way_alone(names):
    visitor = Visitor("scores").press(START, names="Ann\nBo").choose("variant", "professional")
    kept = dict(visitor.enter((0, 0, 9), (0, 1, 12)).stored["real_games"])
    for _ in range(2):
        visitor.open("rules").press(REAL_CARDS)
    assert visitor.press("Back to the sheet").find(ScorePad).deals == [(9, 12)]
    assert not reminds(visitor)
    visitor.open("rules").press(REAL_CARDS).press(START, names=names)
    assert (visitor.find(ScorePad).deals, visitor.find(ScorePad).target) == ([], 22)
    assert visitor.find(Choice, name="variant").value == "base"
    assert kept.items() < visitor.stored["real_games"].items()
