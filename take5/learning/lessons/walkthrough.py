"""The lessons of the walkthrough and of the variants, and the usual mistakes of beginners."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from take5.core.cards import Cards
from take5.core.rules import BASE_RULES, MIN_PLAYERS, Rules
from take5.core.sandbox import Sandbox
from take5.learning.lessons import stories
from take5.learning.lessons.examples import EXAMPLES, OWN_HANDS
from take5.learning.lessons.turns import OwnTurn, Picks, Replay
from take5.learning.scenes.frames import Scene
from take5.locales import Translator


@dataclass(frozen=True)
class Story:
    """Pictures and sentences, with nothing to choose."""

    tell: Callable[[Translator], Scene]
    rules: Rules = BASE_RULES

    @property
    def position(self) -> Sandbox | None:
        """The last frame's rows with its cards waiting, if it shows a table."""
        last = self.tell(Translator()).frames[-1]
        waiting = [card for card in last.played if card]
        return Sandbox.new(last.rows, self.rules).lay_out(waiting) if last.rows else None

    def scene(self, t: Translator, picks: Picks) -> Scene:
        return self.tell(t)


@dataclass(frozen=True)
class Onward:
    """A link from a lesson. `label` is a text's key."""

    label: str
    page: str = "learn"
    query: str = ""
    icon: str = ""


@dataclass(frozen=True, eq=False)
class Lesson:
    """`id` is its name in links. With a `brief`, Next shows that, and the rest is one tap away.

    `footnote` is the key of a text beneath the full content. `leads_to` takes the place of Next at
    the end of a course. `asides` go among the tools.
    """

    id: str
    content: Story | Replay | OwnTurn
    brief: Story | Replay | None = None
    footnote: str = ""
    leads_to: tuple[Onward, ...] = ()
    asides: tuple[Onward, ...] = ()

    @property
    def course(self) -> tuple["Lesson", ...]:
        return next(course for course in COURSES if self in course)

    def title(self, t: Translator) -> str:
        return t(f"learn.{self.id}.title")

    def scene(
        self, t: Translator, row: int | None = None, card: int | None = None, *, full: bool = False
    ) -> Scene:
        """`row` and `card` are the learner's picks, from those that the scene offers."""
        return _scene(self.content if full else self.brief or self.content, t, Picks(row, card))


@cache
def _scene(content: Story | Replay | OwnTurn, t: Translator, picks: Picks) -> Scene:
    return content.scene(t, picks)


def _replay(name: str, *opening: str) -> Replay:
    keys = tuple(f"learn.{name}.{key}" for key in opening)
    return Replay(EXAMPLES[name], keys, f"learn.{name}.end")


def _brief(name: str, shown: Cards, *opening: str, closes: bool = True) -> Replay:
    keys = tuple(f"learn.{name}.brief.{key}" for key in opening)
    return Replay(EXAMPLES[name], keys, f"learn.{name}.brief.end" if closes else "", shown)


REAL_CARDS = Onward("first_game.title", "scores", "first=1")
_TRAPS = Onward("learn.go.traps", query="step=nearer", icon="advisor")

STEPS = (
    Lesson("goal", Story(stories.goal)),
    Lesson("setup", Story(stories.setup), Story(stories.setup_in_brief)),
    Lesson("turn", Story(stories.turn)),
    Lesson(
        "placement",
        _replay("placement", "ascending", "nearest"),
        _brief("placement", (14, 44), "ascending", "nearest"),
    ),
    Lesson("overflow", _replay("overflow", "rule"), _brief("overflow", (30,), "rule")),
    Lesson(
        "undercut",
        _replay("undercut", "rule"),
        _brief("undercut", (3, 9), "rule", closes=False),
        footnote="learn.undercut.footnote",
    ),
    Lesson(
        "heads",
        Story(stories.heads),
        Story(stories.heads_in_brief),
        asides=(Onward("learn.go.heads", "statistics", icon="charts"),),
    ),
    Lesson("end", Story(stories.end), Story(stories.end_in_brief)),
    *(
        Lesson(name, OwnTurn(dealt, f"learn.{name}.hint"), asides=(_TRAPS,))
        for name, dealt in OWN_HANDS.items()
    ),
    Lesson(
        "done",
        Story(stories.done),
        leads_to=(
            REAL_CARDS,
            Onward("learn.go.sandbox", "sandbox"),
            Onward("learn.go.charts", "statistics"),
        ),
        asides=(
            Onward("nav.rules", "rules", icon="rules"),
            Onward("nav.practice", "practice", icon="puzzle"),
            Onward("nav.play", "play", icon="play"),
            _TRAPS,
            Onward("nav.strategy", query="step=strategy", icon="course"),
            Onward("variant.section", query="step=tactics", icon="variants"),
        ),
    ),
)

TRAP_STEPS = (
    Lesson("nearer", _replay("nearer", "intro")),
    Lesson(
        "vanishing",
        _replay("vanishing", "intro"),
        leads_to=(Onward("learn.go.back", query="step=own_full"),),
    ),
)

# For after the walkthrough: Next never leads a beginner here.
VARIANT_STEPS = (
    Lesson("tactics", Story(stories.tactics, Rules.tactics(MIN_PLAYERS))),
    Lesson("professional", _replay("professional", "front", "nearest")),
    Lesson(
        "tie",
        _replay("tie", "rule"),
        footnote="learn.tie.footnote",
        leads_to=(Onward("learn.go.play", "play"),),
    ),
)

COURSES = (STEPS, TRAP_STEPS, VARIANT_STEPS)
LESSONS = {lesson.id: lesson for course in COURSES for lesson in course}

# What beginners get wrong; each has a question and an answer in the locales.
MISTAKES = (
    "choose",
    "fifth",
    "own",
    "direction",
    "skip",
    "cheapest",
    "two_low",
    "hand",
    "fifty_two",
    "stop",
    "highest",
)
