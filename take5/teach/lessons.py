"""The walkthrough: a step is an id, a position and the keys of its sentences."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from take5.core.cards import HEADS, Cards
from take5.core.game import Game, shuffle_deal
from take5.core.rules import MIN_PLAYERS, ROW_COUNT, Rules
from take5.locales import Translator
from take5.teach.examples import EXAMPLES, Example
from take5.teach.scenes import (
    FACE_DOWN,
    Frame,
    Scene,
    after_choice,
    at_rest,
    seat_names,
    turn_frames,
)

CARD_KINDS: dict[str, Cards] = {
    "plain": (1, 52, 104),
    "fives": (5, 15, 25),
    "tens": (10, 20, 100),
    "doubles": (11, 22, 99),
    "worst": (55,),
}
_ONE_OF_EACH = tuple(cards[0] for cards in CARD_KINDS.values())
# Seat 0 plays this hand's 14, 21 and 3 in the three documented turns.
_HAND = (3, 14, 21, 33, 47, 55, 70, 76, 85, 98)
_SAMPLE_GAME_SEED = 1


def _goal(t: Translator) -> Scene:
    frames = [
        Frame(text=t("learn.goal.cards"), showcase=_ONE_OF_EACH),
        Frame(
            text=t("learn.goal.win"),
            showcase=_ONE_OF_EACH,
            card_notes={card: f"−{HEADS[card]}" for card in _ONE_OF_EACH},
        ),
    ]
    return Scene(frames)


def _setup(t: Translator) -> Scene:
    rows = EXAMPLES["placement"].before.rows
    frames = [
        Frame(((),) * len(rows), t("learn.setup.hand"), hand=_HAND),
        Frame(rows, t("learn.setup.rows"), hand=_HAND),
        Frame(rows, t("learn.setup.room"), hand=_HAND),
    ]
    return Scene(frames)


def _turn(t: Translator) -> Scene:
    example = EXAMPLES["placement"]
    players = len(example.cards)
    table = Frame(example.before.rows, piles=(0,) * players)
    frames = [
        replace(table, text=t("learn.turn.secret"), played=(FACE_DOWN,) * players),
        replace(table, text=t("learn.turn.reveal"), played=example.cards),
    ]
    return Scene(frames, seat_names(players, t, you=0))


def _heads(t: Translator) -> Scene:
    return Scene(
        [
            Frame(text=t(f"learn.heads.{kind}", heads=t.heads(HEADS[cards[0]])), showcase=cards)
            for kind, cards in CARD_KINDS.items()
        ]
    )


@cache
def _sample_game() -> Game:
    game = Game.new(4, _SAMPLE_GAME_SEED)
    while not game.is_over:
        if game.pending:
            game = game.choose(game.pending.landing.cheapest)
        else:
            game = game.play(game.deal.hand(seat)[0] for seat in range(game.players))
    return game


def _end(t: Translator) -> Scene:
    game = _sample_game()
    names, target = seat_names(game.players, t, you=0), game.rules.target
    first = Frame(game.deals[0].rows, piles=game.deals[0].heads)
    last = Frame(game.rows, piles=game.scores)
    reached = tuple(seat for seat, score in enumerate(game.scores) if score >= target)
    winners = t.join(names[seat] for seat in game.winners)
    frames = [
        replace(first, text=t("learn.end.deal")),
        replace(first, text=t("learn.end.again", target=target), rows=game.deals[1].start_rows),
        replace(last, text=t("learn.end.over", target=target), spotlight=reached),
        replace(
            last,
            text=t("learn.end.winner", winners=winners, score=min(game.scores)),
            spotlight=game.winners,
        ),
    ]
    return Scene(frames, names)


def _tactics(t: Translator) -> Scene:
    players = 4
    highest, smallest = Rules.tactics(players).highest_card, Rules.tactics(MIN_PLAYERS).highest_card
    deal = shuffle_deal(_SAMPLE_GAME_SEED, 0, MIN_PLAYERS, Rules.tactics(MIN_PLAYERS))
    hand, others = deal.start_hands
    frames = [
        Frame(
            text=t("learn.tactics.deck", players=players, highest=highest), showcase=(1, highest)
        ),
        Frame(deal.rows, t("learn.tactics.two", highest=smallest), hand=hand),
        Frame(deal.rows, t("learn.tactics.known", cards=t.join(others)), hand=hand),
    ]
    return Scene(frames)


def _done(t: Translator) -> Scene:
    return Scene([Frame(text=t("learn.done.text"), showcase=_ONE_OF_EACH)])


@dataclass(frozen=True)
class Step:
    """A step tells its own `story`, or replays the example of the same id after its `intro`."""

    id: str
    story: Callable[[Translator], Scene] | None = None
    intro: tuple[str, ...] = ()
    learner_picks: bool = False
    has_footnote: bool = False
    leads_to: tuple[str, ...] = ()

    @property
    def example(self) -> Example | None:
        return EXAMPLES.get(self.id)

    @property
    def course(self) -> tuple["Step", ...]:
        return STEPS if self in STEPS else VARIANT_STEPS

    def scene(self, t: Translator, picked: int | None = None) -> Scene:
        """The step's frames. `picked` is the row that the learner chose, if the step asks."""
        scene = self.story(t) if self.story else self._replay(EXAMPLES[self.id], t, picked)
        first, *_, last = self.course
        return replace(scene, has_previous=self != first, has_next=self != last)

    def _replay(self, example: Example, t: Translator, picked: int | None) -> Scene:
        own_pick = self.learner_picks and picked is not None
        choices = (picked,) if own_pick and picked is not None else example.choices
        turn = example.before.replay(example.cards, choices).turns[-1]
        frames = turn_frames(
            turn, t, example.before.scores, you=0, quiz=True, reopen_choices=self.learner_picks
        )
        opening = [at_rest(frames[0], t(f"learn.{self.id}.{key}")) for key in self.intro]
        closing = at_rest(frames[-1], t(f"learn.{self.id}.end"))
        if choices != example.choices and not turn.rules.both_ends:
            closing = replace(closing, prompt=t("learn.own_pick", row=example.choices[0] + 1))
        frames = [_marked(frame, example, choices, t) for frame in (*opening, *frames, closing)]
        start = after_choice(frames, 0) if own_pick else 0
        return Scene(frames, seat_names(len(example.cards), t, you=0), start)


def _marked(frame: Frame, example: Example, choices: tuple[int, ...], t: Translator) -> Frame:
    """On a frame that offers rows, point out the one that the source picks."""
    if len(frame.options) < ROW_COUNT:
        return frame
    prompt = t(
        "learn.pick" if choices == example.choices else "learn.pick_again", row=choices[0] + 1
    )
    return replace(frame, prompt=prompt, row_notes={example.choices[0]: t("learn.documented")})


STEPS = (
    Step("goal", _goal),
    Step("setup", _setup),
    Step("turn", _turn),
    Step("placement", intro=("ascending", "nearest")),
    Step("overflow", intro=("rule",)),
    Step("undercut", intro=("rule",), learner_picks=True, has_footnote=True),
    Step("heads", _heads),
    Step("end", _end),
    Step("nearer", intro=("intro",)),
    Step("vanishing", intro=("intro",)),
    Step("done", _done, leads_to=("practice", "play")),
)

# For after the walkthrough: Next never leads a beginner here.
VARIANT_STEPS = (
    Step("tactics", _tactics),
    Step("professional", intro=("front", "nearest")),
    Step("tie", intro=("rule",), learner_picks=True, has_footnote=True),
)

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
