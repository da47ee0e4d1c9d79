"""The coach's belief about each opponent, from public plays alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from take5.analysis.coach import policy, skilled
from take5.analysis.coach.opponents import (
    ALIKE,
    EQUAL_AT_FIRST,
    EQUAL_LATER,
    IS_EXPERT,
    KINDS,
    MIXED,
    PRIORS,
)
from take5.analysis.kernel import inference, learnt, loops
from take5.analysis.kernel.loops import Array
from take5.analysis.kernel.styles import LEARNT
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
_COUNTED = list(KINDS).index("skilled")  # the kinds from here on are weighed in `skilled.py`
_STYLES, _SLIPS, _ = _KINDS[:_COUNTED].T.copy()
_NEEDS_NETWORK = _KINDS[:, 0] == LEARNT
BLEND = 0.42  # a card's appeal to "seasoned" is that to "skilled" times "expert", to this power
_CHANGE_OF_MIND = 0.05  # the chance that someone plays differently in the next deal
_TRACE = 1e-200

_Plays = tuple[tuple[Rows, Cards], ...]  # each turn's rows, and its cards with ours first


def _plays(turns: tuple[Turn, ...], seat: int) -> _Plays:
    return tuple(
        (t.start_rows, (t.cards[seat], *t.cards[:seat], *t.cards[seat + 1 :]))
        for t in turns[-HAND_SIZE:]
    )


def _unplayed(plays: _Plays, deck: Iterable[int]) -> Array:
    """For each turn, the `card_bits` of those that had not been on the table."""
    left, bits = set(deck), np.empty((len(plays), 2), np.uint64)
    for turn, (rows, cards) in enumerate(plays):
        left.difference_update(*rows)
        bits[turn] = learnt.card_bits(left)
        left.difference_update(cards)
    return bits


def _weigh(
    plays: _Plays, opponents: int, rules: Rules, deck: Iterable[int], unseen: Cards, held: int
) -> tuple[Array, Array]:
    """`deck` lacks the cards that were gone before these plays."""
    states = np.array([loops.row_state(r, rules) for r, _ in plays], np.int16).reshape(-1, 4, 4)
    tables = policy.tables_with(rules, opponents + 1, "reading")
    later = held + np.arange(len(plays))[::-1]
    ranks = loops.rank_cards(tables, states, later, _STYLES)
    cards = np.array([cards[1:] for _, cards in plays], int).reshape(-1, opponents)
    shape = (opponents, len(KINDS), max(1 << len(plays), skilled.CASES))
    weights, masks = np.zeros(shape), np.zeros((*shape, 2), np.uint64)
    inference.weigh_cases(ranks, cards, _SLIPS, np.array(unseen, int), held, weights, masks)
    careful = ranks[:, list(KINDS).index("careful")] >> 7
    by_careful = skilled.appeal(careful, skilled.SOFTNESS)
    scores = policy.read_cards(tables, states, _unplayed(plays, deck), later)
    by_network = skilled.appeal(scores, policy.SOFTNESS)
    softened = by_careful, (by_careful * by_network) ** BLEND, by_network
    for kind, appeals in enumerate(softened, _COUNTED):
        cases = np.s_[:, kind, : skilled.CASES]
        weights[cases], masks[cases] = skilled.weigh_plays(appeals, cards, unseen, held)
    return weights, masks


@lru_cache(maxsize=512)
def _finished_deal(plays: _Plays, opponents: int, rules: Rules) -> Array:
    likelihood: Array = _weigh(plays, opponents, rules, rules.deck, (), 0)[0].sum(axis=2)
    return likelihood


class Worlds(NamedTuple):
    """Guesses at the opponents, as `inference.sample_worlds` gives them."""

    hands: Array
    styles: Array
    kinds: Array = np.empty((0, 0), np.int16)

    def experts_together(self) -> "Worlds":
        """The same worlds, sorted so that few batches need the slow network for an opponent."""
        is_expert = _NEEDS_NETWORK[self.kinds]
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


def _companies(prior: Array, equal: float) -> tuple[Array, Array]:
    """The kinds `[company, kind]` at a table that is mixed, mostly of one kind, or full of equals.

    Then each company's chance `[use, company]`, for the choice of a card and for forecasts. Through
    those, what one opponent shows makes the same likelier for the others.
    """
    equals = prior + equal * (IS_EXPERT - prior) * prior[IS_EXPERT].any()
    kinds = np.vstack([prior, prior + ALIKE * (np.diag(prior > 0) - prior), equals])
    usual = np.array([MIXED, *(1 - MIXED) * prior, 0])
    return kinds, np.array([usual, [*(1 - equal) * usual[:-1], equal]])


def _after(kinds: Array, companies: Array, likelihood: Array) -> tuple[Array, Array]:
    """Bayes' rule for `kinds[company, opponent, kind]` and for `companies[use, company]`."""
    kinds = kinds * likelihood
    explained = kinds.sum(axis=2, keepdims=True)
    logs = np.log(explained).sum(axis=(1, 2))
    companies = companies * np.exp(logs - logs.max())
    return kinds / explained, companies / companies.sum(axis=1, keepdims=True)


def _shown(chances: Array) -> Array:
    """`Belief.shown`, from `chances[use, opponent, kind]`."""
    assumed, borne_out = chances[..., ~IS_EXPERT].sum(axis=2)
    return np.where(IS_EXPERT, 1, (borne_out / assumed).clip(max=1)[:, np.newaxis])


def believe(view: View, opponents: str = "people", held: int | None = None) -> Belief:
    """`opponents` names the prior. Opponents hold `held` cards: by default as many as we do."""
    check_opponents(opponents)
    refuse_house_rules(view.rules)
    held, others = len(view.hand) if held is None else held, view.players - 1
    view.require_unseen(held)
    equal = EQUAL_LATER if view.earlier else EQUAL_AT_FIRST
    first_kinds, first_companies = _companies(np.array(PRIORS[opponents]), equal)
    kinds, companies = first_kinds[:, np.newaxis], first_companies
    for deal in view.earlier[-REMEMBERED_DEALS:]:
        likelihood = _finished_deal(_plays(deal, view.seat), others, view.rules)
        kinds, companies = _after(kinds, companies, likelihood)
        kinds += _CHANGE_OF_MIND * (first_kinds[:, np.newaxis] - kinds)
        companies += _CHANGE_OF_MIND * (first_companies - companies)
    unseen, plays = view.unseen, _plays(view.history, view.seat)
    deck = (*unseen, *view.hand, *(card for _, cards in plays for card in cards))
    weights, masks = _weigh(plays, others, view.rules, deck, unseen, held)
    # A trace of the first case, so that plays which no sampled case explains leave a belief.
    weights[..., 0] += _TRACE
    likelihood = weights.sum(axis=2)
    kinds, companies = _after(kinds, companies, likelihood)
    chances = np.tensordot(companies, kinds, 1)
    weights *= (chances[0] / likelihood)[..., np.newaxis]
    return Belief(weights, masks, unseen, held, _shown(chances))
