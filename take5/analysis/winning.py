"""The chance to win a game: sample what comes next, and let one formula judge the scores then.

The score sheets and the review sample two deals with unknown cards. The coach samples the rest of
its deal, with the cards that it knows. All then ask `chances_after_deal`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from take5.analysis.deals import TURN_FACTS, heads_taken, turn_facts, win_shares
from take5.analysis.kernel.loops import Array, can_play
from take5.analysis.strategy import SCRIPTED
from take5.core.chance import check_seed
from take5.core.rules import BASE_RULES, Rules, check_game
from take5.core.view import check_scores

GAMES = 10_000
ASSUMED_STRATEGY = "careful"
_PACE_DEALS = 1_920
_DEALS_IN_CORE = 500  # for rules that the kernel cannot play
_CERTAIN = 1e-3  # a blur at which one head decides
_FORMULA_ERROR = 0.02  # against played-out games; it grows with the doubt and with the players


class Shape(NamedTuple):
    """Fitted to self-play by scripts/fit_prospects.py."""

    slope: float = 0.64  # deals to come, for each deal's worth of heads that the top score lacks
    lag: float = 0.2  # while it lacks less than this many deals' worth, one deal is to come
    blur: float = 1.23  # of one deal at two players, as a share of the spread of its heads
    crowding: float = -0.63  # the blur goes with the number of players to this power
    growth: float = 0.54  # and with the deals to come to this power


SHAPE = Shape()


@lru_cache(maxsize=64)
def _pace(players: int, rules: Rules) -> tuple[float, float]:
    """The mean and the spread of a seat's heads in one deal."""
    whole = replace(rules, highest_card=max(rules.highest_card, rules.cards_dealt(players)))
    deals = range(_PACE_DEALS if can_play(rules) else _DEALS_IN_CORE)
    heads = heads_taken([SCRIPTED[ASSUMED_STRATEGY]] * players, deals, 0, whole)
    return float(heads.mean()), float(heads.std())


def deals_to_come(
    scores: Array, rules: Rules, deals_left: int | None, shape: Shape = SHAPE
) -> Array:
    """About how many deals follow `scores[seat, ...]`: 0 where the game is over, else 1 or more."""
    if deals_left is not None:
        return np.full(scores.shape[1:], deals_left, np.float32)
    top = scores.max(axis=0)
    lacking = (rules.target - top).astype(np.float32) / _pace(len(scores), rules.within_a_deal)[0]
    deals: Array = (1 + shape.slope * (lacking - shape.lag).clip(0)) * ~rules.ends_game(0, top)
    return deals


def chances_after_deal(scores: Array, deals: Array, rules: Rules, shape: Shape = SHAPE) -> Array:
    """For `scores[seat, ...]` at the end of a deal, with `deals` to come. Ties share the win.

    Those deals blur the scores, and a seat's chance falls exponentially with its blurred score.
    """
    players = len(scores)
    blur = _pace(players, rules.within_a_deal)[1] * shape.blur * (players / 2) ** shape.crowding
    behind = (scores - scores.min(axis=0)) / (blur * deals**shape.growth + _CERTAIN)
    odds = np.exp(-behind.clip(max=60))
    chances: Array = odds / odds.sum(axis=0)
    return chances


@lru_cache(maxsize=16)
def _two_deals(players: int, seed: int, rules: Rules) -> tuple[Array, Array]:
    """Heads by seat and sample: those left after each number of turns, and in the next deal."""
    count = GAMES if can_play(rules) else _DEALS_IN_CORE
    seats = [SCRIPTED[ASSUMED_STRATEGY]] * players
    heads = turn_facts(seats, range(count), seed, rules)[TURN_FACTS.index("heads")]
    by_turn = heads.transpose(1, 2, 0)
    rest = by_turn[::-1].cumsum(axis=0, dtype=np.int16)[::-1]
    return rest.copy(), heads_taken(seats, range(count, 2 * count), seed, rules).T.copy()


def chances_among_equals(
    scores: Sequence[int], rules: Rules, played: int = 0, turns: int = 0, seed: int = 0
) -> tuple[Array, Array]:
    """Each seat's chance and its standard error, after `played` deals and `turns` of the next."""
    start = np.array(scores, np.int32)
    if not turns and rules.ends_game(played, start.max()):
        return win_shares(start), np.zeros(len(start))
    rest, next_deal = _two_deals(len(start), seed, rules.within_a_deal)
    samples = next_deal.shape[1]
    rules.check_pace(samples, int(next_deal.sum()))
    final = start[:, np.newaxis] + rest[turns]
    final += next_deal * np.logical_not(rules.ends_game(played + 1, final.max(axis=0)))
    deals = deals_to_come(final, rules, rules.deals and max(rules.deals - played - 2, 0))
    # Equal scores have equal chances, so they are estimated together.
    alike = np.equal.outer(start, start)
    shares = (alike / alike.sum(axis=0)) @ chances_after_deal(final, deals, rules)
    sampling = shares.std(axis=1, ddof=1) / np.sqrt(samples)
    doubt = np.sqrt(shares * (1 - shares).clip(0)) * (deals > 0)
    formula = _FORMULA_ERROR * np.sqrt(len(start)) * doubt.mean(axis=1)
    return shares.mean(axis=1).round(12), np.hypot(sampling, formula).round(12)


def win_chances(scores: Iterable[int], rules: Rules = BASE_RULES, seed: int = 0) -> pd.DataFrame:
    """A line for each seat: seat, p_win, std_error. Players who tie share the win.

    It assumes that a deal is about to start and that everyone plays equally well, as `careful`.
    If `rules` has a number of deals, that is the number still to play.
    """
    start = check_scores(scores)
    players = check_game(len(start), rules)
    chances, errors = chances_among_equals(start, rules, seed=check_seed(seed))
    return pd.DataFrame({"seat": range(players), "p_win": chances, "std_error": errors})
