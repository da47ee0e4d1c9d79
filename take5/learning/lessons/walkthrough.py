"""The lessons of the walkthrough and of the variants, and the usual mistakes of beginners."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from take5.core.rules import BASE_RULES, MIN_PLAYERS, Rules
from take5.core.sandbox import Sandbox
from take5.learning.lessons import stories
from take5.learning.lessons.examples import EXAMPLES, Example
from take5.learning.scenes.frames import (
    Frame,
    Scene,
    after_choice,
    at_rest,
    seat_names,
    turn_frames,
)
from take5.locales import Translator

_LEARNER = 0  # the seat


@dataclass(frozen=True)
class Story:
    """Pictures and sentences, with nothing to choose."""

    tell: Callable[[Translator], Scene]
    rules: Rules = BASE_RULES
    learner_options = ()

    @property
    def position(self) -> Sandbox | None:
        """The last frame's rows with its cards waiting, if it shows a table."""
        last = self.tell(Translator()).frames[-1]
        waiting = [card for card in last.played if card]
        return Sandbox.new(last.rows, self.rules).lay_out(waiting) if last.rows else None

    def scene(self, t: Translator, picked: int | None) -> Scene:
        return self.tell(t)


@dataclass(frozen=True)
class Replay:
    """An example's turn, between the sentences with the keys `opening` and `closing`."""

    example: Example
    opening: tuple[str, ...]
    closing: str

    @property
    def position(self) -> Sandbox:
        return self.example.ready

    @property
    def learner_options(self) -> tuple[int, ...]:
        """The rows that the learner may pick, if the turn's first choice is theirs."""
        pending = self.example.before.play(self.example.cards).pending
        return pending.options if pending and pending.seat == _LEARNER else ()

    def scene(self, t: Translator, picked: int | None) -> Scene:
        example = self.example
        choices = example.choices if picked is None else (picked,)
        frames = turn_frames(
            example.before.replay(example.cards, choices).turns[-1],
            t,
            example.before.scores,
            you=_LEARNER,
            quiz=True,
            reopen_choices=bool(self.learner_options),
            show_gaps=True,
        )
        opening = [at_rest(frames[0], t(key)) for key in self.opening]
        frames = [*opening, *frames, at_rest(frames[-1], t(self.closing))]
        if len(self.learner_options) == len(example.before.rows):
            frames = self._with_documented_row(frames, choices[0], t)
        start = 0 if picked is None else after_choice(frames, 0)
        return Scene(frames, seat_names(len(example.cards), t, you=_LEARNER), start)

    def _with_documented_row(self, frames: list[Frame], taken: int, t: Translator) -> list[Frame]:
        """Where any row may be taken, point out the one that the example's source takes."""
        documented = self.example.choices[0]
        prompt = t("learn.pick" if taken == documented else "learn.pick_again", row=taken + 1)
        notes = {documented: t("learn.documented")}
        *shown, last = (
            replace(frame, prompt=prompt, row_notes=notes) if frame.options else frame
            for frame in frames
        )
        if taken != documented:
            last = replace(last, prompt=t("learn.own_pick", row=documented + 1))
        return [*shown, last]


@dataclass(frozen=True)
class Onward:
    """A link from a lesson: to a page, or to another `step`. `label` is a text's key."""

    label: str
    page: str = "learn"
    step: str = ""
    icon: str = ""


@dataclass(frozen=True, eq=False)
class Lesson:
    """`id` is its name in links, and `footnote` is a text's key.

    `leads_to` takes the place of Next at the end of a course. `asides` go among the tools.
    """

    id: str
    content: Story | Replay
    footnote: str = ""
    leads_to: tuple[Onward, ...] = ()
    asides: tuple[Onward, ...] = ()

    @property
    def course(self) -> tuple["Lesson", ...]:
        return next(course for course in COURSES if self in course)

    def title(self, t: Translator) -> str:
        return t(f"learn.{self.id}.title")

    def scene(self, t: Translator, picked: int | None = None) -> Scene:
        """`picked` is one of the content's `learner_options`."""
        return _scene(self.id, t, picked)


@cache
def _scene(lesson: str, t: Translator, picked: int | None) -> Scene:
    return LESSONS[lesson].content.scene(t, picked)


def _replay(name: str, *opening: str) -> Replay:
    keys = tuple(f"learn.{name}.{key}" for key in opening)
    return Replay(EXAMPLES[name], keys, f"learn.{name}.end")


STEPS = (
    Lesson("goal", Story(stories.goal)),
    Lesson("setup", Story(stories.setup)),
    Lesson("turn", Story(stories.turn)),
    Lesson("placement", _replay("placement", "ascending", "nearest")),
    Lesson("overflow", _replay("overflow", "rule")),
    Lesson("undercut", _replay("undercut", "rule"), footnote="learn.undercut.footnote"),
    Lesson(
        "heads",
        Story(stories.heads),
        asides=(Onward("learn.go.heads", "statistics", icon="charts"),),
    ),
    Lesson("end", Story(stories.end)),
    Lesson("nearer", _replay("nearer", "intro")),
    Lesson("vanishing", _replay("vanishing", "intro")),
    Lesson(
        "done",
        Story(stories.done),
        leads_to=(Onward("learn.go.sandbox", "sandbox"), Onward("learn.go.charts", "statistics")),
        asides=(
            Onward("nav.practice", "practice", icon="puzzle"),
            Onward("nav.play", "play", icon="play"),
            Onward("nav.strategy", step="strategy", icon="course"),
            Onward("variant.section", step="tactics", icon="variants"),
        ),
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

COURSES = (STEPS, VARIANT_STEPS)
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
