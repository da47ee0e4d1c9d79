"""Running the Lab's experiments. Only sums are kept, so that a result stays small."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from take5.analysis.deals import heads_taken
from take5.analysis.estimates import (
    Estimate,
    Moments,
    ProgressCallback,
    estimate,
    no_progress,
    share_columns,
)
from take5.analysis.lab.experiments import (
    DEALS,
    Experiment,
    TipExperiment,
    largest_run,
)
from take5.analysis.players import STRATEGIES
from take5.analysis.ranking import Tally, share_of
from take5.analysis.strategy import following
from take5.core.cards import DECK, heads_in

_CHUNKS_IN_LARGEST_RUN = 200
_LARGEST_CHUNK = 6_144  # deals; while NumPy works on larger arrays, other visitors wait


@dataclass(frozen=True, eq=False)
class Results:
    """`summary` has a line for each strategy, best first. `lead` is the best one's over the next.

    `rivals` are the runners-up, down to the last one that the best does not clearly beat.
    """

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
    size = min(max(largest_run(experiment.seats) // _CHUNKS_IN_LARGEST_RUN, 1), _LARGEST_CHUNK)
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


@dataclass(frozen=True)
class Savings:
    """Heads a deal: `taken` by "with" and by each rival, and `saved` by "with" over each rival."""

    taken: dict[str, Estimate]
    saved: dict[str, Estimate]


def run_trial(
    trial: TipExperiment, deals: int = DEALS, progress: ProgressCallback = no_progress
) -> Savings:
    rivals = {"without": following(*trial.followed[:-1])}
    if trial.is_course:
        rivals = {name: STRATEGIES[name] for name in ("greedy", "careful")}
    players = {"with": following(*trial.followed), **rivals}
    rules = trial.table.rules
    others, heads = [STRATEGIES[name] for name in trial.opponents], {}
    for done, (name, player) in enumerate(players.items()):
        progress(done / len(players))
        heads[name] = heads_taken([player, *others], range(deals), trial.seed, rules)[:, 0]
    return Savings(
        {name: estimate(taken) for name, taken in heads.items()},
        {name: estimate(heads[name] - heads["with"]) for name in rivals},
    )
