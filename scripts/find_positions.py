"""Add positions to take5/learning/course/positions.toml until each strategy lesson offers enough.

Usage: python scripts/find_positions.py
A position is added if its tip changes the choice and points to no other card, the whole course
agrees, and the coach finds every other card clearly worse, the tempting one for the tip's reason.
Links name positions by number, so none is removed. Run this after changing the coach: it also
measures every card's reason again. A lesson on winning gets last turns in which one row alone has
the best result.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import numpy as np

from take5.analysis.coach.advice import judge
from take5.analysis.coach.by_heads import Judgement, judge_by_heads
from take5.analysis.coach.playouts import playouts
from take5.analysis.coach.verdict import Verdict
from take5.analysis.scripted.tips import COURSE, INSTEAD_OF_HIGH, Spot, tips_before, worry_about
from take5.core.chance import shuffled
from take5.core.formats import links
from take5.core.game import shuffle_deal
from take5.core.rules import BASE_RULES, HAND_SIZE, Seating
from take5.core.turn import resolve
from take5.core.view import View
from take5.learning.lessons.course import (
    COURSE_LESSONS,
    POSITIONS_FILE,
    STRATEGY_LESSONS,
    StrategyLesson,
    WinningLesson,
    lesson_for,
)
from take5.learning.lessons.last_turn import LastTurn, Result
from take5.learning.lessons.position import (
    EQUAL,
    NO_TIP,
    Position,
    Reason,
    possible_reasons,
    table_of,
)
from take5.learning.lessons.record import KEPT_ANSWERS

SEED = 1
EACH = KEPT_ANSWERS + 1  # so that one always has no answer
HAND_SIZES = (3, 4)
CLEAR_POINTS = 8  # a lead that shows without adding the points up
CLEAR_HEADS = 0.5
CLEAR_ERRORS = 5
REASON_SEEDS = range(1, 5)
SELDOM = 0.05
LAST_TURN_PLAYERS = 3
SCORES = range(35, 73)
SCORES_TRIED = 20


def views(seed: int, table: Seating) -> Iterator[View]:
    """Of deals played at random, a seat a turn."""
    players, rules = table.players, table.rules
    for number in count():
        deal = shuffle_deal(seed, number, players, rules)
        orders, rows = (
            [shuffled(hand, seed, "order", number) for hand in deal.start_hands],
            deal.rows,
        )
        for turn in range(HAND_SIZE - min(HAND_SIZES) + 1):
            if HAND_SIZE - turn in HAND_SIZES:
                yield from (View(rows, order[turn:], players, rules=rules) for order in orders)
            rows = resolve(rows, tuple(order[turn] for order in orders), (), rules).finished().rows


def needs_its_tip(position: Position) -> bool:
    view, tip, answer = position.view, position.tip, position.answer
    if lesson_for(view, answer, position.tempting) != STRATEGY_LESSONS[tip]:
        return False
    if not STRATEGY_LESSONS[tip].points_to_answer(position):
        return False
    own = (*tips_before(tip), tip)
    return all(
        worry_about(view, card, known) - worry_about(view, answer, known) >= CLEAR_POINTS
        for known in (own, own if tip in INSTEAD_OF_HIGH else tuple(COURSE))
        for card in view.hand
        if card != answer
    )


def is_clear(judgements: list[Judgement]) -> bool:
    return all(j.behind > max(CLEAR_HEADS, CLEAR_ERRORS * j.behind_error) for j in judgements[1:])


def measured_reason(tip: str, good: Spot, bad: Spot) -> Reason:
    """The first that names where at least half of the difference in heads comes from."""
    runs = [playouts(good.view, (good.card, bad.card), seed) for seed in REASON_SEEDS]
    cards, heads, rows, fits = (  # [good or bad first, sample, turn]
        np.concatenate([getattr(run, part) for run in runs], axis=1)
        for part in ("cards", "heads", "rows", "fits")
    )
    takes, now = heads > 0, np.arange(heads.shape[2]) == 0

    def explains(part: np.ndarray) -> bool:
        with_good, with_bad = (heads * part).sum(axis=(1, 2))
        return bool(with_bad - with_good >= (heads[1].sum() - heads[0].sum()) / 2)

    def risks_its_own_row(side: int, spot: Spot) -> bool:
        taken = rows[side, takes[side, :, 0], 0]
        return len(taken) < SELDOM * heads.shape[1] or (taken == spot.row).mean() > 0.5

    def is_borne_out(reason: Reason) -> bool:
        if reason.tip == NO_TIP:
            on_card = {"wait": cards == good.card, "keep": cards == bad.card}
            return explains(({"now": now, "later": ~now} | on_card)[reason.text])
        if reason.tip in INSTEAD_OF_HIGH:  # the card to keep, or the one not to wait with
            return explains(cards == (bad if reason.tip == "keep" else good).card)
        if reason.tip == "high":
            as_sixth = (cards == good.card) & takes & fits
            return explains(as_sixth) and as_sixth[1].sum() > as_sixth[0].sum()
        if not (explains(now) and risks_its_own_row(1, bad)):
            return False
        if reason.tip in ("cheap", "heads"):  # these say how little the answer can cost
            return risks_its_own_row(0, good)
        return bool(takes[0, :, 0].sum() < takes[1, :, 0].sum())

    return next(filter(is_borne_out, possible_reasons(tip, good, bad)))


def with_reasons(position: Position) -> Position:
    view, good = position.view, Spot.of(position.view, position.answer)
    judged = {judgement.option: judgement for judgement in judge_by_heads(view)}
    reasons = (
        EQUAL
        if judged[card].is_among_best or judged[card].behind <= judged[good.card].behind
        else measured_reason(position.tip, good, Spot.of(view, card))
        for card in position.other_cards
    )
    return replace(position, reasons=tuple(reasons))


def topped_up(lesson: StrategyLesson) -> list[Position]:
    positions = [with_reasons(position) for position in lesson.positions]
    missing = EACH - sum(lesson.points_to_answer(p) and p.shows_its_tip for p in positions)
    tables = {position.rows for position in positions}
    candidates = views(
        SEED + len(positions), table_of(lesson.tip)
    )  # deals that no earlier run has searched
    while missing > 0:
        view = next(candidates)
        found = Position(lesson.tip, view.rows, view.hand)
        if view.rows not in tables and needs_its_tip(found):
            judgements = judge_by_heads(view, SEED)
            is_best = judgements[0].option == found.answer and is_clear(judgements)
            if is_best and (found := with_reasons(found)).shows_its_tip:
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
    best, *others = judge(position.view)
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
        why = " ".join(reason.name for reason in position.reasons)
        rest = f'hand = "{links.write_cards(position.hand)}", why = "{why}"'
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
