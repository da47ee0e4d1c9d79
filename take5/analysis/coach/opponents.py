"""The kinds of opponent that the coach tells apart, and how likely it thinks each."""

import numpy as np

from take5.analysis.kernel.styles import CAREFUL, GREEDY, HIGHEST, LEARNT, LOWEST, RANDOM, SKILLED

# A kind's method in the kernel, in how many turns of 64 it plays otherwise, and how. The last
# four also differ in how they pick the coming card: see `appeals.py`.
KINDS = {
    "random": (RANDOM, 64, RANDOM),
    "greedy": (GREEDY, 1, RANDOM),
    "loose": (GREEDY, 20, RANDOM),
    "lowest": (LOWEST, 6, RANDOM),
    "highest": (HIGHEST, 6, RANDOM),
    "careful": (CAREFUL, 1, RANDOM),
    "skilled": (SKILLED, 1, RANDOM),
    "unusual": (LEARNT, 28, SKILLED),
    "seasoned": (LEARNT, 1, RANDOM),
    "expert": (LEARNT, 1, RANDOM),
}
IS_EXPERT = np.array([kind == "expert" for kind in KINDS])

_UNNAMED = ("loose", "unusual", "seasoned", "expert")  # kinds that are only ever inferred

# What the coach believes before it has seen a card played. Most people avoid trouble, loosely or
# with skill; beginners look random.
PRIORS = {
    "people": (0.28, 0.13, 0.14, 0.03, 0.05, 0.07, 0.09, 0.07, 0.05, 0.09),
    **{
        name: tuple(float(kind == name) for kind in KINDS) for name in KINDS if name not in _UNNAMED
    },
}

# This share of tables is mixed. At the others, that share of the players is of one kind.
MIXED, ALIKE = 0.5, 0.85

# The coach chooses as if the others may be weak, which pays. But a forecast gives them the benefit
# of the doubt: it has these chances that the whole table is of one good kind, until their plays
# show otherwise. After a whole deal it needs less proof.
DOUBTED = ("expert", "unusual")
DOUBTS_AT_FIRST, DOUBTS_LATER = (0.99, 0.0), (0.3, 0.6)
