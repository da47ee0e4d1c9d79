"""A puzzle on the table: the question, and after an answer what really happens."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from take5.core.cards import HEADS, heads_in
from take5.core.chance import pick
from take5.core.rules import BASE_RULES, ROW_COUNT
from take5.core.turn import Turn, resolve
from take5.locales import Translator
from take5.teach import narration
from take5.teach.danger import worst_case
from take5.teach.lessons import MISTAKES
from take5.teach.puzzles import PLAYERS, Puzzle, Quiz, Takings
from take5.teach.scenes import Frame, Scene, at_rest, seat_names, turn_frames


def _takings_in_words(takings: Takings, t: Translator) -> str:
    parts = [f"{t('unit.player', player=seat + 1)}: {heads}" for seat, heads in takings]
    return t.join(parts) if parts else t("practice.nobody")


def choices(puzzle: Puzzle | Quiz, t: Translator) -> list[tuple[object, str]]:
    """The answers that are offered as buttons, with their labels."""
    if isinstance(puzzle, Quiz):
        order = pick((("fact", "myth"), ("myth", "fact")), MISTAKES.index(puzzle.mistake), "quiz")
        return [(side, t(f"mistake.{puzzle.mistake}.{side}")) for side in order]
    if puzzle.kind == "cost":
        return [(heads, str(heads)) for heads in puzzle.head_options()]
    if puzzle.kind == "who":
        return [(takings, _takings_in_words(takings, t)) for takings in puzzle.taking_options()]
    return []


def answer_of(puzzle: Puzzle | Quiz, tap: Mapping[str, Any], t: Translator) -> object:
    kind = tap["kind"]
    return tap[kind] if kind in ("row", "card") else choices(puzzle, t)[int(kind)][0]


def question_scene(puzzle: Puzzle | Quiz, t: Translator) -> Scene:
    actions = {str(number): label for number, (_, label) in enumerate(choices(puzzle, t))}
    if isinstance(puzzle, Quiz):
        return Scene([Frame(prompt=t("practice.ask.quiz"))], actions=actions)
    kind, cards = puzzle.kind, puzzle.cards
    row = puzzle.marked_row if kind == "cost" else 0
    frame = Frame(puzzle.rows, prompt=t(f"practice.ask.{kind}", card=cards[0], row=row + 1))
    if kind == "where":
        frame = replace(frame, played=cards, focus=cards, options=tuple(range(ROW_COUNT)))
        return Scene([frame], seat_names(1, t, you=0))
    if kind == "cost":
        frame = replace(frame, focus=puzzle.rows[row], hides_totals=True)
        return Scene([frame], actions=actions)
    frame = replace(frame, text=t(f"practice.given.{kind}", players=PLAYERS))
    if kind == "who":
        return Scene([replace(frame, played=cards)], seat_names(len(cards), t), actions=actions)
    return Scene([replace(frame, hand=tuple(sorted(cards)), playable=cards)])


def _lesson(puzzle: Puzzle, answer: Any, t: Translator) -> tuple[str, Turn | None]:
    """The rule at stake in words, and a turn that shows it."""
    right, rule = answer in puzzle.answers, t(f"practice.rule.{puzzle.topic}")
    if puzzle.kind == "where":
        why = rule if right else narration.why_not(puzzle.landing, answer, BASE_RULES, t)
        return why, resolve(puzzle.rows, puzzle.cards, (answer,), BASE_RULES)
    if puzzle.kind == "cost":
        row = puzzle.rows[puzzle.marked_row]
        return f"{' + '.join(str(HEADS[card]) for card in row)} = {heads_in(row)}. {rule}", None
    if puzzle.kind == "who":
        reasons = [event.reason for event in puzzle.turn().events if event.taken]
        return t(f"practice.rule.{reasons[0]}") if reasons else rule, puzzle.turn()
    if puzzle.kind == "safe":
        safe = t.join(sorted(card for card in puzzle.cards if card in puzzle.answers))
        text = rule if right else t("practice.unsafe", card=answer, safe=safe)
        return text, worst_case(puzzle.view, answer)
    best, second = puzzle.judgements[:2]
    other = second if right else next(j for j in puzzle.judgements if j.option == answer)
    lead = t.estimate(*other.lag)
    text = t("practice.lead", best=best.option, other=other.option, lead=lead)
    if right:
        return text, None
    if turn := worst_case(puzzle.view, answer):
        return f"{text} {t('practice.could_happen', card=answer)}", turn
    return f"{text} {rule}", puzzle.turn((answer,))


def _solution(puzzle: Puzzle, t: Translator) -> str:
    if puzzle.kind == "where":
        landing = puzzle.landing
        return t("unit.row", row=landing.cheapest + 1) if landing.fits else t("practice.any_row")
    labels = choices(puzzle, t) or [(card, str(card)) for card in sorted(puzzle.cards)]
    return t.join(label for answer, label in labels if answer in puzzle.answers)


def answer_scene(puzzle: Puzzle | Quiz, answer: object, t: Translator) -> Scene:
    """The verdict. A wrong answer goes on to replay the turn; a right one can step back to it."""
    right, actions = answer in puzzle.answers, {"onward": t("practice.next")}
    if isinstance(puzzle, Quiz):
        text = t("guess.right" if right else "practice.wrong_quiz")
        frame = Frame(text=text, prompt=t(f"mistake.{puzzle.mistake}.fact"))
        return Scene([frame], actions=actions, primary="onward")
    verdict = t("guess.right") if right else t("practice.wrong", answer=_solution(puzzle, t))
    text, turn = _lesson(puzzle, answer, t)
    if turn is None:
        asked = question_scene(puzzle, t).frames[0]
        focus = asked.focus or tuple(card for card in asked.hand if card in puzzle.answers)
        frame = replace(at_rest(asked, text), prompt=verdict, focus=focus)
        return Scene([frame], actions=actions, primary="onward")
    you = None if puzzle.kind == "who" else 0
    replay = turn_frames(turn, t, you=you)
    last = replace(at_rest(replay[-1], text), focus=turn.cards[:1] if you == 0 else ())
    frames = [at_rest(replay[0], text), *replay[1:], last]
    return Scene(
        [replace(frame, prompt=verdict) for frame in frames],
        seat_names(len(turn.cards), t, you),
        start=len(frames) - 1 if right else 0,
        autoplay=not right,
        actions=actions,
        primary="onward",
    )
