"""Ranking strategies: together at one table, or one after the other in the same seat.

Seats at a table are not independent: one player's bad luck is another's good luck. So each deal is
first reduced to one number for each strategy, and differences are taken within a deal.
"""

from collections.abc import Callable, Sequence
from math import comb

import numpy as np
import pandas as pd

from take5.analysis.deals import heads_taken, win_shares
from take5.analysis.estimates import Moments, critical_value, share_columns
from take5.analysis.kernel.loops import Array
from take5.analysis.players import Seating, named_strategies
from take5.analysis.simulation import Lineup, check_count, in_chunks, play_games
from take5.core.chance import check_seed
from take5.core.errors import Take5Error
from take5.core.rules import BASE_RULES, Rules

FEWEST_DEALS = 5
_LONGEST_CHUNK = 9_600  # deals; `try_out` holds all candidates' heads for a chunk in memory
_ROUNDING = 1e-6  # where every game is a tie, a rounding error must not count as a lead


class Tally:
    """Running sums for each strategy, by its place in `names`."""

    def __init__(self, seat_names: Sequence[str]) -> None:
        self.names = list(dict.fromkeys(seat_names))
        self.seats = [np.flatnonzero(np.array(seat_names) == name) for name in self.names]
        self.heads, self.wins = Moments(), Moments()

    def by_strategy(self, values: Array) -> Array:
        """`[strategy, deal]` from `[seat, deal]`, averaged over each strategy's seats."""
        return np.array([values.take(seats, 0).mean(axis=0) for seats in self.seats])

    def add(self, taken: Array) -> None:
        """`taken[seat, deal]`"""
        won = win_shares(taken)
        self.heads.add(self.by_strategy(taken))
        # A deal has one win to give, so a strategy's seats together win from 0 to 1 of it.
        self.wins.add(np.array([won.take(seats, 0).sum(axis=0) for seats in self.seats]))

    @property
    def best_first(self) -> list[int]:
        order: list[int] = np.argsort(self.heads.sums, kind="stable").tolist()
        return order

    def win_columns(self, strategy: int) -> dict[str, float]:
        """The share of deals won by one of its seats."""
        return share_of("wins", self.wins, strategy, len(self.seats[strategy]))

    def beats(self, one: int, other: int) -> bool:
        """Whether `one` takes clearly fewer heads, by a margin that holds for all pairs at once."""
        lead, pairs = self.heads.of(other, minus=one), comb(len(self.names), 2)
        return lead.mean > lead.margin / critical_value() * critical_value(pairs, self.heads.count)

    def wins_more(self, one: int, other: int) -> bool:
        """As `beats`, for a seat's wins. The spread is that between equals (McNemar's test)."""
        weights = np.zeros(len(self.names))
        weights[one] += 1 / len(self.seats[one])
        weights[other] -= 1 / len(self.seats[other])
        lead, squares = weights @ self.wins.sums, weights @ self.wins.products @ weights
        spread = max(squares, _ROUNDING) ** 0.5
        return bool(lead > critical_value(comb(len(self.names), 2), self.wins.count) * spread)


def share_of(name: str, moments: Moments, quantity: int, seats: int = 1) -> dict[str, float]:
    """The columns for a share and its interval, for one of the `seats` that earned it."""
    share = moments.sums[quantity] / moments.count
    variance = moments.products[quantity, quantity] / moments.count - share**2
    columns = share_columns(name, share, moments.count, variance)
    return {column: float(value) / seats for column, value in columns.items()}


def _ranking(tally: Tally, order: list[int], beats: Callable[[int, int], bool]) -> pd.DataFrame:
    lines, widening = [], critical_value(samples=tally.heads.count) / critical_value()
    for one in order:
        heads, margin = tally.heads.of(one)
        beaten = [tally.names[other] for other in order if beats(one, other)]
        line = {"strategy": tally.names[one], "heads": heads, "margin": widening * margin}
        extra = {"seats": len(tally.seats[one]), "beats": tuple(beaten)}
        lines.append(line | tally.win_columns(one) | extra)
    return pd.DataFrame(lines)


