"""Add positions to take5/teach/course/positions.toml until each strategy lesson offers enough.

Usage: python scripts/find_positions.py
A position is added if its tip changes the choice and points to no other card, the whole course
agrees, and the coach finds every other card clearly worse. Links name positions by number, so none
is removed: one that a stronger coach no longer finds clear is retired. A lesson on winning gets
last turns in which one row alone has the best result.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from take5.analysis.coach.advice import Judgement, judge
from take5.analysis.coach.ruling import rule_on
from take5.analysis.coach.verdict import Verdict
from take5.analysis.strategies.tips import COURSE, tips_before, worry_about
from take5.core.chance import shuffled
from take5.core.formats import links
from take5.core.game import shuffle_deal
from take5.core.rules import BASE_RULES, HAND_SIZE
from take5.core.turn import resolve
from take5.core.view import View
from take5.teach.course.last_turn import LastTurn, Result
from take5.teach.course.lessons import (
    COURSE_LESSONS,
    POSITIONS_FILE,
    STRATEGY_LESSONS,
    StrategyLesson,
    WinningLesson,
    lesson_for,
)
from take5.teach.course.position import Position
from take5.teach.course.record import KEPT_ANSWERS
from take5.teach.kinds.base import PLAYERS

SEED = 1
EACH = KEPT_ANSWERS + 1  # so that one always has no answer
HAND_SIZES = (3, 4)
CLEAR_POINTS = 8  # a lead that shows without adding the points up
CLEAR_HEADS = 0.5
CLEAR_ERRORS = 5
LAST_TURN_PLAYERS = 3
SCORES = range(35, 73)
SCORES_TRIED = 20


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


def stars(position: Position) -> list[int]:
    return [judgement.option for judgement in judge(position.view) if judgement.is_among_best]


def topped_up(lesson: StrategyLesson) -> list[Position]:
    positions = [replace(p, is_retired=stars(p) != [p.answer]) for p in lesson.positions]
    missing = EACH - sum(lesson.points_to_answer(p) and not p.is_retired for p in positions)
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


def last_turns(lesson: WinningLesson, seed: int) -> Iterator[LastTurn]:
    """Of deals played at random, if the lowest card is too low, with scores drawn at random."""
    for number in count():
        deal = shuffle_deal(seed, number, LAST_TURN_PLAYERS, BASE_RULES)
        orders = [shuffled(hand, seed, "order", number) for hand in deal.start_hands]
        *earlier, last = zip(*orders, strict=True)
        rows = deal.rows
        for cards in earlier:
            rows = resolve(rows, cards, (), BASE_RULES).finished().rows
        if resolve(rows, last, (), BASE_RULES).pending:
            first, *others = sorted(last)
            cards = (first, *shuffled(others, seed, "seats", number))
            for attempt in range(SCORES_TRIED):
                scores = shuffled(SCORES, seed, f"scores {attempt}", number)[: len(cards)]
                yield LastTurn(lesson.tip, rows, cards, tuple(scores))


def teaches(position: LastTurn, wanted: Result, *, is_cheapest: bool) -> bool:
    """One row alone has the wanted result, no win is shared, and the coach faults all others."""
    results = sorted(map(position.result, position.options))
    is_ending = max(position.scores) >= BASE_RULES.target
    if is_ending != (position.tip == "rival") or not results[-2] < results[-1] == wanted:
        return False
    is_leading = position.scores[0] == min(position.scores)
    if not is_ending and is_leading != (wanted is Result.WON):
        return False
    costs = {row: position.turn(row).penalties[0] for row in position.options}
    cheapest = [row for row in costs if costs[row] == min(costs.values())]
    if cheapest != [position.answer] if is_cheapest else position.answer in cheapest:
        return False
    if any(len(position.winners(row)) > 1 for row in position.options):
        return False
    best, *others = rule_on(position.view)
    return best.option + 1 == position.answer and all(j.verdict is Verdict.WORSE for j in others)


def topped_up_last_turns(lesson: WinningLesson) -> list[LastTurn]:
    """In every fourth the cheapest row is right, so that "never the cheapest" is not the lesson."""
    positions = list(lesson.positions)
    candidates = last_turns(lesson, SEED + len(positions))
    while (place := len(positions)) < EACH:
        wanted = Result.GOES_ON if lesson.tip == "ending" and place % 3 == 1 else Result.WON
        found = next(c for c in candidates if teaches(c, wanted, is_cheapest=place % 4 == 3))
        if all(found.rows != position.rows for position in positions):
            positions.append(found)
    return positions


def _line(position: Position | LastTurn) -> str:
    if isinstance(position, Position):
        rest = f'hand = "{links.write_cards(position.hand)}"'
        rest += ", retired = true" * position.is_retired
    else:
        cards, scores = map(links.write_cards, (position.cards, position.scores))
        rest = f'cards = "{cards}", scores = "{scores}"'
    return f'  {{ rows = "{links.write_rows(position.rows)}", {rest} }},'


def main() -> None:
    lines = ["# Made by scripts/find_positions.py. Links name a position by its place: only add."]
    for tip, lesson in COURSE_LESSONS.items():
        if isinstance(lesson, StrategyLesson):
            lines += [f"{tip} = [", *map(_line, topped_up(lesson)), "]"]
        else:
            lines += [f"{tip} = [", *map(_line, topped_up_last_turns(lesson)), "]"]
    POSITIONS_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
