"""The coach's belief about each opponent, from public plays alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from take5.analysis.coach import skilled
from take5.analysis.coach.appeals import Position, appeals_at, position_of
from take5.analysis.coach.opponents import (
    ALIKE,
    DOUBTED,
    DOUBTS_AT_FIRST,
    DOUBTS_LATER,
    IS_EXPERT,
    KINDS,
    MIXED,
    PRIORS,
)
from take5.analysis.coach.worlds import NO_APPEALS, Worlds, draw_worlds
from take5.analysis.kernel import inference, loops
from take5.analysis.kernel.loops import Array
from take5.core.cards import HIGHEST_CARD, Cards, Rows
from take5.core.errors import Take5Error, quote
from take5.core.limits import REMEMBERED_DEALS
from take5.core.rules import HAND_SIZE, Rules, refuse_house_rules
from take5.core.turn import Turn
from take5.core.view import View

if TYPE_CHECKING:
    import pandas as pd

_COUNTED = list(KINDS).index("skilled")  # the kinds from here on are weighed in `skilled.py`
_STYLES, _SLIPS, _ = np.array(list(KINDS.values()))[:_COUNTED].T.copy()
_CHANGE_OF_MIND = 0.05  # the chance that someone plays differently in the next deal
_ALL_BUT_SURE = 0.99
_TRACE = 1e-200

_Plays = tuple[tuple[Rows, Cards], ...]  # each turn's rows, and its cards with ours first


def _plays(turns: tuple[Turn, ...], seat: int) -> _Plays:
    return tuple(
        (t.start_rows, (t.cards[seat], *t.cards[:seat], *t.cards[seat + 1 :]))
        for t in turns[-HAND_SIZE:]
    )


def _positions(plays: _Plays, deck: Iterable[int], held: int, rules: Rules) -> Iterator[Position]:
    left = set(deck)
    for turn, (rows, cards) in enumerate(plays):
        left.difference_update(*rows)
        then = min(held + len(plays) - turn, HAND_SIZE)  # a view may have more turns than fit
        yield Position(rows, bytes(sorted(left)), then, len(cards), rules)
        left.difference_update(cards)


@lru_cache(maxsize=512)  # every seat asks, in this turn and in each later one
def _preferences(position: Position) -> tuple[Array, Array]:
    """`[kind, card]`: the ranks for the kinds that follow a style, and the appeals for the rest."""
    rows, _, held, players, rules = position
    tables, states = loops.new_tables(rules, players), loops.row_state(rows, rules)[np.newaxis]
    return loops.rank_cards(tables, states, np.array([held - 1]), _STYLES)[0], appeals_at(position)


def _weigh(
    plays: _Plays, opponents: int, rules: Rules, deck: Iterable[int], unseen: Cards, held: int
) -> tuple[Array, Array]:
    """`deck` lacks the cards that were gone before these plays."""
    ranks = np.empty((len(plays), _COUNTED, HIGHEST_CARD + 1), np.int32)
    appeals = np.empty((len(KINDS) - _COUNTED, len(plays), HIGHEST_CARD + 1), np.float32)
    for turn, position in enumerate(_positions(plays, deck, held, rules)):
        ranks[turn], appeals[:, turn] = _preferences(position)
    cards = np.array([cards[1:] for _, cards in plays], int).reshape(-1, opponents)
    shape = (opponents, len(KINDS), max(1 << len(plays), skilled.CASES))
    weights, masks = np.zeros(shape), np.zeros((*shape, 2), np.uint64)
    inference.weigh_cases(ranks, cards, _SLIPS, np.array(unseen, int), held, weights, masks)
    cases = np.s_[:, _COUNTED:, : skilled.CASES]
    weights[cases], masks[cases] = skilled.weigh_plays(appeals, cards, unseen, held)
    return weights, masks


@lru_cache(maxsize=512)
def _finished_deal(plays: _Plays, opponents: int, rules: Rules) -> Array:
    likelihood: Array = _weigh(plays, opponents, rules, rules.deck, (), 0)[0].sum(axis=2)
    return likelihood


@dataclass(frozen=True)
class Belief:
    """Weights by opponent, kind and case (see `inference`), and the cards a case allows.

    `borne_out[opponent, kind]` are the more doubtful chances that a forecast goes by.
    """

    weights: Array
    masks: Array
    appeals: Array  # `[kind, card]` in this turn; zero for a kind that follows its style
    unseen: Cards
    held: int
    borne_out: Array

    @cached_property
    def chances(self) -> Array:
        """The chance of each kind; a row for each opponent, in seat order."""
        weights = self.weights.sum(axis=2)
        chances: Array = weights / weights.sum(axis=1, keepdims=True)
        return chances

    @property
    def shown(self) -> Array:
        """The part of each of the `chances` that is borne out."""
        return np.where(IS_EXPERT, 1, (self.borne_out / (self.chances + _TRACE)).clip(max=1))

    @property
    def may_be_equal(self) -> Array:
        """The part of each of the `chances` that a forecast counts as an expert."""
        weak = (each[:, ~IS_EXPERT].sum(axis=1) for each in (self.borne_out, self.chances))
        return np.where(IS_EXPERT, 1, 1 - np.divide(*weak).clip(max=1)[:, np.newaxis])

    def kinds(self) -> "pd.DataFrame":
        import pandas as pd  # only here: the compiler's process must stay small

        return pd.DataFrame(self.chances, columns=list(KINDS))

    def worlds(self, batches: int, seed: int) -> Worlds:
        return draw_worlds(
            self.weights, self.masks, self.appeals, self.unseen, self.held, batches, seed
        )


def check_opponents(opponents: str) -> str:
    if not isinstance(opponents, str) or opponents not in PRIORS:
        raise Take5Error("strategy", text=quote(opponents), names=", ".join(PRIORS))
    return opponents


def _companies(prior: Array, doubts: tuple[float, ...]) -> tuple[Array, Array]:
    """Weights `[company, kind]` at a mixed table, one mostly of one kind, and one of the DOUBTED.

    Then each company's chance `[use, company]`, for the choice of a card and for forecasts. Through
    those, what one opponent shows makes the same likelier for the others.
    """
    alone: Array = np.diag(prior > 0) - prior
    doubted: Array = alone[[list(KINDS).index(kind) for kind in DOUBTED]]
    kinds = prior + np.vstack([0 * prior, ALIKE * alone, _ALL_BUT_SURE * doubted])
    usual = np.array([MIXED, *(1 - MIXED) * prior])
    return kinds, np.array([[*usual, *0 * np.array(doubts)], [*(1 - sum(doubts)) * usual, *doubts]])


def _after(kinds: Array, companies: Array, likelihood: Array) -> tuple[Array, Array]:
    """Bayes' rule for `kinds[company, opponent, kind]` and for `companies[use, company]`."""
    kinds = kinds * likelihood
    explained = kinds.sum(axis=2, keepdims=True)
    logs = np.log(explained).sum(axis=(1, 2))
    # Opponents face the same rows, so a model's errors repeat: a forecast counts them for less.
    companies = companies * np.exp(np.outer([1, len(likelihood) ** -0.5], logs - logs.max()))
    return kinds / explained, companies / companies.sum(axis=1, keepdims=True)


