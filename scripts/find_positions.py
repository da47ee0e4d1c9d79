"""Add positions to take5/teach/course/positions.toml until each strategy lesson offers enough.

Usage: python scripts/find_positions.py
A position is added if its tip changes the choice and points to no other card, the whole course
agrees, and the coach finds every other card clearly worse. Links name positions by number, so none
is removed.
"""

from collections.abc import Iterator
from itertools import count

from take5.analysis.coach.advice import Judgement, judge
from take5.analysis.strategies.tips import COURSE, tips_before, worry_about
from take5.core.chance import shuffled
from take5.core.formats import links
from take5.core.game import shuffle_deal
from take5.core.rules import BASE_RULES, HAND_SIZE
from take5.core.turn import resolve
from take5.core.view import View
from take5.teach.course.lessons import POSITIONS_FILE, STRATEGY_LESSONS, StrategyLesson, lesson_for
from take5.teach.course.position import Position
from take5.teach.course.record import KEPT_ANSWERS
from take5.teach.kinds.base import PLAYERS

SEED = 1
EACH = KEPT_ANSWERS + 1  # so that one always has no answer
HAND_SIZES = (3, 4)
CLEAR_POINTS = 8  # a lead that shows without adding the points up
CLEAR_HEADS = 0.5
CLEAR_ERRORS = 5


def views(seed: int) -> Iterator[View]:
    """Of deals played at random, a seat a turn."""
    for number in count():
        deal = shuffle_deal(seed, number, PLAYERS, BASE_RULES)
        orders, rows = (
            [shuffled(hand, seed, "order", number) for hand in deal.start_hands],
            deal.rows,
        )
        for turn in range(HAND_SIZE - min(HAND_SIZES) + 1):
            if HAND_SIZE - turn in HAND_SIZES:
                yield from (View(rows, order[turn:], PLAYERS) for order in orders)
            rows = (
                resolve(rows, tuple(order[turn] for order in orders), (), BASE_RULES)
                .finished()
                .rows
            )


def needs_its_tip(position: Position) -> bool:
    view, tip, answer = position.view, position.tip, position.answer
    if lesson_for(view, answer, position.tempting) != STRATEGY_LESSONS[tip]:
        return False
    if not STRATEGY_LESSONS[tip].points_to_answer(position):
        return False
    return all(
        worry_about(view, card, known) - worry_about(view, answer, known) >= CLEAR_POINTS
        for known in ((*tips_before(tip), tip), tuple(COURSE))
        for card in view.hand
        if card != answer
    )


def is_clear(judgements: list[Judgement]) -> bool:
    return all(j.behind > max(CLEAR_HEADS, CLEAR_ERRORS * j.behind_error) for j in judgements[1:])


def topped_up(lesson: StrategyLesson) -> list[Position]:
    positions, missing = list(lesson.positions), EACH - len(lesson.offered)
    tables = {position.rows for position in positions}
    candidates = views(SEED + len(positions))  # deals that no earlier run has searched
    while missing > 0:
        view = next(candidates)
        found = Position(lesson.tip, view.rows, view.hand)
        if view.rows not in tables and needs_its_tip(found):
            judgements = judge(view, SEED)
            if judgements[0].option == found.answer and is_clear(judgements):
                positions.append(found)
                tables.add(view.rows)
                missing -= 1
    return positions


def main() -> None:
    lines = ["# Made by scripts/find_positions.py. Links name a position by its place: only add."]
    for tip, lesson in STRATEGY_LESSONS.items():
        lines.append(f"{tip} = [")
        for position in topped_up(lesson):
            rows, hand = links.write_rows(position.rows), links.write_cards(position.hand)
            lines.append(f'  {{ rows = "{rows}", hand = "{hand}" }},')
        lines.append("]")
    POSITIONS_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
