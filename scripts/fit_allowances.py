"""Fit the coach's allowances to played games: python -m scripts.fit_allowances

Run it after changing the coach. It rewrites take5/analysis/coach/allowances.json, in about twenty
minutes of CPU. Table sizes between those that it plays are interpolated. For a new kind of
opponent, first give the file a column of zeros, and sparring.py a player.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from multiprocessing import Pool
from random import Random
from typing import Any, NamedTuple

import numpy as np

from scripts.learn_policy import write_tables
from scripts.sparring import PARTNERS
from take5 import Game, Rules, View
from take5.analysis.coach import policy
from take5.analysis.coach.allowances import ALLOWANCES_FILE, Allowances, reach_by_kind
from take5.analysis.coach.belief import believe
from take5.analysis.coach.by_heads import judge_by_heads, share_avoided
from take5.analysis.coach.opponents import IS_EXPERT
from take5.analysis.coach.samples import sample_outcomes, sample_worlds
from take5.analysis.coach.to_win import deals_after, win_samples
from take5.analysis.kernel.loops import Array
from take5.analysis.players import find_strategy
from take5.analysis.strategy import CardPicker
from take5.core.rules import HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS

SEED = 1_000_000
SIZES = (2, 3, 4, 7, 10)
TABLES = list(product(SIZES, (False, True)))
DEALS = 4
GAMES = (22,) * 6 + (50,) * 3  # against each of PARTNERS; the heads of good players vary more
SEATS_AMONG_EQUALS = 130  # games times players
POSITIONS = 120  # for each of the two numbers in `spared`
MOST_SHARE = 0.9
WEAK = ~IS_EXPERT
# By how much of its usual size a number differs between kinds, between tables, and for one kind
# between tables.
BY_KIND, BY_TABLE, BY_BOTH = 0.4, 0.2, 0.2


class Moment(NamedTuple):
    """One of the coach's cards. Heads count to the end of the deal."""

    game: int
    view: View
    expected: float
    sampled: float  # the same without allowances
    later: float  # the part of those that falls after this turn
    taken: int = 0
    saved: float = 0  # against the mean of the others


def _decide(game: int, view: View, seed: int) -> tuple[int, Moment]:
    best, outcomes = judge_by_heads(view, seed)[0], sample_outcomes(view, seed, "people")
    sampled = outcomes.own.mean(axis=1).min()
    return best.option, Moment(game, view, best.expected_heads, sampled, outcomes.least_later)


def moments(names: Sequence[str | CardPicker], seeds: range, rules: Rules) -> Iterator[Moment]:
    """Those of every `coach` seat, in one game for each seed."""
    seats = [find_strategy(name) for name in names]
    for seed in seeds:
        game, rng, noted = Game.new(len(seats), seed, rules), Random(seed), []
        while not game.is_over:
            cards = []
            for view in map(game.view, range(len(seats))):
                if seats[view.seat].name == "coach":
                    card, moment = _decide(seed, view, rng.getrandbits(63))
                    noted.append(moment)
                else:
                    card = seats[view.seat](view, rng)
                cards.append(card)
            game = game.play(cards)
            while game.pending:
                seat = game.pending.seat
                game = game.choose(seats[seat].pick_row(game.view(seat), rng))
        for moment in noted:
            view = moment.view
            rest = game.deals[len(view.earlier)].turns[len(view.history) :]
            others = [sum(heads) for heads in zip(*(turn.penalties for turn in rest), strict=True)]
            own = others.pop(view.seat)
            yield moment._replace(taken=own, saved=sum(others) / len(others) - own)


