"""A class's questions. They follow from the link alone, and must do so in every later release.

tests/samples/class_links_v1.json freezes them. A kind whose puzzles or options have to change needs
a new version of this format.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from take5.core import links
from take5.core.chance import derive_seed
from take5.core.errors import Take5Error, quote, whole_number
from take5.teach.kinds.base import TablePuzzle
from take5.teach.puzzles import make_puzzle

MOST_QUESTIONS = 20
LARGEST_SEED = 99_999
# Each topic's drills. The order is part of the format. None depends on the coach, who changes.
TOPICS = {
    "where": ("nearest", "ascending", "full_row", "too_low"),
    "cost": ("cost",),
    "pick": ("pick",),
    "who": ("who",),
    "safe": ("safe",),
    "chance": ("chance",),
}


@dataclass(frozen=True)
class QuestionSet:
    topics: tuple[str, ...]
    size: int
    seed: int

    def __post_init__(self) -> None:
        if unknown := set(self.topics) - TOPICS.keys():
            raise Take5Error("link_value", name="topics", text=quote(min(unknown)))
        if not self.topics:
            raise Take5Error("no_topics")
        object.__setattr__(self, "topics", tuple(name for name in TOPICS if name in self.topics))
        whole_number(self.size, len(self.topics), MOST_QUESTIONS, "question_count")
        whole_number(self.seed, 0, LARGEST_SEED, "seed")

    @property
    def code(self) -> str:
        return f"{'-'.join(self.topics)}.{self.size}.{self.seed}"

    @classmethod
    def from_code(cls, code: str) -> "QuestionSet":
        return cls.from_link(dict(zip(("topics", "n", "seed"), code.split("."), strict=False)))

    @property
    def questions(self) -> tuple[TablePuzzle, ...]:
        return _questions(self)

    def to_link(self) -> dict[str, str]:
        return links.versioned(topics="-".join(self.topics), n=self.size, seed=self.seed)

    @classmethod
    def from_link(cls, params: links.Params) -> "QuestionSet":
        links.check_link(params)
        topics = links.read_field(params, "topics", r"[a-z-]+").split("-")
        return cls(tuple(topics), links.read_number(params, "n"), links.read_number(params, "seed"))


@lru_cache(maxsize=64)
def _questions(chosen: QuestionSet) -> tuple[TablePuzzle, ...]:
    """From easy to hard, with the topics sharing the questions as evenly as they can."""
    topics = [chosen.topics[n * len(chosen.topics) // chosen.size] for n in range(chosen.size)]
    questions: list[TablePuzzle] = []
    for number, topic in enumerate(topics):
        drills = TOPICS[topic]
        drill = drills[topics[:number].count(topic) % len(drills)]
        made = (make_puzzle(drill, derive_seed(chosen.seed, "class", number, n)) for n in count())
        new = next(puzzle for puzzle in made if puzzle not in questions)
        assert isinstance(new, TablePuzzle)
        questions.append(new)
    return tuple(questions)
