"""Puzzles that are answered by tapping a card in the hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Self

from take5.analysis.coach.verdict import Verdict
from take5.analysis.odds.counting import between, worst_case
from take5.core.cards import Cards, Rows
from take5.core.chance import derive_seed
from take5.core.formats import links
from take5.core.landing import find_landing
from take5.core.rules import (
    BASE_RULES,
    MAX_PLAYERS,
    ROW_LENGTH,
    USUAL_TABLE,
    VARIANTS,
    Seating,
    check_players,
)
from take5.core.sandbox import Sandbox
from take5.core.turn import Turn, resolve
from take5.core.view import View
from take5.learning.lessons.examples import PLAYERS
from take5.learning.puzzles.base import DealtTurn, TablePuzzle, dealt_turns
from take5.learning.scenes.frames import Frame, Scene
from take5.learning.words.narration import table_in_words
from take5.locales import Translator

if TYPE_CHECKING:
    from take5.analysis.coach.by_heads import Judgement

_HAND_SIZES = range(3, 7)
# In a new puzzle the best card leads every other by this many heads, and standard errors.
_CLEAR_LEAD = 1.0
_CLEAR_ERRORS = 6.0


class _HandPuzzle(TablePuzzle):
    """`cards` are the learner's hand."""

    card_counts = range(2, MAX_PLAYERS + 1)
    table = USUAL_TABLE

    @classmethod
    def cards_at(cls, dealt: DealtTurn) -> Cards:
        return dealt.hand

    def is_worth_asking(self, seed: int) -> bool:
        return len(self.cards) in _HAND_SIZES and 0 < 2 * len(self.answers) <= len(self.cards)

    @property
    def view(self) -> View:
        return View(self.rows, self.cards, self.table.players, rules=self.table.rules)

    @property
    def options(self) -> Cards:
        return tuple(sorted(self.cards))

    def position(self, answer: int) -> Sandbox:
        return Sandbox.new(self.rows, self.table.rules).lay_out([answer])

    @property
    def marked(self) -> list[int]:
        """The cards that are shown as the answer."""
        return sorted(self.answers)

    def solution(self, t: Translator) -> str:
        return t("practice.cards", cards=t.join(self.marked), count=len(self.marked))

    def question(self, t: Translator) -> Scene:
        table = table_in_words(self.table, t)
        given = t(f"practice.given.{self.kind}", players=PLAYERS, table=table)
        prompt = t(f"practice.ask.{self.kind}")
        return Scene([Frame(self.rows, given, prompt, hand=self.options, playable=self.cards)])

    def _outcome(self, answer: int, text: str, turn: Turn | None, t: Translator) -> Scene:
        """The hand stays in view, with the right cards marked, also while `turn` is replayed."""
        notes = dict.fromkeys(self.marked, t(f"practice.mark.{self.kind}"))
        if turn is None:
            frame = Frame(self.rows, text, self.verdict(answer, t), hand=self.options)
            return Scene([replace(frame, focus=(answer,), card_notes=notes)])
        scene = self.replay(answer, text, turn, t)
        kept = tuple(card for card in self.options if card != answer)
        frames = [replace(frame, hand=kept, card_notes=notes) for frame in scene.frames]
        return replace(scene, frames=frames)


class Safe(_HandPuzzle):
    """Which card cannot take a row, whatever the others do?"""

    kind = "safe"
    drills = (kind,)

    @cached_property
    def answers(self) -> frozenset[int]:
        return frozenset(card for card in self.cards if not worst_case(self.view, card))

    def on_paper(self, t: Translator) -> str:
        return t("class.ask.safe")

    def explanation(self, answer: int, t: Translator) -> Scene:
        turn = worst_case(self.view, answer)
        text = t("practice.unsafe", card=answer) if turn else self._why_safe(answer, t)
        return self._outcome(answer, text, turn, t)

    def _why_safe(self, card: int, t: Translator) -> str:
        landing = find_landing(self.rows, card, BASE_RULES)
        row = self.rows[landing.options[0]]
        place = len(row) + min(len(between(self.view.unseen, row[-1], card)), PLAYERS - 1) + 1
        # Near the top of the deck, a card can be safe because somebody must take a row before it.
        key = "safe_place" if landing.fits and place <= ROW_LENGTH else "safe"
        return t(f"practice.rule.{key}", card=card, neighbour=row[-1], place=place)


@lru_cache(maxsize=256)  # every tap reads its puzzle from the address again
def _judge(view: View) -> "Sequence[Judgement]":
    # Imported here, so that the other kinds of puzzle need not wait for numba.
    from take5.analysis.coach.by_heads import judge_by_heads

    return judge_by_heads(view)


@dataclass(frozen=True)
class Best(_HandPuzzle):
    """Which card does the coach prefer? An older link may have several right cards."""

    kind = "best"
    drills = (kind,)
    table: Seating = USUAL_TABLE

    @classmethod
    def make_at(cls, table: Seating, seed: int) -> Self:
        turns = dealt_turns(derive_seed(seed, cls.kind), table)
        return next(p for at in turns if (p := cls(at.rows, at.hand, table)).is_worth_asking(seed))

    @classmethod
    def with_options(cls, rows: Rows, cards: Cards, params: links.Params) -> Self:
        players = check_players(links.read_number(params, "players", USUAL_TABLE.players))
        variant = links.read_option(params, "variant", VARIANTS, USUAL_TABLE.variant)
        table = Seating(players, variant)
        View(rows, cards, players, rules=table.rules)  # refuses cards beyond a shorter deck
        return cls(rows, cards, table)

    def to_link(self) -> dict[str, str]:
        table = {} if self.table == USUAL_TABLE else self.table._asdict()
        return super().to_link() | links.versioned(**table)

    @property
    def answers(self) -> frozenset[int]:
        judgements = _judge(self.view)
        return frozenset(j.option for j in judgements if j.verdict is not Verdict.WORSE)

    @property
    def marked(self) -> list[int]:
        return sorted(j.option for j in _judge(self.view) if j.is_among_best)

    def _is_close(self, card: int) -> bool:
        return card in self.answers and card not in self.marked

    def verdict(self, answer: int, t: Translator) -> str:
        return t("reason.close_enough") if self._is_close(answer) else super().verdict(answer, t)

    def is_worth_asking(self, seed: int) -> bool:
        return len(self.cards) in _HAND_SIZES and all(
            j.behind > max(_CLEAR_LEAD, _CLEAR_ERRORS * j.behind_error)
            for j in _judge(self.view)[1:]
        )

    def explanation(self, answer: int, t: Translator) -> Scene:
        best, *others = _judge(self.view)
        if self._is_close(answer):
            text = t("reason.close", best=best.option, other=answer)
            return self._outcome(answer, text, None, t)
        if answer in self.marked and len(self.marked) > 1:
            text = t("practice.as_good", cards=t.join(self.marked))
            return self._outcome(answer, text, None, t)
        other = next((j for j in others if j.option == answer), others[0])
        text = t("practice.lead", best=best.option, other=other.option, lead=t.estimate(*other.lag))
        if answer == best.option or self.table.rules.both_ends:  # no worst case is known there
            return self._outcome(answer, text, None, t)
        turn = worst_case(self.view, answer)
        how = t("practice.could_happen", card=answer) if turn else t("practice.rule.best")
        turn = turn or resolve(self.rows, (answer,), (), self.table.rules).finished()
        return self._outcome(answer, f"{text} {how}", turn, t)
