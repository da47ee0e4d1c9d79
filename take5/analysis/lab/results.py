"""Running an experiment in chunks, keeping only its aggregates."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from take5.analysis.estimates import (
    Estimate,
    Moments,
    ProgressCallback,
    no_progress,
)
from take5.analysis.lab.experiment import Experiment, largest_run
from take5.analysis.proportions import share_columns
from take5.analysis.simulation.deals import heads_taken
from take5.analysis.simulation.ranking import Tally, share_of
from take5.analysis.strategies.built_in import STRATEGIES
from take5.core.cards import DECK, heads_in

_CHUNKS_IN_LARGEST_RUN = 200


@dataclass(frozen=True, eq=False)
class Results:
    """`summary` is sorted best first. `rivals` run to the last that is not clearly beaten."""

    summary: pd.DataFrame
    spread: pd.DataFrame
    lead: Estimate | None
    rivals: tuple[str, ...]
    experiment: Experiment


def run_experiment(experiment: Experiment, progress: ProgressCallback = no_progress) -> Results:
    """Intervals are over deals, and differences are paired, because seats share their deals."""
    seats = [STRATEGIES[name] for name in experiment.seats]
    tally, clean = Tally(experiment.seats), Moments()
    names, places, heads = tally.names, tally.seats, tally.heads
    counts = np.zeros((len(names), heads_in(DECK) + 1), int)
    size = max(largest_run(experiment.seats) // _CHUNKS_IN_LARGEST_RUN, 1)
    for start in range(0, experiment.deals, size):
        progress(start / experiment.deals)
        numbers = range(start, min(start + size, experiment.deals))
        taken = heads_taken(seats, numbers, experiment.seed, experiment.rules).T.copy()
        tally.add(taken)
        clean.add(tally.by_strategy(taken == 0))
        counts += [np.bincount(taken.take(p, 0).ravel(), minlength=counts.shape[1]) for p in places]

    best, *others = order = tally.best_first
    summary = pd.DataFrame(
        {"strategy": names[i], "seats": len(places[i]), **heads.of(i)._asdict()}
        | tally.win_columns(i)
        | share_of("clean", clean, i)
        for i in order
    )
    seen = counts[:, : np.flatnonzero(counts.sum(axis=0))[-1] + 1]
    spread = {"heads": range(seen.shape[1])}
    for i in order:
        spread |= share_columns(names[i], seen[i] / seen[i].sum(), experiment.deals)
    close = [place for place, i in enumerate(others, start=1) if not tally.beats(best, i)]
    rivals = tuple(names[i] for i in others[: max(close, default=0)])
    lead = heads.of(others[0], minus=best) if others else None
    return Results(summary, pd.DataFrame(spread), lead, rivals, experiment)
