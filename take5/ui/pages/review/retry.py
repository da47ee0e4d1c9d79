"""The costliest moves of a deal as a short series of puzzles, each with its lesson."""

from take5.analysis.coach.verdict import Verdict
from take5.analysis.coach.win_reasons import WinContrast
from take5.analysis.review.grading import Decision
from take5.core.tracker import Tracker
from take5.locales import Translator
from take5.teach import review_scene as words
from take5.teach.course.lessons import WINNING_LESSONS, CourseLesson, lesson_for
from take5.teach.reasons import against_best
from take5.teach.whole_game import costliest_first
from take5.ui.frame.address import address
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Choice,
    Link,
    Table,
    Text,
    Tools,
)
from take5.ui.pages.course.progress import lesson_address
from take5.ui.pages.review.place import (
    MISTAKES_TO_RETRY,
    ChooseMistake,
    ReviewPlace,
    TryCard,
    TryRow,
)
from take5.ui.parts.comparison import comparison
from take5.ui.parts.controls import numbered


def lesson_of(decision: Decision) -> CourseLesson | None:
    best, played = decision.judgements[0].option, decision.chosen.option
    if not decision.is_about_heads:
        found = against_best(decision.view, decision.judgements, played)
        if isinstance(found, WinContrast):
            return next((each for each in WINNING_LESSONS if found.idea.name in each.ideas), None)
    return None if decision.is_row else lesson_for(decision.view, best, played)


def _lesson_link(decision: Decision, t: Translator) -> Link | None:
    lesson = lesson_of(decision)
    if lesson is None:
        return None
    label = t("course.for_mistake", title=lesson.title(t))
    return Link(label, lesson_address(lesson), icon="course")


def retry_blocks(
    decisions: list[Decision],
    place: ReviewPlace,
    way_back: Button,
    t: Translator,
    counts_down: bool,
) -> Blocks:
    worst = costliest_first(decisions)[:MISTAKES_TO_RETRY]
    if not worst:
        return [Text(t("review.no_mistakes"), "info"), way_back]
    index = min(place.mistake, len(worst) - 1)  # a later coach may find fewer mistakes
    decision = worst[index]
    tried = place.tried - 1 if place.tried and decision.is_row else place.tried
    labels = [t("review.row_turn" if d.is_row else "review.turn", turn=d.turn + 1) for d in worst]
    advisor = address("advisor", Tracker.from_view(decision.view).to_link())
    scene = words.retry_scene(decision, tried, t, counts_down)
    is_solved = any(
        j.option == tried and j.verdict is not Verdict.WORSE for j in decision.judgements
    )
    onward = None
    if is_solved and index + 1 < len(worst):
        label = t("course.next_mistake", number=index + 2, total=len(worst))
        onward = Button(label, ChooseMistake(index + 1), primary=True)
    tools = [
        way_back,
        comparison(words.retry_contrast(decision, tried), t, place.future),
        Link(t("review.to_advisor"), advisor, icon="advisor"),
        _lesson_link(decision, t),
    ]
    return [
        Choice(
            "mistake", t("review.mistakes"), numbered(labels), str(index), ChooseMistake(), "pills"
        ),
        Table(scene, [onward] if onward else [], on_card=TryCard(), on_row=TryRow(), key="retry"),
        Tools(tools),
    ]
