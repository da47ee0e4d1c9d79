"""A position in a lesson on winning: a deal's last turn, in which the learner picks a row.

All cards are open, and the others' are higher than the learner's, so each row has one exact result.
"""

from dataclasses import dataclass, replace
from enum import IntEnum

from take5.core.cards import Cards, Rows
from take5.core.rules import BASE_RULES, leaders
from take5.core.sandbox import Sandbox
from take5.core.turn import Turn, resolve
from take5.core.view import View
from take5.learning.scenes.frames import Scene, at_rest, seat_names, turn_frames
from take5.locales import Translator


class Result(IntEnum):
    LOST = 0
    GOES_ON = 1
    WON = 2


@dataclass(frozen=True)
class LastTurn:
    """`cards` and `scores` are by seat, the learner first. Rows count from 1, as in the record."""

    tip: str
    rows: Rows
    cards: Cards
    scores: tuple[int, ...]

    @property
    def options(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.rows) + 1))

    def turn(self, *row: int) -> Turn:
        """Without a `row`, the turn stops where the learner has to pick one."""
        return resolve(self.rows, self.cards, [number - 1 for number in row], BASE_RULES)

    @property
    def view(self) -> View:
        return View(self.rows, (), len(self.cards), history=[self.turn()], scores=self.scores)

    def scores_after(self, row: int) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.scores, self.turn(row).penalties, strict=True)))

    def winners(self, row: int) -> tuple[int, ...]:
        """Nobody, if the game goes on."""
        scores = self.scores_after(row)
        is_over = BASE_RULES.ends_game(1, max(scores))
        return leaders(scores) if is_over else ()

    def result(self, row: int) -> Result:
        if winners := self.winners(row):
            return Result.WON if 0 in winners else Result.LOST
        return Result.GOES_ON

    @property
    def answer(self) -> int:
        return max(self.options, key=self.result)

    def accepts(self, row: int) -> bool:
        return row == self.answer

    def sandbox(self, row: int) -> Sandbox:
        return Sandbox.new(self.rows).play(self.cards).choose(row - 1)

    def question(self, t: Translator) -> Scene:
        is_ending = BASE_RULES.ends_game(1, max(self.scores))
        given = t(f"course.last_turn.{'ends' if is_ending else 'may_end'}", end=BASE_RULES.target)
        asked = turn_frames(self.turn(), t, self.scores, you=0)[-1]
        prompt = t("course.last_turn.ask", card=self.cards[0])
        return Scene([replace(asked, text=given, prompt=prompt)], self._seats(t))

    def answered(self, row: int, t: Translator) -> Scene:
        """The scene opens on the result, and Back steps through the turn.

        The seats show the scores after `row`, and the caption those after a better one.
        """
        better = t("course.last_turn.better", row=self.answer, then=self._outcome(self.answer, t))
        frames = turn_frames(self.turn(row), t, self.scores, you=0)
        last = replace(
            at_rest(frames[-1], self._consequences(row, t)),
            verdict=t("guess.right") if row == self.answer else t("course.last_turn.wrong"),
            prompt="" if row == self.answer else better,
            spotlight=self.winners(row),
        )
        return Scene([*frames, last], self._seats(t), start=len(frames))

    def facts(self, t: Translator) -> dict[str, str]:
        return {t("unit.row", row=row): self._outcome(row, t) for row in self.options}

    def _outcome(self, row: int, t: Translator) -> str:
        """The scores after this row, and what they mean."""
        totals = zip(self._seats(t), self.scores_after(row), strict=True)
        scores = " · ".join(f"{who} ({n})".replace(" ", "\N{NO-BREAK SPACE}") for who, n in totals)
        return f"{scores}. {self._result_in_words(row, t)}"

    def _seats(self, t: Translator) -> list[str]:
        return seat_names(len(self.cards), t, you=0)

    def _consequences(self, row: int, t: Translator) -> str:
        own, *others = self.turn(row).penalties
        sentences = [t("course.last_turn.you_take", heads=t.heads(own))]
        sentences += [
            t("course.last_turn.they_take", who=t.player(seat), heads=t.heads(heads))
            for seat, heads in enumerate(others, 1)
            if heads
        ]
        return " ".join([*sentences, self._result_in_words(row, t)])

    def _result_in_words(self, row: int, t: Translator) -> str:
        leader = t.player(leaders(self.scores_after(row))[0])
        return t(f"course.last_turn.{self.result(row).name.lower()}", who=leader)
