"""A network of the kernel's shape that can learn, and the inputs that the kernel gives it."""

from collections.abc import Iterable
from typing import NamedTuple

import numba
import numpy as np

from take5 import Rules, View
from take5.analysis.coach.policy import SOFTNESS, setting
from take5.analysis.kernel import learnt, loops
from take5.analysis.kernel.loops import LANES, Array, Tables
from take5.analysis.kernel.styles import CAREFUL, SCORE_SHIFT, TRAITS, UNITS
from take5.core.rules import HAND_SIZE

RATE = 0.06
SIGNS = np.float32([0.5, -0.5])
CONSTANT = len(TRAITS)  # the first input of `setting` is always 1


class Choices(NamedTuple):
    """From hands of one size. `marks[card, choice]` is above 0 for a card to play more often."""

    inputs: Array  # `[trait or setting, card, choice]`
    marks: Array


class Network:
    """Learns by Adam, on inputs that are first made uncorrelated, which is much quicker."""

    def __init__(self, sample: Iterable[Array], decay: float, units: int = UNITS) -> None:
        inputs = np.hstack([each.reshape(len(each), -1) for each in sample], dtype=float)
        spread = inputs.std(axis=1) + 1e-3
        sizes, axes = np.linalg.eigh(np.cov(inputs) / np.outer(spread, spread))
        whiten = (axes / np.sqrt(sizes + 0.15)) @ axes.T * (np.ptp(inputs, axis=1) > 0) / spread
        whiten[:, CONSTANT] = -whiten @ inputs.mean(axis=1)
        whiten[CONSTANT, CONSTANT] = 1
        self.whiten, self.decay, self.inputs = whiten.astype(np.float32), decay, inputs
        self.numbers = np.float32(np.random.default_rng(0).normal(0, 0.15, (units, len(inputs))))
        self.signs = np.resize(SIGNS, units)
        self.drift, self.size, self.steps = 0 * self.numbers, 0 * self.numbers, 0

    def rate(self, inputs: Array) -> tuple[Array, Array]:
        """The units, and the logarithm of each card's chance to be played."""
        units = np.maximum(self.numbers @ self.whiten @ inputs.reshape(len(inputs), -1), 0)
        scores = (self.signs @ units).reshape(inputs.shape[1:])
        leads = scores.min(axis=0) - scores
        return units, leads - np.log(np.exp(leads).sum(axis=0))

    def _slope(self, choices: Choices, laxity: float) -> Array:
        inputs, marks = choices
        units, logs = self.rate(inputs)
        chances = np.exp(logs)
        spreading = laxity * (logs - (chances * logs).sum(axis=0))
        pull = marks - chances * (marks.sum(axis=0) + spreading)
        by_unit = (units > 0) * pull.ravel() @ inputs.reshape(len(inputs), -1).T
        slope: Array = self.signs[:, np.newaxis] * by_unit @ self.whiten.T
        return slope

    def learn(self, lesson: Iterable[Choices], share_left: float, laxity: float = 0) -> None:
        """One step. `laxity` rewards keeping several cards in play."""
        slope = np.sum([self._slope(choices, laxity) for choices in lesson], axis=0)
        self.steps += 1
        self.drift += 0.2 * (slope - self.drift)
        self.size += 0.01 * (slope**2 - self.size)
        stride = self.drift / (np.sqrt(self.size / (1 - 0.99**self.steps)) + 1e-6)
        self.numbers -= RATE * share_left * (stride + self.decay * self.numbers)

    def in_whole_numbers(self, scale: float = 1) -> Array:
        weights = self.numbers @ self.whiten * abs(SIGNS[0]) * scale
        whole: Array = (weights * (SOFTNESS << SCORE_SHIFT)).round().astype(int)
        is_for_kernel = len(whole) == UNITS
        if is_for_kernel and abs(whole @ self.inputs).max() >= 2**15 / 1.2:
            raise OverflowError("A unit comes too near the limit of 16 bits. Raise the decay.")
        return whole


@numba.njit  # type: ignore[untyped-decorator]
def _note_traits(t: Tables, turn: int, inputs: Array) -> None:
    _, held, players, _ = inputs.shape
    for seat in range(players):
        now = loops.first_slot(t, seat) + np.uint64(turn)
        end = now + np.uint64(held)
        learnt.look_at_hand(t, now, end)
        for card in range(held):
            learnt.note_traits(t, seat, now + np.uint64(card), now, end, held - 1)
            for trait in range(CONSTANT):
                for lane in range(LANES):
                    inputs[trait, card, seat, lane] = t.traits[trait, lane]


def inputs_of(t: Tables, rules: Rules, turn: int) -> Array:
    """`[input, card, seat * LANES + lane]`, for the hands in `t`."""
    t["style"] = CAREFUL
    players, held = int(t["players"]), HAND_SIZE - turn
    around = setting(rules, players, held - 1)
    inputs = np.empty((CONSTANT + len(around), held, players, LANES), np.float32)
    _note_traits(t, turn, inputs)
    inputs[CONSTANT:] = np.reshape(around, (-1, 1, 1, 1))
    return inputs.reshape(len(inputs), held, -1)


def inputs_in_hand(view: View) -> Array:
    """`[input, card]`."""
    t, turn = loops.new_tables(view.rules, view.players), HAND_SIZE - len(view.hand)
    loops.set_rows(t, loops.row_state(view.rows, view.rules))
    learnt.set_unplayed(t, learnt.card_bits((*view.unseen, *view.hand)))
    t["cards"][len(view.rows) :][turn:HAND_SIZE] = loops.CODES[list(view.hand), np.newaxis]
    return inputs_of(t, view.rules, turn)[..., 0].copy()
