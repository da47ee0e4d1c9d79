"""A mistake of the learner's own as a puzzle. It holds all that they knew, as the review did."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from urllib.parse import parse_qsl, urlencode

from take5.analysis.coach.advice import judge
from take5.analysis.coach.verdict import Verdict
from take5.analysis.review.grading import Move
from take5.core.deal import Deal
from take5.core.formats import links
from take5.core.rules import HAND_SIZE
from take5.core.sandbox import Sandbox
from take5.core.tracker import Tracker
from take5.learning.progress.mistakes import KIND
from take5.learning.puzzles.base import Puzzle
from take5.learning.scenes.frames import Scene
from take5.learning.scenes.review import retry_scene
from take5.learning.words.narration import titled
from take5.locales import Translator


@dataclass(frozen=True)
class OwnMistake(Puzzle):
    """`played` is a card, or a row if the `tracker` waits for one to be picked.

    `occasion` gives a puzzle that comes back a new link, so that it is open again.
    """

    tracker: Tracker
    played: int
    occasion: int = 0

    kind = KIND
    drills = ()

    @classmethod
    def make(cls, drill: str, seed: int) -> "OwnMistake":
        raise KeyError(drill)  # it has no drills: only a game makes one

    @classmethod
    def of(cls, move: Move) -> "OwnMistake":
        return cls(Tracker.from_view(move.view), move.chosen.option)

    @classmethod
    def from_link(cls, params: links.Params) -> "OwnMistake":
        tracker = Tracker.from_link(params)
        view, played = tracker.view, links.read_number(params, "played")
        is_row = view.pending is not None
        if view.pending and view.pending.seat:
            raise links.damaged("turns", params["turns"])
        puzzle = cls(tracker, played - is_row, links.read_number(params, "n", 0))
        if len(puzzle.options) < 2 or puzzle.played not in puzzle.options:
            raise links.damaged("played", params["played"])
        return puzzle

    @classmethod
    def from_stored(cls, position: str, occasion: int = 0) -> "OwnMistake":
        return replace(cls.from_link(dict(parse_qsl(position))), occasion=occasion)

    @property
    def _params(self) -> dict[str, str]:
        params = self.tracker.to_link() | {"played": str(self.played + self.is_row)}
        return {name: value for name, value in params.items() if name != "v"}

    @property
    def stored(self) -> str:
        return urlencode(self._params)

    def to_link(self) -> dict[str, str]:
        return links.versioned(kind=self.kind, **self._params, n=self.occasion or None)

    @property
    def is_row(self) -> bool:
        return self.tracker.table.pending is not None

    @property
    def options(self) -> Sequence[int]:
        view = self.tracker.view
        return view.pending.options if view.pending else view.hand

    @cached_property
    def move(self) -> Move:
        start, view, turns = self.tracker.start, self.tracker.view, self.tracker.table.turns
        judgements = tuple(judge(view))
        chosen = next(j for j in judgements if j.option == self.played)
        known = Deal(start.rows, (start.hand, *[()] * (view.players - 1)), view.rules, turns)
        card = view.pending.card if view.pending else self.played
        return Move(HAND_SIZE - len(view.hand) - self.is_row, known, view, card, chosen, judgements)

    @property
    def answers(self) -> frozenset[int]:
        judgements = self.move.judgements
        return frozenset(j.option for j in judgements if j.verdict is not Verdict.WORSE)

    def position(self, answer: int) -> Sandbox:
        view = self.tracker.view
        if view.pending:
            turn = view.history[-1]
            return Sandbox(turn.start_rows, view.rules.within_a_deal, waiting=turn.cards)
        return Sandbox(view.rows, view.rules.within_a_deal, waiting=(answer,))

    def question(self, t: Translator) -> Scene:
        scene, start = retry_scene(self.move, None, t), self.tracker.start
        (frame,) = scene.frames
        table = titled(t("progress.players", players=start.players), start.rules, t)
        return replace(scene, frames=[replace(frame, text=f"{table}. {frame.text}")])

    def explanation(self, answer: int, t: Translator) -> Scene:
        scene = retry_scene(self.move, answer, t)
        return replace(scene, frames=[replace(scene.frames[0], playable=(), options=())])
