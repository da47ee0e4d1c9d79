"""The lessons that play a turn: an example's, or one in which the learner chooses a card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from take5.core.cards import Cards
from take5.core.sandbox import Sandbox
from take5.core.turn import Event, Turn
from take5.learning.lessons.examples import Example, OwnHand
from take5.learning.scenes.frames import (
    FACE_DOWN,
    Frame,
    Scene,
    after_choice,
    at_rest,
    seat_names,
    turn_frames,
)
from take5.learning.words import narration
from take5.locales import Translator

_LEARNER = 0  # the seat


class Picks(NamedTuple):
    """What the learner has tapped in a lesson."""

    row: int | None = None
    card: int | None = None


def _taking(event: Event, t: Translator) -> str:
    key = "learn.brief.takes_you" if event.seat == _LEARNER else "learn.brief.takes"
    return t(key, who=t.player(event.seat), heads=t.heads(event.heads))


def _landing(event: Event, t: Translator) -> str:
    behind = t("learn.brief.behind", card=event.card, neighbour=event.landing.neighbour(event.row))
    sixth = t("narration.sixth", nth=narration.taking_place(event.rules, t))
    return f"{behind} {sixth}" if event.taken else behind


def _in_passing(event: Event, t: Translator) -> list[str]:
    """What became of a card that gets no frame of its own."""
    landing = [_landing(event, t)] if event.landing.fits else []
    return [*landing, _taking(event, t)] if event.taken else landing


def _in_brief(
    frames: Sequence[Frame], turn: Turn, shown: Cards, t: Translator
) -> tuple[list[Frame], list[str]]:
    """The frames about the `shown` cards, and the sentences on the cards that land after them.

    Any other card lands as the next of these frames begins, which says so.
    """
    events = {event.card: event for event in turn.events}
    kept: list[Frame] = []
    passed: list[str] = []
    for card in sorted(turn.cards):
        if card not in shown:
            passed += _in_passing(events[card], t) if card in events else []
            continue
        for frame in (frame for frame in frames if frame.focus == (card,)):
            if frame.guesses:
                own = (
                    [] if passed else [t("guess.next" if kept else "learn.brief.lowest", card=card)]
                )
            elif frame.choice is not None:
                own = [t("learn.brief.too_low", card=card)]
            elif frame.taker is not None:
                own = [_taking(events[card], t), t("learn.brief.anew", card=card)]
            else:
                own = [_landing(events[card], t) if events[card].taken else frame.text]
            kept.append(replace(frame, text=" ".join([*passed, *own])))
            passed = []
    return kept, passed


@dataclass(frozen=True)
class Replay:
    """An example's turn, between the sentences with the keys `opening` and `closing`.

    With `shown`, it is told in brief, and only those cards are asked about.
    """

    example: Example
    opening: tuple[str, ...]
    closing: str = ""
    shown: Cards = ()

    @property
    def position(self) -> Sandbox:
        return self.example.ready

    def scene(self, t: Translator, picks: Picks) -> Scene:
        example = self.example
        pending = example.before.play(example.cards).pending
        options = pending.options if pending and pending.seat == _LEARNER else ()
        choices = example.choices if picks.row is None else (picks.row,)
        turn = example.before.replay(example.cards, choices).turns[-1]
        frames = turn_frames(
            turn,
            t,
            example.before.scores,
            you=_LEARNER,
            quiz=True,
            reopen_choices=bool(options),
            show_gaps=True,
        )
        told, last_words = _in_brief(frames, turn, self.shown, t) if self.shown else (frames, [])
        last_words += [t(self.closing)] if self.closing else []
        opening = [at_rest(frames[0], t(key)) for key in self.opening]
        frames = [*opening, *told, at_rest(frames[-1], " ".join(last_words))]
        if len(options) == len(example.before.rows):
            frames = self._with_documented_row(frames, choices[0], t)
        start = 0 if picks.row is None else after_choice(frames, 0)
        return Scene(frames, seat_names(len(example.cards), t, you=_LEARNER), start)

    def _with_documented_row(self, frames: list[Frame], taken: int, t: Translator) -> list[Frame]:
        """Where any row may be taken, point out the one that the example's source takes."""
        documented = self.example.choices[0]
        prompt = t("learn.pick" if taken == documented else "learn.pick_again", row=taken + 1)
        notes = {documented: t("learn.documented")}
        *shown, last = (
            replace(frame, prompt=prompt, row_notes=notes, meant=documented)
            if frame.options
            else frame
            for frame in frames
        )
        if taken != documented and not self.shown:
            last = replace(last, prompt=t("learn.own_pick", row=documented + 1))
        return [*shown, last]


@dataclass(frozen=True)
class OwnTurn:
    """The learner plays a card, and the rules say what follows. `hint` is a text's key."""

    dealt: OwnHand
    hint: str

    @property
    def position(self) -> Sandbox:
        return Sandbox.new(self.dealt.rows)

    def scene(self, t: Translator, picks: Picks) -> Scene:
        rows, hand, other = self.dealt
        seats = seat_names(2, t, you=_LEARNER)
        question = Frame(
            rows, t(self.hint), t("learn.own.ask"), (None, FACE_DOWN), hand=hand, playable=hand
        )
        if picks.card is None:
            return Scene([question], seats)
        choices = () if picks.row is None else (picks.row,)
        turn = self.position.replay((picks.card, other), choices).turns[-1]
        frames = [question, *self._outcome(turn, t)]
        return Scene(frames, seats, after_choice(frames, 0) if choices else 1)

    def _outcome(self, turn: Turn, t: Translator) -> list[Frame]:
        card, other = turn.cards
        left = tuple(held for held in self.dealt.hand if held != card)
        frames = turn_frames(turn, t, hand=left, you=_LEARNER, reopen_choices=True, show_gaps=True)
        told, passed = _in_brief(frames, turn, (card,), t)
        reveal = at_rest(frames[0], t("learn.own.other", who=t.player(1), card=other))
        if turn.pending:
            return [reveal, *told]
        if turn.penalties[_LEARNER]:
            told[-1] = replace(told[-1], verdict=t("learn.own.ouch"), prompt=t("learn.own.again"))
        else:
            told[-1] = replace(told[-1], verdict=t("learn.own.safe"))
        if passed:
            told.append(replace(at_rest(frames[-1], " ".join(passed)), taker=frames[-1].taker))
        return [reveal, *told]
