"""A class's questions. They follow from the link alone, and must do so in every later release.

tests/samples/class_links_*.json freeze them. A kind whose puzzles or options have to change needs
a new edition.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from take5.core.chance import derive_seed
from take5.core.errors import Take5Error, quote, whole_number
from take5.core.formats import links
from take5.learning.puzzles.base import Answer, TablePuzzle
from take5.learning.puzzles.kinds import make_puzzle

MOST_QUESTIONS = 20
LARGEST_SEED = 99_999
LINK_FIELDS = ("topics", "n", "seed", "edition")
# Each topic's drills, in an order that links rely on. None needs the coach, which may change.
TOPICS = {
    "where": ("nearest", "ascending", "full_row", "too_low"),
    "cost": ("cost",),
    "pick": ("pick",),
    "who": ("who",),
    "safe": ("safe",),
    "chance": ("chance",),
}
# Edition 2 does not ask where a too-low card goes, since every row is a right answer.
EDITIONS = {1: TOPICS, 2: TOPICS | {"where": ("nearest", "ascending", "full_row")}}
LATEST_EDITION = max(EDITIONS)


@dataclass(frozen=True)
class QuestionSet:
    topics: tuple[str, ...]
    size: int
    seed: int
    edition: int = 1

    def __post_init__(self) -> None:
        if self.edition not in EDITIONS:
            raise Take5Error("link_version", text=self.edition)
        if unknown := set(self.topics) - TOPICS.keys():
            raise Take5Error("link_value", name="topics", text=quote(min(unknown)))
        if not self.topics:
            raise Take5Error("no_topics")
        object.__setattr__(self, "topics", tuple(name for name in TOPICS if name in self.topics))
        whole_number(self.size, len(self.topics), MOST_QUESTIONS, "question_count")
        whole_number(self.seed, 0, LARGEST_SEED, "seed")

    @property
    def code(self) -> str:
        return ".".join(value for name, value in self.to_link().items() if name != "v")

    @classmethod
    def from_code(cls, code: str) -> "QuestionSet":
        return cls.from_link(dict(zip(LINK_FIELDS, code.split("."), strict=False)))

    @property
    def questions(self) -> tuple[TablePuzzle, ...]:
        return _questions(self)

    @property
    def key(self) -> tuple[tuple[tuple[Answer, bool], ...], ...]:
        """For each question its options, each with whether it is right."""
        return _key(self)

    def to_link(self) -> dict[str, str]:
        topics, edition = "-".join(self.topics), self.edition if self.edition > 1 else None
        return links.versioned(topics=topics, n=self.size, seed=self.seed, edition=edition)

    @classmethod
    def from_link(cls, params: links.Params) -> "QuestionSet":
        links.check_link(params)
        topics = links.read_field(params, "topics", r"[a-z-]+").split("-")
        size, seed = links.read_number(params, "n"), links.read_number(params, "seed")
        return cls(tuple(topics), size, seed, links.read_number(params, "edition", 1))


@lru_cache(maxsize=64)
def _key(chosen: QuestionSet) -> tuple[tuple[tuple[Answer, bool], ...], ...]:
    return tuple(tuple((o, o in q.answers) for o in q.options) for q in chosen.questions)


@lru_cache(maxsize=64)
def _questions(chosen: QuestionSet) -> tuple[TablePuzzle, ...]:
    """From easy to hard, with the topics sharing the questions as evenly as they can."""
    topics = [chosen.topics[n * len(chosen.topics) // chosen.size] for n in range(chosen.size)]
    questions: list[TablePuzzle] = []
    for number, topic in enumerate(topics):
        drills = EDITIONS[chosen.edition][topic]
        drill = drills[topics[:number].count(topic) % len(drills)]
        made = (make_puzzle(drill, derive_seed(chosen.seed, "class", number, n)) for n in count())
        new = next(puzzle for puzzle in made if puzzle not in questions)
        assert isinstance(new, TablePuzzle)
        questions.append(new)
    return tuple(questions)
