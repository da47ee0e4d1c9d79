"""A class's questions on paper: the worksheet, and its answer key."""

from take5.learning.classroom.question_set import QuestionSet
from take5.learning.puzzles.base import Answer, TablePuzzle
from take5.locales import Translator
from take5.ui.frame.blocks import Blocks, Exercise, Group, Heading, Text

_LETTERS = "ABCDEFGH"


def _reason(puzzle: TablePuzzle, answer: Answer, t: Translator) -> str:
    """All that the screen says after this answer."""
    frames = puzzle.explanation(answer, t).frames
    return " ".join(dict.fromkeys(frame.text for frame in frames if frame.text))


def exercise(number: int, puzzle: TablePuzzle, t: Translator, *, solved: bool) -> Exercise:
    frame = puzzle.question(t).frames[0]
    played = tuple(card for card in frame.played if card)
    letters = dict(zip(puzzle.buttons(t), _LETTERS, strict=False))
    right = [option for option in puzzle.options if option in puzzle.answers]
    solution = puzzle.solution(t)
    if letters:
        solution = f"{solution} ({t.join(letters[option] for option in right)})"
    return Exercise(
        f"{number}. {puzzle.on_paper(t)}",
        frame.text,
        frame.rows,
        played or frame.hand,
        [t.player(seat) for seat in range(len(played))] if len(played) > 1 else [],
        [] if solved else [t.pair(letters[o], label) for o, label in puzzle.buttons(t).items()],
        t("class.solution", answer=solution) if solved else "",
        _reason(puzzle, right[0], t) if solved else "",
        [] if solved else [t("class.write_answer"), t("class.write_why")],
    )


def draw_paper(chosen: QuestionSet, t: Translator, *, solved: bool) -> Blocks:
    title = t("class.key_title" if solved else "class.worksheet_title", game=t("app.name"))
    exercises = [
        exercise(number, puzzle, t, solved=solved)
        for number, puzzle in enumerate(chosen.questions, start=1)
    ]
    return [
        # The footer's credit is in the teacher's language, which need not be the class's.
        Group([Text(t("app.credit"))], "credit"),
        Heading(title, aside=t("class.set_number", seed=chosen.seed)),
        None if solved else Text(t("class.name_line")),
        Group(exercises, "paper"),
    ]
