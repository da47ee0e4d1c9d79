"""Which weights of `careful` the kernel's 16-bit numbers can hold. Loads no numba.

This follows `careful_score` term by term, with each quantity at its largest and each weight taken
as positive. No sum can then cancel, so no step of the real calculation is further from zero.
"""

from take5.analysis.strategies.careful import Weights
from take5.core.rules import MAX_PLAYERS, Rules

_LARGEST = 2**15 - 2  # one more stands for "no card rated yet"
_HEIGHT, _OFF_CENTRE, _CROWD = 64, 32, 255


def _rounded_up(number: int, divisor: int) -> int:
    """A negative number is rounded away from zero by `//`."""
    return -(-number // divisor)


def fits_kernel(weights: Weights, rules: Rules) -> bool:
    """Whether no step overflows, for any card, position and number of players."""
    w = Weights(*map(abs, weights))
    heads = sum(sorted(rules.heads[: rules.highest_card])[-rules.row_length :])
    room, later, many = rules.row_length - 1, rules.hand_size - 1, MAX_PLAYERS - 4

    by_height = w.low_height * _HEIGHT
    by_head = w.low_heads + _rounded_up(by_height, 16)
    too_low = w.low + w.many_low * many + w.low_later * later + heads * by_head

    cap, rescue = w.crowd_cap * room, w.rescue * _CROWD
    capped = min(cap, _CROWD) if weights.crowd_cap >= 0 else cap
    peril = max(w.peril_1, w.peril_2, w.peril_3, w.peril_4) * capped
    danger = max(64 + _rounded_up(rescue, 32), w.least, _rounded_up(peril, 64))
    by_crowd = (w.gap + w.many_gap * many) * _CROWD
    placed = danger * (heads + room) + _rounded_up(by_crowd, 16) + w.room * room + w.fifth

    by_edge = (w.edge + w.many_edge * many) * _OFF_CENTRE
    score = max(too_low, placed) + later * _rounded_up(by_edge, 16)
    return max(*w, by_height, cap, rescue, peril, danger, by_crowd, by_edge, score) <= _LARGEST
