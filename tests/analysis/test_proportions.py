from math import lgamma

import numpy as np
import pytest

from take5.analysis.estimates import share_interval

SHARES = [0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.4, 0.5]


def coverage(share, deals, tied):
    """Exact, over every number of whole and half wins. `tied` of the share comes from ties."""
    half, whole = 2 * tied * share, (1 - tied) * share
    wins, ties = np.nonzero(np.add.outer(range(deals + 1), range(deals + 1)) <= deals)
    log_factorial = np.array([lgamma(count + 1) for count in range(deals + 1)])
    log_chance = log_factorial[deals]
    for count, chance in ((wins, whole), (ties, half), (deals - wins - ties, 1 - whole - half)):
        log_chance = log_chance + count * np.log(max(chance, 1e-300)) - log_factorial[count]
    mean = (wins + ties / 2) / deals
    low, high = share_interval(mean, deals, (wins + ties / 4) / deals - mean**2)
    mirrored_low, mirrored_high = share_interval(
        1 - mean, deals, (wins + ties / 4) / deals - mean**2
    )
    chances = np.exp(log_chance)
    near_zero = chances[(low <= share) & (share <= high)].sum()
    near_one = chances[(mirrored_low <= 1 - share) & (1 - share <= mirrored_high)].sum()
    return near_zero, near_one


@pytest.mark.slow
@pytest.mark.parametrize("tied", [0, 0.3])
@pytest.mark.parametrize("deals", [50, 100, 1000])
def test_the_interval_covers_shares_from_near_zero_to_near_one(deals, tied):
    covered = np.array([coverage(share, deals, tied) for share in SHARES])
    assert covered.min() >= 0.93
    assert covered[-3:].max() <= 0.97


def test_what_was_never_or_always_seen_is_not_certain():
    assert share_interval(0.0, 100) == pytest.approx((0, 0.0444), abs=1e-4)
    assert share_interval(1.0, 100) == pytest.approx((0.9556, 1), abs=1e-4)
