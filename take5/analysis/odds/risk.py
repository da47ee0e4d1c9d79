"""The risk of each card in this turn, and the ways in which it can go wrong."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
import pandas as pd

from take5.analysis.coach.samples import check_card_is_due, play_out
from take5.analysis.coach.worlds import any_hands
from take5.analysis.estimates import standard_errors
from take5.analysis.kernel import loops
from take5.analysis.kernel.loops import Array
from take5.analysis.odds.counting import cases, cheapest_row, exact_odds, possible_plays
from take5.core.landing import find_landing
from take5.core.turn import resolve
from take5.core.view import View

_SAMPLED_BATCHES = 100
_SAMPLES_IN_CORE = 1_000


class Way(NamedTuple):
    """One way in which a card takes a row. `row` is None if it fits none and its player picks.

    The causes that are counted:
    `too_low`; `full`, nobody gets in between; `between`, exactly `others` cards do; `moved`, a
    too-low card takes the cheapest row and ours goes to a full one; `moved_filled`, the same, but
    other cards fill that row first.

    The causes that are sampled:
    `no_end`; `own_row`, it takes the row where it would land now; `other_row`, another one.
    """

    cause: str
    row: int | None
    others: int = 0


def _sample_in_core(view: View) -> tuple[Array, ...]:
    def landed(card: int, others: list[int]) -> tuple[int, ...]:
        turn = resolve(view.rows, (card, *(c for c in others if c < card)), (), view.rules)
        own = turn.finished().events[-1]
        return own.heads, own.row, own.landing.fits, bool(own.taken)

    rng, unseen = Random(0), view.unseen
    plays = [rng.sample(unseen, view.players - 1) for _ in range(_SAMPLES_IN_CORE)]
    samples = np.array([[landed(card, others) for others in plays] for card in view.hand])
    return tuple(samples.transpose(2, 0, 1))


def _sample_turns(view: View) -> tuple[Array, ...]:
    """Our card's heads, its row, whether it fits there and if it takes; each `[card, sample]`."""
    if view.rules.house_rules:
        return _sample_in_core(view)
    worlds = any_hands(view.unseen, view.players - 1, 1, _SAMPLED_BATCHES)
    log = play_out(view, view.hand, worlds).log
    heads, rows, fits = loops.read_fits(log[:, 0, -1])
    return heads, rows, fits, heads > 0


def _sampled_odds(view: View) -> dict[str, list[float]]:
    heads, _, _, takes = _sample_turns(view)
    columns = {
        "p_take": takes.mean(axis=1),
        "expected_heads": heads.mean(axis=1),
        "p_take_error": standard_errors(takes),
        "std_error": standard_errors(heads),
    }
    return {name: column.tolist() for name, column in columns.items()}


@lru_cache(maxsize=96)  # a move, its hint and the hint's reason all ask about one view
def odds_columns(view: View) -> Mapping[str, Sequence[float]]:
    """The figures of `odds` in the order of the hand, without the cost of a DataFrame."""
    if view.rules.both_ends:
        return _sampled_odds(view)
    others = view.unseen, view.players - 1
    exact = (exact_odds(view.rows, card, *others, view.rules) for card in view.hand)
    chances, heads = zip(*(map(float, figures) for figures in exact), strict=True)
    return {"p_take": chances, "expected_heads": heads}


def odds(view: View) -> pd.DataFrame:
    """For each card in hand: p_take, the chance of taking a row this turn, and expected_heads.

    Exact if opponents play uniformly from the unseen cards and a too-low card picks the cheapest
    row, the first on a tie. With `both_ends` the figures are sampled under that model, and their
    standard errors follow in p_take_error and std_error.
    """
    check_card_is_due(view)
    return pd.DataFrame({"card": view.hand, **odds_columns(view)})


def _counted_ways(view: View, card: int) -> Counter[Way]:
    landing, picked = find_landing(view.rows, card, view.rules), cheapest_row(view.rows, view.rules)
    ways: Counter[Way] = Counter()
    for case in cases(view, card, picked):
        if case.low is None and not landing.fits:
            way = Way("too_low", None)
        elif case.low and (not landing.fits or landing.cheapest == picked):
            way = Way("moved_filled" if case.drawn else "moved", case.row)
        else:
            way = Way("between" if case.drawn else "full", case.row, case.drawn)
        ways[way] += case.sets
    return ways


def _sampled_ways(view: View, card: int, rows: Array, fits: Array, takes: Array) -> Counter[Way]:
    landing, fits = find_landing(view.rows, card, view.rules), fits > 0
    ways = Counter({Way("no_end", None): int((~fits).sum())})
    for row, count in enumerate(np.bincount(rows[fits & (takes > 0)]).tolist()):
        is_own = landing.fits and row == landing.cheapest
        ways[Way("own_row" if is_own else "other_row", row)] = count
    return +ways


def ways_to_take(view: View, cards: Sequence[int] = ()) -> dict[int, dict[Way, float]]:
    """For each card, or those given, its ways, likeliest first. Their chances add up to p_take."""
    check_card_is_due(view)
    cards = cards or view.hand
    if view.rules.both_ends:
        heads, *samples = _sample_turns(view)
        total = heads.shape[1]
        by_card = dict(zip(view.hand, zip(*samples, strict=True), strict=True))
        found = [_sampled_ways(view, card, *by_card[card]) for card in cards]
    else:
        total = possible_plays(view)
        found = [_counted_ways(view, card) for card in cards]
    return {
        card: {way: count / total for way, count in ways.most_common()}
        for card, ways in zip(cards, found, strict=True)
    }
