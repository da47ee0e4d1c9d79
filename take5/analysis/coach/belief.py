"""The coach's belief about each opponent, from public plays alone."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from take5.analysis.coach import policy, skilled
from take5.analysis.coach.opponents import EQUAL_AT_FIRST, KINDS, PRIORS
from take5.analysis.kernel import inference, loops
from take5.analysis.kernel.loops import Array
from take5.core.cards import Cards, Rows
from take5.core.chance import derive_seed
from take5.core.errors import Take5Error, quote
from take5.core.limits import REMEMBERED_DEALS
from take5.core.rules import HAND_SIZE, Rules, refuse_house_rules
from take5.core.turn import Turn
from take5.core.view import View

if TYPE_CHECKING:
    import pandas as pd

_KINDS = np.array(list(KINDS.values()))
_COUNTED = list(KINDS).index("skilled")  # this kind and "expert" are weighed in `skilled.py`
_EXPERT = list(KINDS).index("expert")
_IS_EXPERT = np.arange(len(KINDS)) == _EXPERT
_STYLES, _SLIPS = _KINDS[:_COUNTED].T.copy()
_CHANGE_OF_MIND = 0.05  # the chance that someone plays differently in the next deal
_TRACE = 1e-200

_Plays = tuple[tuple[Rows, Cards], ...]


def _plays(turns: tuple[Turn, ...], seat: int) -> _Plays:
    return tuple((t.start_rows, t.cards[:seat] + t.cards[seat + 1 :]) for t in turns[-HAND_SIZE:])


def _weigh(
    plays: _Plays, opponents: int, rules: Rules, unseen: Cards, held: int
) -> tuple[Array, Array]:
    states = np.array([loops.row_state(r, rules) for r, _ in plays], np.int16).reshape(-1, 4, 4)
    tables = policy.tables_with("reading", rules, opponents + 1)
    later = held + np.arange(len(plays))[::-1]
    ranks = loops.rank_cards(tables, states, later, _STYLES)
    cards = np.array([cards for _, cards in plays], int).reshape(-1, opponents)
    shape = (opponents, len(KINDS), max(1 << len(plays), skilled.CASES))
    weights, masks = np.zeros(shape), np.zeros((*shape, 2), np.uint64)
    inference.weigh_cases(ranks, cards, _SLIPS, np.array(unseen, int), held, weights, masks)
    careful = ranks[:, list(KINDS).index("careful")] >> 7
    softened = (
        skilled.appeal(careful, skilled.SOFTNESS),
        skilled.appeal(policy.read_cards(tables, states, later), policy.SOFTNESS),
    )
    for kind, appeals in enumerate(softened, _COUNTED):
        cases = np.s_[:, kind, : skilled.CASES]
        weights[cases], masks[cases] = skilled.weigh_plays(appeals, cards, unseen, held)
    return weights, masks


@lru_cache(maxsize=512)
def _finished_deal(plays: _Plays, opponents: int, rules: Rules) -> Array:
    likelihood: Array = _weigh(plays, opponents, rules, (), 0)[0].sum(axis=2)
    return likelihood


class Worlds(NamedTuple):
    """Guesses at the opponents, as `inference.sample_worlds` gives them."""

    hands: Array
    styles: Array
    kinds: Array = np.empty((0, 0), np.int16)

    def experts_together(self) -> "Worlds":
        """The same worlds, sorted so that few batches have an expert and need the slow network."""
        is_expert = self.kinds == _EXPERT
        order = np.lexsort([*is_expert, is_expert.any(axis=0)])

        def reordered(by_batch: Array) -> Array:
            side_by_side = np.concatenate(by_batch, axis=-1).take(order, axis=-1)
            return np.stack(np.split(side_by_side, len(by_batch), axis=-1))

        return Worlds(reordered(self.hands), reordered(self.styles), self.kinds[:, order])


@dataclass(frozen=True)
class Belief:
    """Weights by opponent, kind and case (see `inference`), and the cards a case allows.

    `shown[opponent, kind]` is the part of that weight which a forecast relies on. It rises from
    nearly 0 to 1 as the plays show a weakness; for the rest, the opponent counts as an equal.
    """

    weights: Array
    masks: Array
    unseen: Cards
    held: int
    shown: Array

    @property
    def chances(self) -> Array:
        """The chance of each kind; a row for each opponent, in seat order."""
        weights = self.weights.sum(axis=2)
        chances: Array = weights / weights.sum(axis=1, keepdims=True)
        return chances

    def kinds(self) -> "pd.DataFrame":
        import pandas as pd  # only here: the compiler's process must stay small

        return pd.DataFrame(self.chances, columns=list(KINDS))

    def worlds(self, batches: int, seed: int) -> Worlds:
        cumulative = self.weights.reshape(len(self.weights), -1).cumsum(axis=1)
        codes, seed = loops.CODES[list(self.unseen)], derive_seed(seed, "worlds")
        return Worlds(
            *inference.sample_worlds(
                cumulative, self.masks, _KINDS, codes, self.held, batches, seed
            )
        )


def check_opponents(opponents: str) -> str:
    if not isinstance(opponents, str) or opponents not in PRIORS:
        raise Take5Error("strategy", text=quote(opponents), names=", ".join(PRIORS))
    return opponents


def _among_equals(prior: Array) -> Array:
    """The prior for forecasts: where experts are possible at all, nearly everyone is one."""
    equals: Array = prior + EQUAL_AT_FIRST * (_IS_EXPERT - prior)
    return equals if prior[_EXPERT] else prior


def _shown(weights: Array) -> Array:
    """`Belief.shown`, from `weights[prior, opponent, kind]` under the usual and forecast priors."""
    assumed, borne_out = weights[..., ~_IS_EXPERT].sum(axis=2) / weights.sum(axis=2)
    return np.where(_IS_EXPERT, 1, (borne_out / assumed)[:, np.newaxis])


def believe(view: View, opponents: str = "people", held: int | None = None) -> Belief:
    """`opponents` names the prior. Opponents hold `held` cards: by default as many as we do."""
    check_opponents(opponents)
    refuse_house_rules(view.rules)
    held, others = len(view.hand) if held is None else held, view.players - 1
    view.require_unseen(held)
    prior = np.array(PRIORS[opponents])
    priors = np.array([prior, _among_equals(prior)])[:, np.newaxis]
    chances = priors.repeat(others, axis=1)
    for deal in view.earlier[-REMEMBERED_DEALS:]:
        chances = chances * _finished_deal(_plays(deal, view.seat), others, view.rules)
        chances /= chances.sum(axis=2, keepdims=True)
        chances += _CHANGE_OF_MIND * (priors - chances)
    unseen = view.unseen
    weights, masks = _weigh(_plays(view.history, view.seat), others, view.rules, unseen, held)
    # A trace of the first case, so that plays which no sampled case explains leave a belief.
    weights[:, _COUNTED:, 0] += _TRACE
    shown = _shown(chances * weights.sum(axis=2))
    return Belief(weights * chances[0, ..., np.newaxis], masks, unseen, held, shown)
