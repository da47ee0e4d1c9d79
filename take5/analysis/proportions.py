"""95% intervals for shares. Unlike mean ± margin, they stay within 0 to 1 and are never empty."""

from typing import Any

import numpy as np

from take5.analysis.estimates import critical_value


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
