"""Means and shares with 95% intervals."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

ProgressCallback = Callable[[float], None]  # is told the share of the work that is done


def no_progress(done: float) -> None:
    """The callback for a caller that shows no progress bar."""


class Estimate(NamedTuple):
    mean: float
    margin: float


@lru_cache
def critical_value(comparisons: int = 1, samples: float = inf) -> float:
    """How many standard errors make a 95% margin, for all `comparisons` at once (Bonferroni).

    With few `samples` it takes more: the first terms of the series for Student's t.
    """
    z, freedom = NormalDist().inv_cdf(1 - 0.025 / max(comparisons, 1)), samples - 1
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def mean_and_margin(samples: NDArray[Any]) -> tuple[Any, Any]:
    """Over the first axis, whose entries must be independent: deals, games or batches."""
    error = samples.std(axis=0, ddof=1, dtype=np.float64) / np.sqrt(len(samples))
    return samples.mean(axis=0, dtype=np.float64), critical_value() * error


def estimate(samples: NDArray[Any]) -> Estimate:
    """As `mean_and_margin` for one quantity, in a fraction of the time: a hint needs dozens."""
    values = samples.astype(np.float64)
    values -= (mean := values.sum() / len(values))
    variance = np.square(values).sum() / (len(values) - 1)
    return Estimate(float(mean), critical_value() * float(np.sqrt(variance / len(values))))


def standard_errors(samples: NDArray[Any]) -> Any:
    """Of the means over the last axis."""
    return samples.std(axis=-1) / np.sqrt(samples.shape[-1] - 1)


@dataclass
class Moments:
    """Running sums from which any weighted sum of some quantities can be estimated."""

    count: int = 0
    sums: Any = 0.0
    products: Any = 0.0

    def add(self, samples: NDArray[Any]) -> None:
        """`samples[quantity, deal]`"""
        self.count += samples.shape[1]
        self.sums += samples.sum(axis=1)
        self.products += np.einsum("id,jd->ij", samples, samples)

    def of(self, quantity: int, minus: int | None = None) -> Estimate:
        weights = np.zeros(len(self.sums))
        weights[quantity] = 1
        if minus is not None:
            weights[minus] = -1
        mean = weights @ self.sums / self.count
        variance = max(weights @ self.products @ weights / self.count - mean**2, 0)
        return Estimate(float(mean), critical_value() * float(np.sqrt(variance / (self.count - 1))))


def share_interval(share: Any, count: int, variance: Any = None) -> tuple[Any, Any]:
    """Bounds for the mean `share` of `count` independent samples, each anywhere from 0 to 1.

    This is Agresti and Coull's interval: add about two samples of 0 and two of 1, then take the
    normal interval. Given the samples' own `variance`, it also fits split ties and averages over
    seats. Without it, the largest variance that the share allows is assumed.
    """
    if variance is None:
        variance = share * (1 - share)
    z = critical_value()
    added, total = z**2 / 2, count + z**2
    centre = (count * share + added) / total
    mean_square = (count * (variance + share**2) + added) / total
    margin = z * np.sqrt((mean_square - centre**2) / total)
    return np.maximum(centre - margin, 0), np.minimum(centre + margin, 1)


def share_columns(name: str, share: Any, count: int, variance: Any = None) -> dict[str, Any]:
    """The share and its bounds, under the names that charts and CSV files use."""
    low, high = share_interval(share, count, variance)
    return {name: share, f"{name}_low": low, f"{name}_high": high}
