"""Trying the costliest moves of a deal again."""

from take5.analysis.grading import Decision
from take5.core.tracker import Tracker
from take5.locales import Translator
from take5.teach import review_scene as words
from take5.ui.address import address
from take5.ui.blocks import (
    Blocks,
    Button,
    Choice,
    Group,
    Link,
    Table,
    Text,
)
from take5.ui.comparison import comparison
from take5.ui.controls import numbered
from take5.ui.review.place import MISTAKES_TO_RETRY, ChooseMistake, ReviewPlace, TryCard, TryRow


def retry_blocks(
    decisions: list[Decision], place: ReviewPlace, way_back: Button, t: Translator
) -> Blocks:
    worst = sorted((d for d in decisions if d.loss), key=lambda d: -d.loss)[:MISTAKES_TO_RETRY]
    if not worst:
        return [Text(t("review.no_mistakes"), "info"), way_back]
    index = min(place.mistake, len(worst) - 1)  # a later coach may find fewer mistakes
    decision = worst[index]
    tried = place.tried - 1 if place.tried and decision.is_row else place.tried
    labels = [t("review.row_turn" if d.is_row else "review.turn", turn=d.turn + 1) for d in worst]
    advisor = address("advisor", Tracker.from_view(decision.view).to_link())
    scene = words.retry_scene(decision, tried, t)
    return [
        Choice(
            "mistake", t("review.mistakes"), numbered(labels), str(index), ChooseMistake(), "pills"
        ),
        Table(scene, on_card=TryCard(), on_row=TryRow(), key="retry"),
        Group([way_back, Link(t("review.to_advisor"), advisor)], "row"),
        comparison(words.retry_contrast(decision, tried), t, place.future),
    ]
