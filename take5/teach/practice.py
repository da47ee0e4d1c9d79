"""Which puzzle comes next, and how the learner is doing."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from take5.core.chance import derive_seed, pick, shuffled
from take5.core.game import shuffle_deal
from take5.core.rules import BASE_RULES
from take5.teach.lessons import MISTAKES
from take5.teach.puzzles import LEVELS, PLAYERS, Puzzle, Quiz

TOPICS = {
    "where": ("nearest", "ascending", "full_row", "too_low"),
    **{kind: (kind,) for kind in LEVELS[1:]},
}
ALL_TOPICS = (*(topic for topics in TOPICS.values() for topic in topics), Quiz.topic)
RIGHT_TO_RISE = 4
_QUIZ_EVERY = 4
_HAND_SIZES = range(3, 7)


def _candidates(kind: str, seed: int) -> Iterator[Puzzle]:
    """Positions from deals that are played out with random cards."""
    for number in count():
        deal = shuffle_deal(seed, number, PLAYERS, BASE_RULES)
        orders = [shuffled(hand, seed, "order", number) for hand in deal.start_hands]
        first_turn = pick(range(2, 7), seed, "turn", number)
        for turn, cards in enumerate(zip(*orders, strict=True)):
            if turn >= first_turn:
                longest = max(deal.rows, key=len)
                shown = {"where": cards[:1], "cost": longest[:1], "who": cards}
                yield Puzzle(kind, deal.rows, shown.get(kind, deal.hand(0)))
            deal = deal.play(cards)
            while deal.pending:
                deal = deal.choose(deal.pending.landing.cheapest)


def _is_worth_asking(puzzle: Puzzle, seed: int) -> bool:
    if puzzle.kind in ("safe", "best"):
        return len(puzzle.cards) in _HAND_SIZES and 0 < 2 * len(puzzle.answers) <= len(puzzle.cards)
    if puzzle.kind == "who":
        takers = pick((0, 1, 1, 1, 1), seed, "takers")
        return len(puzzle.takings) == takers and bool(puzzle.answers)
    return puzzle.kind == "where" or len(puzzle.rows[puzzle.marked_row]) >= 3


def make_puzzle(topic: str, seed: int) -> Puzzle:
    kind = next(kind for kind, topics in TOPICS.items() if topic in topics)
    candidates = _candidates(kind, derive_seed(seed, topic))
    return next(p for p in candidates if p.topic == topic and _is_worth_asking(p, seed))


@dataclass(frozen=True)
class Progress:
    """`tally` has (right, tried) by topic. `missed` are topics or questions to come back to."""

    seed: int
    level: int = 0
    right_at_level: int = 0
    streak: int = 0
    asked: int = 0
    tally: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    missed: tuple[str, ...] = ()

    def at_level(self, level: int) -> "Progress":
        return replace(self, level=level, right_at_level=0)

    def after(self, puzzle: Puzzle | Quiz, answer: object) -> "Progress":
        if isinstance(puzzle, Quiz):
            name, topic = puzzle.mistake, puzzle.topic
        else:
            name = topic = puzzle.topic_after(answer)
        right = answer in puzzle.answers
        had, tried = self.tally.get(topic, (0, 0))
        counts = topic in TOPICS[LEVELS[self.level]]
        progress = replace(
            self,
            streak=self.streak + 1 if right else 0,
            right_at_level=self.right_at_level + (right and counts),
            tally={**self.tally, topic: (had + right, tried + 1)},
            missed=tuple(m for m in self.missed if m != name) + (() if right else (name,)),
        )
        rises = progress.right_at_level >= RIGHT_TO_RISE and self.level + 1 < len(LEVELS)
        return progress.at_level(self.level + 1) if rises else progress

    def next_puzzle(self, *, at_level: bool = False) -> tuple["Progress", Puzzle | Quiz]:
        """Every fourth is a quiz and every other returns to a miss, unless held `at_level`."""
        topics = TOPICS[LEVELS[self.level]]
        name = topics[self.right_at_level % len(topics)]
        if not at_level and self.asked % _QUIZ_EVERY == _QUIZ_EVERY - 1:
            name = MISTAKES[(self.seed + self.asked // _QUIZ_EVERY) % len(MISTAKES)]
        elif not at_level and self.missed and self.asked % 2 == 0:
            name = self.missed[0]
        seed = derive_seed(self.seed, "puzzle", self.asked)
        puzzle = Quiz(name) if name in MISTAKES else make_puzzle(name, seed)
        return replace(self, asked=self.asked + 1), puzzle
