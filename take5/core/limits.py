"""How much input the library accepts."""

MAX_TEXT_LENGTH = 10_000
MAX_FILE_BYTES = 1_000_000
MAX_GAME_BYTES = 100_000_000  # in the library, whose games may have thousands of deals
MAX_NESTING = 20
MAX_SEED = 2**63 - 1
MAX_TARGET = 1_000
MAX_DEALS = 200
LONGEST_GAME = 10_000  # deals to the target, at the pace so far
REMEMBERED_DEALS = 8  # finished deals from which the coach reads its opponents
MAX_SCORE = 9_999
MAX_NAME_LENGTH = 30
