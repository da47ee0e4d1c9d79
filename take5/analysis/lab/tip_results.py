"""Running a tip's trial."""

from collections.abc import Sequence
from dataclasses import dataclass

from take5.analysis.estimates import Estimate, ProgressCallback, estimate, no_progress
from take5.analysis.lab.tip_experiment import DEALS, WHOLE_COURSE, TipExperiment
from take5.analysis.simulation.deals import heads_taken
from take5.analysis.strategies.built_in import STRATEGIES, Strategy
from take5.analysis.strategies.custom import following
from take5.core.rules import BASE_RULES


@dataclass(frozen=True)
class Savings:
    """Heads a deal: `taken` by "with" and by each rival, and `saved` by "with" over each rival."""

    taken: dict[str, Estimate]
    saved: dict[str, Estimate]


def follower(names: Sequence[str]) -> Strategy:
    return following(*names).under(BASE_RULES)


def run_trial(
    trial: TipExperiment, deals: int = DEALS, progress: ProgressCallback = no_progress
) -> Savings:
    rivals = {"without": follower(trial.followed[:-1])}
    if trial.tip == WHOLE_COURSE:
        rivals = {name: STRATEGIES[name] for name in ("greedy", "careful")}
    players = {"with": follower(trial.followed), **rivals}
    others, heads = [STRATEGIES[name] for name in trial.opponents], {}
    for done, (name, player) in enumerate(players.items()):
        progress(done / len(players))
        heads[name] = heads_taken([player, *others], range(deals), trial.seed, BASE_RULES)[:, 0]
    return Savings(
        {name: estimate(taken) for name, taken in heads.items()},
        {name: estimate(heads[name] - heads["with"]) for name in rivals},
    )
