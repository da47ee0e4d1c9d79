"""Fit the coach's allowances to played games: python -m scripts.fit_allowances

Run it after changing the coach. It rewrites take5/analysis/coach/allowances.json, in about fifteen
minutes of CPU. Table sizes between those that it plays are interpolated. For a new kind of
opponent, first give the file a column of zeros.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from multiprocessing import Pool
from random import Random
from typing import Any, NamedTuple

import numpy as np

from scripts.learn_policy import write_tables
from take5 import Game, Rules, View
from take5.analysis.coach import policy
from take5.analysis.coach.allowances import ALLOWANCES_FILE, Allowances, reach_by_kind
from take5.analysis.coach.by_heads import judge_by_heads, stakes_in
from take5.analysis.coach.opponents import IS_EXPERT, KINDS
from take5.analysis.coach.samples import sample_outcomes, sample_worlds
from take5.analysis.coach.to_win import deals_after, win_samples
from take5.analysis.kernel import loops
from take5.analysis.kernel.learnt import card_bits
from take5.analysis.kernel.loops import Array
from take5.analysis.kernel.styles import SLIP_SCALE
from take5.analysis.players import find_strategy
from take5.analysis.scripted.careful import WEIGHTS, Weights, careful_score
from take5.analysis.scripted.simple import greedy
from take5.analysis.strategy import CardPicker
from take5.core.rules import HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS

SEED = 1_000_000
SIZES = (2, 3, 4, 7, 10)
DEALS, GAMES = 3, 20  # against each of OTHERS
SEATS_AMONG_EQUALS = 160  # games times players
POSITIONS = 120  # for each of the two numbers in `spared`
MOST_SHARE = 0.9
WEAK = ~IS_EXPERT


def loose(view: View, rng: Random) -> int:
    slips = rng.randrange(SLIP_SCALE) < KINDS["loose"][1]
    return rng.choice(view.hand) if slips else greedy(view, rng)


def skilled_player(view: View, rng: Random) -> int:
    return min(view.hand, key=lambda card: careful_score(view, card) + rng.gauss(0, 40))


@cache
def _own_weights(seed: int) -> Weights:
    rng = Random(seed)
    return Weights(*(round(weight * rng.lognormvariate(0, 0.6)) for weight in WEIGHTS))


def eccentric(view: View, rng: Random) -> int:
    """`careful` with other weights for each seat and game."""
    turns = view.earlier[0] if view.earlier else view.history
    rows = turns[0].start_rows if turns else view.rows
    weights = _own_weights(10 * sum(map(sum, rows)) + view.seat)
    return min(view.hand, key=lambda card: careful_score(view, card, weights))


def stranger(view: View, rng: Random) -> int:
    """A good player with the habits of quite another table size, who does not look ahead."""
    tables = policy.tables_with(view.rules, 3 if view.players > 5 else 8, "reading")
    tables["players"] = view.players
    position = loops.row_state(view.rows, view.rules), card_bits(view.unseen), len(view.hand) - 1
    [scores] = policy.read_cards(tables, *(np.array([part]) for part in position))
    return min(view.hand, key=scores.__getitem__)


def in_two_minds(view: View, rng: Random) -> int:
    return rng.choice((stranger, eccentric))(view, rng)


OTHERS = (
    *("random", "greedy", loose, "lowest", "highest", "careful"),
    *(skilled_player, eccentric, stranger, in_two_minds),
)


class Moment(NamedTuple):
    """One of the coach's cards. Heads count to the end of the deal."""

    game: int
    view: View
    expected: float
    sampled: float  # the same without allowances
    stakes: Array  # the heads of which `foresight` is a share, and lastly `underrated`
    weakness: Array  # the share of the opponents that has shown itself to be of each kind
    taken: int = 0
    saved: float = 0  # against the mean of the others


def _decide(game: int, view: View, seed: int) -> tuple[int, Moment]:
    outcomes, belief = sample_outcomes(view, seed, "people"), sample_worlds(view, seed, "people")[0]
    best, stakes = judge_by_heads(view, seed)[0], stakes_in(outcomes, belief)
    relied_on = (stakes * belief.shown).sum(axis=0)
    parts = np.append(relied_on * reach_by_kind(view), relied_on.sum() - stakes.sum())
    weakness = (belief.chances * belief.shown).mean(axis=0)
    sampled = outcomes.own.mean(axis=1).min()
    return best.option, Moment(game, view, best.expected_heads, sampled, parts, weakness)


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
    """Against the others, and then among equals."""
    rules, against = Rules(both_ends=both_ends, deals=DEALS), []
    for number, others in enumerate(OTHERS, start=1):
        first = SEED + 100_000 * players + 1_000 * number
        against += moments(["coach", *[others] * (players - 1)], range(first, first + GAMES), rules)
    seeds = range(SEED, SEED + SEATS_AMONG_EQUALS // players)
    return [against, list(moments(["coach"] * players, seeds, rules))]


def solve(parts: Array, wanted: Array) -> Array:
    return np.linalg.lstsq(parts, wanted, rcond=None)[0]


def by_table_and_kind(tables: Sequence[tuple[Array, Array]]) -> Array:
    """Least squares, as a number for the table times one for the kind: that needs fewer games."""
    scales, wanted = np.ones(len(tables)), np.concatenate([wanted for _, wanted in tables])
    for _ in range(10):
        scaled = [parts * scale for (parts, _), scale in zip(tables, scales, strict=True)]
        by_kind = solve(np.vstack(scaled), wanted)
        scales = np.array([solve(parts @ by_kind[:, np.newaxis], y)[0] for parts, y in tables])
    return np.outer(scales, by_kind)


def misses(sample: Sequence[Moment]) -> tuple[Array, Array]:
    return np.array([m.stakes for m in sample]), np.array([m.sampled - m.taken for m in sample])


def fit_heads(tables: Sequence[list[list[Moment]]]) -> Array:
    """`[table, kind]`: the foresight, and in a last column `underrated`."""
    shares, is_weak = np.zeros((len(tables), len(KINDS) + 1)), np.append(WEAK, False)
    against, among_equals = ([misses(table[part]) for table in tables] for part in (0, 1))
    for _ in range(3):
        for row, (parts, wanted) in zip(shares, among_equals, strict=True):
            row[~is_weak] += solve(parts[:, ~is_weak], wanted - parts @ row)
        rest = [
            (parts[:, is_weak], wanted - parts @ (row * ~is_weak))
            for row, (parts, wanted) in zip(shares, against, strict=True)
        ]
        shares[:, is_weak] = by_table_and_kind(rest).clip(max=MOST_SHARE)
    return shares


def fit_edges(tables: Sequence[list[list[Moment]]]) -> Array:
    leads, edges = [], np.zeros((len(tables), len(KINDS)))
    for against, _ in tables:
        starts = [m for m in against if m.view.earlier and not m.view.history]
        shown = np.array([m.weakness[WEAK] for m in starts])
        leads.append((shown, np.array([m.saved for m in starts])))
    edges[:, WEAK] = by_table_and_kind(leads)
    return edges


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
    for shares, edge, table in zip(fit_heads(tables), fit_edges(tables), tables, strict=True):
        yield fit_spared(Allowances(shares[:-1], shares[-1] * WEAK, 0 * edge, edge), table[1])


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
        write(list(fit(pool.starmap(play, product(SIZES, (False, True)), 1))))
