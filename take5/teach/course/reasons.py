"""The sentences that can say why a lesson's answer is better than one other card.

scripts/find_positions.py picks, for each card, the first that the coach's samples bear out.
"""

from collections.abc import Callable
from typing import NamedTuple

from take5.analysis.strategies.tips import N, Spot, tips_before, worry_about
from take5.locales import Translator


class Reason(NamedTuple):
    """`holds(good, bad)` says whether the table is as its sentence, `course.<name>`, says."""

    tip: str
    text: str
    holds: Callable[[Spot, Spot], bool] = lambda good, bad: True

    @property
    def name(self) -> str:
        return f"{self.tip}.{self.text}"

    def in_words(self, good: Spot, bad: Spot, t: Translator) -> str:
        return t(
            f"course.{self.name}",
            card=good.card,
            gap=good.gap,
            heads=t("course.in_row", count=good.heads),
            other=bad.card,
            other_gap=bad.gap,
            other_heads=t("course.in_row", count=bad.heads),
        )


def _risks_more(spot: Spot, other: Spot) -> bool:
    """A single head more would not convince."""
    return spot.is_risky and spot.heads > other.heads + 1


def _slips(spot: Spot) -> bool:
    return spot.is_sixth and spot.gap > N.wide_gap


_FROM_TIPS = (
    Reason("gap", "why", lambda good, bad: 0 < good.gap < bad.gap),
    Reason("gap", "too_low", lambda good, bad: good.has_room and not bad.fits),
    Reason("full", "why", lambda good, bad: good.has_room and bad.is_sixth),
    Reason("count", "why", lambda good, bad: good.fits and good.free > 1 and bad.is_last),
    Reason(
        "high",
        "why",
        lambda good, bad: bad.card < N.high_from <= good.card and good.has_room and bad.has_room,
    ),
    Reason("cheap", "why", lambda good, bad: not good.fits and _risks_more(bad, good)),
    Reason("cheap", "far", lambda good, bad: not good.fits and bad.gap > N.wide_gap),
    Reason("heads", "why", lambda good, bad: good.fits and _risks_more(bad, good)),
    Reason("slip", "why", lambda good, bad: _slips(good) and bad.is_sixth and bad.gap < good.gap),
    Reason("slip", "too_low", lambda good, bad: _slips(good) and not bad.fits),
    Reason("slip", "risky", lambda good, bad: _slips(good) and bad.is_last),
)
# For where no tip names the main cause. One of `now` and `later` always does.
NO_TIP = "plain"
_PLAIN = [Reason(NO_TIP, text) for text in ("now", "wait", "keep", "later")]
EQUAL = Reason(NO_TIP, "equal")
REASONS = {reason.name: reason for reason in (*_FROM_TIPS, *_PLAIN, EQUAL)}


def _lead(tip: str, good: Spot, bad: Spot) -> int:
    """The worry points by which this one tip favours `good`."""
    before, after = (
        worry_about(bad.view, bad.card, known) - worry_about(good.view, good.card, known)
        for known in (tips_before(tip), (*tips_before(tip), tip))
    )
    return after - before


def possible_reasons(lesson: str, good: Spot, bad: Spot) -> list[Reason]:
    """The lesson's own tip, then earlier tips by how much they favour `good`, then no tip."""
    leads = {tip: _lead(tip, good, bad) for tip in (*tips_before(lesson), lesson)}
    true = (reason for reason in _FROM_TIPS if reason.tip in leads and reason.holds(good, bad))
    return [*sorted(true, key=lambda reason: (reason.tip != lesson, -leads[reason.tip])), *_PLAIN]
