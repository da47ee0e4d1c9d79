"""The quick question: two statements about one of the beginners' mistakes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from take5.core.chance import pick
from take5.core.formats import links
from take5.learning.lessons.walkthrough import MISTAKES
from take5.learning.puzzles.base import Puzzle
from take5.learning.scenes.frames import Frame, Scene
from take5.locales import Translator


@dataclass(frozen=True)
class Quiz(Puzzle):
    """A question that returns gets a new `occasion`, and so a link that has no answer yet."""

    mistake: str
    occasion: int = 0

    kind = "quiz"
    drills = MISTAKES

    @classmethod
    def make(cls, drill: str, seed: int) -> Self:
        return cls(drill, pick(range(1, 1_000_000), seed, "occasion"))

    @classmethod
    def from_link(cls, params: links.Params) -> Self:
        mistake = links.read_option(params, "quiz", MISTAKES, None)
        return cls(mistake, links.read_number(params, "n", 0))

    def to_link(self) -> dict[str, str]:
        return links.versioned(quiz=self.mistake, n=self.occasion or None)

    @property
    def options(self) -> Sequence[str]:
        orders = (("fact", "myth"), ("myth", "fact"))
        return pick(orders, MISTAKES.index(self.mistake) + self.occasion, "quiz")

    @property
    def answers(self) -> frozenset[str]:
        return frozenset({"fact"})

    @property
    def drill(self) -> str:
        return self.mistake

    def topic_after(self, answer: str) -> str:
        return self.kind

    def buttons(self, t: Translator) -> dict[str, str]:
        return {side: t(f"mistake.{self.mistake}.{side}") for side in self.options}

    def question(self, t: Translator) -> Scene:
        return Scene([Frame(prompt=t("practice.ask.quiz"))])

    def explanation(self, answer: str, t: Translator) -> Scene:
        verdict = t("guess.right" if answer in self.answers else "practice.wrong_quiz")
        return Scene([Frame(text=verdict, prompt=t(f"mistake.{self.mistake}.fact"))])
