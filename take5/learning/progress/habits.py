"""Kinds of mistake that a player may keep making. Their texts are under `habit.<name>`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from take5.analysis.estimates import share_interval
from take5.analysis.scripted.savings import course_at
from take5.analysis.scripted.tips import Spot
from take5.core.rules import USUAL_TABLE, Seating
from take5.core.view import View
from take5.learning.lessons.course import lesson_for
from take5.learning.progress.history import DEALS_FOR_HABITS, Tally

MOST_NAMED = 3
_FEWEST_TIMES = 3
_FEWEST_DEALS = 2
# The share of its chances in which a player must fall for it, with 95% confidence.
_OFTEN = 0.15
_MORE_THAN_CHANCE = 0.35  # for a habit that random play would seem to have now and then

Test = Callable[[View, int, int], bool]


@dataclass(frozen=True)
class Habit:
    """`fits(view, worse, best)` says whether choosing the worse option is a case of it.

    `letter` stands for it in the stored record. `tip` is its lesson; that of a row has none.
    """

    name: str
    letter: str
    fits: Test
    tip: str = ""
    least_share: float = _OFTEN

    @property
    def is_about_rows(self) -> bool:
        return not self.tip


def _is_outermost(end: int) -> Test:
    return lambda view, worse, best: len(view.hand) > 2 and worse == view.hand[end]


def _is_too_low(view: View, worse: int, best: int) -> bool:
    return not Spot.of(view, worse).fits and Spot.of(view, best).has_room


def _is_against(tip: str) -> Test:
    def fits(view: View, worse: int, best: int) -> bool:
        lesson = lesson_for(view, best, worse)
        return lesson is not None and lesson.tip == tip

    return fits


def _is_dear_row(view: View, worse: int, best: int) -> bool:
    assert view.pending
    landing = view.pending.landing
    return not landing.fits and landing.cost(worse) > landing.cost(best)


def _is_first_row(view: View, worse: int, best: int) -> bool:
    return worse == 0 and _is_dear_row(view, worse, best)


_BY_TIP = {
    "gap": "g",
    "full": "f",
    "count": "c",
    "high": "k",
    "cheap": "p",
    "heads": "e",
    "slip": "s",
    "keep": "w",
    "edges": "o",
}
_HABITS = (
    Habit("highest", "h", _is_outermost(-1), "gap", _MORE_THAN_CHANCE),
    Habit("lowest", "l", _is_outermost(0), "gap", _MORE_THAN_CHANCE),
    Habit("too_low", "t", _is_too_low, "gap"),
    *(Habit(tip, letter, _is_against(tip), tip) for tip, letter in _BY_TIP.items()),
    Habit("first_row", "r", _is_first_row, least_share=_MORE_THAN_CHANCE),
    Habit("dear_row", "d", _is_dear_row),
)
HABITS = {habit.letter: habit for habit in _HABITS}


def habits_in(view: View, worse: int, best: int) -> str:
    """The letters of the habits of which this mistake is a case."""
    kind = (habit for habit in _HABITS if habit.is_about_rows == bool(view.pending))
    return "".join(habit.letter for habit in kind if habit.fits(view, worse, best))


def named_habits(
    deals: Iterable[Mapping[str, Tally]], table: Seating = USUAL_TABLE
) -> list[tuple[Habit, Tally]]:
    """The costliest of the habits that these deals, latest last, give enough evidence for.

    One whose tip is not taught at the `table` is left out.
    """
    latest, proven = list(deals)[-DEALS_FOR_HABITS:], []
    for letter, habit in HABITS.items():
        if habit.tip and habit.tip not in course_at(table):
            continue
        total, seen_in = Tally(), 0
        for tally in (deal[letter] for deal in latest if letter in deal):
            total, seen_in = total.plus(tally), seen_in + bool(tally.times)
        if total.times >= _FEWEST_TIMES and seen_in >= _FEWEST_DEALS:
            at_least, _ = share_interval(total.times / total.chances, total.chances)
            if at_least >= habit.least_share:
                proven.append((habit, total))
    # One bad card is often a case of several habits, so these must not crowd out a habit of rows.
    # Of the two habits of rows, the first listed says more.
    rows = [pair for pair in proven if pair[0].is_about_rows][:1]
    cards = [pair for pair in proven if not pair[0].is_about_rows]
    cards.sort(key=lambda pair: -pair[1].loss)
    return sorted([*cards[: MOST_NAMED - len(rows)], *rows], key=lambda pair: -pair[1].loss)
