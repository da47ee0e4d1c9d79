"""Trying candidates for one seat, each on the same deals against the same opponents."""

from math import comb

import numpy as np
import pandas as pd

from take5.analysis.estimates import Moments, critical_value
from take5.analysis.kernel.loops import Array
from take5.analysis.simulation.deals import heads_taken
from take5.analysis.simulation.lineup import Lineup, check_deals, progress_bar
from take5.analysis.simulation.ranking import FEWEST_DEALS
from take5.analysis.strategies.seating import Seating, named_strategies
from take5.core.chance import check_seed
from take5.core.errors import Take5Error
from take5.core.rules import BASE_RULES, Rules

_LONGEST_CHUNK = 9_600  # deals; all candidates' heads for a chunk are in memory at once


def _first_seat(lineups: list[Lineup], deals: int, seed: int, rules: Rules) -> Moments:
    heads, size = Moments(), min(_LONGEST_CHUNK, *(lineup.chunk_size for lineup in lineups))
    with progress_bar(deals, "deals") as bar:
        for start in range(0, deals, size):
            numbers = range(start, min(start + size, deals))
            taken = [heads_taken(lineup.seats, numbers, seed, rules)[:, 0] for lineup in lineups]
            heads.add(np.array(taken, float))
            bar.update(len(numbers))
    return heads


def _standard_errors(heads: Moments) -> tuple[Array, Array]:
    """Of each mean, and of the difference between each two.

    Near-equal candidates part ways in few deals, and a sample with hardly any of those looks surer
    than it is. So, as for a share, about four deals are added in which they do.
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
    deals = check_deals(deals, FEWEST_DEALS)
    heads = _first_seat(lineups, deals, check_seed(seed), rules)
    means, (errors, paired) = heads.sums / deals, _standard_errors(heads)
    best_first = np.argsort(means, kind="stable")
    # The order was found by looking, so the verdicts must hold over all pairs at once.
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
