"""The coach: play every option out in the same sampled deals, and compare."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np
import pandas as pd

from take5.analysis.coach.belief import Belief, believe, check_opponents
from take5.analysis.coach.opponents import FORESIGHT, KINDS
from take5.analysis.coach.verdict import Verdict, verdict_on
from take5.analysis.estimates import Estimate, critical_value
from take5.analysis.kernel import loops
from take5.analysis.kernel.loops import Array
from take5.core.chance import check_seed
from take5.core.errors import Take5Error, check_type
from take5.core.rules import HAND_SIZE
from take5.core.view import View

# The budget counts samples, not seconds, so that advice is the same on every machine.
_BATCH_BUDGET = 700  # batches of sampled deals, times options, times turns left
_MOST_BATCHES = 14
_FORESIGHT = np.array([FORESIGHT[kind] for kind in KINDS])
_NO_LOG = np.empty((0, 0, 0, 0), np.int16)

Worlds = tuple[Array, Array]


@dataclass(frozen=True)
class Judgement:
    """One option, a card or a row. `behind` is its gap to the best, with the error of that gap.

    `now` is the part of `expected_heads` that falls in this turn.
    """

    option: int
    expected_heads: float
    std_error: float
    behind: float
    behind_error: float
    now: float = 0.0
    now_error: float = 0.0

    @property
    def lag(self) -> Estimate:
        """`behind`, with its 95% margin."""
        return Estimate(self.behind, critical_value() * self.behind_error)

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.behind, self.behind_error)

    @property
    def is_among_best(self) -> bool:
        return self.verdict is Verdict.BEST


def play_out(
    view: View, options: tuple[int, ...], worlds: Worlds, log: Array = _NO_LOG
) -> tuple[Array, Array]:
    """Heads `[option, world]` now and in later turns. A world is one guess at all hands."""
    hand, held = view.hand, worlds[0].shape[2]
    if view.pending:
        turns = [view.history[-1].choose(row).finished() for row in options]
        rows, paid = [turn.rows for turn in turns], [turn.penalties[view.seat] for turn in turns]
        hands = [hand] * len(options)
    else:
        rows, paid = [view.rows] * len(options), [0] * len(options)
        hands = [(hand[i:] + hand[:i])[:held] for i in map(hand.index, options)]
    tables, own = loops.new_tables(view.rules, view.players), loops.CODES[np.array(hands, int)]
    states = np.array([loops.row_state(each, view.rules) for each in rows])
    heads, at_once = loops.roll_out(tables, states, own, not view.pending, *worlds, log)
    return at_once + np.array(paid, heads.dtype)[:, np.newaxis], heads - at_once


def play_out_cards(view: View, worlds: Worlds) -> Array:
    now, later = play_out(view, view.hand, worlds)
    heads: Array = now + later
    return heads


def check_card_is_due(view: View) -> None:
    check_type(view, View)
    if view.pending:
        raise Take5Error("choice_due", card=view.pending.card)
    if not view.hand:
        raise Take5Error("empty_hand")


def options_of(view: View) -> tuple[int, ...]:
    """Rows if this player must pick one, otherwise cards."""
    check_type(view, View)
    if view.pending and view.pending.seat == view.seat:
        return view.pending.options
    check_card_is_due(view)
    return view.hand


@lru_cache(maxsize=8)  # a reason looks into the samples that the advice has just drawn
def sample_worlds(view: View, seed: int, opponents: str) -> tuple[Belief, Worlds]:
    batches = _BATCH_BUDGET // (len(options_of(view)) * max(len(view.hand), 1))
    belief = believe(view, opponents)
    return belief, belief.worlds(min(batches, _MOST_BATCHES), check_seed(seed))


def _stakes(view: View, belief: Belief, later: Array) -> Array:
    """By kind of opponent, the later heads of which the coach will avoid the share in FORESIGHT.

    In a sample our seat goes on as `careful`, but the coach will really look ahead at every choice.
    It is one figure for all options, so it changes no ranking and no gap. It is a share of the
    lowest later mean, so no option's later heads fall below zero.
    """
    choices_to_come = max(len(view.hand) - (1 if view.pending else 2), 0)
    # What experts add does not wait for our choices.
    reach = np.where(_FORESIGHT > 0, (choices_to_come / (HAND_SIZE - 2)) ** 0.5, 1)
    stakes: Array = later.mean(axis=1).min() * reach * belief.chances.mean(axis=0)
    return stakes


def judge_with_stakes(view: View, seed: int, opponents: str) -> tuple[list[Judgement], Array]:
    """`judge`, and the `_stakes` that FORESIGHT is fitted to."""
    options = options_of(view)
    belief, worlds = sample_worlds(view, seed, opponents)
    now, later = play_out(view, options, worlds)
    heads = (now + later).astype(np.float64)
    means = heads.mean(axis=1)
    root = np.sqrt(heads.shape[1] - 1)
    errors, gap_errors, now_errors = (
        part.std(axis=1, dtype=np.float64) / root
        for part in (heads, heads - heads[means.argmin()], now)
    )
    stakes = _stakes(view, belief, later)
    expected = means - stakes @ _FORESIGHT
    gaps, now_means = means - means.min(), now.mean(axis=1, dtype=np.float64)
    figures = np.array([expected, errors, gaps, gap_errors, now_means, now_errors]).T.tolist()
    judgements = [Judgement(option, *row) for option, row in zip(options, figures, strict=True)]
    return sorted(judgements, key=lambda judgement: judgement.behind), stakes


def judge(view: View, seed: int = 0, opponents: str = "people") -> list[Judgement]:
    """The options, best first: rows if this player must pick one, otherwise cards."""
    check_type(view, View)
    return list(_judged(view, check_seed(seed), check_opponents(opponents)))


@lru_cache(maxsize=256)  # a page asks several times, and a class asks about the same position
def _judged(view: View, seed: int, opponents: str) -> tuple[Judgement, ...]:
    return tuple(judge_with_stakes(view, seed, opponents)[0])


def advise(view: View, seed: int = 0, opponents: str = "people") -> pd.DataFrame:
    """The cards, best first, by expected heads over the rest of the deal.

    Columns: card, expected_heads, std_error; `row` replaces `card` if this player must pick a row.
    `opponents` is what to assume of them: people, random, greedy, lowest, highest, careful or
    skilled.
    """
    rows = [(j.option, j.expected_heads, j.std_error) for j in judge(view, seed, opponents)]
    columns = ["row" if view.pending else "card", "expected_heads", "std_error"]
    return pd.DataFrame(rows, columns=columns)


def best_option(view: View, rng: Random) -> int:
    """The coach as a strategy."""
    if len(view.hand) == 1 and not view.pending:
        return view.hand[0]
    return judge(view, rng.getrandbits(63))[0].option
