"""The ways of picking a card that the kernel knows, by the number it knows them under."""

RANDOM, LOWEST, HIGHEST, MIDDLE, GREEDY = range(5)

STYLES = {
    "random": RANDOM,
    "lowest": LOWEST,
    "highest": HIGHEST,
    "middle": MIDDLE,
    "greedy": GREEDY,
}