def compare(
    strategies: Seating, deals: int = 10_000, seed: int = 0, rules: Rules = BASE_RULES
) -> pd.DataFrame:
    """Seat the strategies as `simulate` does, and rank them: a line for each, best first.

    `heads` is the mean for a seat and a deal, with its 95% `margin`. `wins` is the share of deals
    that one of its `seats` wins, from `wins_low` to `wins_high`. `beats` names the strategies
    that it leads by more than chance.
    """
    lineup, seed = Lineup.of(strategies, rules), check_seed(seed)
    deals, tally = check_count(deals, "deals", FEWEST_DEALS), Tally(lineup.names)
    for numbers in in_chunks(deals, lineup.chunk_size):
        tally.add(heads_taken(lineup.seats, numbers, seed, rules).T.copy())
    table = _ranking(tally, tally.best_first, tally.beats)
    table.attrs = {"seats": lineup.names, "deals": deals}  # for a chart to state
    return table


def compare_games(
    strategies: Seating, games: int = 1_000, seed: int = 0, rules: Rules = BASE_RULES
) -> pd.DataFrame:
    """As `compare`, for the games of `simulate_games`. `heads` is the mean final score.

    A game is played to be won, so the order and `beats` go by `wins`.
    """
    lineup, games = Lineup.of(strategies, rules), check_count(games, "games", FEWEST_DEALS)
    tally = Tally(lineup.names)
    tally.add(play_games(lineup, games, check_seed(seed))[1].T)
    order = sorted(tally.best_first, key=lambda one: -tally.win_columns(one)["wins"])
    table = _ranking(tally, order, tally.wins_more)
    table.attrs = {"seats": lineup.names, "games": games}
    return table


def _standard_errors(heads: Moments) -> tuple[Array, Array]:
    """Of each mean, and of the difference between each two.

    Near-equal candidates differ in few deals, and a sample with hardly any of those looks surer
    than it is. So, as in `share_interval`, about four deals are added in which they differ.
    """
    means, count = heads.sums / heads.count, heads.count
    covariance = (heads.products - count * np.outer(means, means)) / (count - 1)
    own = np.diag(covariance).clip(0)
    both = np.add.outer(own, own)
    paired = (both - 2 * covariance).clip(0) + critical_value() ** 2 * both / 2 / count
    np.fill_diagonal(paired, 0)
    return np.sqrt(own / count), np.sqrt(paired / count)


def try_out(
    candidates: Seating,
    against: Seating = ("careful",) * 3,
    deals: int = 10_000,
    seed: int = 0,
    rules: Rules = BASE_RULES,
) -> pd.DataFrame:
    """Put each candidate in seat 0 on the same deals, and rank them: a line for each, best first.

    `heads` is the mean for a deal, and `saved` how many fewer that is than for the first candidate
    given. Each has its 95% margin. `beats` names those that it leads by more than chance.
    """
    tried, others = {s.name: s for s in named_strategies(candidates)}, named_strategies(against)
    if not tried:
        raise Take5Error("no_candidates")
    names, lineups = list(tried), [Lineup.of([each, *others], rules) for each in tried.values()]
    deals, seed, heads = check_count(deals, "deals", FEWEST_DEALS), check_seed(seed), Moments()
    for numbers in in_chunks(deals, min(_LONGEST_CHUNK, *(each.chunk_size for each in lineups))):
        taken = [heads_taken(lineup.seats, numbers, seed, rules)[:, 0] for lineup in lineups]
        heads.add(np.array(taken, float))
    means, (errors, paired) = heads.sums / deals, _standard_errors(heads)
    best_first = np.argsort(means, kind="stable")
    # Every pair is compared, so the margin must hold for all pairs at once.
    beats = means - means[:, None] > critical_value(comb(len(names), 2), deals) * paired
    columns = {
        "strategy": names,
        "heads": means,
        "margin": critical_value(samples=deals) * errors,
        "saved": means[0] - means,
        "saved_margin": critical_value(samples=deals) * paired[0],
        "beats": [tuple(names[i] for i in best_first[beaten[best_first]]) for beaten in beats],
    }
    table = pd.DataFrame(columns).iloc[best_first].reset_index(drop=True)
    table.attrs = {"against": tuple(other.name for other in others), "deals": deals}
    return table
