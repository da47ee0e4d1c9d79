"""The rules for people who have the box on the table: what to lay out, and what to do in a turn."""

from take5.learning.lessons.examples import EXAMPLES
from take5.learning.lessons.stories import FIRST_HAND, RECAP
from take5.locales import Translator
from take5.ui.frame.blocks import Block, Fold, Group, Listing, Text, Toggle
from take5.ui.frame.pictures import Banner, Diagram


def checklist(t: Translator) -> Group:
    """Its ticks are only for the eye, and are not kept."""
    pictures: dict[str, Block] = {
        "shuffle": Banner((1, 55, 104)),
        "hand": Banner(FIRST_HAND),
        "rows": Diagram(EXAMPLES["placement"].before.rows),
        "rest": Banner((), seats=1),
    }
    items = [
        Group([Toggle(name, t(f"first_game.{name}"), value=False), picture])
        for name, picture in pictures.items()
    ]
    return Group(items, "checklist")


def turn_reminder(t: Translator) -> Fold:
    rules = [Text(t(f"learn.done.{rule}")) for rule in RECAP if rule != "fewest"]
    steps = [Text(t("first_game.choose")), Listing(rules), Text(t("first_game.count"))]
    inside = [Group(steps, "reminder")]
    return Fold(t("first_game.reminder"), inside, open=True, icon="rules", key="reminder")
