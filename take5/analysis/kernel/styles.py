"""How the kernel is told to play a strategy. Loads no numba."""

from collections.abc import Sequence
from dataclasses import dataclass

from take5.analysis.scripted.careful import WEIGHTS, Weights
from take5.analysis.scripted.tips import TIPS
from take5.core.rules import MAX_PLAYERS, Rules

_LARGEST = 2**15 - 2  # one more stands for "no card rated yet"
_HEIGHT, _OFF_CENTRE, _CROWD = 64, 32, 255


def _rounded_up(number: int, divisor: int) -> int:
    """A negative number is rounded away from zero by `//`."""
    return -(-number // divisor)


def fits_kernel(weights: Weights, rules: Rules) -> bool:
    """Whether no step overflows 16 bits, for any card, position and number of players.

    This follows `careful_score` term by term, with each quantity at its largest and each weight
    taken as positive. No sum can then cancel, so no real step is further from zero.
    """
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


# Inside the kernel a style is one 16-bit number, so that each lane can have its own:
#   from 0 up       a method below. Those from "greedy" on look at the rows; "careful" stays last.
#   SKILLED and up  careful, with an error added to each card's score. The number seeds the errors.
#   LEARNT and up   a network of `learnt.py`, in a roll-out only. The number seeds its noise.
#   below 0         the course's tips, with a bit for each.
METHODS = ("random", "lowest", "highest", "middle", "greedy", "careful")
STYLES = {method: number for number, method in enumerate(METHODS)}
RANDOM, LOWEST, HIGHEST, MIDDLE, GREEDY, CAREFUL = STYLES.values()
SKILLED = CAREFUL + 1
SEEDS = 1 << 13
LEARNT = SKILLED + SEEDS
SLIP_SCALE = 64  # the chance that an opponent leaves their method is counted in 64ths

# The shape of those networks. The traits are weighed five at a time, so add them in fives.
UNITS = 12
SCORE_SHIFT = 4  # a unit counts in 16ths of a score
TRAITS = (
    "own cards below it",
    "distance to the own card above",
    "distance to the own card below",
    "that card lies in its gap",
    "its heads",
    "fits no row",
    "goes in front",
    "its row is full",
    "has one free place",
    "has two",
    "has three",
    "heads in its row",
    "heads in the cheapest row",
    "its row is a cheapest",
    "heads it would take in the next best row",
    "length of that row",
    "distance to the row end above",
    "cards on the table",
    "score for careful",
    "share of the hidden cards below it",
    "lower cards that others will play below every row's last",
    "cards that others will play in its gap",
    "hidden cards in its gap, up to six",
    "it could be the sixth",
    "heads to expect as the sixth",
)


def style_of(names: Sequence[str]) -> int:
    """The kernel's number for following these tips."""
    return -sum(1 << list(TIPS).index(name) for name in names)


@dataclass(frozen=True)
class Style:
    """`method` is one of METHODS, or "tips". Only "careful" has `weights`."""

    method: str
    weights: Weights = WEIGHTS
    tips: tuple[str, ...] = ()

    @property
    def number(self) -> int:
        return style_of(self.tips) if self.method == "tips" else STYLES[self.method]

    def suits(self, rules: Rules) -> bool:
        """Whether the kernel plays this style as its Python form does."""
        if self.method == "tips":  # the kernel starts from "gap", and remembers only behind a row
            return "gap" in self.tips and not (rules.both_ends and "memory" in self.tips)
        return self.weights == WEIGHTS or fits_kernel(self.weights, rules)


AT_RANDOM = Style("random")
