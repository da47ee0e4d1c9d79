"""All kinds of puzzle. To add one, write its class in this folder and list it here."""

from take5.core.formats import links
from take5.core.rules import USUAL_TABLE, Seating
from take5.learning.puzzles.base import Puzzle
from take5.learning.puzzles.chance import Chance
from take5.learning.puzzles.hand import Best, Safe
from take5.learning.puzzles.heads import RowCost, Who
from take5.learning.puzzles.quiz import Quiz
from take5.learning.puzzles.rows import PickRow, Where

# From easy to hard. A quiz belongs to no level.
LEVELS: dict[str, type[Puzzle]] = {
    kind.kind: kind for kind in (Where, RowCost, PickRow, Who, Safe, Chance, Best)
}
_KINDS: tuple[type[Puzzle], ...] = (*LEVELS.values(), Quiz)
DRILLS = {drill: kind for kind in _KINDS for drill in kind.drills}


def make_puzzle(drill: str, seed: int, table: Seating = USUAL_TABLE) -> Puzzle:
    """Only the best card is asked at the `table`. The other kinds teach the base game's rules."""
    return Best.make_at(table, seed) if drill == Best.kind else DRILLS[drill].make(drill, seed)


def names_a_puzzle(params: links.Params) -> bool:
    return bool(params.keys() & {"v", "kind", "quiz", "rows", "cards"})


def read_puzzle(params: links.Params) -> Puzzle:
    links.check_link(params)
    kind = Quiz if "quiz" in params else LEVELS[links.read_option(params, "kind", LEVELS, None)]
    return kind.from_link(params)