@lru_cache(maxsize=64)
def _remembered(
    deals: tuple[_Plays, ...], others: int, rules: Rules, opponents: str
) -> tuple[Array, Array]:
    """The kinds and companies, as `_after` has them, when the next deal starts."""
    doubts = DOUBTS_LATER if deals else DOUBTS_AT_FIRST
    first_kinds, first_companies = _companies(np.array(PRIORS[opponents]), doubts)
    kinds, companies = first_kinds[:, np.newaxis], first_companies
    for plays in deals:
        kinds, companies = _after(kinds, companies, _finished_deal(plays, others, rules))
        kinds += _CHANGE_OF_MIND * (first_kinds[:, np.newaxis] - kinds)
        companies += _CHANGE_OF_MIND * (first_companies - companies)
    return kinds, companies


CACHES = _preferences, _finished_deal, _remembered  # of the opponents' earlier plays


def believe(view: View, opponents: str = "people") -> Belief:
    """`opponents` names the prior."""
    check_opponents(opponents)
    refuse_house_rules(view.rules)
    held, others, rules = len(view.hand), view.players - 1, view.rules.within_a_deal
    view.require_unseen(held)
    deals = tuple(_plays(deal, view.seat) for deal in view.earlier[-REMEMBERED_DEALS:])
    kinds, companies = _remembered(deals, others, rules, opponents)
    unseen, plays = view.unseen, _plays(view.history, view.seat)
    deck = (*unseen, *view.hand, *(card for _, cards in plays for card in cards))
    weights, masks = _weigh(plays, others, rules, deck, unseen, held)
    # A trace of the first case, so that plays which no sampled case explains leave a belief.
    weights[..., 0] += _TRACE
    likelihood = weights.sum(axis=2)
    kinds, companies = _after(kinds, companies, likelihood)
    assumed, borne_out = np.tensordot(companies, kinds, 1)
    weights *= (assumed / likelihood)[..., np.newaxis]
    appeals = NO_APPEALS.copy()
    if held > 1 and not view.pending:  # after a row is picked, the rows differ by option
        appeals[_COUNTED:] = _preferences(position_of(view))[1]
    return Belief(weights, masks, appeals, unseen, held, borne_out)
