"""The kinds of opponent that the coach tells apart, and what it expects of each."""

from take5.analysis.kernel.styles import CAREFUL, GREEDY, HIGHEST, LOWEST, RANDOM, SKILLED

# A kind's method in the kernel, and in how many turns of 64 it plays a random card instead.
KINDS = {
    "random": (RANDOM, 64),
    "greedy": (GREEDY, 1),
    "loose": (GREEDY, 20),
    "lowest": (LOWEST, 6),
    "highest": (HIGHEST, 6),
    "careful": (CAREFUL, 1),
    "skilled": (SKILLED, 1),
    "expert": (SKILLED, 1),
}

_UNNAMED = ("loose", "expert")  # kinds that are only ever inferred

# What the coach believes before it has seen a card played. Most people avoid trouble, loosely or
# with skill; beginners look random.
PRIORS = {
    "people": (0.30, 0.14, 0.16, 0.03, 0.05, 0.07, 0.12, 0.13),
    **{
        name: tuple(float(kind == name) for kind in KINDS) for name in KINDS if name not in _UNNAMED
    },
}

# Against each kind, the share of its later heads that the coach avoids by looking ahead.
# Experts look ahead too, and cost it more than its samples say.
# Fitted with tests/benchmarks/calibration.py.
FORESIGHT = {
    "random": 0.36,
    "greedy": 0.48,
    "loose": 0.31,
    "lowest": 0.54,
    "highest": 0.87,
    "careful": 0.52,
    "skilled": 0.2,
    "expert": -0.38,
}
