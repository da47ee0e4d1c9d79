"""Whether an option is best, close or worse. Every screen and `review` ask here."""

from enum import Enum

_ERRORS_TO_DIFFER = 2.0
# Blame takes more: a review judges every move, so chance alone would fault some good ones.
_ERRORS_TO_BLAME = 3.0
_HEADS_TO_BLAME = 0.5
CHANCE_TO_BLAME = 0.01  # about what half a head is worth in an open game


class Verdict(Enum):
    """A best option gets a star. A close one gets none, but only a worse one is a mistake."""

    BEST = "best"
    CLOSE = "close"
    WORSE = "worse"


def verdict_on(behind: float, error: float, to_blame: float = _HEADS_TO_BLAME) -> Verdict:
    """For an option that trails by `behind`, in heads unless `to_blame` is in another unit."""
    if behind <= _ERRORS_TO_DIFFER * error:
        return Verdict.BEST
    if behind <= max(_ERRORS_TO_BLAME * error, to_blame):
        return Verdict.CLOSE
    return Verdict.WORSE