def play(players: int, both_ends: bool) -> list[list[Moment]]:
    """For each kind. The last is the expert, which the coach plays itself."""
    rules, by_kind = Rules(both_ends=both_ends, deals=DEALS), []
    for number, (partner, games) in enumerate(zip(PARTNERS, GAMES, strict=True), start=1):
        first = SEED + 100_000 * players + 1_000 * number
        against = moments(["coach", *[partner] * (players - 1)], range(first, first + games), rules)
        by_kind.append([m for m in against if m.view.earlier])  # by then it knows whom it faces
    seeds = range(SEED, SEED + SEATS_AMONG_EQUALS // players)
    return [*by_kind, list(moments(["coach"] * players, seeds, rules))]


def solve(parts: Array, wanted: Array) -> Array:
    return np.linalg.lstsq(parts, wanted, rcond=None)[0]


def smoothed(cells: Sequence[tuple[Array, Array]], usual: float, noise: float) -> Array:
    """`[table, kind]`: the factor from the first array of each cell to its second.

    Similar tables lend each other evidence, in a Gaussian process, which needs fewer games. `usual`
    is the size of a factor, and `noise` that of one miss.
    """
    sizes, variants = np.array(TABLES, float).T
    near = np.exp(-(np.subtract.outer(np.log(sizes), np.log(sizes)) ** 2))
    near *= (1 + np.equal.outer(variants, variants)) / 2
    same = np.eye(len(PARTNERS))
    of_kind = np.kron(BY_KIND**2 + BY_BOTH**2 * near, same)
    prior = usual**2 * (of_kind + np.kron(1 + BY_TABLE**2 * near, np.ones_like(same)))
    weights, sums = np.array([(given @ given, given @ wanted) for given, wanted in cells]).T
    fitted: Array = prior @ solve(np.diag(weights) @ prior + noise**2 * np.eye(len(prior)), sums)
    return fitted.reshape(len(TABLES), -1)


def misses(sample: Sequence[Moment]) -> Array:
    return np.array([m.sampled - m.taken for m in sample])


def fit_foresight(samples: Sequence[list[Moment]]) -> Array:
    stakes = (np.array([m.later * reach_by_kind(m.view)[0] for m in its]) for its in samples)
    cells = list(zip(stakes, map(misses, samples), strict=True))
    return smoothed(cells, usual=0.5, noise=11).clip(max=MOST_SHARE)


def fit_edges(samples: Sequence[list[Moment]]) -> Array:
    leads = (np.array([m.saved for m in its if not m.view.history]) for its in samples)
    return smoothed([(np.ones(len(its)), its) for its in leads], usual=9, noise=8)


def fit_own_heads(allowed: Allowances, among_equals: Sequence[Moment]) -> Allowances:
    """The foresight against experts, and `underrated`, so that equals expect what they take."""

    def with_shares(foresight: float, underrated: float) -> Allowances:
        by_kind = np.where(WEAK, allowed.foresight, foresight)
        return allowed._replace(foresight=by_kind, underrated=WEAK * underrated)

    trials = [with_shares(0, 0), with_shares(1, 0), with_shares(0, 1)]

    def taken_off(m: Moment) -> list[float]:
        belief = believe(m.view)
        return [m.later * share_avoided(m.view, belief, trial) for trial in trials]

    fixed, *parts = np.array([taken_off(m) for m in among_equals]).T
    return with_shares(*solve((np.array(parts) - fixed).T, misses(among_equals) - fixed))


def fit_spared(allowed: Allowances, among_equals: Sequence[Moment]) -> Allowances:
    """So that equals' chances add up to one: at a game's first card, and in later deals."""
    first = [m for m in among_equals if not (m.view.earlier or m.view.history)]
    later = [m for m in among_equals if m.view.earlier and len(m.view.hand) >= HAND_SIZE - 1]
    players, groups = first[0].view.players, []
    for group in (first, later):
        views = [replace(m.view, rules=replace(m.view.rules, deals=None)) for m in group]
        groups.append(
            [
                (view, sample_outcomes(view, 0, "people"), *sample_worlds(view, 0, "people"))
                for view in views[: POSITIONS // players * players]
            ]
        )

    def with_spared(shares: Array) -> Allowances:
        return allowed._replace(spared=np.where(WEAK, *shares))

    def surplus(shares: Array) -> Array:
        def chance(case: tuple[Any, ...]) -> float:
            chances = win_samples(*case, deals_after(*case[:2]), with_spared(shares))
            return float(chances.mean(axis=1).max())

        return np.log([players * np.mean([chance(case) for case in group]) for group in groups])

    shares = np.zeros(2)
    for _ in range(4):  # Newton's method
        now = surplus(shares)
        slopes = np.array([surplus(shares + step / 100) - now for step in np.eye(2)]).T * 100
        shares -= solve(slopes, now)
    return with_spared(shares.clip(0, MOST_SHARE))


def fit(tables: Sequence[list[list[Moment]]]) -> Iterator[Allowances]:
    against = [sample for table in tables for sample in table[:-1]]
    shares, edges = (np.pad(of(against), [(0, 0), (0, 1)]) for of in (fit_foresight, fit_edges))
    for foresight, edge, (*_, equals) in zip(shares, edges, tables, strict=True):
        allowed = Allowances(foresight, 0 * edge, 0 * edge, edge)
        yield fit_spared(fit_own_heads(allowed, equals), equals)


def write(fitted: Sequence[Allowances]) -> None:
    by_size = np.array(fitted, float).reshape(len(SIZES), 2, len(Allowances._fields), -1)
    tables = {}
    for players, both_ends in product(range(MIN_PLAYERS, MAX_PLAYERS + 1), (False, True)):
        nearness = [np.interp(players, SIZES, only) for only in np.eye(len(SIZES))]
        rows = np.tensordot(nearness, by_size[:, int(both_ends)], 1).round(2).tolist()
        tables[policy.table_name(players, both_ends)] = Allowances(*rows)._asdict()
    write_tables(ALLOWANCES_FILE, tables)


if __name__ == "__main__":
    with Pool() as pool:
        write(list(fit(pool.starmap(play, TABLES, 1))))
