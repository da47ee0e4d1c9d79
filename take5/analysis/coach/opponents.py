"""The kinds of opponent that the coach tells apart, and how likely it thinks each."""

import numpy as np

from take5.analysis.kernel.styles import CAREFUL, GREEDY, HIGHEST, LEARNT, LOWEST, RANDOM, SKILLED

# A kind's method in the kernel, in how many turns of 64 it plays otherwise, and how.
KINDS = {
    "random": (RANDOM, 64, RANDOM),
    "greedy": (GREEDY, 1, RANDOM),
    "loose": (GREEDY, 20, RANDOM),
    "lowest": (LOWEST, 6, RANDOM),
    "highest": (HIGHEST, 6, RANDOM),
    "careful": (CAREFUL, 1, RANDOM),
    "skilled": (SKILLED, 1, RANDOM),
    "seasoned": (LEARNT, 28, SKILLED),
    "expert": (LEARNT, 1, RANDOM),
}
IS_EXPERT = np.array([kind == "expert" for kind in KINDS])

_UNNAMED = ("loose", "seasoned", "expert")  # kinds that are only ever inferred

# What the coach believes before it has seen a card played. Most people avoid trouble, loosely or
# with skill; beginners look random.
PRIORS = {
    "people": (0.30, 0.14, 0.16, 0.03, 0.05, 0.07, 0.10, 0.06, 0.09),
    **{
        name: tuple(float(kind == name) for kind in KINDS) for name in KINDS if name not in _UNNAMED
    },
}

# This share of tables is mixed. At the others, that share of the players is of one kind.
MIXED, ALIKE = 0.5, 0.85

# The coach chooses as if the others may be weak, which pays. But its forecasts give the table, and
# each at that table, this chance of being its equal, until their plays show otherwise. After a
# whole deal they need less proof.
EQUAL_AT_FIRST, EQUAL_LATER = 0.99, 0.75
