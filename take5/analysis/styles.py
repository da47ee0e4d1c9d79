"""The ways of picking a card that the kernel knows, by the number it knows them under."""

RANDOM, LOWEST, HIGHEST, MIDDLE, GREEDY, CAREFUL = range(6)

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
}

# What the coach believes before it has seen a card played. Most people avoid trouble, loosely;
# beginners and people with plans of their own look random.
PRIORS = {
    "people": (0.40, 0.16, 0.32, 0.04, 0.08),
    **{name: tuple(float(kind == name) for kind in KINDS) for name in KINDS if name != "loose"},
}

BOT_LEVELS = {"easy": "random", "medium": "greedy", "tricky": "careful", "hard": "coach"}
