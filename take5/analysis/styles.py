"""The ways of picking a card that the kernel knows, by the number it knows them under."""

RANDOM, LOWEST, HIGHEST, MIDDLE, GREEDY, CAREFUL = range(6)
WHIMSICAL = CAREFUL + 1  # from here up: careful, with a whim that the number seeds

STYLES = {
    "random": RANDOM,
    "lowest": LOWEST,
    "highest": HIGHEST,
    "middle": MIDDLE,
    "greedy": GREEDY,
    "careful": CAREFUL,
}

# The kinds of opponent that the coach considers: a style, and how many turns in 64 it slips and
# plays a random card instead.
SLIP_SCALE = 64
KINDS = {
    "random": (RANDOM, 64),
    "greedy": (GREEDY, 1),
    "loose": (GREEDY, 20),
    "lowest": (LOWEST, 6),
    "highest": (HIGHEST, 6),
    "careful": (CAREFUL, 1),
    "skilled": (WHIMSICAL, 1),
}

# What the coach believes before it has seen a card played. Most people avoid trouble, loosely or
# with skill; beginners look random.
PRIORS = {
    "people": (0.30, 0.14, 0.16, 0.03, 0.05, 0.07, 0.25),
    **{name: tuple(float(kind == name) for kind in KINDS) for name in KINDS if name != "loose"},
}

# Against each kind, the share of its later heads that the coach avoids by looking ahead.
# Fitted by tests/benchmarks/calibration.py.
FORESIGHT = dict.fromkeys(KINDS, 0.0)

BOT_LEVELS = {"easy": "random", "medium": "greedy", "tricky": "careful", "hard": "coach"}
