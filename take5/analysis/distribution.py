"""How often a deal costs each number of heads."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from take5.analysis.estimates import Estimate, estimate


@dataclass(frozen=True)
class Distribution:
    """`counts[n]` is how often a player took n heads, in so many `deals`. Small enough to keep."""

    counts: tuple[int, ...]
    mean: Estimate
    deals: int

    @classmethod
    def of(cls, heads: ArrayLike) -> "Distribution":
        """Of `heads[deal]`, or of `heads[deal, seat]` for a table where all play alike."""
        taken = np.asarray(heads)
        taken = taken.reshape(len(taken), -1)
        # Seats are not independent, so deals are the samples.
        mean = estimate(np.einsum("ds->d", taken.astype(np.int16, copy=False)) / taken.shape[1])
        return cls(tuple(np.bincount(taken.ravel()).tolist()), mean, len(taken))

    @property
    def shares(self) -> list[float]:
        total = sum(self.counts)
        return [count / total for count in self.counts]

    @property
    def quartiles(self) -> list[int]:
        """The fewest heads that a quarter, half and three quarters of all deals stay within."""
        up_to = np.cumsum(self.counts)
        return [int(up_to.searchsorted(share * up_to[-1])) for share in (0.25, 0.5, 0.75)]

    def at_least(self, heads: int) -> float:
        return sum(self.counts[heads:]) / sum(self.counts)
