"""Find the positions of the strategy lessons, and print take5/teach/course/positions.toml.

Usage: python scripts/find_positions.py
A position is kept if its tip changes the choice, the whole course agrees, and the coach finds every
other card clearly worse. Links name positions by number: after a release, only add to the file.
"""

import sys
from collections.abc import Iterator
from itertools import count

from take5.analysis.coach import Judgement, judge
from take5.analysis.tips import COURSE, Spot, tips_before, worry_about
from take5.core import links
from take5.core.cards import Cards, Rows
from take5.core.chance import shuffled
from take5.core.game import shuffle_deal
from take5.core.rules import BASE_RULES, HAND_SIZE
from take5.core.turn import resolve
from take5.core.view import View
from take5.teach.course.lessons import STRATEGY_LESSONS, lesson_for
from take5.teach.course.position import Position
from take5.teach.kinds.base import PLAYERS

SEED = 1
EACH = 50
HAND_SIZES = (3, 4)
CLEAR_POINTS = 8  # a lead that shows without adding the points up
CLEAR_HEADS = 0.5
CLEAR_ERRORS = 5


def views() -> Iterator[View]:
    """Of deals played at random, a seat a turn."""
    for number in count():
        deal = shuffle_deal(SEED, number, PLAYERS, BASE_RULES)
        orders, rows = (
            [shuffled(hand, SEED, "order", number) for hand in deal.start_hands],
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
    if tip == "gap" and not all(Spot.of(view, card).fits for card in view.hand):
        return False
    return all(
        worry_about(view, card, known) - worry_about(view, answer, known) >= CLEAR_POINTS
        for known in ((*tips_before(tip), tip), tuple(COURSE))
        for card in view.hand
        if card != answer
    )


def is_clear(judgements: list[Judgement]) -> bool:
    return all(j.behind > max(CLEAR_HEADS, CLEAR_ERRORS * j.behind_error) for j in judgements[1:])


def main() -> None:
    print("# Made by scripts/find_positions.py. Links name a position by its place: only add.")
    for tip in COURSE:
        kept: dict[Rows, Cards] = {}
        tried = agreed = 0
        for view in views():
            if view.rows not in kept and needs_its_tip(
                found := Position(tip, view.rows, view.hand)
            ):
                judgements = judge(view, SEED)
                agrees = judgements[0].option == found.answer
                tried, agreed = tried + 1, agreed + agrees
                if agrees and is_clear(judgements):
                    kept[view.rows] = view.hand
                if len(kept) == EACH:
                    break
        print(
            f"{tip}: the coach agreed with {agreed} of {tried}, clearly with {EACH}",
            file=sys.stderr,
        )
        print(f"{tip} = [")
        for rows, hand in kept.items():
            print(f'  {{ rows = "{links.write_rows(rows)}", hand = "{links.write_cards(hand)}" }},')
        print("]", flush=True)


if __name__ == "__main__":
    main()
