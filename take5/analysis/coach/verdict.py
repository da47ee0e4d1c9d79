"""The verdict on an option: best, close or worse."""

from enum import Enum

ERRORS_TO_DIFFER = 2.0
# Worse takes more: a review judges every move, so chance alone would fault some good ones.
_ERRORS_TO_BE_WORSE = 3.0
_HEADS_TO_BE_WORSE = 0.5
CHANCE_TO_BE_WORSE = 0.01  # about what half a head is worth in an open game


class Verdict(Enum):
    """A best option gets a star. A close one gets none, but only a worse one is a mistake."""

    BEST = "best"
    CLOSE = "close"
    WORSE = "worse"


def verdict_on(behind: float, error: float, least: float = _HEADS_TO_BE_WORSE) -> Verdict:
    """For an option that trails by `behind`, in heads unless `least` is in another unit."""
    if behind <= ERRORS_TO_DIFFER * error:
        return Verdict.BEST
    if behind <= max(_ERRORS_TO_BE_WORSE * error, least):
        return Verdict.CLOSE
    return Verdict.WORSE
