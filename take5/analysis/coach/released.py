"""Names that released programs import and the coach itself no longer uses. See `take5/moved.py`."""

from typing import NamedTuple

from take5.analysis.coach import samples
from take5.analysis.coach.belief import Worlds
from take5.analysis.coach.skilled import SOFTNESS
from take5.analysis.kernel.loops import Array
from take5.analysis.strategies.careful import WEIGHTS, Weights
from take5.core.view import View


class Taste(NamedTuple):
    weights: Weights
    softness: int


TASTES = {
    "skilled": Taste(WEIGHTS, SOFTNESS),
    "expert": Taste(Weights(-8, 20, 12, 10, 15, -20, 12, 102, 38, 7, -25, 4, -13, 31, -35), 110),
}


def play_out(
    view: View, options: tuple[int, ...], worlds: Worlds, log: Array | None = None
) -> tuple[Array, Array]:
    """Our heads `[option, world]`, now and in later turns. `log` is filled with the cards."""
    outcomes = samples.play_out(view, options, worlds)
    if log is not None:
        log[:] = outcomes.log
    return outcomes.now, outcomes.own - outcomes.now
