"""Running an experiment in chunks, keeping only its aggregates."""

from dataclasses import dataclass
from math import comb

import numpy as np
import pandas as pd

from take5.analysis.estimates import (
    Estimate,
    Moments,
    ProgressCallback,
    critical_value,
    no_progress,
)
from take5.analysis.experiment import Experiment, largest_run
from take5.analysis.proportions import share_columns
from take5.analysis.simulation import heads_taken
from take5.analysis.strategies import STRATEGIES
from take5.core.cards import DECK, heads_in

_CHUNKS_IN_LARGEST_RUN = 200


@dataclass(frozen=True, eq=False)
class Outcome:
    """`summary` is sorted best first. `rivals` are those not clearly worse than the best."""

    summary: pd.DataFrame
    spread: pd.DataFrame
    lead: Estimate | None
    rivals: tuple[str, ...]
    experiment: Experiment


def _share(name: str, moments: Moments, quantity: int, seats: int = 1) -> dict[str, float]:
    """With its interval, divided over `seats`."""
    share = moments.sums[quantity] / moments.count
    variance = moments.products[quantity, quantity] / moments.count - share**2
    columns = share_columns(name, share, moments.count, variance)
    return {column: float(value) / seats for column, value in columns.items()}


def run_experiment(experiment: Experiment, progress: ProgressCallback = no_progress) -> Outcome:
    """Intervals are over deals, and differences are paired, because seats share their deals."""
    seats = [STRATEGIES[name] for name in experiment.seats]
    names = list(dict.fromkeys(experiment.seats))
    places = [np.flatnonzero(np.array(experiment.seats) == name) for name in names]
    heads, wins, clean = Moments(), Moments(), Moments()
    counts = np.zeros((len(names), heads_in(DECK) + 1), int)
    size = max(largest_run(experiment.seats) // _CHUNKS_IN_LARGEST_RUN, 1)
    for start in range(0, experiment.deals, size):
        progress(start / experiment.deals)
        numbers = range(start, min(start + size, experiment.deals))
        taken = heads_taken(seats, numbers, experiment.seed, experiment.rules).T.copy()
        won = taken == taken.min(axis=0)
        for moments, values in ((heads, taken), (clean, taken == 0)):
            moments.add(np.array([values.take(place, 0).mean(axis=0) for place in places]))
        # A deal has one win to give, so a strategy's seats together win from 0 to 1 of it.
        wins.add(np.array([won.take(place, 0).sum(axis=0) for place in places]) / won.sum(axis=0))
        counts += [np.bincount(taken.take(p, 0).ravel(), minlength=counts.shape[1]) for p in places]

    best, *others = order = np.argsort(heads.sums, kind="stable").tolist()
    summary = pd.DataFrame(
        {"strategy": names[i], "seats": len(places[i]), **heads.of(i)._asdict()}
        | _share("wins", wins, i, len(places[i]))
        | _share("clean", clean, i)
        for i in order
    )
    seen = counts[:, : np.flatnonzero(counts.sum(axis=0))[-1] + 1]
    spread = {"heads": range(seen.shape[1])}
    for i in order:
        spread |= share_columns(names[i], seen[i] / seen[i].sum(), experiment.deals)
    # The best was picked after looking, so the verdict must hold over all pairs.
    widening = critical_value(comb(len(names), 2)) / critical_value()
    leads = {names[i]: heads.of(i, minus=best) for i in others}
    rivals = tuple(name for name, lead in leads.items() if lead.mean <= widening * lead.margin)
    lead = next(iter(leads.values()), None)
    return Outcome(summary, pd.DataFrame(spread), lead, rivals, experiment)
